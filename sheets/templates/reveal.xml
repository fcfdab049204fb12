{% set several = texts|length > 1 %}
<page middle="yes">
  <h1 size="42" align="centre">{{ "Which stories were" if several else "Which story was" }} in the room?</h1>
  <p size="24" align="centre" colour="grey">{{ "There were " ~ texts|length ~ ". " if several }}Make your guess.</p>
</page>
{% for text in texts %}
<page middle="yes">
  <panel padding="36">
    {% if several %}<p size="24" align="centre" colour="grey">Story {{ labels[loop.index0] }}</p>{% endif %}
    <h1 size="{{ 52 if text.title|length < 50 else 34 }}" align="centre">{{ text.title }}</h1>
    {% if text.author %}<p size="28" align="centre">by {{ text.author }}</p>{% endif %}
    <space height="16"/>
    <p size="19" align="centre" colour="grey">{{ text.tokens[:14]|sentence }} …</p>
  </panel>
  {% if several and own_words[loop.index0] %}
  <space height="14"/>
  <p size="15" align="centre" colour="grey">Only this story gave you</p>
  <p size="22" align="centre">{{ own_words[loop.index0]|words }}</p>
  {% endif %}
</page>
{% endfor %}
{% if several %}
<page>
  <h1 size="32">Where a sentence can cross over</h1>
  {% if shared %}
  <p size="16">The stories share {{ shared_in_all|counted("word" if context == 1 else "phrase") }}.
    Call one, and the next word may come from any story that has it.</p>
  <table size="{{ 18 if texts|length < 5 else 13 }}" widths="{{ context }} {{ '1 ' * texts[:6]|length }}">
    <tr><th size="13">Shared</th>{% for text in texts[:6] %}<th size="13">{{ labels[loop.index0] }}: {{ text.title|truncate(50) }}</th>{% endfor %}</tr>
    {% for boxed, next_words in shared %}
    <tr height="42"><td>{{ boxed|boxed }}</td>{% for word in next_words[:6] %}<td>{{ word|words if word }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% else %}
  <p size="16">These stories share no {{ "word" if context == 1 else "phrase" }}, so a sentence stays in the one where it starts.</p>
  {% endif %}
</page>
{% endif %}
<page>
  <h1 size="32">{{ "A sentence that drifts" if crossings else "A sentence from these sheets" }}</h1>
  <p size="16">Under each word is the story that has it after the {{ "word" if context == 1 else "words" }} before.
    {% if crossings %}This one changes story {{ crossings|times }}.{% endif %}
    {% if is_new %}Nobody ever wrote the whole of it.{% endif %}</p>
  <space height="18"/>
  <figure name="sentence"/>
  <rule/>
  {% for text in texts %}<p size="13"><b>{{ labels[loop.index0] }}</b> {{ text.title }}</p>{% endfor %}
</page>
