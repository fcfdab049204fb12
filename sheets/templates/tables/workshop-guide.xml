{% import "tables/parts.xml" as parts with context %}
<page footer="{{ credit }}">
  {{ parts.top(_("Build a language model"), *teaching.minutes) }}
  <p>{% trans %}Each table counts the word pairs in a short passage of its own, then writes new sentences from the
    counts with a die. Counting is the <b>training</b>, the grid is the <b>model</b>, and rolling is <b>sampling</b>.{% endtrans %}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{% trans count=kits|length, file=where("workshop.pdf") %}<b>Print {{ file }}</b> one-sided: a kit for {{ count }} table.
      {% pluralize %}<b>Print {{ file }}</b> one-sided: a kit for each of {{ count }} tables.{% endtrans %}
      {{ _("For everyone to take a kit home, print it once for each seat at a table.") }}</li>
    <li>{{ _("Each table needs a pencil and a %(sides)s-sided die.", sides=options.die) }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  <ol>
    <li>{{ _("One person reads the passage a pair at a time, and another makes the marks.") }} {{ _("Punctuation counts as words.") }}</li>
    <li>{% trans total=kits[0].tally.counts.values()|sum, file=where("teacher/workshop-key.pdf") %}Tables add up their rows. Check them against <b>{{ file }}</b>.
      Table 1’s totals should come to {{ total }}.{% endtrans %}</li>
    <li>{{ _("They turn to the page with the dice, and write three sentences of about twelve words.") }}</li>
    <li>{{ _("Each table reads out its best one, and then its passage.") }}</li>
  </ol>
  <h2>{{ _("An example from table 1") }}</h2>
  <p>{{ _("Its passage is <b>“%(passage)s”</b>", passage=kits[0].passage|sentence) }}</p>
  <table widths="{{ 1 + options.context }} 4 1.3 1.3 2">
    <tr><th>{{ _("Row") }}</th><th>{{ _("Its marks") }}</th><th>{{ _("We roll") }}</th><th>{{ _("That picks") }}</th><th>{{ _("Write") }}</th></tr>
    {% for turn, mark in turns %}
    <tr height="22">
      <td>{{ turn.entry.context|boxed }}</td>
      <td>{{ turn.entry.followers|shares }}</td>
      {% if turn.rolls.dice %}<td>{{ rolled(options.die, turn.rolls.faces(turn.roll)) }}</td><td>{{ _("mark %(number)s", number=mark) }}</td>
      {% else %}<td><quiet>{{ _("no roll") }}</quiet></td><td></td>{% endif %}
      <td>{{ turn.word|words }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ parts.written(turns|map("first")|list) }}
  <h2>{{ _("Talk about it") }}</h2>
  {% set tally = kits[0].tally %}
  {% if tally.has_distribution %}{% set row = turns[0][0].entry %}{% set word, marks = row.commonest_first.items()|first %}
  <h3>{{ _("Is every next word equally likely?") }}</h3>
  <p>{% trans count=row.total, boxed=row.context|boxed, word=word|words %}No. At table 1, {{ boxed }} has {{ count }} mark, and {{ word }} has {{ marks }}.
    {% pluralize %}No. At table 1, {{ boxed }} has {{ count }} marks, and {{ word }} has {{ marks }} of them.{% endtrans %}
    {{ _("What was commoner in the passage is likelier in the writing.") }}</p>
  {% endif %}
  <h3>{{ _("Why does it go round in circles?") }}</h3>
  <p>{% trans count=tally.rows|length, forks=tally.forks|length %}It has seen so little. At table 1, there is a choice in {{ forks }} of {{ count }} row.
    {% pluralize %}It has seen so little. At table 1, there is a choice in {{ forks }} of {{ count }} rows.{% endtrans %}
    {{ _("More text would give it more choices.") }}</p>
  {% if kits|rejectattr("is_like_another")|list|length > 1 %}
  <h3>{{ _("Why did the tables’ models sound different?") }}</h3>
  <p>{{ _("The method was the same, and only the training text changed. A model can say only what its text taught it.") }}</p>
  {% endif %}
  {{ parts.large_models() }}
  {{ parts.answer() }}
</page>
