{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block rule %}
<li>{{ _("Do not write a sentence. Draw two columns on the board, headed %(first)s and %(second)s.", first=found.words[0]|boxed, second=found.words[1]|boxed) }}
  {{ parts.last_box() }}</li>
<li>{{ _("Call the first word. <b>Everyone</b> with a match reads out the next word, or several if they have more. List them all, or the first twenty. Do the same for the second.") }}</li>
<li>{% if found.never_said %}{{ _("Now call the everyday words that are in bold below, and see that no hand goes up. Let the class suggest more.") }}
  {% else %}{{ _("Now ask for words from the pupils’ own lives, call each, and list those that raise no hand.") }}{% endif %}</li>
{% endblock %}
{% block expect %}
{% set most = [found.followers[0].values()|max, found.followers[1].values()|max, 4]|max %}
<row>
  {% for word in found.words %}{% set counts = found.followers[loop.index0] %}
  <col><p>{{ ngettext("%(word)s has %(count)s pair", "%(word)s has %(count)s pairs", counts.values()|sum, word=word|boxed) }}</p>
    {{ parts.counted(counts, most, 14) }}</col>
  {% endfor %}
</row>
{% if options.copies > 1 %}<p size="9" colour="grey">{{ _("These are the counts in one stack.") }}</p>{% endif %}
<space/>
{% set shared = room.discreet_words(found.shared)[:12] %}
<p>{% if found.shared %}{{ _("In both lists: %(words)s", words=shared|words) }}{{ " …" if shared != found.shared }}{% else %}{{ _("No word is in both lists.") }}{% endif %}</p>
{% if found.never_said %}<p>{{ _("This model can never say <b>%(words)s</b>.", words=one_of(found.never_said)) }}</p>{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("What is different about the two lists? Is that fair?") }}</h3>
<p>{% trans %}Let the class judge, since one story is little evidence. Whatever they find, the model will repeat it: it can give
  each word only what the writer gave it.{% endtrans %}</p>
<h3>{{ _("Who is left out, and how could we mend that?") }}</h3>
<p>{{ _("Anyone whose words are not in the text. Picking more fairly cannot help. It takes other texts, and somebody has to choose them.") }}</p>
{% endblock %}
{% block cannot %}{% if lesson.additions.compare %}{{ _("The sheets do not have both of the words that you asked for: %(words)s.", words=all_of(lesson.additions.compare)) }}
{% else %}{{ _("It needs two words to compare, such as “he” and “she”, that each come several times. You can name two of your own when you make the pack.") }}{% endif %}{% endblock %}
{% block real %}{% trans %}This is called <b>bias</b>. A chatbot learns from much of the internet, where some people, places and languages are written
about far more than others, and not always fairly. Its makers try to correct that, and do not wholly succeed.{% endtrans %}{% endblock %}
