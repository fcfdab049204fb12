{% extends "rounds/round.xml" %}
{% import "rounds/parts.xml" as parts with context %}
{% block who_gets_it %}{{ _("Cut into slips. Each person gets the one with their sheet’s number.") }}{% endblock %}
{% block hand_out %}
<page flow="yes">
  {% for stack in range(options.copies) %}{% for slip in found.slips %}
  <slip>
    <p size="9"><b>{{ _("Slip for sheet %(number)s", number=loop.index|string) }}</b> <quiet>{{ _("A match here? Put both hands up.") }}</quiet></p>
    <cells size="{{ 11 if paper.is_large else 13 }}" rules="none" padding="1">{% for pair in slip %}<td in="text">{{ pair|pair }}</td>{% endfor %}</cells>
  </slip>
  {% endfor %}{% endfor %}
</page>
{% endblock %}
{% block rule %}
<li>{{ _("Write <b>“%(sentence)s”</b> on the board, and call %(words)s as usual.", sentence=found.prompt|sentence, words=found.called|boxed) }}
  {% if found.before %}{{ _("Play on for a few words.") }}{% else %}{{ _("No hand goes up: this model has no reply at all.") }}{% endif %}</li>
<li>{% trans people=found.min_people|people, file=where("rounds.pdf") %}Hand out the <b>slips</b> from {{ file }}, each to the sheet with its number. The room cannot get stuck with {{ people }} or more.{% endtrans %}
  {% if lesson.additions.tuning_text %}{{ _("The slips have pairs from your second text.") }}{% elif slips_are_english %}{{ _("The slips have pairs from a few questions and answers, in English.") }}
  {% else %}{{ _("The slips have pairs from a few questions and answers.") }}{% endif %}</li>
<li>{{ _("Start again from the same words. Search slips and sheets alike, but a match on a slip raises <b>both hands</b>, and is the one to read. Play to the end of the reply, two or three times.") }}
  {% if "board" in lesson.parts %}{{ _("On the board, press Slips.") }}{% endif %}</li>
{% endblock %}
{% block expect %}
{% set most = found.after.values()|max %}
<row>
  <col><p>{{ _("Hands for %(words)s before", words=found.called|boxed) }}</p>
    {% if found.before %}{{ parts.counted(found.before, most) }}{% else %}<p colour="grey">{{ _("None at all.") }}</p>{% endif %}</col>
  <col><p>{{ _("With the slips") }}</p>{{ parts.counted(found.after, most) }}</col>
</row>
<p size="9" colour="grey">{{ _("These count every match, and a slip’s twice, even where one person has several.") }}</p>
{% if found.sample_before %}<p>{{ _("Before, it just carries on with its story:") }}</p><panel>{{ parts.quoted(found.sample_before) }}</panel>{% endif %}
{% if found.samples_after %}<p>{{ _("With the slips, it can reply like this:") }}</p>
<panel>{% for sample in found.samples_after %}{{ parts.quoted(sample) }}{% endfor %}</panel>{% endif %}
{% endblock %}
{% block talk %}
<h3>{{ _("What did the slips teach it?") }}</h3>
<p>{{ _("A manner of speaking. It sounds like the second text, but a reply is right only by luck: the call was just the end of what you wrote.") }}</p>
<h3>{{ _("Where did the story go?") }}</h3>
<p>{{ _("Nowhere. Its pairs are all still in the room, and they can come back at any call that the two texts share.") }}</p>
{% endblock %}
{% block cannot %}{{ _("It needs a second text with more words in it.") }}{% endblock %}
{% block remedy %}{{ _("Give a longer one, or give none and use ours.") }}{% endblock %}
{% block real %}{% trans %}This is called <b>fine-tuning</b>. A model first learns to carry on any text, and is then trained a little more on examples of
questions with good answers. It gets no new pairs: the numbers that it already has are adjusted.{% endtrans %}{% endblock %}
