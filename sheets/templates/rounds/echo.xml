{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Call %(word)s and pick a hand at random six times. Write the six next words in a column, numbered 1 to 6. This is what our model wrote.", word=found.call|boxed) }}
  {{ parts.last_box() }}</li>
<li>{% trans %}Sheets down: the next model learns <b>only from that column</b>. Roll a die six times, and copy the word with each number into a
  new column.{% endtrans %}</li>
<li>{{ _("Roll again from the newest column, until there are five. Count the different words in each.") }}</li>
{% endblock %}
{% block expect %}
<p>{{ ngettext("On the sheets, %(word)s has %(count)s next word.", "On the sheets, %(word)s has %(count)s different next words.", found.choices, word=found.call|boxed) }}
  {{ _("By the fifth column, two or three are usually left. It could go like this:") }}</p>
<table widths="2.3 2 2 2 2 2" padding="1.5" align="centre">
  <tr><th></th>{% for column in found.columns %}<th>{{ _("generation %(number)s", number=loop.index) }}</th>{% endfor %}</tr>
  {% for word in found.columns[0] %}{% set row = loop.index0 %}
  <tr><td>{{ loop.index|own }}</td>{% for column in found.columns %}<td>{{ column[row]|words }}</td>{% endfor %}</tr>
  {% endfor %}
  <tr><th>{{ _("Different words") }}</th>{% for column in found.columns %}<td><b>{{ column|unique(true)|list|length|own }}</b></td>{% endfor %}</tr>
</table>
<p>{% trans count=found.length %}Whole stories wear down too. Here a computer wrote {{ count }} word, as many as the passage has, then learnt only from that, and so on.
  {% pluralize %}Whole stories wear down too. Here a computer wrote {{ count }} words and marks, as many as the passage has, then learnt only from those, and so on.{% endtrans %}</p>
<table widths="2.2 1.6 6" rules="none" padding="1.5">
  <tr widths="2.2 7.6"><th></th><th>{{ _("Different words") }}</th></tr>
  {% for size in found.sizes %}
  <tr><td>{{ _("generation %(number)s", number=loop.index0) if loop.index0 else _("the passage") }}</td><td>{{ size|own }}</td><td>{{ parts.bar(size / found.sizes[0]) }}</td></tr>
  {% endfor %}
</table>
{% endblock %}
{% block talk %}
<h3>{{ _("Which words went first, and could they ever come back?") }}</h3>
<p>{{ _("Mostly those that were there only once, since they are the easiest to miss. Once a word is missing from a column, no roll can bring it back.") }}</p>
<h3>{{ _("Why does it matter who writes the internet?") }}</h3>
<p>{{ _("New models learn from it. If it fills up with what old models wrote, the unusual things that only people say become scarcer.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a word that can be followed by many different words, so that there are some to lose.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>model collapse</b>. It is slower in a large model, and mixing in plenty of human writing holds it off.
Model makers do use text that models wrote, but they check and choose it with care.{% endtrans %}{% endblock %}
