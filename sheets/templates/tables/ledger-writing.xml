{% from "parts.xml" import number_table with context %}
<h2>{{ _("When the class writes, and one of your rows is called") }}</h2>
<ol>
  {% if is_shared %}<li>{{ _("If you share a row, lay its parts side by side and count them as one. The first of you picks.") }}</li>{% endif %}
  <li>{{ _("If its marks are all under one word, say that word.") }}</li>
  {% if numbers %}
  <li>{% trans %}If not, add up its marks. Take the first line below that is big enough, and cross off its next number. Skip any
    that is more than your total.{% endtrans %}</li>
  <li>{{ _("Count along your marks to that number, and say the word above that mark.") }}</li>
  {% endif %}
</ol>
{% if numbers %}{{ number_table(numbers) }}{% endif %}
<h2>{{ _("Our sentences") }}</h2>
