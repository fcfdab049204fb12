<page footer="{{ credit }}">
  {% if options.mystery %}
  <h2>The mystery</h2>
  <p>{% if lesson.texts|length > 1 %}The sentence drifts between the texts through words that they share.{% endif %}
    After two games, ask for guesses, then show <b>reveal.pdf</b>. Some words on the sheets may give
    the answer away: ask anyone who guesses early to keep it to themselves.</p>
  <table widths="2 3" size="9.5">
    <tr><th>Text</th><th>Words that give it away</th></tr>
    {% for name in credits %}
    <tr><td>{{ name }}</td><td>{{ giveaways[loop.index0][:8]|words or "none stands out" }}</td></tr>
    {% endfor %}
  </table>
  {% endif %}
  {% if "sorted" in options.parts %}
  <h2>A sorted round</h2>
  <p>Swap each sheet for the one with the same number in <b>sorted.pdf</b>, and play again. The pairs
    are the same, in dictionary order. The model has not changed, but the hands go up sooner: that
    is what an index is for.</p>
  {% endif %}
  {% if tally %}
  {% set row = tally.liveliest_row() %}
  <h2>The grid, and its answer</h2>
  <p>With <b>grid.pdf</b>, everyone builds a small model{{ " that looks one word back" if not one }}.
    Each pair in the line is one tally mark, and a row’s marks are the hands that would go up. Here
    {{ row|boxed }} raises {{ tally.total(row)|counted("hand") }}:
    {% for word, count in tally.followers(row).items() %}{{ count }} for {{ word|words }}{{ " and " if not loop.last }}{% endfor %}</p>
  <panel><p size="11" align="start">{{ grid_line|words }}</p></panel>
  <figure name="grid"/>
  {% endif %}
</page>
