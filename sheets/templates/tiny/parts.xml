{# Import with context. An answer shows only in the key. #}
{% from "parts.xml" import name_line with context %}
{% macro answer(value) %}{% if key %}<b>{{ value }}</b>{% endif %}{% endmacro %}
{% macro gap(value, length=12) %}{% if key %}<b>{{ value }}</b>{% else %}{{ "".ljust(length, "_") }}{% endif %}{% endmacro %}
{% macro top() %}
<h1>{{ _("%(title)s: the answers", title=title) if key else title }}</h1>
{% if not key %}{{ name_line() }}{% endif %}
<rule/>
{% endmacro %}
