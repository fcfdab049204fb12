{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Write up the two sentences below, which these sheets can both make. <b>Vote</b> for the one that the class likes better.") }}</li>
<li>{% trans %}Read out the winner a pair at a time. Everyone who has that pair pencils a big <b>star</b> after it.{% endtrans %}</li>
<li>{% trans %}Play twice from the same start, as far as the sentences went. A raised hand now shows <b>one finger, and one more for each star</b>,
  and you pick among the fingers.{% endtrans %}</li>
<li>{{ _("Vote between those two, give the winner’s pairs another star, and play once more.") }}</li>
{% endblock %}
{% block expect %}
<p>{{ _("This is each sentence’s chance of coming out whole from its start, if it is the one that keeps winning. Every match is counted.") }}</p>
{% for rival in found %}
<panel>
  {{ parts.quoted(rival.words) }}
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
{% block cannot %}{{ _("It needs a start from which the sheets can make two different short sentences.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>reinforcement learning from human feedback</b>. People choose between many pairs of answers, a second model
learns their taste, and the chatbot is trained to please it. That makes it more helpful, and can also make it flatter you.{% endtrans %}{% endblock %}
