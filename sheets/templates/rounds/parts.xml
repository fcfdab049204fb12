{# Import with context. #}
{% macro bar(share, word=none) %}{% if share %}<bar share="{{ share|float }}" {% if word %}ink="{{ look.ink(word) }}"{% endif %}/>{% endif %}{% endmacro %}

{# Commonest first. A bar of `most` is the longest that there is room for. #}
{% macro counted(counts, most, shown=6) %}
{% set rows = counts.items()|list %}
<table widths="4 1.4 5" rules="none" padding="1.5">
  {% for word, count in rows[:shown] %}<tr><td align="end">{{ word|words }}</td><td align="centre">{{ count|own }}</td><td>{{ bar(count / most, word) }}</td></tr>{% endfor %}
</table>
{% if rows[shown:] %}<p size="9" colour="grey" align="centre">{{ ngettext("and %(count)s other", "and %(count)s others", rows[shown:]|length) }}</p>{% endif %}
{% endmacro %}

{% macro quoted(words) %}<p size="11" in="text"><b>{{ words|sentence }}</b></p>{% endmacro %}

{% macro last_box() %}{% if back > 1 %}{{ _("In this round, look only at the <b>last</b> box of each pair.") }}{% endif %}{% endmacro %}
