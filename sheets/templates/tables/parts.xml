{# Import with context. #}
{% macro top(heading, shortest, longest) %}
<h1>{{ heading }}</h1>
<p size="11" colour="grey">{{ guide_line(activity.title, shortest, longest) }}</p>
<rule/>
{% endmacro %}

{% macro reading_dice(sides) %}
{% if sides == 10 %}{{ _("A 10 counts as 0.") }}{% endif %}
{% trans roll=rolled(sides, (3, 5)), before=rolled(sides, (3, 4)), after=rolled(sides, (4, 1)) %}For several dice, roll one at a time and
line them up, like the digits of a number: {{ roll }} comes after {{ before }} and before {{ after }}.{% endtrans %}
{% endmacro %}

{% macro written(turns) %}
{% set so_far = turns[0].entry.context + turns|map(attribute="word")|tuple %}
<p>{{ _("So far we have written <b>“%(sentence)s”</b>", sentence=so_far|sentence) }}</p>
{% endmacro %}

{% macro worked(turns) %}
<table widths="{{ 1.8 + turns[0].entry.context|length }} {{ 1.8 if paper.is_large else 2.8 }} 1.8 2.6 2.3" padding="{{ 2 if paper.is_large else 4 }}">
  <tr><th>{{ _("Look up") }}</th><th>{{ _("It offers") }}</th><th>{{ _("We roll") }}</th><th>{{ _("That is in") }}</th><th>{{ _("Write") }}</th></tr>
  {% for turn in turns %}
  <tr height="22">
    <td>{{ turn.entry.context|boxed }}</td>
    {% if turn.rolls.dice %}
    <td>{{ ngettext("%(count)s word, %(dice)s", "%(count)s words, %(dice)s", turn.entry.followers|length, dice=turn.rolls.dice|dice) }}</td>
    <td>{{ rolled(turn.rolls.sides, turn.rolls.faces(turn.roll)) }}</td>
    <td>{{ rolled(turn.rolls.sides, *turn.rolls.ends(turn.rolls.outcomes[turn.word])) }}</td>
    {% else %}
    <td>{{ _("only one word") }}</td><td><quiet>{{ _("no roll") }}</quiet></td><td></td>
    {% endif %}
    <td>{{ turn.word|words }}</td>
  </tr>
  {% endfor %}
</table>
{{ written(turns) }}
{% endmacro %}

{% macro joins() %}
{% if activity.pairs.closing %}
<p size="9" colour="grey">{% trans pairs=activity.pairs.closing|map("pair")|each_of %}
  So that there is always a next word, an ending is joined to its own beginning by {{ pairs }}{% endtrans %}</p>
{% endif %}
{% endmacro %}

{% macro answer() %}
{% if activity.answer %}
<p size="9">{{ _("<b>The mystery’s answer, to keep until the end:</b> %(titles)s", titles=clauses(*activity.answer)) }}</p>
{% endif %}
{% endmacro %}

{% macro large_models() %}
<h3>{{ _("How is a chatbot different?") }}</h3>
<p>{% trans %}It looks back over thousands of words, can make pairs that it never saw, and holds something like a
  trillion numbers. It still writes the way we did: one word at a time, by weighted chance.{% endtrans %}</p>
{% endmacro %}
