{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Write up the two sentences below, which these sheets can both make. <b>Vote</b> for the one that the class likes better.") }}</li>
<li>{% trans %}Read out the winner a pair at a time. Everyone who has that pair pencils a big <b>star</b> after it.{% endtrans %}</li>
<li>{{ _("Play three times from %(start)s for as many words as the winner has. A starred match is used first, and its hand shows <b>five fingers</b>. Other hands show one. Pick a finger at random.", start=found[0].words[:back]|boxed) }}</li>
<li>{{ _("Did the winner come back? Give its pairs a second star, worth <b>ten fingers</b>, and play once more.") }}</li>
{% endblock %}
{% block expect %}
<p>{{ _("This is each sentence’s chance of coming out word for word, if it is the one that wins. Even when it does not, look for parts of it.") }}</p>
{% for rival in found %}
<panel>
  <p size="13" in="text">{{ rival.words|running }}</p>
  <table widths="2 1 7" rules="none" padding="1.5">
    {% for chance in rival.chances %}
    <tr><td>{{ ngettext("%(count)s star", "%(count)s stars", loop.index0) if loop.index0 else _("no stars") }}</td>
      <td>{{ chance|percent if chance >= 0.01 else _("under 1%%") }}</td><td>{{ parts.bar(chance) }}</td></tr>
    {% endfor %}
  </table>
</panel>
{% endfor %}
{% endblock %}
{% block talk %}
<h3>{{ _("What did the stars reward?") }}</h3>
<p>{{ _("Whatever we liked: perhaps the funnier sentence, or the kinder one. Nobody asked which was true.") }}</p>
<h3>{{ _("What if voters always liked being told that they are right?") }}</h3>
<p>{{ _("Agreeing would earn the stars, and the model would learn to agree, even with someone who is wrong.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a start from which the sheets can make two different short sentences, each with enough choices for stars to matter.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>reinforcement learning from human feedback</b>. People choose between many pairs of answers, a second model
learns their taste, and the chatbot is trained to please it. That makes it more helpful, and can also make it flatter you.{% endtrans %}{% endblock %}
