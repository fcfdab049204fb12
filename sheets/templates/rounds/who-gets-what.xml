<page>
  <h1>{{ _("Who gets what") }}</h1>
  <p colour="grey">{{ _("Keep this page. Everyone also needs their search sheet.") }}</p>
  <table widths="{{ 2 if paper.is_large else 1.3 }} 1.2 4" size="11">
    <tr><th>{{ _("Round") }}</th><th>{{ pgettext("which ones, and not how many", "Pages") }}</th><th>{{ _("What to do") }}</th></tr>
    {% for name, first, last in spans %}
    <tr height="34"><td><b>{{ rounds[name].label }}</b></td><td>{{ between(first, last) }}</td>
      <td>{% with part="advice" %}{% include "rounds/" ~ name ~ ".xml" %}{% endwith %}</td></tr>
    {% endfor %}
  </table>
</page>
