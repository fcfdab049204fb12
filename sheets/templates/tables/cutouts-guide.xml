{% import "tables/parts.xml" as parts with context %}
{% import "tables/cutouts-parts.xml" as cards with context %}
<page footer="{{ credit }}">
  {{ parts.top(_("A language model in cards"), *teaching.minutes) }}
  <p>{{ _("Every pair of neighbouring words in the passage is on a card, as many times as it occurs.") }}
    {% trans count=activity.pairs.all|length %}The {{ count }} card is the <b>model</b>, and a table writes new sentences by searching it.
    {% pluralize %}The {{ count }} cards are the <b>model</b>, and a table writes new sentences by searching them.{% endtrans %}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{% if options.duplex %}{{ _("<b>Print %(file)s</b> two-sided, flipping on the long edge, on card if you can.", file=where("cutouts.pdf")) }}
      {% else %}{{ _("<b>Print %(file)s</b> one-sided, on card if you can.", file=where("cutouts.pdf")) }}{% endif %}
      {{ _("Cut along the dashed lines: they are in the same place on every page, so a guillotine can take several at once.") }}</li>
    {% if options.tables > 1 %}
    <li>{{ ngettext("Give the table one set.", "Give each of the %(count)s tables one set.", options.tables) }}
      {{ _("Each card has its set’s number in the corner.") }}</li>
    {% endif %}
    <li>{{ _("Spread the cards out.") if options.duplex else _("Spread the cards out, face up.") }}
      {{ _("Give each table a pencil and its page of rules, from <b>%(file)s</b>.", file=where("cutouts-card.pdf")) }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  {{ cards.steps(10) }}
  <h2>{{ _("An example") }}</h2>
  {{ cards.example() }}
  {{ parts.written(turns) }}
  <h2>{{ _("Talk about it") }}</h2>
  {% if activity.pairs.all|unique|list|length < activity.pairs.all|length %}
  <h3>{{ _("Why are some cards there more than once?") }}</h3>
  <p>{{ _("The writer used that pair more than once. Extra cards make it likelier, with no arithmetic.") }}</p>
  {% endif %}
  <h3>{{ _("How could we go faster?") }}</h3>
  <p>{{ _("Sort the cards into piles by boxed word. Each pile is that word’s <b>distribution</b>; %(file)s counts the biggest.", file=where("teacher/cutouts-key.pdf")) }}</p>
  {{ parts.large_models() }}
  {{ parts.joins() }}
  {{ parts.answer() }}
</page>
