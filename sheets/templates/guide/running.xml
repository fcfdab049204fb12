{% from "parts.xml" import number_table with context %}
{% set game = examples.game %}
<page footer="{{ credit }}">
  <h1>{{ _("Be the language model") }}</h1>
  {% set mystery_set = ngettext("A mystery set of %(count)s text", "A mystery set of %(count)s texts", texts) %}
  <p size="11" colour="grey">{{ guide_line(mystery_set if options.mystery else title, *teaching.minutes) }}</p>
  <rule/>
  <p>{% trans count=texts %}The text has been cut into pairs and dealt across the room.
    {% pluralize %}The texts have been cut into pairs and dealt across the room.{% endtrans %}
    {% trans count=back, pair=game.rounds[0].pair|pair %}A pair such as {{ pair }} is a word in a box, and the word that came next.
    {% pluralize %}A pair such as {{ pair }} is {{ count }} words in boxes, and the word that came next.{% endtrans %}
    {{ _("Together, the room writes a sentence of its own.") }}</p>
  <row widths="10 11">
    <col>
      <h2>{{ _("Before you start") }}</h2>
      <ul>
        <li>{% trans file=where("sheets.pdf"), how=summary.how_to_print(lesson.as_printed), sheets=summary.sheet_sizes(lesson.as_printed) %}
          <b>Print {{ file }}</b> {{ how }}. That is {{ sheets }}. Hold them back until you begin.{% endtrans %}</li>
        <li><b>{% if options.copies == 1 %}{% trans %}Hand out from sheet 1, in order.{% endtrans %}
    {% else %}{% trans %}Hand out from sheet 1, in order, finishing each stack before the next.{% endtrans %}{% endif %}</b>
          {% trans people=summary.head_counts(lesson) %}
          The room cannot get stuck with <b>{{ people }}</b>. With fewer, or with sheets laid out on chairs, it can.{% endtrans %}</li>
        <li>{% if lesson.is_hall %}{% trans %}<b>If no hand goes up,</b> rub out the last word, make the call before it again, and pick
          another hand. Page 2 has more.{% endtrans %}
          {% elif where.is_one_pdf %}{% trans %}<b>If no hand goes up,</b> rub out the last word, make the call before it again, and pick
          another hand.{% endtrans %}
          {% else %}{% trans %}<b>If no hand goes up,</b> play the empty seat: this guide’s word index gives a next word. Or rub out the last word,
          make the call before it again, and pick another hand.{% endtrans %}{% endif %}</li>
        {% if where.is_one_pdf or "board" in lesson.parts or tally or "sorted" in lesson.parts %}
        <li>{% if "board" in lesson.parts %}{{ _("With a projector, <b>%(file)s</b> can be your board.", file=where("teacher/board.html")) }}{% endif %}
          {% if where.is_one_pdf %}{{ _("The rest of this guide is in the zip.") }}
          {% elif tally or "sorted" in lesson.parts %}{{ _("The other hand-outs are for longer lessons.") }}{% endif %}</li>
        {% endif %}
        {% if options.mystery %}
        <li><b>{{ ngettext("Keep the title secret.", "Keep the titles secret.", texts) }}</b>
          {{ _("After two games, take guesses and show <b>%(file)s</b>.", file=where("teacher/reveal.pdf")) }}
          {% if not where.is_one_pdf %}{{ _("This guide’s last page has the answer.") }}{% endif %}</li>
        {% endif %}
      </ul>
    </col>
    <col>
      <h2>{{ pgettext("heading", "Play") }}</h2>
      <ol>
        <li>{% trans count=back %}A volunteer reads any pair from their sheet. Write both words on the board, however odd.
          {% pluralize %}A volunteer reads any pair from their sheet. Write all its words on the board, however odd.{% endtrans %}</li>
        <li>{% if options.mono %}
          {% trans count=back %}<b>Call the last word</b> on the board, with its shape.
          {% pluralize %}<b>Call the last {{ count }} words</b> on the board, with the first one’s shape.{% endtrans %}
          {% else %}
          {% trans count=back %}<b>Call the last word</b> on the board, with its colour and shape.
          {% pluralize %}<b>Call the last {{ count }} words</b> on the board, with the first one’s colour and shape.{% endtrans %}
          {% endif %}
          {{ _("Punctuation counts as words.") }}</li>
        <li>{% trans count=back %}Everyone with that <b>in a box</b> raises one hand.
          {% pluralize %}Everyone with that <b>in boxes</b> raises one hand.{% endtrans %}
          {{ _("Several matches? Use the first you notice.") }}</li>
        <li>{% trans count=back %}<b>Pick a hand at random.</b> They read the word after the box, and name its shape. Write it up.
          {% pluralize %}<b>Pick a hand at random.</b> They read the word after the boxes, and name its shape. Write it up.{% endtrans %}</li>
        <li>{% trans %}Repeat from 2 for about fifteen words and read it aloud. Then run it again from the
          same start, and compare.{% endtrans %}</li>
      </ol>
    </col>
  </row>
  <space height="8"/>
  <figure name="colour key"/>
  <h2>{{ _("How a game could begin") }}</h2>
  <table widths="{{ 5 + 2 * back }} 2.2 2.6 {{ 3.6 if back == 1 else 3 }}" size="9.5">
    <tr><th>{{ _("You call") }}</th><th>{{ _("Hands") }}</th><th>{{ _("You pick") }}</th><th>{{ _("They read") }}</th></tr>
    {% for round in game.rounds %}
    {% set sheet = _("sheet %(number)s", number=round.sheet|string) %}
    <tr>
      {% if loop.first %}
      <td><quiet>{{ _("“Any pair, please.”") }}</quiet></td><td></td>
      <td>{{ sheet }}</td><td>{{ round.pair|cued }}</td>
      {% else %}
      <td>{{ round.pair[:-1]|boxed }} <quiet>{{ look.cue(round.pair[0]) }}</quiet></td>
      <td>{{ round.hands|own }}</td><td>{{ sheet }}</td><td>{{ round.pair[-1]|cued }}</td>
      {% endif %}
    </tr>
    {% endfor %}
  </table>
  {% set sentence = game.words|sentence %}
  <p>{% if examples.is_new(game.words) and not lesson.knows_the_whole %}
    {% trans %}The board now says <b>“{{ sentence }}”</b>, which is nowhere in the passage that was dealt.{% endtrans %}
    {% elif examples.is_new(game.words) %}
    {% trans count=texts %}The board now says <b>“{{ sentence }}”</b>, which is nowhere in the text.
    {% pluralize %}The board now says <b>“{{ sentence }}”</b>, which is nowhere in the texts.{% endtrans %}
    {% else %}
    {% trans %}The board now says <b>“{{ sentence }}”</b>, and that is a quotation: this text seldom offers a choice.{% endtrans %}
    {% if back == 1 %}{{ _("A longer text gives the room more to decide.") }}
    {% else %}{{ _("A longer text or a shorter context gives the room more to decide.") }}{% endif %}
    {% endif %}</p>
  <h2>{{ _("Picking a hand fairly") }}</h2>
  <p>{{ _("The quickest hand measures the reader, not the text, so wait for them all.") }}
    {% if not lesson.is_hall %}{% trans %}Count the hands and use the first row that is big enough. Cross off its next number (skip any that is
    too big), and count along the hands to it.{% endtrans %}
    {% else %}
    {% if picks %}{% trans %}<b>Do not count them.</b> Find your call in the <b>pick list</b> on page 3, and shout its next sheet
    number. A call that is not listed raises only a few hands, or hands that all agree.{% endtrans %}{% endif %}
    {% trans %}For a few, cross off the next number in their row below, and go that far along them from the left.{% endtrans %}
    {% endif %}</p>
  {{ number_table(numbers, lesson.is_hall) }}
</page>
