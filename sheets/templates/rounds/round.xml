{# What every round extends. `found` is what its module worked out, and `part` says which page is wanted. #}
{% if part == "hand-out" %}{% block hand_out %}{% endblock %}
{% elif part == "advice" %}{% block who_gets_it %}{% endblock %}
{% else %}
<page footer="{{ credit }}">
  <h1 size="20">{{ round.question }}</h1>
  <p size="11" colour="grey">{{ guide_line(round.label, round.minutes, round.minutes) }}</p>
  <rule/>
  {% if found %}
  <h2>{{ _("Change one rule") }}</h2>
  <ol size="10.5">{% block rule %}{% endblock %}</ol>
  {% if lesson.is_hall %}<p colour="grey">{{ _("In a hall, judge a show of hands by eye, and pick with the pick list or the board.") }}</p>{% endif %}
  <h2>{{ _("What to expect from these sheets") }}</h2>
  {% block expect %}{% endblock %}
  <h2>{{ _("Talk about it") }}</h2>
  {% block talk %}{% endblock %}
  {% else %}
  <h2>{{ _("This text cannot show it") }}</h2>
  <p size="11">{% block cannot %}{% endblock %}
    {% if options.mystery %}{{ _("In a mystery, an example with a name in it cannot be used.") }}{% endif %}</p>
  <p size="11">{% block remedy %}{{ _("To play this round, make a pack from our story <b>%(name)s</b>.", name=round.story) }}
    {% if back > 1 %}{{ _("Deal it with one boxed word.") }}{% endif %}{% endblock %}</p>
  {% endif %}
  <space/>
  <panel><h3>{{ _("In a real model") }}</h3><p>{% block real %}{% endblock %}</p></panel>
</page>
{% endif %}
