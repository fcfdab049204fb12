{% from "parts.xml" import name_line with context %}
<page>
  <h1 size="{{ 16 if small else 20 }}">{{ _("Tally the pairs: the answer") if fill == "tallies" else _("Tally the pairs") }}</h1>
  {% if fill != "tallies" %}{{ name_line() }}{% endif %}
  <p size="{{ 9 if small else 10.5 }}">
    {% if not line %}{{ _("Write a sentence or two that use some words again and again.") }}{% endif %}
    {% if fill == "blank" %}{{ _("Give each different word a row and a column.") }}{% endif %}
    {% if fill == "tallies" %}{{ _("Each pair is one mark.") }}
    {% elif line %}
    {{ _("Start with %(pair)s and make one mark where its row and column meet.", pair=pairs[0]|pair) }}
    {{ _("Move along one word and do it again.") }}
    {% else %}{{ _("For each word, make one mark in its row, under the word that comes next.") }}{% endif %}
    {{ _("A row’s marks are the hands that would go up.") }}
  </p>
  {% if line %}
  <panel><p size="{{ line_size }}" in="text">{{ line|running }}</p></panel>
  {% else %}
  <lines count="2"/><space height="10"/>
  {% endif %}
  <space height="3"/>
  <figure name="grid"/>
</page>
