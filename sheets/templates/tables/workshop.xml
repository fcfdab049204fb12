{% import "tables/parts.xml" as parts with context %}
{% from "parts.xml" import name_line with context %}
{% set words = kit.passage + kit.joined %}
<page>
  <h1 size="{{ 15 if small else 20 }}">
    {% if fill == "tallies" %}{% trans %}Table {{ number }}: the finished grid{% endtrans %}
    {% else %}{% trans %}Table {{ number }}: train your model{% endtrans %}{% endif %}</h1>
  {% if fill != "tallies" %}{{ name_line(several=true) }}{% endif %}
  <p size="{{ 9 if small else 10.5 }}">
    {{ _("Start with %(pair)s and make one mark where its row and column meet.", pair=words[:options.context + 1]|pair) }}
    {{ _("Move along one word and do it again, to the very end. Then add up each row.") }}
    {% if kit.joined %}{{ _("“Again” joins the end to the start, so that your model never gets stuck.") }}{% endif %}</p>
  <space height="3"/>
  <figure name="passage"/>
  <figure name="grid"/>
</page>
{% if fill != "tallies" %}
<page>
  <h1 size="{{ 15 if small else 20 }}">{% trans %}Table {{ number }}: let it write{% endtrans %}</h1>
  {{ name_line(several=true) }}
  <ol size="{{ 9.5 if small else 12 }}">
    <li>{% trans count=options.context %}Choose any row of your grid, and write its boxed word on a line below.
      {% pluralize %}Choose any row of your grid, and write its boxed words on a line below.{% endtrans %}</li>
    <li>{{ _("If the row’s marks are all in one column, write that column’s word. There is no need to roll.") }}</li>
    <li>{% trans %}If not, roll. Find the row’s total in the chart below, and see which mark your roll picks. For
      mark 2, count along the row from its box to the second mark, and write the word above that column.{% endtrans %}</li>
    <li>{% trans count=options.context %}Go to the row for the last word you wrote, and carry on from step 2.
      {% pluralize %}Go to the row for the last {{ count }} words you wrote, and carry on from step 2.{% endtrans %}</li>
  </ol>
  <space height="4"/>
  <table widths="1 5" size="{{ 9 if small else 11.5 }}" rules="grid">
    <tr height="22"><th>{{ _("Row total") }}</th><th>{{ _("What your roll picks (%(sides)s-sided die)", sides=options.die) }}</th></tr>
    {% for each in rolls %}
    <tr height="26"><td>
      {% if each.dice > 1 %}{{ _("<b>%(total)s</b> (%(dice)s)", total=each.outcomes|length, dice=each.dice|dice) }}
      {% else %}<b>{{ each.outcomes|length }}</b>{% endif %}</td><td>
      {% for mark, outcomes in each.outcomes.items() %}
      {{ rolled(options.die, *each.ends(outcomes)) }}&#160;{{ _("mark %(number)s", number=mark)|unbroken }}&#160;&#160;&#160;
      {% endfor %}
      {% if each.again %}{{ rolled(options.die, *each.ends(each.again)) }}&#160;{{ _("roll again")|unbroken }}{% endif %}
    </td></tr>
    {% endfor %}
  </table>
  {% if rolls[-1].dice > 1 %}<p size="9.5">{{ parts.reading_dice(options.die) }}</p>
  {% elif options.die == 10 %}<p size="9.5">{{ _("A 10 counts as 0.") }}</p>{% endif %}
  <h2>{{ _("Our sentences") }}</h2>
  <lines count="{{ 2 if paper.is_large else 5 if small else 10 }}"/>
  <space height="12"/>
  <p size="{{ 9 if small else 11 }}">{% trans %}<b>At home:</b> copy out two lines of a favourite song or story, draw a grid like
    yours, and see what it writes. A chatbot picks each word by chance too, from a far bigger model.{% endtrans %}</p>
</page>
{% endif %}
