{# Import with context. An answer shows only in the key. #}
{% macro answer(value) %}{% if key %}<b>{{ value }}</b>{% endif %}{% endmacro %}
{% macro gap(value, length=12) %}{% if key %}<b>{{ value }}</b>{% else %}{{ "_" * length }}{% endif %}{% endmacro %}
{% macro top() %}
<h1>{{ title }}{{ ": the answers" if key }}</h1>
{% if not key %}<p align="right" colour="grey">Name {{ "_" * 34 }}</p>{% endif %}
<rule/>
{% endmacro %}
