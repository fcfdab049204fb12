{# Import with context. #}
{% macro bar(share, word=none) %}{% if share %}<bar share="{{ share|float }}" {% if word %}ink="{{ look.ink(word) }}"{% endif %}/>{% endif %}{% endmacro %}

{# Commonest first, but for a mystery's names. A bar of `most` is the longest that there is room for. #}
{% macro counted(counts, most, shown=6) %}
{% set words = room.discreet_words(counts)[:shown] %}
{% if words %}<table widths="4 1.4 5" rules="none" padding="1.5">
  {% for word in words %}<tr><td align="end">{{ word|words }}</td><td align="centre">{{ counts[word]|own }}</td><td>{{ bar(counts[word] / most, word) }}</td></tr>{% endfor %}
</table>{% endif %}
{% set others = counts|length - words|length %}
{% if others %}<p size="9" colour="grey" align="centre">{{ ngettext("and %(count)s other", "and %(count)s others", others) }}</p>{% endif %}
{% endmacro %}

{% macro quoted(words) %}<p size="11" in="text"><b>{{ words|sentence }}</b></p>{% endmacro %}

{% macro last_box() %}{% if back > 1 %}{{ _("In this round, look only at the <b>last</b> box of each pair.") }}{% endif %}{% endmacro %}
