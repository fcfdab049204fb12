<page footer="{{ credit }}">
  <h1>{{ _("Running it in a hall") }}</h1>
  <rule/>
  <h2>{{ _("Who you need") }}</h2>
  <table widths="1 3" size="10.5">
    <tr><th>{{ _("You") }}</th><td>{{ _("Call each word twice, with a microphone, and give the room ten seconds to search.") }}</td></tr>
    <tr><th>{{ _("A scribe") }}</th><td>{{ _("Writes each word where the back row can read it.") }}
      {% if "board" in lesson.parts %}{{ _("On a projector, use <b>%(file)s</b>: its Pick button names a sheet for you.", file=where("teacher/board.html")) }}{% endif %}</td></tr>
    {% if picks %}
    <tr><th>{{ _("A picker") }}</th><td>{% trans %}Holds the pick list, and finds each word in it while the room is searching, so that a
      number is ready as the hands go up.{% endtrans %}</td></tr>
    {% endif %}
    <tr><th>{{ ngettext("%(count)s helper", "%(count)s helpers", helpers) }}</th>
      <td>{% trans %}Hand out sheets at the doors. Then each takes a part of the hall and a roving microphone, or shouts on
      whatever is read near them.{% endtrans %}</td></tr>
  </table>
  <h2>{{ _("Before the day") }}</h2>
  <ul size="10.5">
    {% if not where.is_one_pdf %}<li>{{ _("Send <b>print-slip.pdf</b> to the copy shop with the files that it lists.") }}</li>{% endif %}
    <li>{{ _("Keep the house lights up: people must be able to read, and to see each other’s hands.") }}</li>
  </ul>
  <h2>{{ _("At the door") }}</h2>
  <ul size="10.5">
    <li>{% trans %}<b>Hand the sheets out as people come in, from the top.</b> With several doors, give each helper twenty
      at a time, and pass round what they have left.{% endtrans %}</li>
    <li>{% trans count=lesson.deal.min_people %}If sheet {{ count }} has not gone when you begin, give people a second sheet until it has.
      {% pluralize %}If the first {{ count }} sheets have not all gone when you begin, give people a second sheet until they have.{% endtrans %}</li>
    <li>{{ _("Note the last number handed out, and skip any higher one when you pick.") }}</li>
    <li>{% trans %}<b>Sheets laid on chairs</b> are quicker, but every empty chair then takes some pairs out of the model,
      and now and then no hand will go up.{% endtrans %}</li>
  </ul>
  <h2>{{ _("When no hand goes up") }}</h2>
  <p size="10.5">{{ _("Say: “That pair is on an empty chair, so the model takes a step back.”") }}</p>
  <ol size="10.5">
    <li>{{ _("<b>Rub out</b> the last word on the board.") }}</li>
    <li>{{ _("Make the call before it again, and go on picking until someone reads a different word.") }}</li>
    <li>{{ _("If there is none, rub out one more. After five, start from a new pair.") }}</li>
  </ol>
  <p size="10.5">{% if back > 1 %}{{ _("With more than one boxed word, rubbing out often fails, since few calls offer a choice.") }}{% endif %}
    {% if index.pages and not where.is_one_pdf %}{{ _("To keep every word instead, <b>play the empty chair</b> yourself, from the word index.") }}{% endif %}
    {% if "board" in lesson.parts %}{{ _("The board’s <b>No hands</b> button gives a real next word for any call.") }}{% endif %}</p>
  <h2>{{ _("Timing") }}</h2>
  <p size="10.5">{% trans %}A word takes about twenty seconds, so a sentence takes five minutes. Play one practice call first, and
    ask whoever is picked to stand and read only the one word.{% endtrans %}
    {% if options.copies > 1 %}{{ _("Each stack has a sheet of every number, and any of those may answer.") }}{% endif %}</p>
</page>
