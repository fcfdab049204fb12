{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% macro in_bold(words, start, end) %}{% set whole, head, to_end = words|sentence, words[:start]|sentence, words[:end]|sentence -%}
{{ head }}<b>{{ to_end[head|length:] }}</b><quiet>{{ whole[to_end|length:] }}</quiet>{% endmacro %}
{% block rule %}
<li>{{ _("Write %(words)s on the board, and call it.", words=found.start|boxed) }}</li>
<li>{% trans %}<b>Play cold.</b> Raised hands say every next word that they have. The word that the most people have wins. In a tie, take
  the first in the dictionary, with punctuation before A. Stop when a call comes up for the second time.{% endtrans %}</li>
<li>{% trans %}<b>Play hot,</b> from the same start. Hands say their words in turn, and go down if someone else said that word first.
  Pick one that is still up, at random, so that each different word has one chance. Six words are enough.{% endtrans %}
  {% if "board" in lesson.parts %}{{ _("The board’s Temperature control does either for you.") }}{% endif %}</li>
{% endblock %}
{% block expect %}
{% set cold = found.cold %}
<p>{{ _("Cold, with every sheet in play, the room writes this every time. The part in bold repeats for ever:") }}</p>
<panel><p size="11" in="text">{{ in_bold(cold.words + cold.words[-cold.loop:] * (1 if cold.loop > 3 else 2), cold.words|length - cold.loop, cold.words|length) }} …</p></panel>
<p>{{ _("Hot, a rare word has the same chance as a common one, so runs differ. For example:") }}</p>
<panel>{% for run in found.hot %}<p size="11" in="text">{{ run|sentence }} …</p>{% endfor %}</panel>
<p>{{ _("Here are the chances for one call, played each way:") }}</p>
<table widths="3 1.4 1.2 2.4 1.2 2.4 1.2 2.4" padding="2">
  <tr widths="3 1.4 3.6 3.6 3.6"><th>{{ _("After %(words)s", words=found.called|boxed) }}</th><th>{{ _("Hands") }}</th>
    <th>{{ pgettext("temperature", "Cold") }}</th><th>{{ pgettext("temperature", "As usual") }}</th><th>{{ pgettext("temperature", "Hot") }}</th></tr>
  {% for word, hands in (found.hands.items()|list)[:7] %}
  <tr height="17"><td>{{ word|words }}</td><td>{{ hands|own }}</td>
    {% for chances in found.chances %}<td>{{ chances[word]|percent }}</td><td>{{ parts.bar(0.9 * chances[word], word) }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% if found.hands|length > 7 %}<p size="9" colour="grey">{{ ngettext("and %(count)s other", "and %(count)s others", found.hands|length - 7) }}</p>{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("Why did the cold sentence go round in a circle?") }}</h3>
<p>{{ _("The same call always gets the same answer. As soon as a call comes up a second time, all that follows must repeat.") }}</p>
<h3>{{ _("Did the model change between cold and hot?") }}</h3>
<p>{{ _("No. The sheets and the hands were the same. Only the way of picking changed.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a call where one next word has more hands than another, and a cold sentence that soon comes round.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>temperature</b>. It is a dial with every setting between cold and hot: low for sums and facts, higher
for stories. Turning it up makes a model more surprising, but no cleverer.{% endtrans %}{% endblock %}
