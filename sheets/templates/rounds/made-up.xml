{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% macro sources(splice) %}
<p in="text"><b>{{ splice.first|sentence(0, splice.leaves) }}</b><quiet>{{ splice.first|sentence(splice.leaves) }}</quiet></p>
<p in="text"><quiet>{{ splice.second|sentence(0, splice.joins) }}</quiet><b>{{ splice.second|sentence(splice.joins) }}</b></p>
{% endmacro %}
{% block rule %}
<li>{{ _("Write the first sentence below on the board, and ask who thinks that it is in the story.") }}</li>
<li>{{ _("<b>Check it a pair at a time.</b> Whoever has the pair stands up, and you tick it. If nobody does, it is on a spare sheet: the table says which.") }}</li>
<li>{{ _("<b>Check it against the story.</b> Read out the two real sentences. Then ask whether what the board says is true.") }}</li>
{% endblock %}
{% block expect %}
{% set words = found[0].words %}
<panel>{{ parts.quoted(words) }}</panel>
{% set across = 3 if back == 1 else 2 %}
<cells across="{{ 2 * across }}" height="20" size="9.5" padding="2" widths="{{ ((2.4 + back) ~ ' 1.3 ') * across }}">
  {% for at in range(words|length - back) %}{% set pair = words[at:at + back + 1] %}
  <td>{{ pair|pair }}</td><td><quiet>{{ _("sheet %(number)s", number=room.holders[pair][0]|string) }}</quiet></td>
  {% endfor %}
</cells>
<p>{{ _("The whole sentence is nowhere in the passage. It is the start of one real sentence and the end of another:") }}</p>
<panel>{{ sources(found[0]) }}</panel>
{% if found[1:] %}
<table widths="2 3" size="9.5">
  <tr><th>{{ _("The room could also say") }}</th><th>{{ _("It comes from") }}</th></tr>
  {% for splice in found[1:] %}<tr><td><p in="text">{{ splice.words|sentence }}</p></td><td>{{ sources(splice) }}</td></tr>{% endfor %}
</table>
{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("Did anyone in the room make a mistake, or lie?") }}</h3>
<p>{{ _("No. Every step followed the rules. The sheets record which words go together, and nothing about what happened.") }}</p>
<h3>{{ _("How could we tell a true sentence from a made-up one?") }}</h3>
<p>{{ _("Not by how it sounds, since both are made in the same way, and a made-up one may even be true by luck. Only by checking against the source.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs two fairly short sentences that have the same boxed words in the middle, and then go different ways.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>hallucination</b>. A chatbot joins things far more smoothly than we did, so its inventions are harder to spot:
a real author with a book that they never wrote, say. Letting it look things up helps, but check whatever matters.{% endtrans %}{% endblock %}
