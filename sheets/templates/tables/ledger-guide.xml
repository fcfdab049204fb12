{% import "tables/parts.xml" as parts with context %}
{% set first, pairs = activity.pairs.all[0], activity.pairs.all|length %}
{% set minutes = 10 + pairs // 100 * 5 %}
<page footer="{{ credit }}">
  {{ parts.top(_("Keep a language model’s books"), minutes, minutes) }}
  <p>{% trans count=activity.entries|length %}A grid for {{ count }} row would be nearly all empty, so a ledger lists only the words
    that do follow each boxed word.
    {% pluralize %}A grid for {{ count }} rows would be nearly all empty, so a ledger lists only the words
    that do follow each boxed word.{% endtrans %}
    {{ ngettext("Tallying its %(count)s pair is the <b>training</b>.", "Tallying its %(count)s pairs is the <b>training</b>.", pairs) }}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{{ _("<b>Print ledger.pdf</b> one-sided.") }}
      {% if options.people > 1 %}{% trans people=options.people|people %}Give each of the {{ people }} the pages
      with their number: they own that stretch of the alphabet.{% endtrans %}{% endif %}</li>
    <li>{% trans sides=options.die %}Keep <b>ledger-text.pdf</b> and <b>ledger-key.pdf</b>, and find a {{ sides }}-sided die. For a shorter
      lesson, make it again from a shorter passage.{% endtrans %}</li>
  </ul>
  <h2>{{ _("Train it") }}</h2>
  {% if options.fill == "tallies" %}<p>{{ _("These ledgers are already filled in, so go straight on to writing.") }}</p>{% else %}
  <ol>
    <li>{{ _("Read the text aloud slowly, saying the punctuation too.") }}</li>
    <li>{% trans count=options.context %}Whoever owns the last word listens for the next word, and makes a mark under it in that row.
      {% pluralize %}Whoever owns the last {{ count }} words listens for the next word, and makes a mark under it in that row.{% endtrans %}
      {% if options.fill == "blank" %}{{ _("They write in any row or word that they do not have yet.") }}{% endif %}
      {{ _("The first mark goes in the row for %(boxed)s under %(word)s", boxed=first[:-1]|boxed, word=first[-1]|words) }}</li>
    <li>{{ _("At the end, compare a few rows with the key.") }}</li>
  </ol>
  {% endif %}
  <h2>{{ _("Let it write") }}</h2>
  <ol>
    <li>{{ ngettext("Write any row’s boxed word on the board.", "Write any row’s boxed words on the board.", options.context) }}
      {{ _("If the row has one next word, write that too.") }}</li>
    <li>{{ _("If it has several, roll: the key gives each a share of the rolls that matches its marks exactly.") }}
      {{ parts.reading_dice(options.die) }}</li>
    <li>{% trans count=options.context %}Go to the row for the last word, and carry on.
      {% pluralize %}Go to the row for the last {{ count }} words, and carry on.{% endtrans %}</li>
  </ol>
  {{ parts.rolled(turns) }}
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Which rows were busiest?") }}</h3>
  <p>{{ _("A few small words get most of the marks, and most words get only one. That is so in every language.") }}</p>
  {{ parts.large_models() }}
  {{ parts.joins() }}
  {{ parts.answer() }}
</page>
