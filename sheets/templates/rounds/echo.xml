{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Play twenty words. Whoever is picked <b>ticks</b> the pair that they read, in pencil. Count the different words on the board.") }} {{ parts.last_box() }}</li>
<li>{% trans %}Those ticked pairs are the next model. Play twenty words from the same first word, with <b>only ticked pairs</b> raising a hand, and
  give a second tick to each that is read. If no hand goes up, write the first word and go on.{% endtrans %}</li>
<li>{{ _("Play a third time, with only the pairs that have two ticks. Count the different words each time.") }}</li>
{% endblock %}
{% block expect %}
<table widths="1 7 1.6">
  <tr><th>{{ _("Game") }}</th><th>{{ _("It could go like this") }}</th><th>{{ _("Different words") }}</th></tr>
  {% for words, size in found.in_the_room %}<tr height="32"><td>{{ loop.index }}</td><td in="text">{{ words|sentence }}</td><td><b>{{ size }}</b></td></tr>{% endfor %}
</table>
<p>{% trans count=found.length %}Short games lose words fastest, but long ones do too. Here a computer wrote {{ count }} word each time, as many as the passage has.
  {% pluralize %}Short games lose words fastest, but long ones do too. Here a computer wrote {{ count }} words and marks each time, as many as the passage has.{% endtrans %}</p>
<table widths="2.2 1.6 6" rules="none" padding="1.5">
  <tr widths="2.2 7.6"><th></th><th>{{ _("Different words") }}</th></tr>
  {% for size in found.sizes %}
  <tr><td>{{ _("generation %(number)s", number=loop.index0) if loop.index0 else _("the passage") }}</td><td>{{ size|own }}</td><td>{{ parts.bar(size / found.sizes[0]) }}</td></tr>
  {% endfor %}
</table>
{% endblock %}
{% block talk %}
<h3>{{ _("Which words went first, and could they ever come back?") }}</h3>
<p>{{ _("Mostly the rare ones, since they are the least likely to be picked. Once a word is missed it is on no ticked pair, so it is gone for good.") }}</p>
<h3>{{ _("Why does it matter who writes the internet?") }}</h3>
<p>{{ _("New models learn from it. If it fills up with what old models wrote, the unusual things that only people say become scarcer.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a text with choices in it. This one only copies itself, so no word is lost.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>model collapse</b>. It is slower in a large model, and mixing in plenty of human writing holds it off.
Model makers do use text that models wrote, but they check and choose it with care.{% endtrans %}{% endblock %}
