{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% set names = (pgettext("a tool", "Clock"), pgettext("a tool", "Dice"), pgettext("a tool", "Calculator")) %}
{% block who_gets_it %}{{ _("Cut into six. Give the three slips to three people, and the three tool cards to others.") }}{% endblock %}
{% block hand_out %}
{% set jobs = (_("When you are asked, look at a clock and say the time."), _("When you are asked, roll the dice and say the number."),
  _("When you are asked, work out the sum on a calculator and say the answer.")) %}
<page flow="yes">
  {% for word in found.triggers %}
  <slip>
    <p size="9"><b>{{ _("Tool slip") }}</b> <quiet>{{ _("Keep playing with your sheet too.") }}</quiet></p>
    <p size="16">{{ _("When the last word called is %(word)s stand up and say <b>“%(tool)s!”</b>", word=word|boxed, tool=names[loop.index0]) }}
      {% if loop.last %}{{ _("Then make up a hard sum.") }}{% endif %}</p>
  </slip>
  {% endfor %}
  {% for name in names %}
  <slip><p size="9"><b>{{ _("Tool card") }}</b></p><p size="30"><b>{{ name }}</b></p><p size="14">{{ jobs[loop.index0] }}</p></slip>
  {% endfor %}
</page>
{% endblock %}
{% block rule %}
<li>{{ _("Give out the three <b>tool slips</b> and three <b>tool cards</b> from %(file)s. The cards’ holders need a clock, dice and a calculator.", file=where("rounds.pdf")) }}</li>
<li>{{ _("Play as usual. When a slip’s word is called, its holder stands and names a tool. <b>That beats every hand.</b>") }}</li>
<li>{{ _("Whoever has that card answers, and you write the answer into the sentence.") }}</li>
<li>{{ _("Then write %(words)s and call it, to carry on.", words=found.resume|boxed) }}</li>
{% endblock %}
{% block expect %}
<table size="11">
  <tr>{% for name in names %}<th>{{ name }}</th>{% endfor %}</tr>
  <tr height="24">{% for word in found.triggers %}<td>{{ word|boxed }}</td>{% endfor %}</tr>
</table>
<p>{{ _("A game of fifteen words calls at least one of them about <b>%(share)s</b> of the time. If yours does not, keep going.", share=found.chance|percent) }}
  {{ _("One game could go like this:") }}</p>
<table widths="3 2 3" size="11" rules="grid">
  <tr><th>{{ _("The room") }}</th><th>{{ names[found.triggers.index(found.before[-1])] }}</th><th>{{ _("The room again") }}</th></tr>
  <tr height="34"><td in="text">{{ found.before|running }}</td><td><quiet>{{ _("its answer") }}</quiet></td><td in="text">{{ found.after|running }} …</td></tr>
</table>
{% endblock %}
{% block talk %}
<h3>{{ _("Which part of our sentence was on nobody’s sheet?") }}</h3>
<p>{{ _("The tool’s answer. The sheets were printed before the lesson, so they cannot know the time, or what the dice will do.") }}</p>
<h3>{{ _("The tool was right. Did that make the sentence right?") }}</h3>
<p>{{ _("No. The model still has to ask the right tool at the right moment, and ours asked whenever one word came up.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs three words common enough that most games would call one of them.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>tool use</b>. The model writes a special token, an ordinary program searches or calculates, and the result is
added to the text. Unlike our room, a chatbot then reads that result, and has been trained to know when to ask.{% endtrans %}{% endblock %}
