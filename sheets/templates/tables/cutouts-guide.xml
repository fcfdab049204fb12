{% import "tables/parts.xml" as parts with context %}
<page footer="{{ credit }}">
  {{ parts.top(_("A language model in cards"), 15, 20) }}
  <p>{{ _("Every pair of neighbouring words in the passage is on a card, as many times as it occurs.") }}
    {% trans count=activity.pairs.all|length %}The {{ count }} card is the <b>model</b>, and a table writes new sentences by searching it.
    {% pluralize %}The {{ count }} cards are the <b>model</b>, and a table writes new sentences by searching them.{% endtrans %}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{% if options.duplex %}{{ _("<b>Print cutouts.pdf</b> two-sided, flipping on the long edge, on card if you can.") }}
      {% else %}{{ _("<b>Print cutouts.pdf</b> one-sided, on card if you can.") }}{% endif %}
      {{ _("Cut along the dashed lines: they are in the same place on every page, so a guillotine can take several at once.") }}</li>
    {% if options.tables > 1 %}
    <li>{{ ngettext("Give the table one set.", "Give each of the %(count)s tables one set.", options.tables) }}
      {{ _("Each card has its set’s number in the corner.") }}</li>
    {% endif %}
    <li>{{ _("Spread the cards out.") if options.duplex else _("Spread the cards out, face up.") }}
      {{ _("Someone at each table needs a pencil and paper.") }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  <ol>
    <li>{{ _("Pick any card and write down all its words.") }} {{ _("Punctuation counts as words.") }}</li>
    <li>{% trans count=options.context %}Find <b>every</b> card that has your last word in a box.
      {% pluralize %}Find <b>every</b> card that has your last {{ count }} words in boxes.{% endtrans %}
      {{ _("The shape helps.") if options.mono else _("The colour and shape help.") }}</li>
    <li>{{ _("Shuffle those, draw one without looking, and write the word after the box.") }}</li>
    <li>{{ _("<b>Put all the cards back,</b> and repeat from step 2 for about fifteen words.") }}</li>
  </ol>
  <h2>{{ _("An example") }}</h2>
  <table widths="{{ 1 + options.context }} 1.5 3 2.4">
    <tr><th>{{ _("Look for") }}</th><th>{{ _("We find") }}</th><th>{{ _("We draw") }}</th><th>{{ _("Its chance was") }}</th></tr>
    {% for turn in turns %}{% set total = turn.entry.followers.values()|sum %}
    <tr height="22">
      <td>{{ turn.entry.context|boxed }}</td><td>{{ ngettext("%(count)s card", "%(count)s cards", total) }}</td>
      <td>{{ turn.word|words }}</td><td>{{ _("%(some)s in %(total)s", some=turn.entry.followers[turn.word], total=total) }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ parts.written(turns) }}
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Why are some cards there more than once?") }}</h3>
  <p>{{ _("The writer used that pair more than once. Extra cards make it likelier, with no arithmetic.") }}</p>
  <h3>{{ _("How could we go faster?") }}</h3>
  <p>{{ _("Sort the cards into piles by boxed word. Each pile is that word’s <b>distribution</b>; cutouts-key.pdf lists them all.") }}</p>
  {{ parts.large_models() }}
  {{ parts.joins() }}
  {{ parts.answer() }}
</page>
