<page flow="yes">
  <h1>{{ _("To read out") }}</h1>
  <p colour="grey">{{ _("Say every punctuation mark. Nothing is tallied from the end of one text to the start of the next.") }}</p>
  {% for text in activity.texts %}
  <h2>{{ _("Mystery text %(number)s", number=loop.index) if text.mystery else text.title|own }}</h2>
  {% for tokens in text.tokens|batch(2000) %}<p size="13" in="text">{{ tokens|join(" ") }}</p>{% endfor %}
  {% endfor %}
  {% if activity.pairs.closing %}
  <h2>{{ _("Last of all") }}</h2>
  <p>{{ _("So that there is always a next word, also tally %(pairs)s", pairs=activity.pairs.closing|map("pair")|each_of) }}</p>
  {% endif %}
</page>
