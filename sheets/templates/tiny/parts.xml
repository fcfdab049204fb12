{# Import with context. An answer shows only in the key. #}
{% macro answer(value) %}{% if key %}<b>{{ value }}</b>{% endif %}{% endmacro %}
{% macro gap(value, length=12) %}{% if key %}<b>{{ value }}</b>{% else %}{{ "".ljust(length, "_") }}{% endif %}{% endmacro %}
{% macro top() %}
<h1>{{ _("%(title)s: the answers", title=title) if key else title }}</h1>
{% if not key %}<p align="end" colour="grey">{{ _("Name %(gap)s", gap=gap("", 34)) }}</p>{% endif %}
<rule/>
{% endmacro %}
