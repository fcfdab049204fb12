<page footer="{{ credit }}">
  {% if options.mystery %}
  <h2>{{ _("The mystery") }}</h2>
  <p>{% if texts > 1 %}{{ _("The sentence drifts between the texts through words that they share.") }}{% endif %}
    {% trans %}After two games, ask for guesses, then show <b>reveal.pdf</b>. Some words on the sheets may give
    the answer away: ask anyone who guesses early to keep it to themselves.{% endtrans %}</p>
  <table widths="2 3" size="9.5">
    <tr><th>{{ _("Text") }}</th><th>{{ _("Words that give it away") }}</th></tr>
    {% for name in credits %}
    <tr><td>{{ name|own }}</td><td>{{ giveaways[loop.index0][:8]|words or _("none stands out") }}</td></tr>
    {% endfor %}
  </table>
  {% endif %}
  {% if "sorted" in lesson.parts %}
  <h2>{{ _("A sorted round") }}</h2>
  <p>{% trans %}Swap each sheet for the one with the same number in <b>sorted.pdf</b>, and play again. The pairs
    are the same, in dictionary order. The model has not changed, but the hands go up sooner: that
    is what an index is for.{% endtrans %}</p>
  {% endif %}
  <h2>{{ _("When they ask about real chatbots") }}</h2>
  <p>{% if lesson.rounds %}{{ _("<b>teacher/rounds.pdf</b> has a short round for each of these, played with the same sheets.") }}
    {% else %}{% trans %}There is a short round for each of these, played with the same sheets. To print them, now or later, give this
    pack’s <b>deal.json</b> as the text and ask for rounds.{% endtrans %}{% endif %}</p>
  <cells across="2" size="9" rules="none" padding="1">
    {% for name in lesson.rounds or rounds %}<td><b>{{ rounds[name].label }}</b> <quiet>{{ rounds[name].question }}</quiet></td>{% endfor %}
  </cells>
  {% if tally %}
  {% set row = tally.liveliest_row() %}
  <h2>{{ _("The grid, and its answer") }}</h2>
  <p>{% if back == 1 %}{{ _("With <b>grid.pdf</b>, everyone builds a small model.") }}
    {% else %}{{ _("With <b>grid.pdf</b>, everyone builds a small model that looks one word back.") }}{% endif %}
    {{ _("Each pair in the line is one tally mark, and a row’s marks are the hands that would go up.") }}
    {% trans count=tally.total(row), word=row|boxed, shares=tally.followers(row)|shares %}
    Here {{ word }} raises {{ count }} hand: {{ shares }}
    {% pluralize %}Here {{ word }} raises {{ count }} hands: {{ shares }}{% endtrans %}</p>
  <panel><p size="11" in="text">{{ grid_line|running }}</p></panel>
  <figure name="grid"/>
  {% endif %}
</page>
