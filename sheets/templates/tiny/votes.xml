{% from "tiny/parts.xml" import answer, gap, top with context %}
{% set answers = weights.answers %}{% set leader, rival = answers[ex.leader], answers[ex.rival] %}
{% set widths = "1.6 " ~ "1 " * answers|length %}
{% set size = 11 if answers|length < 6 else 8.5 %}
{% macro headings(first) %}<tr height="20"><th align="left">{{ first }}</th>{% for name in answers %}<th>{{ name }}</th>{% endfor %}</tr>{% endmacro %}
{% macro verdict(table, words) %}{{ "a tie" if table.winner(words) is none else answers[table.winner(words)] }}{% endmacro %}
<page>
  {{ top() }}
  <p size="11">This model answers questions without understanding them. Each word gives some votes to each
    answer, and the answer with the most votes wins. The numbers are called <b>weights</b>, and they are all it knows.
    {% if ex.words_shown|length < weights.rows|length %}Here are {{ ex.words_shown|length }} of its {{ weights.rows|length|number }} words.{% endif %}</p>
  <table widths="{{ widths }}" size="{{ size }}" align="centre">
    {{ headings("Word") }}
    {% for word in ex.words_shown %}
    <tr><td align="left">{{ word|words }}</td>{% for weight in weights.rows[word] %}<td>{{ n(weight) }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  <h2>1. Count the votes</h2>
  <p size="11">The question is <b>“{{ asked }}”</b> Start from 0 and go down, adding each word’s votes to the scores
    so far. A word that is not in the table adds nothing.</p>
  <table widths="{{ widths }}" size="{{ size }}" align="centre" rules="grid">
    {{ headings("Score after") }}
    {% for scores in weights.running_scores(question) %}
    <tr height="{{ 25 if question|length < 9 else 19 }}"><td align="left">{{ question[loop.index0]|words }}</td>{% for score in scores %}<td>{{ answer(n(score)) }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  <space/>
  <p size="11">The model’s answer is {{ gap(verdict(weights, question), 20) }} <quiet>(if the top scores are equal, write “a tie”)</quiet></p>
</page>
<page>
  {% if ex.question != question %}
  <p size="11">None of those words was in the table, so from here on the question is {{ ex.question|words }}</p>
  {% endif %}
  <h2>2. Change a weight</h2>
  <p size="11">{{ ex.key_word|words }} gives {{ rival }} {{ n(weights.rows[ex.key_word][ex.rival]) }}. Change only that number, so that
    <b>{{ rival }}</b> wins outright.</p>
  <space/>
  <p size="11">The smallest {{ "whole number" if ex.step == 1 else "multiple of " ~ n(ex.step) }} that works is {{ gap(n(ex.flip)) }}</p>
  <space/>
  <p size="11">Did the facts change, or only the model? {{ gap("Only the model. It says whatever its weights make it say, true or not.", 30) }}</p>
  <h2>3. Change the question instead</h2>
  <p size="11">Put that weight back{% if weights.winner(ex.question) is none %}, so that {{ leader }} ties for first again{% endif %}. {% if ex.swaps %}Now swap one word of the question for a word from the table, so that
    {{ "some answer other than " ~ leader }} wins outright.{% else %}Can you swap one word of the question for a word from the table, so that some
    answer other than {{ leader }} wins outright?{% endif %}</p>
  <space/>
  {% if not ex.swaps %}<p size="11">{{ gap("No single swap does it with this table.", 60) }}</p>
  {% elif key %}{% for old, new, winner in ex.swaps[:3] %}
  <p size="11">{{ "Or swap" if not loop.first else "Swap" }} {{ old|words }} for {{ new|words }} and the answer is <b>{{ answers[winner] }}</b></p>
  {% endfor %}{% else %}
  <p size="11">I swapped {{ gap("", 16) }} for {{ gap("", 16) }} and the answer is now {{ gap("", 16) }}</p>
  {% endif %}
  <h2>4. Train it</h2>
  <p size="11">One weight has been spoilt, and now the first question gets {{ rival }} when we want <b>{{ leader }}</b>.
    To <b>nudge</b>, add {{ n(ex.step) }} to each weight for {{ leader }} and take {{ n(ex.step) }} from each weight for {{ rival }}.
    Work out the scores, and nudge until {{ leader }} wins.</p>
  {% set rounds = ex.training %}
  <table widths="1.5 {{ '1 1 ' * rounds|length }}" size="10" align="centre" rules="grid">
    <tr height="20" widths="1.5 {{ '2 ' * rounds|length }}"><td></td>{% for _ in rounds %}<th>{{ "Spoilt" if loop.first else "After nudge " ~ loop.index0 }}</th>{% endfor %}</tr>
    <tr height="20"><th align="left">Word</th>{% for _ in rounds %}<th>{{ leader }}</th><th>{{ rival }}</th>{% endfor %}</tr>
    {% for word in ex.question if word in weights.rows %}
    <tr height="26"><td align="left">{{ word|words }}</td>
      {% for table in rounds %}{% set given = loop.first %}{% for place in (ex.leader, ex.rival) %}
      <td>{{ n(table.rows[word][place]) if given else answer(n(table.rows[word][place])) }}</td>
      {% endfor %}{% endfor %}</tr>
    {% endfor %}
    <tr height="26"><th align="left">Score</th>
      {% for table in rounds %}{% for place in (ex.leader, ex.rival) %}<td>{{ answer(n(table.scores(ex.question)[place])) }}</td>{% endfor %}{% endfor %}</tr>
  </table>
  <space/>
  <p size="11">Did the nudges put the spoilt number back as it was?
    {% set restored = rounds[-1].rows[ex.key_word][ex.rival] == weights.rows[ex.key_word][ex.rival] %}
    {{ gap(("Yes, but they moved other weights too." if restored else "No.") ~ " Training only looks for weights that give the right answer.", 24) }}</p>
  <space height="12"/>
  <panel>
    <h3>What is different in a real model?</h3>
    <p>It has billions of weights, and nobody typed them in: they start at random and are nudged, as you just did, over
      trillions of words. Its votes pass through many layers, so the order of the words matters, which here it does
      not. And it votes for the next word, one at a time, instead of for a whole answer.</p>
  </panel>
</page>
