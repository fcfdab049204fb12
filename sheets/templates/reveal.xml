{% set several = texts|length > 1 %}
<page middle="yes">
  <h1 size="42" align="centre">{{ ngettext("Which story was in the room?", "Which stories were in the room?", texts|length) }}</h1>
  <p size="24" align="centre" colour="grey">
    {% if several %}{{ ngettext("There was %(count)s.", "There were %(count)s.", texts|length) }}{% endif %} {{ _("Make your guess.") }}</p>
</page>
{% for text in texts %}
<page middle="yes">
  <panel padding="36">
    {% if several %}<p size="24" align="centre" colour="grey">{{ _("Story %(letter)s", letter=letters[loop.index0]) }}</p>{% endif %}
    <h1 size="{{ 52 if text.title|length < 50 else 34 }}" align="centre">{{ text.title|own }}</h1>
    {% if text.author %}<p size="28" align="centre">{{ _("by %(author)s", author=text.author) }}</p>{% endif %}
    <space height="16"/>
    <p size="19" align="centre" colour="grey" in="text">{{ text.tokens[:14]|sentence }}{{ " …" if text.tokens[:14][-1].isalnum() }}</p>
  </panel>
  {% if several and own_words[loop.index0] %}
  <space height="14"/>
  <p size="15" align="centre" colour="grey">{{ _("Only this story gave you") }}</p>
  <p size="22" align="centre" in="text">{{ own_words[loop.index0]|words }}</p>
  {% endif %}
</page>
{% endfor %}
{% if several %}
<page>
  <h1 size="32">{{ _("Where a sentence can cross over") }}</h1>
  {% if shared %}
  <p size="16">{% if context == 1 %}
    {{ ngettext("The stories share %(count)s word.", "The stories share %(count)s words.", shared_in_all) }}
    {% else %}{{ ngettext("The stories share %(count)s phrase.", "The stories share %(count)s phrases.", shared_in_all) }}{% endif %}
    {{ _("Call one, and the next word may come from any story that has it.") }}</p>
  <table size="{{ 18 if texts|length < 5 else 13 }}" widths="{{ context }} {{ '1 ' * texts[:6]|length }}">
    <tr><th size="13">{{ _("Shared") }}</th>
      {% for text in texts[:6] %}<th size="13">{{ _("%(letter)s: %(title)s", letter=letters[loop.index0], title=text.title|truncate(50)) }}</th>{% endfor %}</tr>
    {% for boxed, next_words in shared %}
    <tr height="42"><td>{{ boxed|boxed }}</td>{% for word in next_words[:6] %}<td>{{ word|words if word }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% else %}
  <p size="16">{% if context == 1 %}{% trans %}These stories share no word, so a sentence stays in the one where it starts.{% endtrans %}
    {% else %}{% trans %}These stories share no phrase, so a sentence stays in the one where it starts.{% endtrans %}{% endif %}</p>
  {% endif %}
</page>
{% endif %}
<page>
  <h1 size="32">{{ _("A sentence that drifts") if crossings else _("A sentence from these sheets") }}</h1>
  <p size="16">{% trans count=context %}Under each word is the story that has it after the word before.
    {% pluralize %}Under each word is the story that has it after the words before.{% endtrans %}
    {% if crossings %}{{ _("This one changes story %(times)s.", times=crossings|times) }}{% endif %}
    {% if is_new %}{{ _("Nobody ever wrote the whole of it.") }}{% endif %}</p>
  <space height="18"/>
  <figure name="sentence"/>
  <rule/>
  {% for text in texts %}<p size="13"><b>{{ letters[loop.index0] }}</b> {{ text.title|own }}</p>{% endfor %}
</page>
