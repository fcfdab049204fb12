{% import "tables/parts.xml" as parts %}
<page footer="{{ credit }}">
  {{ parts.top("Run a language model with dice", activity, "15 to 20") }}
  <p>The booklet is a <b>model</b> that has already been trained: {{ activity.pairs.all|length|counted("pair") }} were
    counted, and the counts turned into die rolls. Each word’s chance is exactly its share of the text.</p>
  <h2>Before you start</h2>
  <ul>
    <li><b>Print {{ "booklet.pdf" if options.volumes == 1 else "the " ~ options.volumes ~ " volumes" }}</b> two-sided, once for each table.
      On a screen, the bookmarks jump to each letter.</li>
    <li>Each table needs a {{ options.die }}-sided die, a pencil and paper.</li>
  </ul>
  <h2>Run it</h2>
  <ol>
    <li>Give every table the same start, such as {{ turns[0].entry.context|boxed }}</li>
    <li>They look up their {{ parts.last_words(options) }}, using the guide words at the top of each page.</li>
    <li>A word right beside the box is the only choice. Otherwise they roll, and write the word whose numbers
      take in the roll. {{ parts.reading_dice(options.die) }}</li>
    <li>After about fifteen words, the tables read out what they have.</li>
  </ol>
  <h2>An example</h2>
  {{ parts.rolled(turns) }}
  <h2>Talk about it</h2>
  <h3>Why did one start give so many sentences?</h3>
  <p>The model was the same at every table, and only the dice differed. That is <b>sampling</b>.</p>
  <h3>Why do we sometimes roll again?</h3>
  <p>When the rolls do not share out evenly, giving the spare ones to any word would favour it unfairly.</p>
  <h3>Where is the story?</h3>
  <p>Nowhere. The book holds only which words follow which, and how often.</p>
  {{ parts.large_models(activity) }}
  {{ parts.joins(activity) }}
  {{ parts.answer(activity) }}
</page>
