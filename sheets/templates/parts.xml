{# What several materials' pages share. Import with context. #}
{% macro name_line(several=false) %}
<p align="end" colour="grey">{{ _("Names %(gap)s", gap=gap(18)) if several else _("Name %(gap)s", gap=gap(17)) }}</p>
{% endmacro %}

{# With `exact`, each row is for just its own count, and nothing is skipped. #}
{% macro number_table(rows, exact=false, size=9) %}
<table widths="{{ 6.5 if exact else 4 }} {{ '1 ' * rows[0][1]|length }}" size="{{ size }}" align="centre" padding="0.5">
  {% for top, numbers in rows %}
  <tr height="{{ 1.6 * size }}"><th align="start">{{ ngettext("%(count)s hand", "%(count)s hands", top) if exact else _("up to %(most)s", most=top) }}</th>
    {% for n in numbers %}<td>{{ n }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro printing_list(lines) %}
<table widths="7 1.3 1.4 1.3 2.2 1.5" size="10">
  <tr><th>{{ _("File") }}</th><th>{{ _("Pages") }}</th><th>{{ _("Copies") }}</th><th>{{ _("Paper") }}</th>
    <th>{{ _("Sides") }}</th><th>{{ pgettext("how many pieces of paper", "Sheets") }}</th></tr>
  {% for line in lines %}
  <tr height="22"><td><b>{{ line.path|own }}</b>{% if line.place %} {{ line.place|own|unbroken }}{% endif %}</td>
    <td>{{ line.pages|own }}</td><td>{{ line.role.copies|own }}</td><td>{{ line.paper|own }}</td>
    <td>{{ _("two, long edge") if line.is_two_sided else _("one, cut in half") if line.role.is_cut_in_half else pgettext("sides of the paper", "one") }}</td>
    <td>{{ line.leaves|own }}</td></tr>
  {% endfor %}
  <tr height="22"><th>{{ _("In all") }}</th><td></td><td></td><td></td><td></td><td><b>{{ lines|sum(attribute="leaves")|own }}</b></td></tr>
</table>
{% endmacro %}
