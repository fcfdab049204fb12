{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Write %(words)s on the board, and call it.", words=found.start|boxed) }}</li>
<li>{% trans %}<b>Play cold.</b> Let the raised hands say their words, and ask who else has each one. The word that most people have
  always wins; in a tie, the first in the dictionary. Stop when you go round in a circle.{% endtrans %}</li>
<li>{% trans %}<b>Play hot,</b> from the same start. Hands say their words, and anyone whose word has been said puts their hand down.
  Pick one of the rest at random, so that each different word has one chance. Five words are enough.{% endtrans %}
  {% if "board" in options.parts %}{{ _("The board’s Temperature control does either for you.") }}{% endif %}</li>
{% endblock %}
{% block expect %}
{% set cold = found.cold %}
<p>{{ _("Cold, the room writes this every time, and then repeats the part in bold for ever:") }}</p>
<panel><p size="11" in="text">{{ cold.words[:-cold.loop]|sentence }}<b>{{ cold.words[-cold.loop:]|continued }}</b> …</p></panel>
<p>{{ _("Hot, rare words turn up as often as common ones. One run could be:") }}</p>
<panel><p size="11" in="text">{{ found.hot|sentence }} …</p></panel>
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
