{% macro top(heading, activity, minutes) %}
<h1>{{ heading }}</h1>
<p size="11" colour="grey">{{ activity.title }} · teacher’s guide · {{ minutes }} minutes</p>
<rule/>
{% endmacro %}

{% macro last_words(options) %}{{ "last word" if options.context == 1 else "last " ~ options.context ~ " words" }}{% endmacro %}

{% macro reading_dice(sides) %}
{% if sides == 6 %}For several dice, roll one at a time and read them in that order: a 3 and then a 5 is 35.
{% elif sides == 10 %}A 10 counts as 0. For several dice, roll one at a time and read them in that order: a 3 and then a 0 is 30.
{% else %}For several dice, roll one at a time and read them in that order: a 3 and then a 17 is 3·17,
which comes after 3·16 and before 4·1.{% endif %}
{% endmacro %}

{% macro written(turns) %}
<p>So far we have written <b>“{{ (turns[0].entry.context + turns|map(attribute="word")|tuple)|sentence }}”</b></p>
{% endmacro %}

{% macro rolled(turns) %}
<table widths="{{ 1 + turns[0].entry.context|length }} 2.6 1.2 2.2 2">
  <tr><th>Look up</th><th>It offers</th><th>We roll</th><th>That is in</th><th>Write</th></tr>
  {% for turn in turns %}
  <tr height="22">
    <td>{{ turn.entry.context|boxed }}</td>
    {% if turn.rolls.dice %}
    <td>{{ turn.entry.followers|length }} words, {{ turn.rolls.dice|dice }}</td>
    <td>{{ turn.rolls.written(turn.roll) }}</td><td>{{ turn.rolls.span(turn.rolls.outcomes[turn.word]) }}</td>
    {% else %}
    <td>only one word</td><td><quiet>no roll</quiet></td><td></td>
    {% endif %}
    <td>{{ turn.word|words }}</td>
  </tr>
  {% endfor %}
</table>
{{ written(turns) }}
{% endmacro %}

{% macro joins(activity) %}
{% if activity.pairs.closing %}
<p size="9" colour="grey">So that there is always a next word, an ending is joined to its own beginning by
  {{ activity.pairs.closing|map("pair")|join(" and ") }}</p>
{% endif %}
{% endmacro %}

{% macro answer(activity) %}
{% if activity.answer %}<p size="9"><b>The mystery’s answer, to keep until the end:</b> {{ activity.answer|join("; ") }}</p>{% endif %}
{% endmacro %}

{% macro large_models(activity) %}
<h3>How is a chatbot different?</h3>
<p>It looks back over thousands of words, can make pairs that it never saw, and holds something like a
  trillion numbers. It still writes the way we did: one word at a time, by weighted chance.</p>
{% endmacro %}
