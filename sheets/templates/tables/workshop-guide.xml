{% import "tables/parts.xml" as parts %}
<page footer="{{ credit }}">
  {{ parts.top("Build a language model", activity, "25 to 30") }}
  <p>Each table counts the word pairs in a short passage of its own, then writes new sentences from the
    counts with a die. Counting is the <b>training</b>, the grid is the <b>model</b>, and rolling is <b>sampling</b>.</p>
  <h2>Before you start</h2>
  <ul>
    <li><b>Print workshop.pdf</b> one-sided: two pages a table, for {{ kits|length|counted("table") }}.
      For everyone to take a kit home, print it once for each seat at a table.</li>
    <li>Each table needs a pencil and a {{ options.die }}-sided die.</li>
  </ul>
  <h2>Run it</h2>
  <ol>
    <li>One person reads the passage a pair at a time, and another makes the marks. Punctuation counts as words.</li>
    <li>Tables add up their rows. Check them against <b>workshop-key.pdf</b>. Table 1’s totals should come to
      {{ kits[0].tally.counts.values()|sum }}.</li>
    <li>They turn to their second page and write three sentences of about twelve words.</li>
    <li>Each table reads out its best one, and then its passage.</li>
  </ol>
  <h2>An example from table 1</h2>
  <p>Its passage is <b>“{{ kits[0].passage|sentence }}”</b></p>
  <table widths="{{ 1 + options.context }} 4 1.3 1.3 2">
    <tr><th>Row</th><th>Its marks</th><th>We roll</th><th>That picks</th><th>Write</th></tr>
    {% for turn, mark in turns %}
    <tr height="22">
      <td>{{ turn.entry.context|boxed }}</td>
      <td>{% for word, count in turn.entry.followers.items() %}{{ count }} for {{ word|words }}{{ " and " if not loop.last }}{% endfor %}</td>
      {% if turn.rolls.dice %}<td>{{ turn.rolls.written(turn.roll) }}</td><td>mark {{ mark }}</td>
      {% else %}<td><quiet>no roll</quiet></td><td></td>{% endif %}
      <td>{{ turn.word|words }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ parts.written(turns|map("first")|list) }}
  <h2>Talk about it</h2>
  <h3>Why does it go round in circles?</h3>
  <p>It has seen so little that most rows offer only one word. More text would give it more choices.</p>
  <h3>Why did each table’s model sound different?</h3>
  <p>The method was the same, and only the training text changed. A model can say only what its text taught it.</p>
  {{ parts.large_models(activity) }}
  {{ parts.answer(activity) }}
</page>
