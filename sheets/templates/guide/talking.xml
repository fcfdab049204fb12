{% set common, rare, commonest = examples.common, examples.rare, examples.by_frequency[0] %}
{% set exact = examples.count(common) <= lesson.stack %}
{% set first, second = examples.two_sentences %}
<page footer="{{ credit }}">
  <row>
    <col>
      <h2>Two things to say as you play</h2>
      <p><b>While the hands are up:</b> “Look round. These hands are everything the model thinks
        could come next. The more hands a word has, the likelier it is.”</p>
      <p><b>After a pick:</b> “The hands I didn’t pick were just as real. That is why a chatbot gives
        another answer when you ask it again.”</p>
      {% if examples.count(commonest) > lesson.stack %}
      <p size="9" colour="grey">{{ commonest|boxed }} comes {{ examples.count(commonest)|number }} times,
        more than there are sheets, so it doubles up. Each person still raises one hand, which
        flattens its chances a little.</p>
      {% endif %}
    </col>
    <col>
      <h2>{{ "The hands for" if exact else "The pairs for" }} {{ common|boxed }}</h2>
      <figure name="bar chart"/>
    </col>
  </row>
  <h2>The real names</h2>
  <table widths="1.15 1.2 1.7 1 1.15" size="9.5">
    <tr><td>a word or mark</td><td>all the sheets</td><td>the raised hands</td><td>the pick</td><td>the sentence</td></tr>
    <tr><td><b>token</b></td><td><b>parameters</b></td><td><b>distribution</b> over next tokens</td><td><b>sampling</b></td><td><b>generation</b></td></tr>
  </table>
  <h2>Talk about it</h2>
  <h3>Where was the model?</h3>
  <p>In all the sheets together. Nobody held the story and nobody planned the sentence.</p>
  {% if examples.hands(common) > examples.hands(rare) %}
  <h3>Why did {{ common|boxed }} raise {{ examples.hands(common)|counted("hand") }} and
    {{ rare|boxed }} only {{ examples.hands(rare)|number }}?</h3>
  {% else %}
  <h3>What decides how many hands {{ common|boxed }} and {{ rare|boxed }} raise?</h3>
  {% endif %}
  <p>The first is boxed {{ examples.count(common)|times }} in {{ the_text }} and the second
    {{ examples.count(rare)|times }}. Each use became one pair{{ " in each stack" if options.copies > 1 }},
    so the hands are a count of what the writer did. Counting was all the training this model had.</p>
  <h3>What if we always took the quickest hand?</h3>
  <p>We would be modelling our fastest readers. Their few pairs would win every time, whatever
    {{ the_text }} made likely.</p>
  <h3>Why can one start give two sentences?</h3>
  {% if first != second %}
  <p>Each pick is a chance, and one different word changes all that follows. These sheets can make
    both of these:</p>
  <panel><p align="start"><b>{{ first|sentence }}</b></p><p align="start"><b>{{ second|sentence }}</b></p></panel>
  {% else %}
  <p>Each pick is a chance, but only where hands offer different words. These sheets seldom do, so
    most runs from one start will agree:</p>
  <panel><p align="start"><b>{{ first|sentence }}</b></p></panel>
  {% endif %}
  <h3>What did looking only {{ back }} back do?</h3>
  <p>{% if one %}Any two neighbours sound right, but the sentence forgets where it began and wanders off.
    {% else %}It keeps to the point for longer than one word would, but fewer hands go up, so it
    copies more. To look further back without copying takes far more text.{% endif %}</p>
  <h2>From this room to a chatbot</h2>
  <ul>
    <li>It looks back over thousands of words, where we looked back {{ back }}.</li>
    <li>It learns which words are alike, so it can produce pairs that it never saw.</li>
    <li>It has been trained further, to answer people instead of just carrying on.</li>
    <li>It holds something like a trillion numbers. This room holds {{ lesson.pairs.all|length|counted("pair") }}.</li>
  </ul>
  <p><b>The loop is the same:</b> look back, weigh up every next word, pick one by chance, and go again.</p>
  <space height="4"/>
  <p size="9" colour="grey">The sheets hold {{ summary.coverage(lesson) }}.
    {% if lesson.pairs.closing %}So that there is always a next word, an ending is joined to its own beginning by
    {{ "this pair, the only one" if lesson.pairs.closing|length == 1 else "these pairs, the only ones" }}
    not in {{ the_text }}:
    {{ lesson.pairs.closing|map("pair")|join(" and ") }}{% endif %}</p>
</page>
