{% import "tables/parts.xml" as parts with context %}
{% set first, pairs = activity.pairs.all[0], activity.pairs.all|length %}
{% set minutes = 10 + pairs // 100 * 5 %}
<page footer="{{ credit }}">
  {{ parts.top(_("Keep a language model’s books"), minutes, minutes) }}
  <p>{% trans count=activity.entries|length %}The ledger has {{ count }} row, which lists only the words that do follow it.
    {% pluralize %}The ledger has {{ count }} rows, and each lists only the words that do follow its boxed word.{% endtrans %}
    {{ ngettext("Tallying its %(count)s pair is the <b>training</b>.", "Tallying its %(count)s pairs is the <b>training</b>.", pairs) }}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{{ _("<b>Print %(file)s</b> one-sided.", file=where("ledger.pdf")) }}
      {% if options.people > 1 %}{% trans people=options.people|people %}Give each of the {{ people }} the pages
      with their number: they own that stretch of the alphabet.{% endtrans %}
      {% if options.fill != "tallies" %}{{ _("Marks to make, for each person: %(marks)s.", marks=marks) }}
      {{ _("Seat them in order, since neighbours may share a busy row.") }}{% endif %}{% endif %}</li>
    <li>{% if options.fill == "tallies" %}{{ _("Find a %(sides)s-sided die.", sides=options.die) }}
      {% else %}{{ _("Keep <b>%(file)s</b> to read from. For a shorter lesson, make it again from a shorter passage.", file=where("teacher/ledger-text.pdf")) }}{% endif %}</li>
  </ul>
  <h2>{{ _("Train it") }}</h2>
  {% if options.fill == "tallies" %}<p>{{ _("These ledgers are already filled in, so go straight on to writing.") }}</p>{% else %}
  <ol>
    <li>{{ _("Read the text aloud slowly, saying the punctuation too.") }}</li>
    <li>{% trans count=options.context %}Whoever owns the last word listens for the next word, and makes a mark under it in that row.
      {% pluralize %}Whoever owns the last {{ count }} words listens for the next word, and makes a mark under it in that row.{% endtrans %}
      {% if options.fill == "blank" %}{{ _("They write in any row or word that they do not have yet.") }}{% endif %}
      {{ _("The first mark goes in the row for %(boxed)s under %(word)s", boxed=first[:-1]|boxed, word=first[-1]|words) }}</li>
    <li>{{ _("At the end, compare a few rows with <b>%(file)s</b>.", file=where("teacher/ledger-key.pdf")) }}</li>
  </ol>
  {% endif %}
  <h2>{{ _("Let it write") }}</h2>
  <ol>
    <li>{{ _("Write %(words)s on the board, and call it.", words=turns[0].entry.context|boxed) }}</li>
    <li>{% if options.fill == "tallies" %}{{ _("Its owner says the next word. If the row has several, they roll: each word’s share of the rolls matches its marks.") }}
      {{ parts.reading_dice(options.die) }}
      {% else %}{{ _("Its owner picks one of their own marks, with the random numbers on their page, and says the word above it.") }}{% endif %}</li>
    <li>{% trans count=options.context %}Write that up, call it, and carry on for about fifteen words.
      {% pluralize %}Write that up, call the last {{ count }} words, and carry on for about fifteen words.{% endtrans %}</li>
  </ol>
  {% set first_row = turns[0].entry %}
  {% if options.fill == "tallies" %}{{ parts.worked(turns) }}
  {% elif 1 < first_row.followers|length <= 4 %}
  <panel>
    <p>{{ _("The row for %(boxed)s should have these marks: %(shares)s", boxed=first_row.context|boxed, shares=first_row.followers|shares) }}</p>
    <p>{% trans total=first_row.total, first=first_row.followers|first|words, last=first_row.followers|last|words %}
      Its owner needs a number from 1 to {{ total }}. A 1 gives {{ first }} and a {{ total }} gives {{ last }}{% endtrans %}</p>
  </panel>
  {% endif %}
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Which rows were busiest?") }}</h3>
  {% set busiest = activity.entries|max(attribute="total") %}
  <p>{% trans count=busiest.total, boxed=busiest.context|boxed %}{{ boxed }} has the most, with {{ count }} mark.
    {% pluralize %}{{ boxed }} has the most, with {{ count }} marks.{% endtrans %}
    {% trans count=activity.entries|selectattr("total", "eq", 1)|list|length, total=activity.entries|length %}
    Of the {{ total }} rows, {{ count }} has only one mark.{% pluralize %}Of the {{ total }} rows, {{ count }} have only one mark.{% endtrans %}
    {{ _("The fewer marks a row has, the less the model knows about what can come next.") }}</p>
  {{ parts.large_models() }}
  {{ parts.joins() }}
  {{ parts.answer() }}
</page>
