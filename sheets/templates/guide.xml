<page footer="The activity comes from LLMs Unplugged, by Ben Swift, ANU School of Cybernetics.">
  <h1>Search sheets: teacher’s guide</h1>
  <p size="12" colour="grey">{{ title }}</p>
  <rule/>
  <p>The text has been cut into pairs such as {{ example|pair }} and dealt across the room, which
  will now write a sentence that is in no book.</p>
  <h2>Before you start</h2>
  <ul>
    <li><b>Print sheets.pdf</b> {{ summary.how_to_print(lesson) }}: {{ summary.sheet_sizes(lesson) }}.</li>
    <li><b>Hand out from sheet 1.</b> The game works for <b>{{ summary.head_counts(lesson) }}</b>.</li>
    <li>The sheets hold {{ summary.amount_used(lesson) }}.</li>
    {% if lesson.pairs.closing %}<li>Added to join the end to the beginning:
      {% for pair in lesson.pairs.closing %}{{ pair|pair }} {% endfor %}</li>{% endif %}
  </ul>
  <h2>Play</h2>
  <ol>
    <li>A volunteer reads any pair from their sheet. Write it all on the board.</li>
    <li>Call the last {{ "word" if options.context == 1 else options.context ~ " words" }} on the board, with the shape.</li>
    <li>Everyone who has that in a box raises one hand.</li>
    <li>Pick a hand at random. They read the word after the box; write it up.</li>
    <li>Repeat from step 2 for about fifteen words, then read the result aloud.</li>
  </ol>
  <h2>Key</h2>
  <figure name="colour key"/>
</page>
