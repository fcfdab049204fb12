{% set back, texts = options.context, lesson.texts|length %}
{% macro list_heading(name, loop) %}
<h2>{{ labels(name, page_of(loop.index, loop.length) if loop.length > 1 else none) }}</h2>
{% endmacro %}
{% include "guide/running.xml" %}
{% if lesson.is_hall %}{% include "guide/hall.xml" %}{% endif %}
{% for page in picks %}
<page footer="{{ credit }}">
  {{ list_heading(_("Pick list"), loop) }}
  <p size="9" colour="grey">{% trans %}Call the next number and cross it off. Every sheet listed has that call in a box, and all are equally
    likely. No answer? Call the next. When the numbers run out, go through them again. If none answers, pick any hand.{% endtrans %}</p>
  <figure name="picks {{ loop.index0 }}"/>
</page>
{% endfor %}
{% include "guide/talking.xml" %}
{% for page in index.pages %}
<page footer="{{ credit }}">
  {{ list_heading(_("Word index"), loop) }}
  <p size="9" colour="grey">{{ _("When no hand goes up, find your call and write up its next word, which really is on a sheet.") }}
    {% if not lesson.is_hall %}{{ _("Ask that sheet to look again first. The hands are for a full room.") }}{% endif %}
    {% if not index.complete %}
    {% trans count=rare %}Every call that is on at most {{ count }} sheet is here; for any other, call again.
    {% pluralize %}Every call that is on at most {{ count }} sheets is here; for any other, call again.{% endtrans %}
    {% endif %}</p>
  <figure name="index {{ loop.index0 }}"/>
</page>
{% endfor %}
{% include "guide/further.xml" %}
