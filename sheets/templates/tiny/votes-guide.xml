{% set leader, rival, winner = weights.answers[ex.leader], weights.answers[ex.rival], weights.winner(question) %}
<page>
  <h1>{{ title }}</h1>
  <p size="11" colour="grey">{{ guide_line(_("for ages %(age)s and up", age=teaching.youngest), *teaching.minutes) }}</p>
  <rule/>
  <p>{% trans %}A model keeps what it knows as numbers called <b>weights</b>. Pupils run one small enough to read, make it give a wrong
    answer, and train it back. The point is that nothing in it understands the question.{% endtrans %}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{{ _("<b>Print %(file)s,</b> one for each pupil or pair. Keep <b>%(key)s</b>, which shows all the working.", file=where("votes.pdf"), key=where("teacher/votes-key.pdf")) }}</li>
    <li>{{ _("Pupils need a pencil, and must be able to add and subtract below zero.") }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  <table widths="0.7 3.6 2.8">
    <tr><th>{{ _("Step") }}</th><th>{{ _("Say") }}</th><th>{{ _("They should find") }}</th></tr>
    <tr><th>1</th><td>{{ _("“Every word gets to vote. Let’s do the first two lines together.”") }}</td>
      <td>{{ _("The model’s answer is %(gap)s", gap=_("a tie") if winner is none else weights.answers[winner]) }}</td></tr>
    <tr><th>2</th><td>{{ _("“Can you change its mind by changing just one number?”") }}</td>
      <td>{{ _("%(answer)s wins when %(word)s gives it %(weight)s.", answer=rival, word=ex.key_word|words, weight=n(ex.flip)) }}</td></tr>
    <tr><th>3</th><td>{{ _("“Now leave the model alone, and change one word of the question.”") }}</td>
      <td>{% if ex.swaps %}{{ ngettext("The key lists the %(count)s swap that works.", "The key lists all %(count)s swaps that work.", ex.swaps|length) }}
        {% else %}{{ _("No single swap does it with this table.") }}{% endif %}</td></tr>
    <tr><th>4</th><td>{{ _("“Someone has spoilt a number, and we don’t know which. So we nudge them all.”") }}</td>
      <td>{{ ngettext("%(answer)s wins again after %(count)s nudge.", "%(answer)s wins again after %(count)s nudges.", ex.training|length - 1, answer=leader) }}</td></tr>
  </table>
  <h2>{{ _("Where pupils slip") }}</h2>
  <ul>
    <li>{{ _("In step 1 they copy each word’s votes, instead of adding them to the line above.") }}</li>
    <li>{{ _("In steps 2 and 3 they stop at a tie, which is not a win.") }}</li>
  </ul>
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Where is the fact stored?") }}</h3>
  <p>{{ _("In no one place. It is spread over several weights, which is why a real model’s mistakes are hard to find and mend.") }}</p>
  <h3>{{ _("Could the model tell when it was wrong?") }}</h3>
  <p>{{ _("No. It added up in just the same way, and gave its wrong answer as firmly as its right one.") }}</p>
  <h2>{{ _("With a computer") }}</h2>
  <p>{{ _("Open <b>%(file)s</b> and change a yellow cell. Challenge the class to find a question that it gets wrong.", file=where("votes.xlsx")) }}</p>
</page>
