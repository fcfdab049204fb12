{% from "parts.xml" import printing_list with context %}
{% set listed = lines() %}
{% set needed = listed|rejectattr("role.is_optional")|list %}
{% set optional = listed|selectattr("role.is_optional")|list if offers_the_optional else [] %}
<page{% if needed|length + optional|length > 24 %} flow="yes"{% endif %}>
  <h1>{{ _("For the copy shop") }}</h1>
  <rule/>
  <p size="11">{{ _("Ordered by %(name)s and needed by %(date)s", name=gap(17), date=gap(11)) }}</p>
  <h2>{{ _("Please print") }}</h2>
  {{ printing_list(needed) }}
  <ul size="11">
    <li><b>{{ _("In black and white.") if look.mono else _("In colour.") }}</b> {{ _("Plain white paper, at actual size.") }}</li>
    {% if in_black and not look.mono %}<li><b>{{ _("But these in black and white: %(folders)s.", folders=all_of(in_black)) }}</b></li>{% endif %}
    <li><b>{{ _("Keep each file in page order, with page 1 on top.") }}</b>
      {{ _("The pages look alike, and some come round again, but none can be spared.") if has_stacks
        else _("The pages look alike, but each is different, and none can be spared.") }}</li>
    {% if listed|selectattr("role.is_cut_in_half")|list %}<li>{{ _("Cut along the dashed line, and put the left pile on top of the right.") }}</li>{% endif %}
    <li>{{ _("Staple only the guide.") }}</li>
  </ul>
  {% if optional %}
  <h2>{{ _("For a longer session only") }}</h2>
  <p size="11">{{ _("Leave these out, unless their names are circled.") }}</p>
  {{ printing_list(optional) }}
  {% endif %}
</page>
