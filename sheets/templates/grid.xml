<page>
  <h1 size="{{ 16 if small else 20 }}">Tally the pairs{{ ": the answer" if fill == "tallies" }}</h1>
  <p size="{{ 9 if small else 10.5 }}">
    {% if not line %}Write a sentence or two that use some words again and again.{% endif %}
    {% if fill == "blank" %}Give each different word a row and a column.{% endif %}
    {% if fill == "tallies" %}Each pair is one mark.
    {% elif line %}Start with {{ pairs[0]|pair }} and make one mark where its row and column meet.
    Move along one word and do it again.
    {% else %}For each word, make one mark in its row, under the word that comes next.{% endif %}
    A row’s marks are the hands that would go up.
  </p>
  {% if line %}
  <panel><p size="{{ line_size }}" align="start">{{ line|words }}</p></panel>
  {% else %}
  <lines count="2"/><space height="10"/>
  {% endif %}
  <space height="3"/>
  <figure name="grid"/>
</page>
