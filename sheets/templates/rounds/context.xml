{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block who_gets_it %}{{ _("A second sheet for each person, with the same number as their first.") }}
{% if options.two_up %}{{ _("Cut along the dashed line, and put the left pile on top of the right.") }}{% endif %}{% endblock %}
{% block rule %}
{% set second = room.second_stack %}
<li>{{ _("Play <b>ten calls</b> as usual. Make a tick each time that there is <b>no choice</b>: one hand, or the same word from every hand.") }}</li>
<li>{% trans people=second.deal.min_people|people, file=where("rounds.pdf") %}Turn those sheets face down, and hand out the <b>second stack</b> from {{ file }}, in order from
  sheet 1. It cannot get stuck with {{ people }} or more.{% endtrans %}</li>
<li>{% if second.context == 1 %}{{ _("Start from anyone’s pair, and play ten more, calling only <b>the last word</b>.") }}
  {% else %}{{ _("Start from anyone’s pair, and play ten more, calling <b>the last two words</b>. A hand goes up only for both, in that order.") }}{% endif %}
  {{ _("Compare the ticks, and read both sentences aloud.") }}</li>
{% endblock %}
{% block expect %}
<table widths="1.1 1 2 5.6 1.5">
  <tr widths="1.1 3 5.6 1.5"><th>{{ _("Boxed words") }}</th><th>{{ _("Calls with no choice") }}</th><th>{{ _("A typical fifteen words and marks") }}</th><th>{{ _("Longest copied run") }}</th></tr>
  {% for each in found %}
  <tr height="48"><td><b>{{ each.context }}</b></td><td>{{ each.without_choice|percent }}</td><td>{{ parts.bar(each.without_choice) }}</td>
    <td><p in="text">{{ each.sample|sentence }}</p></td><td>{{ _("%(copied)s of %(all)s", copied=each.copied, all=each.sample|length) }}</td></tr>
  {% endfor %}
</table>
<p>{{ _("Ticks to expect in ten calls: about <b>%(first)s</b> with the first sheets, and <b>%(second)s</b> with the second.",
  first=(10 * found[back - 1].without_choice)|round|int, second=(10 * found[room.second_stack.context - 1].without_choice)|round|int) }}</p>
{% set second = room.second_stack %}
{% if second.passages != room.passages %}
<p size="9" colour="grey">{% trans count=second.passages|map("length")|sum %}Longer pairs take more room, so the second stack holds only the first {{ count }} word or mark.
  {% pluralize %}Longer pairs take more room, so the second stack holds only the first {{ count }} words and marks.{% endtrans %}</p>
{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("With more boxed words it made more sense. Was it cleverer?") }}</h3>
<p>{{ _("Mostly it was copying. The longer the call, the fewer places in the text have it, until there is just one way on.") }}</p>
<h3>{{ _("What would let us look further back without copying?") }}</h3>
<p>{{ _("Far more text, so that even a long call has been seen many times, with different endings.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a text long enough to deal a second time, in which looking further back takes a good many choices away.") }}{% endblock %}
{% block real %}{% trans %}How far it looks back is its <b>context window</b>, which can hold a whole book. No text is big enough to contain every
call that long, so it does not look for an exact match: it learns which earlier words matter. It can still copy a passage that it saw often.{% endtrans %}{% endblock %}
