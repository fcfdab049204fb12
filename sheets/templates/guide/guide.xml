{% set back, texts = options.context, lesson.texts|length %}
{% set room = lesson.stack * options.copies %}
{% include "guide/running.xml" %}
{% include "guide/talking.xml" %}
{% for page in index.pages %}
<page footer="{{ credit }}">
  <h2>{{ _("Word index") if loop.first else _("Word index, continued") }}</h2>
  <p size="9" colour="grey">
    {% if options.mono %}
    {% if back == 1 %}{% trans %}Each word with its shape, and the hands to expect in a full room.{% endtrans %}
    {% else %}{% trans %}Each phrase with its shapes, and the hands to expect in a full room.{% endtrans %}{% endif %}
    {% else %}
    {% if back == 1 %}{% trans %}Each word with its colour and shape, and the hands to expect in a full room.{% endtrans %}
    {% else %}{% trans %}Each phrase with its colours and shapes, and the hands to expect in a full room.{% endtrans %}{% endif %}
    {% endif %}
    {% if index.lists_sheets %}{{ _("A rare one also has the sheets that hold it.") }}{% endif %}
    {% if index.most_hands_left_out %}
    {% trans count=index.most_hands_left_out %}Only the commonest are here: any other raises {{ count }} hand.
    {% pluralize %}Only the commonest are here: any other raises at most {{ count }} hands.{% endtrans %}
    {% endif %}
  </p>
  <figure name="index {{ loop.index0 }}"/>
</page>
{% endfor %}
{% if tally or options.mystery or "sorted" in options.parts %}{% include "guide/further.xml" %}{% endif %}
