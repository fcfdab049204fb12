{% from "tiny/parts.xml" import answer, gap, top with context %}
{% set att, pre, asking, right = toy.attention, toy.prediction, toy.sentence[-1], toy.right_answer %}
{% macro meanings() %}<tr><th></th>{% for name in meaning_names %}<th>{{ name }}</th>{% endfor %}</tr>{% endmacro %}
{% macro vector(label, values, given=true) %}
<tr height="{{ 19 if given else 26 }}"><td align="start">{{ label }}</td>{% for x in values %}<td>{{ n(x) if given else answer(n(x)) }}</td>{% endfor %}</tr>
{% endmacro %}
{% macro sum_of(a, b) %}{% for x in a %}{{ n(x) }} × {{ n(b[loop.index0]) }}{{ " + " if not loop.last }}{% endfor %}{% endmacro %}
<page>
  {{ top() }}
  <p>{% trans sentence=toy.sentence|running %}A model knows each <b>token</b> (a word, or a piece of one) as a list of numbers, its <b>vector</b>.
    Ours has read {{ sentence }} and you will work out what it says next.{% endtrans %}</p>
  <p>{% trans first=names.Esper|words, second=names.anto|words %}A rare word has no token of its own, so it is cut into pieces: the language
    Esperanto is {{ first }} + {{ second }}{% endtrans %}</p>
  <row widths="{{ '6 5' if paper.is_large else '4 5' }}">
    <col>
      <table size="10" align="centre" widths="1.25 1.1 1.1 0.9" padding="2">
        {{ meanings() }}
        {% for token, values in toy.vocabulary.items() %}
        <tr height="19.5"><td align="start">{{ token|words }}</td>{% for x in values %}<td>{{ n(x) }}</td>{% endfor %}</tr>
        {% endfor %}
      </table>
    </col>
    <col><figure name="map"/>
      <p size="8" colour="grey" align="centre">{{ _("Tokens that are alike lie close together. A bigger dot is more “person”.") }}</p></col>
  </row>
  <h2>{{ _("1. Match") }}</h2>
  <p>{% trans token=asking|words %}{{ token }} looks back at the tokens before it. To <b>match</b> two vectors, multiply their first numbers, their
    second numbers and their third numbers, and add up. Fill in the Match column; the first is done for you.{% endtrans %}</p>
  <table widths="1.3 4.2 1 1 1 1" align="centre" rules="grid">
    <tr><th align="start">{{ _("Token") }}</th><th>{{ _("Its numbers × those of %(token)s", token=asking) }}</th>
      <th>{{ pgettext("noun", "Match") }}</th><th>{{ _("Gap") }}</th><th>{{ _("Points") }}</th><th>{{ pgettext("noun", "Share") }}</th></tr>
    {% for token in att.tokens %}{% set i = loop.index0 %}
    <tr height="28"><td align="start">{{ token|words }}</td>
      <td>{{ sum_of(att.vectors[i], att.vector) if loop.first or key }}</td>
      <td>{{ n(att.matches[i]) if loop.first else answer(n(att.matches[i])) }}</td>
      <td>{{ answer(n(att.gaps[i])) }}</td><td>{{ answer(n(model.rounded(att.points[i], 0))) }}</td>
      <td>{{ answer(n(model.rounded(att.shares[i], share_places))) }}</td></tr>
    {% endfor %}
  </table>
{% if small %}</page><page>{% endif %}
  <h2>{{ _("2. Share out the attention") }}</h2>
  <p>{% trans sharpness=n(toy.sharpness) %}Now fill in the other three columns of step 1’s table. A token’s <b>gap</b> is how far its match is
    below the best one, times {{ sharpness }} (the sharpness). Look up its <b>points</b> below.{% endtrans %}
    {% trans count=share_places %}Its <b>share</b> is its points ÷ everyone’s points, to {{ count }} decimal place.
    {% pluralize %}Its <b>share</b> is its points ÷ everyone’s points, to {{ count }} decimal places.{% endtrans %}</p>
  {% set across = 14 if paper.is_large else 18 %}
  {% for start in range(0, 54, across) %}
  <table widths="{{ 2.6 if small else 1.8 }} {{ '1 ' * across }}" size="8" align="centre" padding="1.5">
    <tr><th align="start"><quiet>{{ _("gap") }}</quiet></th>{% for t in range(start, start + across) %}<td><quiet>{{ n(t / 10) }}</quiet></td>{% endfor %}</tr>
    <tr><th align="start">{{ _("points") }}</th>{% for t in range(start, start + across) %}<td><b>{{ n(model.rounded(model.points(t / 10), 0)) }}</b></td>{% endfor %}</tr>
  </table>
  {% endfor %}
  <p>{{ _("Any bigger gap gets 0 points. %(token)s pays most attention to %(gap)s", token=asking|words, gap=gap(att.ranking[0])) }}</p>
</page>
<page>
  <h2>{{ _("3. Blend, and guess the next token") }}</h2>
  <p>{% trans %}Multiply each token’s numbers by its share, and add them to make the <b>blend</b>. Round it to one decimal place.
    Then add the <b>correction</b>, which stands for the rest of a real network. Mark A and B on the map.{% endtrans %}</p>
  <table widths="2.6 1 1 1" align="centre" rules="grid">
    {{ meanings() }}
    {% for token in att.tokens %}
    {% set part = model.mix([att.vectors[loop.index0]], [model.rounded(att.shares[loop.index0], share_places)]) %}
    {{ vector(_("%(token)s × its share", token=token|words), part, false) }}
    {% endfor %}
    {{ vector(_("A: the blend, rounded"), att.blend, false) }}
    {{ vector(_("the correction"), toy.correction) }}
    {{ vector(_("B: A + the correction"), pre.vector, false) }}
  </table>
  <p>{{ _("Match B with these tokens, as in step 1. The best match is the likeliest next token: circle it.") }}</p>
  <table widths="1.3 4.2 1" align="centre" rules="grid">
    <tr><th align="start">{{ _("Token") }}</th><th>{{ _("Its numbers × those of %(token)s", token="B") }}</th><th>{{ pgettext("noun", "Match") }}</th></tr>
    {% for token in candidates %}{% set i = pre.tokens.index(token) %}
    <tr height="27"><td align="start">{{ token|words }}</td><td>{{ sum_of(pre.vectors[i], pre.vector) if key }}</td>
      <td>{{ answer(_("%(match)s best", match=n(pre.matches[i])) if token == pre.ranking[0] else n(pre.matches[i])) }}</td></tr>
    {% endfor %}
  </table>
  <p size="9" colour="grey">{{ _("The best match is not always the nearest dot: a token scores more the further out it lies in B’s direction.") }}
    {% if key and toy.nearest != pre.ranking[0] %}{{ _("Here %(nearest)s is nearer, but %(best)s wins.", nearest=toy.nearest|words, best=pre.ranking[0]|words) }}{% endif %}</p>
{% if small %}</page><page>{% endif %}
  <h2>{{ _("4. Learn from it") if pre.ranking[0] == right else _("4. Learn from the mistake") }}</h2>
  <p>{% trans %}The next token was really <b>“{{ right }}”</b>, so <b>training</b> moves B towards it, and away from what the model expected (all
    twelve vectors, blended by their chances). Round C to one decimal place, with halves going away from 0, and mark it on the map.{% endtrans %}</p>
  <table widths="2.6 1 1 1" align="centre" rules="grid">
    {{ meanings() }}
    {{ vector(_("the right answer"), toy.vocabulary[right]) }}
    {{ vector(_("what the model expected"), toy.expected) }}
    {{ vector(_("right answer − expected"), toy.error, false) }}
    {{ vector(_("× %(size)s, the step size", size=n(toy.step_size)), model.mix([toy.error], [toy.step_size]), false) }}
    {{ vector(_("C: that + B, rounded"), toy.trained.vector, false) }}
  </table>
  {% set i = pre.tokens.index(right) %}
  <p>{% trans before=gap(n(pre.matches[i]), 8), after=gap(n(toy.trained.matches[i]), 8) %}
    B’s match with the right answer was {{ before }} and C’s is {{ after }}{% endtrans %}
    {% if key %}<quiet>{% trans before=percent(pre.shares[i]), after=percent(toy.trained.shares[i]) %}
    (its chance goes from {{ before }} to {{ after }}){% endtrans %}</quiet>{% endif %}</p>
  <panel>
    <h3>{{ _("What is different in a real model?") }}</h3>
    <p>{% trans %}It learns all its numbers instead of being given them. A token has thousands, and none is labelled. It pays attention
      many times over, in many layers, and training nudges the weights that made the vector, billions at a time.{% endtrans %}</p>
  </panel>
</page>
