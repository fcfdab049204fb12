{% set game = examples.game %}
<page footer="{{ credit }}">
  <h1>Be the language model</h1>
  <p size="11" colour="grey">
    {% if options.mystery %}A mystery set of {{ lesson.texts|length|counted("text") }}{% else %}{{ title }}{% endif %}
    · teacher’s guide · 10 to 15 minutes
  </p>
  <rule/>
  <p>{{ the_text|capitalize }} {{ "has" if lesson.texts|length == 1 else "have" }} been cut into pairs
    such as {{ game.rounds[0].pair|pair }} ({{ "a word in a box" if one else back ~ " in boxes" }},
    and the word that came next) and dealt across the room. Together, the room writes a sentence
    of its own.</p>
  <row widths="10 11">
    <col>
      <h2>Before you start</h2>
      <ul>
        <li><b>Print sheets.pdf</b> {{ summary.how_to_print(lesson) }}. That is
          {{ summary.sheet_sizes(lesson) }}. Hold them back until you begin.</li>
        <li><b>Hand out from sheet 1, in order{{ ", finishing each stack before the next" if options.copies > 1 }}.</b> The room cannot get stuck with
          <b>{{ summary.head_counts(lesson) }}</b>. With fewer, give some people two sheets.</li>
        <li><b>If no hand goes up,</b> call again, then say: “That pair is on a sheet we haven’t
          got, so the model is stuck.” Start from a new pair.</li>
        {% if "board" in options.parts or tally or "sorted" in options.parts %}
        <li>{% if "board" in options.parts %}With a projector, <b>board.html</b> can be your board.{% endif %}
          {% if tally or "sorted" in options.parts %}The other hand-outs are for longer lessons.{% endif %}</li>
        {% endif %}
        {% if options.mystery %}
        <li><b>Keep the {{ "title" if lesson.texts|length == 1 else "titles" }} secret.</b> After two games,
          take guesses and show <b>reveal.pdf</b>. This guide’s last page has the answer.</li>
        {% endif %}
      </ul>
    </col>
    <col>
      <h2>Play</h2>
      <ol>
        <li>A volunteer reads any pair from their sheet. Write {{ "both words" if one else "all its words" }}
          on the board, however odd.</li>
        <li><b>Call the last {{ "word" if one else back }}</b> on the board, with
          {{ "its" if one else "the first one’s" }} {{ "shape" if options.mono else "colour and shape" }}.
          Punctuation counts as words{% if "." in look.colours %}: the big dot in {{ "."|boxed }} is a full stop{% endif %}.</li>
        <li>Everyone with that <b>in {{ "a box" if one else "boxes" }}</b> raises one hand. Several
          matches? Use the first you notice.</li>
        <li><b>Pick a hand at random.</b> They read the word after the {{ "box" if one else "boxes" }},
          and name its shape. Write it up.</li>
        <li>Repeat from 2 for about fifteen words and read it aloud. Then run it again from the
          same start, and compare.</li>
      </ol>
    </col>
  </row>
  <space height="8"/>
  <figure name="colour key"/>
  <h2>How a game could begin</h2>
  <table widths="{{ 5 + 2 * options.context }} 2.2 2.6 {{ 3.6 if one else 3 }}" size="9.5">
    <tr><th>You call</th><th>Hands</th><th>You pick</th><th>They read</th></tr>
    {% for round in game.rounds %}
    <tr>
      {% if loop.first %}
      <td><quiet>“Any pair, please.”</quiet></td><td></td>
      <td>sheet {{ round.sheet }}</td><td>{{ round.pair|words }}</td>
      {% else %}
      <td>{{ round.pair[:-1]|boxed }} <quiet>{{ look.cue(round.pair[0]) }}</quiet></td>
      <td>{{ round.hands|number }}</td><td>sheet {{ round.sheet }}</td><td>{{ round.pair[-1]|words }}</td>
      {% endif %}
    </tr>
    {% endfor %}
  </table>
  <p>The board now says <b>“{{ game.words|sentence }}”</b>,
    {% if not examples.is_new(game.words) %}and that is a quotation: this text seldom offers a choice.
    A longer text{{ " or a shorter context" if not one }} gives the room more to decide.
    {% else %}which is nowhere in {{ the_text }}.{% endif %}</p>
  <h2>Picking a hand fairly</h2>
  <p>The quickest hand measures the reader, not the text, so wait for them all. Count the hands and
    use the first row that is big enough. Cross off its next number (skip any that is too big), and
    count along the hands to it.{% if room > 60 %} In a sea of hands, save counting: let one number pick a row
    of seats, and the next a hand in that row.{% endif %}</p>
  {% set rows = examples.random_numbers() %}
  <table widths="4 {{ '1 ' * rows[0][1]|length }}" size="{{ 9 if room < 1000 else 6.5 }}" align="centre" padding="1">
    {% for top, numbers in rows %}
    <tr height="15"><td align="left"><b>up to {{ top|number }}</b></td>{% for n in numbers %}<td>{{ n }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
</page>
