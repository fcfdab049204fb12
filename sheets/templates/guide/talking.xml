{% set common, rare, commonest = examples.common, examples.rare, examples.by_frequency[0] %}
{% set exact = examples.count(common) <= lesson.stack %}
{% set first, second = examples.two_sentences %}
<page footer="{{ credit }}">
  <row>
    <col>
      <h2>{{ _("Two things to say as you play") }}</h2>
      <p>{% trans %}<b>While the hands are up:</b> “Look round. These hands are everything the model thinks
        could come next. The more hands a word has, the likelier it is.”{% endtrans %}</p>
      <p>{% trans %}<b>After a pick:</b> “The hands I didn’t pick were just as real. That is why a chatbot gives
        another answer when you ask it again.”{% endtrans %}</p>
      {% if examples.count(commonest) > lesson.stack %}
      <p size="9" colour="grey">{% trans word=commonest|boxed, times=examples.count(commonest)|times %}
        {{ word }} comes {{ times }}, more than there are sheets, so it doubles up. Each person still raises
        one hand, which flattens its chances a little.{% endtrans %}</p>
      {% endif %}
    </col>
    <col>
      <h2>{{ _("The hands for %(word)s", word=common|boxed) if exact else _("The pairs for %(word)s", word=common|boxed) }}</h2>
      <figure name="bar chart"/>
    </col>
  </row>
  <h2>{{ _("The real names") }}</h2>
  <table widths="1.15 1.2 1.7 1 1.15" size="9.5">
    <tr><th>{{ _("a word or mark") }}</th><th>{{ _("all the sheets") }}</th><th>{{ _("the raised hands") }}</th>
      <th>{{ _("the pick") }}</th><th>{{ _("the sentence") }}</th></tr>
    <tr><td><b>{{ _("token") }}</b></td><td><b>{{ _("parameters") }}</b></td><td>{{ _("<b>distribution</b> over next tokens") }}</td>
      <td><b>{{ _("sampling") }}</b></td><td><b>{{ _("generation") }}</b></td></tr>
  </table>
  <h2>{{ _("Talk about it") }}</h2>
  <h3>{{ _("Where was the model?") }}</h3>
  <p>{{ _("In all the sheets together. Nobody held the story and nobody planned the sentence.") }}</p>
  {% if examples.hands(common) > examples.hands(rare) %}
  <h3>{% trans count=examples.hands(common), common=common|boxed, rare=rare|boxed, fewer=examples.hands(rare) %}
    Why did {{ common }} raise {{ count }} hand and {{ rare }} only {{ fewer }}?
    {% pluralize %}Why did {{ common }} raise {{ count }} hands and {{ rare }} only {{ fewer }}?{% endtrans %}</h3>
  {% else %}
  <h3>{{ _("What decides how many hands %(common)s and %(rare)s raise?", common=common|boxed, rare=rare|boxed) }}</h3>
  {% endif %}
  <p>{% trans count=texts, often=examples.count(common)|times, seldom=examples.count(rare)|times %}
    The first is boxed {{ often }} in the text and the second {{ seldom }}.
    {% pluralize %}The first is boxed {{ often }} in the texts and the second {{ seldom }}.{% endtrans %}
    {% if options.copies == 1 %}{% trans %}Each use became one pair, so the hands are a count of what the writer did.{% endtrans %}
    {% else %}{% trans %}Each use became one pair in each stack, so the hands are a count of what the writer did.{% endtrans %}{% endif %}
    {{ _("Counting was all the training this model had.") }}</p>
  <h3>{{ _("What if we always took the quickest hand?") }}</h3>
  <p>{{ _("We would be modelling our fastest readers.") }}
    {% trans count=texts %}Their few pairs would win every time, whatever the text made likely.
    {% pluralize %}Their few pairs would win every time, whatever the texts made likely.{% endtrans %}</p>
  <h3>{{ _("Why can one start give two sentences?") }}</h3>
  {% if first != second %}
  <p>{% trans %}Each pick is a chance, and one different word changes all that follows. These sheets can make
    both of these:{% endtrans %}</p>
  <panel><p in="text"><b>{{ first|sentence }}</b></p><p in="text"><b>{{ second|sentence }}</b></p></panel>
  {% else %}
  <p>{% trans %}Each pick is a chance, but only where hands offer different words. These sheets seldom do, so
    most runs from one start will agree:{% endtrans %}</p>
  <panel><p in="text"><b>{{ first|sentence }}</b></p></panel>
  {% endif %}
  <h3>{{ ngettext("What did looking only one word back do?", "What did looking only %(count)s words back do?", back) }}</h3>
  <p>{% if back == 1 %}{{ _("Any two neighbours sound right, but the sentence forgets where it began and wanders off.") }}
    {% else %}{% trans %}It keeps to the point for longer than one word would, but fewer hands go up, so it
    copies more. To look further back without copying takes far more text.{% endtrans %}{% endif %}</p>
  <h2>{{ _("From this room to a chatbot") }}</h2>
  <ul>
    <li>{% trans count=back %}It looks back over thousands of words, where we looked back one word.
      {% pluralize %}It looks back over thousands of words, where we looked back {{ count }} words.{% endtrans %}</li>
    <li>{{ _("It learns which words are alike, so it can produce pairs that it never saw.") }}</li>
    <li>{{ _("It has been trained further, to answer people instead of just carrying on.") }}</li>
    <li>{% trans count=lesson.pairs.all|length %}It holds something like a trillion numbers. This room holds {{ count }} pair.
      {% pluralize %}It holds something like a trillion numbers. This room holds {{ count }} pairs.{% endtrans %}</li>
  </ul>
  <p>{{ _("<b>The loop is the same:</b> look back, weigh up every next word, pick one by chance, and go again.") }}</p>
  <space height="4"/>
  <p size="9" colour="grey">
    {% if lesson.is_cut and not lesson.uncut %}
    {{ ngettext("The sheets hold the first %(count)s word or mark.", "The sheets hold the first %(count)s words and marks.", usage.used) }}
    {% elif usage.used == usage.total %}
    {{ ngettext("The sheets hold %(count)s word or mark.", "The sheets hold all %(count)s words and marks.", usage.total) }}
    {% else %}
    {% trans count=usage.total, used=usage.used, percent=usage.percent, people=lesson.uncut.people|people %}
    The sheets hold the first {{ used }} of {{ count }} word or mark ({{ percent }}%); all of it would need {{ people }}.
    {% pluralize %}
    The sheets hold the first {{ used }} of {{ count }} words and marks ({{ percent }}%); all of it would need {{ people }}.{% endtrans %}
    {% endif %}
    {% if lesson.pairs.closing %}
    {% trans count=lesson.pairs.closing|length, pairs=lesson.pairs.closing|map("pair")|each_of %}
    So that there is always a next word, an ending is joined to its own beginning by this pair, the only one that we added: {{ pairs }}
    {% pluralize %}
    So that there is always a next word, an ending is joined to its own beginning by these pairs, the only ones that we added: {{ pairs }}
    {% endtrans %}
    {% endif %}</p>
</page>
