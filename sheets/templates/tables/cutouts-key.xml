<page>
  <h1>{{ _("The biggest piles") }}</h1>
  <p colour="grey">{{ _("When a table has sorted its cards by boxed word, these are its biggest piles, with their commonest next words.") }}</p>
  <table widths="{{ 1 + options.context }} 0.8 7" size="10.5">
    <tr><th>{{ _("Pile") }}</th><th>{{ _("Cards") }}</th><th>{{ _("Next words") }}</th></tr>
    {% for pile in piles %}{% set shown = dict((pile.commonest_first.items()|list)[:5]) %}
    <tr height="30"><td>{{ pile.context|boxed }}</td><td>{{ pile.total|own }}</td>
      <td>{{ shown|shares }}
        {% if shown|length < pile.followers|length %}<quiet>{{ ngettext("(and %(count)s more card)", "(and %(count)s more cards)", pile.total - shown.values()|sum) }}</quiet>{% endif %}</td></tr>
    {% endfor %}
  </table>
</page>
