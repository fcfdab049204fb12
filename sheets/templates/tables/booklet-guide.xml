{% import "tables/parts.xml" as parts with context %}
<page footer="{{ credit }}">
  {{ parts.top(_("Run a language model with dice"), *teaching.minutes) }}
  <p>{% trans count=activity.pairs.all|length %}The booklet is a <b>model</b> that has already been trained: {{ count }} pair was
    counted, and the count turned into die rolls.
    {% pluralize %}The booklet is a <b>model</b> that has already been trained: {{ count }} pairs were
    counted, and the counts turned into die rolls.{% endtrans %}
    {{ _("Each word’s chance is exactly its share of the text.") }}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{% if options.volumes == 1 %}{{ _("<b>Print %(file)s</b> two-sided, once for each table.", file=where("booklet.pdf")) }}
      {% else %}{% trans count=options.volumes %}<b>Print the {{ count }} volume</b> two-sided, once for each table.
      {% pluralize %}<b>Print the {{ count }} volumes</b> two-sided, once for each table.{% endtrans %}{% endif %}
      {{ _("On a screen, the bookmarks jump to each letter.") }}</li>
    <li>{{ _("Each table needs a %(sides)s-sided die, a pencil and paper.", sides=options.die) }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  <ol>
    <li>{{ _("Give every table the same start, such as %(word)s", word=turns[0].entry.context|boxed) }}</li>
    <li>{% trans count=options.context %}They look up their last word, using the guide words at the top of each page.
      {% pluralize %}They look up their last {{ count }} words, using the guide words at the top of each page.{% endtrans %}</li>
    <li>{% trans %}A word right beside the box is the only choice. Otherwise they roll, and write the word whose dice
      take in the roll.{% endtrans %} {{ parts.reading_dice(options.die) }}</li>
    <li>{{ _("After about fifteen words, the tables read out what they have.") }}</li>
  </ol>
  <h2>{{ _("An example") }}</h2>
  {{ parts.worked(turns) }}
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Why did one start give so many sentences?") }}</h3>
  <p>{{ _("The model was the same at every table, and only the dice differed. That is <b>sampling</b>.") }}</p>
  <h3>{{ _("Why do we sometimes roll again?") }}</h3>
  <p>{{ _("When the rolls do not share out evenly, giving the spare ones to any word would favour it unfairly.") }}
    {{ _("It happens on at most one roll in five.") }}</p>
  <h3>{{ _("Where is the story?") }}</h3>
  <p>{{ _("Nowhere. The book holds only which words follow which, and how often.") }}</p>
  {{ parts.large_models() }}
  {{ parts.joins() }}
  {{ parts.answer() }}
</page>
