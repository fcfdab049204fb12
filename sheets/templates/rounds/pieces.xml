{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% macro split(words) %}{% set rings = found.rings %}
{% for pieces in words %}{% for piece in pieces %}{% if piece in rings %}<b>({{ piece }})</b>{% else %}{{ piece }}{% endif %}{{ "\u00a0" if not loop.last }}{% endfor %}
{% if not loop.last %}&#160;<quiet>/</quiet>&#160; {% endif %}{% endfor %}{% endmacro %}
{% macro joining(merge) %}{{ merge.joined|join(" + ")|own }}{% endmacro %}
{% block rule %}
<li>{{ _("Write the line below on the board, with room between its letters. Everyone copies it on to scrap paper.") }}</li>
<li>{{ _("Find the two neighbours that come together most often inside words. <b>Ring them</b> wherever they do. A ring now counts as one piece.") }}</li>
<li>{{ _("Do it again for each row of the table, with pieces as well as letters. In a tie, take the two that come first.") }}</li>
<li>{{ _("Number the different pieces in order, lone letters too. Then cover the line, read a word out as numbers, and ask how many letters it has.") }}</li>
{% endblock %}
{% block expect %}
<table widths="1.1 0.8 9">
  <tr><th>{{ _("Join") }}</th><th>{{ _("Times") }}</th><th>{{ _("The line") }}</th></tr>
  <tr height="22"><td></td><td></td><td in="text">{{ split(found.line) }}</td></tr>
  {% for merge in found.line_merges %}
  <tr height="22"><td><b>{{ joining(merge) }}</b></td><td>{{ merge.times }}</td>
    <td in="text">{{ split(merge.applied_to(found.line)) }}</td></tr>
  {% endfor %}
</table>
{% set word, numbers = found.numbered %}
<p>{{ _("Brackets stand for rings. The word <b>%(word)s</b> is now read out as <b>%(numbers)s</b>.", word=word|join, numbers=labels(*numbers)) }}</p>
<p>{{ ngettext("A computer did the same with %(count)s word of the passage. These were its first joins:", "A computer did the same with %(count)s words of the passage. These were its first joins:", found.words_read) }}</p>
{% set first = found.merges[:8] %}
<table align="centre" rules="grid" padding="2">
  <tr height="20">{% for merge in first %}<th>{{ joining(merge) }}</th>{% endfor %}</tr>
  <tr height="18">{% for merge in first %}<td>{{ merge.times|times }}</td>{% endfor %}</tr>
</table>
<table widths="1 2.4">
  <tr widths="1"><th>{{ ngettext("After %(count)s join", "After %(count)s joins", found.merges|length) }}</th></tr>
  {% if found.common %}<tr height="20"><td>{{ _("common words are one piece") }}</td>
    <td in="text">{{ split(found.common) }}</td></tr>{% endif %}
  {% if found.rare %}<tr height="20"><td>{{ _("rare words are several") }}</td>
    <td in="text">{{ split(found.rare) }}</td></tr>{% endif %}
</table>
{% endblock %}
{% block talk %}
<h3>{{ _("Why is it hard to count letters from the numbers?") }}</h3>
<p>{{ _("A number does not show what is inside its piece. The model seldom sees single letters, so it has to have learnt each spelling as a fact.") }}</p>
<h3>{{ _("Why not just give every whole word a number?") }}</h3>
<p>{{ _("A new name or a slip of spelling would have none. With pieces, any word at all can be written.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a short line in which the same two letters come together more than once.") }}{% endblock %}
{% block real %}{% trans %}These are called <b>byte-pair tokens</b>. A chatbot’s are made in just this way, with a hundred thousand joins or so. A language
that was rare in its training text is cut into smaller pieces, so the same sentence takes more of them.{% endtrans %}{% endblock %}
