{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
{% set twins = found.twins[0] %}{% set first, second = twins.words[0]|boxed, twins.words[1]|boxed %}
<li>{{ _("Call %(first)s and list some of its next words. Do the same for %(second)s and compare. Let hands prove that both can be followed by %(words)s.", first=first, second=second, words=all_of(twins.shared[:2]|map("words")|list)) }}
  {{ parts.last_box() }}</li>
<li>{{ _("Ask who has %(pair)s on their sheet. Nobody does, so the room could never say it.", pair=(twins.words[0], twins.lent[0])|pair) }}</li>
<li>{% trans %}Make the two words <b>twins</b>: when you call {{ first }} the hands for {{ second }} go up too. Ask again, and now somebody can
  say it. Pick more hands, and let the class judge each pair.{% endtrans %}</li>
{% endblock %}
{% block expect %}
<table widths="2.4 3 3.6">
  <tr><th>{{ _("Twins") }}</th><th>{{ _("Both can be followed by") }}</th><th>{{ _("New pairs, by lending") }}</th></tr>
  {% for twins in found.twins %}
  <tr height="24"><td>{{ twins.words|boxed }}</td><td>{% for word in twins.shared[:4] %}{{ word|words }}{{ " · " if not loop.last }}{% endfor %}{{ " …" if twins.shared[4:] }}</td>
    <td>{% for word in twins.lent %}{{ (twins.words[0], word)|running }}{{ " · " if not loop.last }}{% endfor %}</td></tr>
  {% endfor %}
</table>
{% if found.twins[1:] %}
<row widths="3 2">
  <col><map height="190" alt="{{ _('A map of the words in the table, with each two twins close together.') }}">{% for word, (x, y) in found.places.items() %}<p size="10" x="{{ x }}" y="{{ y }}">{{ word|words }}</p>{% endfor %}</map></col>
  <col><p size="9" colour="grey">{{ _("On this map, words that have the same words before and after them lie close together, as far as a flat page allows. A line joins each two twins.") }}</p></col>
</row>
{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("Nobody told the model what the words mean. How did it find twins?") }}</h3>
<p>{{ _("By the company that they keep. Words that have the same words before and after them often do the same job. A short text gives few clues, so some twins are odd.") }}</p>
<h3>{{ _("Were all the new pairs good ones?") }}</h3>
<p>{{ _("Lending is a guess. It lets a model say sensible things that it never saw, and also things that are wrong.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs two words that come after the same word and share two next words, where one of them has another to lend.") }}{% endblock %}
{% block real %}{% trans %}These are called <b>embeddings</b>. Every token has a place on a map with thousands of directions, and each lends a little to
all its neighbours. That is how a chatbot carries on a sentence that nobody has ever written.{% endtrans %}{% endblock %}
