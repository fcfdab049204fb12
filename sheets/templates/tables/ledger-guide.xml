{% import "tables/parts.xml" as parts %}
{% set first = activity.pairs.all[0] %}
<page footer="{{ credit }}">
  {{ parts.top("Keep a language model’s books", activity, "about " ~ (10 + activity.pairs.all|length // 100 * 5)) }}
  <p>A grid for {{ activity.entries|length|counted("row") }} would be nearly all empty, so a ledger lists only the words
    that do follow each boxed word. Tallying its {{ activity.pairs.all|length|counted("pair") }} is the <b>training</b>.</p>
  <h2>Before you start</h2>
  <ul>
    <li><b>Print ledger.pdf</b> one-sided.{% if options.people > 1 %} Give each of the {{ options.people }} people the pages
      with their number: they own that stretch of the alphabet.{% endif %}</li>
    <li>Keep <b>ledger-text.pdf</b> and <b>ledger-key.pdf</b>, and find a {{ options.die }}-sided die. For a shorter
      lesson, make it again from a shorter passage.</li>
  </ul>
  <h2>Train it</h2>
  {% if options.fill == "tallies" %}<p>These ledgers are already filled in, so go straight on to writing.</p>{% else %}
  <ol>
    <li>Read the text aloud slowly, saying the punctuation too.</li>
    <li>Whoever owns the {{ parts.last_words(options) }} listens for the next word, and makes a mark under it in that row.
      {% if options.fill == "blank" %}They write in any row or word that they do not have yet.{% endif %}
      The first mark goes in the row for {{ first[:-1]|boxed }} under {{ first[-1]|words }}</li>
    <li>At the end, compare a few rows with the key.</li>
  </ol>
  {% endif %}
  <h2>Let it write</h2>
  <ol>
    <li>Write any row’s boxed {{ "word" if options.context == 1 else "words" }} on the board. If the row has one next word, write that too.</li>
    <li>If it has several, roll: the key gives each a share of the rolls that matches its marks exactly.
      {{ parts.reading_dice(options.die) }}</li>
    <li>Go to the row for the {{ parts.last_words(options) }}, and carry on.</li>
  </ol>
  {{ parts.rolled(turns) }}
  <h2>Talk about it</h2>
  <h3>Which rows were busiest?</h3>
  <p>A few small words get most of the marks, and most words get only one. That is so in every language.</p>
  {{ parts.large_models(activity) }}
  {{ parts.joins(activity) }}
  {{ parts.answer(activity) }}
</page>
