{# What the guide and the table's card both say. Import with context. #}
{% macro steps(size) %}
  <ol size="{{ size }}">
    <li>{{ _("Pick any card and write down all its words.") }} {{ _("Punctuation counts as words.") }}</li>
    <li>{% trans count=options.context %}Find <b>every</b> card that has your last word in a box.
      {% pluralize %}Find <b>every</b> card that has your last {{ count }} words in boxes.{% endtrans %}
      {{ _("The shape helps.") if options.mono else _("The colour and shape help.") }}</li>
    <li>{{ _("Shuffle those, draw one without looking, and write the word after the box.") }}</li>
    <li>{{ _("<b>Put all the cards back,</b> and repeat from step 2 for about fifteen words.") }}</li>
  </ol>
{% endmacro %}

{% macro example() %}
  <table widths="{{ 1.6 + options.context }} 1.8 2.3 2.2">
    <tr><th>{{ _("Look for") }}</th><th>{{ _("We find") }}</th><th>{{ _("We draw") }}</th><th>{{ _("Its chance was") }}</th></tr>
    {% for turn in turns %}{% set total = turn.entry.total %}
    <tr height="22">
      <td>{{ turn.entry.context|boxed }}</td><td>{{ ngettext("%(count)s card", "%(count)s cards", total) }}</td>
      <td>{{ turn.word|words }}</td><td>{{ _("%(some)s in %(total)s", some=turn.entry.followers[turn.word], total=total) }}</td>
    </tr>
    {% endfor %}
  </table>
{% endmacro %}
