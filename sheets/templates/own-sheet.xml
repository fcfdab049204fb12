<h1 size="{{ size }}">{{ labels(_("Sheet %(number)s", number=number), page_of(page, pages) if pages > 1 else none,
  _("stack %(number)s", number=stack) if stack else none) }}</h1>
{% if reminds %}<p size="12">{{ ngettext("Find the called word in a box. Hand up!", "Find the called words in boxes. Hand up!", back) }}</p>{% endif %}
<rule/>
