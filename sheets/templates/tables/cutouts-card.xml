{% import "tables/parts.xml" as parts with context %}
{% import "tables/cutouts-parts.xml" as cards with context %}
{% from "parts.xml" import name_line with context %}
{% set small = paper.frame.width < 400 %}
{% for number in range(1, options.tables + 1) %}
<page>
  <h1>{{ labels(_("How to play"), _("set %(number)s", number=number) if options.tables > 1 else none) }}</h1>
  {{ name_line(several=true) }}
  <rule/>
  {{ cards.steps(10 if small else 14) }}
  <h2>{{ _("For example") }}</h2>
  {{ cards.example() }}
  {{ parts.written(turns) }}
  <h2>{{ _("Our sentences") }}</h2>
  <lines count="{{ 3 if small else 11 }}"/>
</page>
{% endfor %}
