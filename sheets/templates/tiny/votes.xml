{% from "tiny/parts.xml" import answer, gap, top with context %}
{% set answers = weights.answers %}{% set leader, rival = answers[ex.leader], answers[ex.rival] %}
{% set first_width, groups = columns(look, paper, answers, answers|length) %}
{% set size = 11 if answers|length < 6 else 8.5 %}
{% macro headings(first, places) %}<tr height="20"><th align="start">{{ first }}</th>{% for place in places %}<th>{{ answers[place]|own }}</th>{% endfor %}</tr>{% endmacro %}
{% macro widths(first, count) %}{{ first }} {{ (((1 - first) / count) ~ " ") * count }}{% endmacro %}
<page>
  {{ top() }}
  <p size="11">{% trans %}This model answers questions without understanding them. Each word gives some votes to each
    answer, and the answer with the most votes wins. The numbers are called <b>weights</b>, and they are all it knows.{% endtrans %}
    {% if ex.words_shown|length < weights.rows|length %}
    {% trans count=weights.rows|length, some=ex.words_shown|length %}Here is {{ some }} of its {{ count }} word.
    {% pluralize %}Here are {{ some }} of its {{ count }} words.{% endtrans %}
    {% endif %}</p>
  {% for places in groups %}
  <table widths="{{ widths(first_width, places|length) }}" size="{{ size }}" align="centre">
    {{ headings(_("Word"), places) }}
    {% for word in ex.words_shown %}
    <tr><td align="start">{{ word|words }}</td>{% for place in places %}<td>{{ n(weights.rows[word][place]) }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% endfor %}
  <h2>{{ _("1. Count the votes") }}</h2>
  <p size="11">{% trans %}The question is <b>“{{ asked }}”</b> Start from 0 and go down, adding each word’s votes to the scores
    so far. A word that is not in the table adds nothing.{% endtrans %}</p>
  {% for places in groups %}
  <table widths="{{ widths(first_width, places|length) }}" size="{{ size }}" align="centre" rules="grid">
    {{ headings(_("Score after"), places) }}
    {% for scores in weights.running_scores(question) %}
    <tr height="{{ 25 if question|length < 9 else 19 }}"><td align="start">{{ question[loop.index0]|words }}</td>{% for place in places %}<td>{{ answer(n(scores[place])) }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% endfor %}
  <space/>
  {% set winner = weights.winner(question) %}
  <p size="11">{{ _("The model’s answer is %(gap)s", gap=gap(_("a tie") if winner is none else answers[winner]|own, 20)) }}
    <quiet>{{ _("(if the top scores are equal, write “a tie”)") }}</quiet></p>
</page>
<page>
  {% if ex.question != question %}
  <p size="11">{{ _("None of those words was in the table, so from here on the question is %(words)s", words=ex.question|running) }}</p>
  {% endif %}
  <h2>{{ _("2. Change a weight") }}</h2>
  <p size="11">{% trans word=ex.key_word|words, weight=n(weights.rows[ex.key_word][ex.rival]) %}
    {{ word }} gives {{ rival }} {{ weight }}. Change only that number, so that <b>{{ rival }}</b> wins outright.{% endtrans %}</p>
  <space/>
  <p size="11">{% if ex.step == 1 %}{{ _("The smallest whole number that works is %(gap)s", gap=gap(n(ex.flip))) }}
    {% else %}{{ _("The smallest multiple of %(step)s that works is %(gap)s", step=n(ex.step), gap=gap(n(ex.flip))) }}{% endif %}</p>
  <space/>
  <p size="11">{{ _("Did the facts change, or only the model?") }}
    {{ gap(_("Only the model. It says whatever its weights make it say, true or not."), 30) }}</p>
  <h2>{{ _("3. Change the question instead") }}</h2>
  <p size="11">{% if weights.winner(ex.question) is none %}{% trans %}Put that weight back, so that {{ leader }} ties for first again.{% endtrans %}
    {% else %}{{ _("Put that weight back.") }}{% endif %}
    {% if ex.swaps %}{% trans %}Now swap one word of the question for a word from the table, so that
    some answer other than {{ leader }} wins outright.{% endtrans %}
    {% else %}{% trans %}Can you swap one word of the question for a word from the table, so that some
    answer other than {{ leader }} wins outright?{% endtrans %}{% endif %}</p>
  <space/>
  {% if not ex.swaps %}<p size="11">{{ gap(_("No single swap does it with this table."), 60) }}</p>
  {% elif key %}
  <table widths="4 1.6 1.6" size="9.5" padding="2">
    <tr><th>{{ _("Swap any one of these") }}</th><th>{{ _("for this") }}</th><th>{{ _("and the answer is") }}</th></tr>
    {% for (new, winner), olds in ex.swaps_by_result.items() %}
    <tr><td>{{ olds|words }}</td><td>{{ new|words }}</td><td><b>{{ answers[winner]|own }}</b></td></tr>
    {% endfor %}
  </table>
  {% else %}
  <p size="11">{{ _("I swapped %(gap)s for %(gap)s and the answer is now %(gap)s", gap=gap("", 16)) }}</p>
  {% endif %}
  <h2>{{ _("4. Train it") }}</h2>
  <p size="11">{% trans step=n(ex.step) %}One weight has been spoilt, and now the first question gets {{ rival }} when we want <b>{{ leader }}</b>.
    To <b>nudge</b>, add {{ step }} to each weight for {{ leader }} and take {{ step }} from each weight for {{ rival }}.
    Work out the scores, and nudge until {{ leader }} wins.{% endtrans %}</p>
  {% set rounds = ex.training %}
  {% set first_width, groups = columns(look, paper, [leader, rival], rounds|length, 2) %}
  {% for nudges in groups %}
  <table widths="{{ widths(first_width, 2 * nudges|length) }}" size="10" align="centre" rules="grid">
    <tr height="20" widths="{{ widths(first_width, nudges|length) }}"><th></th>
      {% for nudge in nudges %}<th>{{ _("After nudge %(number)s", number=nudge) if nudge else _("Spoilt") }}</th>{% endfor %}</tr>
    <tr height="20"><th align="start">{{ _("Word") }}</th>{% for nudge in nudges %}<th>{{ leader|own }}</th><th>{{ rival|own }}</th>{% endfor %}</tr>
    {% for word in ex.question if word in weights.rows %}
    <tr height="26"><td align="start">{{ word|words }}</td>
      {% for nudge in nudges %}{% for place in (ex.leader, ex.rival) %}{% set weight = n(rounds[nudge].rows[word][place]) %}
      <td>{{ answer(weight) if nudge else weight }}</td>
      {% endfor %}{% endfor %}</tr>
    {% endfor %}
    <tr height="26"><th align="start">{{ _("Score") }}</th>
      {% for nudge in nudges %}{% for place in (ex.leader, ex.rival) %}<td>{{ answer(n(rounds[nudge].scores(ex.question)[place])) }}</td>{% endfor %}{% endfor %}</tr>
  </table>
  {% endfor %}
  <space/>
  <p size="11">{{ _("Did the nudges put the spoilt number back as it was?") }}
    {% if rounds[-1].rows[ex.key_word][ex.rival] == weights.rows[ex.key_word][ex.rival] %}
    {{ gap(_("Yes, but they moved other weights too. Training only looks for weights that give the right answer."), 24) }}
    {% else %}{{ gap(_("No. Training only looks for weights that give the right answer."), 24) }}{% endif %}</p>
  <space height="12"/>
  <panel>
    <h3>{{ _("What is different in a real model?") }}</h3>
    <p>{% trans %}It has billions of weights, and nobody typed them in: they start at random and are nudged, as you just did, over
      trillions of words. Its votes pass through many layers, so the order of the words matters, which here it does
      not. And it votes for the next word, one at a time, instead of for a whole answer.{% endtrans %}</p>
  </panel>
</page>
