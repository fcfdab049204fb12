{% import "tables/parts.xml" as parts %}
<page middle="yes" footer="{{ credit }}">
  <h1 size="32" align="centre">A language model you can hold</h1>
  <p size="16" align="centre" colour="grey">trained on {{ activity.title }}</p>
  {% if options.volumes > 1 %}
  <p size="16" align="centre"><b>Volume {{ number }} of {{ options.volumes }}:</b> {{ volume[0].context|boxed }} to {{ volume[-1].context|boxed }}</p>
  {% endif %}
  <space height="20"/>
  <rule/>
  <h2>How to use this book</h2>
  <ol size="12">
    <li>Write down any boxed {{ "word" if options.context == 1 else "words" }} from this book.</li>
    <li>Look up the {{ parts.last_words(options) }} you wrote. Punctuation comes first, then dictionary order.</li>
    <li>If there is a word right beside the box, write it. Otherwise roll as many {{ options.die }}-sided dice as it
      says, and write the word whose numbers take in your roll. {{ parts.reading_dice(options.die) }}</li>
    <li>Go back to step 2.</li>
  </ol>
  <h2>For example</h2>
  {{ parts.rolled(turns) }}
</page>
