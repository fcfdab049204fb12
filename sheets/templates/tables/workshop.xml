{% import "tables/parts.xml" as parts %}
{% set words = kit.passage + kit.joined %}
<page>
  <h1 size="{{ 15 if small else 20 }}">Table {{ number }}: {{ "the finished grid" if fill == "tallies" else "train your model" }}</h1>
  <p size="{{ 9 if small else 10.5 }}">Start with {{ words[:options.context + 1]|pair }} and make one mark where its
    row and column meet. Move along one word and do it again, to the very end. Then add up each row.
    {% if kit.joined %}“Again” joins the end to the start, so that your model never gets stuck.{% endif %}</p>
  <space height="3"/>
  <figure name="passage"/>
  <figure name="grid"/>
</page>
{% if fill != "tallies" %}
<page>
  <h1 size="{{ 15 if small else 20 }}">Table {{ number }}: let it write</h1>
  <ol size="{{ 9.5 if small else 12 }}">
    <li>Choose any row of your grid, and write its boxed {{ "word" if options.context == 1 else "words" }} on a line below.</li>
    <li>If the row’s marks are all in one column, write that column’s word. There is no need to roll.</li>
    <li>If not, roll. Find the row’s total in the chart below, and see which mark your roll picks. For
      mark 2, count along the row from its box to the second mark, and write the word above that column.</li>
    <li>Go to the row for the {{ parts.last_words(options) }} you wrote, and carry on from step 2.</li>
  </ol>
  <space height="4"/>
  <table widths="1 5" size="{{ 9 if small else 11.5 }}" rules="grid">
    <tr height="22"><th>Row total</th><th>What your roll picks ({{ options.die }}-sided die)</th></tr>
    {% for each in rolls %}
    <tr height="26"><td><b>{{ each.outcomes|length }}</b>{% if each.dice > 1 %} ({{ each.dice|dice }}){% endif %}</td><td>
      {% for mark, outcomes in each.outcomes.items() %}<b>{{ each.span(outcomes) }}</b>&#160;→&#160;mark&#160;{{ mark }}&#160;&#160;&#160; {% endfor %}
      {% if each.again %}<b>{{ each.span(each.again) }}</b>&#160;→&#160;roll&#160;again{% endif %}
    </td></tr>
    {% endfor %}
  </table>
  {% if rolls[-1].dice > 1 %}<p size="9.5">{{ parts.reading_dice(options.die) }}</p>
  {% elif options.die == 10 %}<p size="9.5">A 10 counts as 0.</p>{% endif %}
  <h2>Our sentences</h2>
  <lines count="{{ 6 if small else 11 }}"/>
  <space height="12"/>
  <p size="{{ 9 if small else 11 }}"><b>At home:</b> copy out two lines of a favourite song or story, draw a grid like
    yours, and see what it writes. A chatbot picks each word by chance too, from a far bigger model.</p>
</page>
{% endif %}
