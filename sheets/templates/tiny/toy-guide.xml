{% set att, pre, right = toy.attention, toy.prediction, toy.right_answer %}
<page>
  <h1>{{ title }}</h1>
  <p size="11" colour="grey">{{ guide_line(_("for ages %(age)s and up", age=teaching.youngest), *teaching.minutes) }}</p>
  <rule/>
  <p>{% trans %}A chatbot does not count pairs. It turns each token into numbers, lets the last token look back at the others, and
    matches the result against every token that it knows. Pupils do that once by hand, and then train it once.{% endtrans %}</p>
  <h2>{{ _("Before you start") }}</h2>
  <ul>
    <li>{{ _("<b>Print %(file)s,</b> one for each pupil or pair. Keep <b>%(key)s</b>, which shows all the working.", file=where("toy.pdf"), key=where("teacher/toy-key.pdf")) }}</li>
    <li>{{ _("Pupils need a pencil and a calculator, and must be able to multiply decimals and subtract below zero.") }}</li>
    <li>{{ _("Each step uses the one before, so stop after each and agree on its answer.") }}</li>
  </ul>
  <h2>{{ _("Run it") }}</h2>
  <table widths="1.1 3.4 2.6">
    <tr><th>{{ _("Step") }}</th><th>{{ _("Say") }}</th><th>{{ _("They should find") }}</th></tr>
    <tr><th>{{ _("The map") }}</th><td>{{ _("“Each token is a place. Which ones are neighbours, and why?”") }}</td>
      <td>{{ _("Words that are used alike lie close together.") }}</td></tr>
    <tr><th>{{ _("1 and 2") }}</th><td>{{ _("“The last token means little alone. Which earlier one should it listen to?”") }}</td>
      <td>{{ _("%(token)s gets %(share)s of the attention.", token=att.ranking[0]|words, share=percent(att.share(att.ranking[0]))) }}</td></tr>
    <tr><th>3</th><td>{{ _("“Mix in what it heard. Which token does the result match best?”") }}</td>
      <td>{{ _("%(token)s is likeliest, with a chance of %(share)s.", token=pre.ranking[0]|words, share=percent(pre.share(pre.ranking[0]))) }}</td></tr>
    <tr><th>4</th><td>{{ _("“Now we see the real next token. Move a little towards it.”") }}</td>
      <td>{{ _("%(token)s goes from %(before)s to %(after)s", token=right|words, before=percent(pre.share(right)), after=percent(toy.trained.share(right))) }}</td></tr>
  </table>
  <h2>{{ _("Where pupils slip") }}</h2>
  <ul>
    <li>{{ _("The best match has a gap of 0, and so gets 100 points. The shares should add up to 1, give or take rounding.") }}</li>
    <li>{% trans %}They pick the nearest dot on the map. A match also rewards a long vector, and the map leaves out the third
      number, so only the arithmetic decides.{% endtrans %}</li>
  </ul>
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Why cut a word into pieces?") }}</h3>
  <p>{{ _("No list could hold every word. With pieces a model can spell any word, and attention puts their meaning back together.") }}</p>
  <h3>{{ _("Why move only a little?") }}</h3>
  <p>{{ _("One sentence is weak evidence. A real model takes millions of small steps, so that no single example undoes the rest.") }}</p>
  <h2>{{ _("With a computer") }}</h2>
  <p>{{ _("Open <b>%(file)s</b> and change a yellow cell. Ask for a prediction first: what will a sharpness of 2 do, and one of 30?", file=where("toy.xlsx")) }}</p>
</page>
