{% import "tables/parts.xml" as parts with context %}
<page middle="yes" footer="{{ credit }}">
  <h1 size="32" align="centre">{{ _("A language model you can hold") }}</h1>
  <p size="16" align="centre" colour="grey">{{ _("trained on %(title)s", title=activity.title) }}</p>
  {% if options.volumes > 1 %}
  <p size="16" align="centre">{% trans total=options.volumes, first=volume[0].context|boxed, last=volume[-1].context|boxed %}
    <b>Volume {{ number }} of {{ total }}:</b> {{ first }} to {{ last }}{% endtrans %}</p>
  {% endif %}
  <space height="20"/>
  <rule/>
  <h2>{{ _("How to use this book") }}</h2>
  <ol size="12">
    <li>{{ ngettext("Write down any boxed word from this book.", "Write down any boxed words from this book.", options.context) }}</li>
    <li>{{ ngettext("Look up the last word you wrote.", "Look up the last %(count)s words you wrote.", options.context) }}
      {{ _("Punctuation comes first, then dictionary order.") }}</li>
    <li>{% trans sides=options.die %}If there is a word right beside the box, write it. Otherwise roll as many {{ sides }}-sided dice as it
      says, and write the word whose dice take in your roll.{% endtrans %} {{ parts.reading_dice(options.die) }}
      {% if has_ends_only %}{{ _("With many dice, a line shows only its highest roll: take the first line that is high enough.") }}{% endif %}</li>
    <li>{{ _("Go back to step 2.") }}</li>
  </ol>
  <p size="12">{{ _("A count such as ×3 says how often that word came next in the text. The more often, the more rolls it has.") }}</p>
  <h2>{{ _("For example") }}</h2>
  {{ parts.worked(turns) }}
</page>
