{% import "tables/parts.xml" as parts %}
<page footer="{{ credit }}">
  {{ parts.top("A language model in cards", activity, "15 to 20") }}
  <p>Every pair of neighbouring words in the passage is on a card, as many times as it occurs. The
    {{ activity.pairs.all|length|counted("card") }} are the <b>model</b>, and a table writes new sentences by searching them.</p>
  <h2>Before you start</h2>
  <ul>
    <li><b>Print cutouts.pdf</b> {{ sides }}, on card if you can. Cut along the dashed lines: they are in
      the same place on every page, so a guillotine can take several at once.</li>
    {% if options.tables > 1 %}<li>Give each of the {{ options.tables }} tables one set. Each card has its set’s number in the corner.</li>{% endif %}
    <li>Spread the cards out{{ "" if options.duplex else ", face up" }}. Someone at each table needs a pencil and paper.</li>
  </ul>
  <h2>Run it</h2>
  <ol>
    <li>Pick any card and write down all its words. Punctuation counts as words.</li>
    <li>Find <b>every</b> card that has your {{ parts.last_words(options) }} in {{ "a box" if options.context == 1 else "boxes" }}.
      The {{ "shape helps" if options.mono else "colour and shape help" }}.</li>
    <li>Shuffle those, draw one without looking, and write the word after the box.</li>
    <li><b>Put all the cards back,</b> and repeat from step 2 for about fifteen words.</li>
  </ol>
  <h2>An example</h2>
  <table widths="{{ 1 + options.context }} 1.5 3 2.4">
    <tr><th>Look for</th><th>We find</th><th>We draw</th><th>Its chance was</th></tr>
    {% for turn in turns %}{% set total = turn.entry.followers.values()|sum %}
    <tr height="22">
      <td>{{ turn.entry.context|boxed }}</td><td>{{ total|counted("card") }}</td>
      <td>{{ turn.word|words }}</td><td>{{ turn.entry.followers[turn.word] }} in {{ total }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ parts.written(turns) }}
  <h2>Talk about it</h2>
  <h3>Why are some cards there more than once?</h3>
  <p>The writer used that pair more than once. Extra cards make it likelier, with no arithmetic.</p>
  <h3>How could we go faster?</h3>
  <p>Sort the cards into piles by boxed word. Each pile is that word’s <b>distribution</b>; cutouts-key.pdf lists them all.</p>
  {{ parts.large_models(activity) }}
  {{ parts.joins(activity) }}
  {{ parts.answer(activity) }}
</page>
