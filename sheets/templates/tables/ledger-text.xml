<page flow="yes">
  <h1>To read out</h1>
  <p colour="grey">Say every punctuation mark. Nothing is tallied from the end of one text to the start of the next.</p>
  {% for text in activity.texts %}
  <h2>{{ "Mystery text " ~ loop.index if text.mystery else text.title }}</h2>
  {% for tokens in text.tokens|batch(2000) %}<p size="13" align="start">{{ tokens|join(" ") }}</p>{% endfor %}
  {% endfor %}
  {% if activity.pairs.closing %}
  <h2>Last of all</h2>
  <p>So that there is always a next word, also tally
    {{ activity.pairs.closing|map("pair")|join(" and ") }}</p>
  {% endif %}
</page>
