{% set one = options.context == 1 %}
{% set back = {1: "one word", 2: "two words", 3: "three words"}[options.context] %}
{% set unit = "word" if one else "phrase" %}
{% set the_text = "the text" if lesson.texts|length == 1 else "the texts" %}
{% set room = lesson.stack * options.copies %}
{% include "guide/running.xml" %}
{% include "guide/talking.xml" %}
{% for _ in index.pages %}
<page footer="{{ credit }}">
  <h2>Word index{{ ", continued" if not loop.first }}</h2>
  <p size="9" colour="grey">
    Each {{ unit }} with its {{ "shape" if options.mono else "colour and shape" }}{{ "," if index.lists_sheets else " and" }} the hands to expect
    in a full room{{ ", and which sheets hold it if it is rare" if index.lists_sheets }}.
    {% if index.most_hands_left_out %}Only the commonest are here: any other raises
    {{ "at most" if index.most_hands_left_out > 1 }} {{ index.most_hands_left_out|counted("hand") }}.{% endif %}
  </p>
  <figure name="index {{ loop.index0 }}"/>
</page>
{% endfor %}
{% if tally or options.mystery or "sorted" in options.parts %}{% include "guide/further.xml" %}{% endif %}
