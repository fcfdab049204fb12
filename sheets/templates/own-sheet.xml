<h1 size="15">{{ labels(_("Sheet %(number)s", number=number), page_of(page, pages) if pages > 1 else none) }}</h1>
<p size="12">{{ ngettext("Find the called word in a box. Hand up!", "Find the called words in boxes. Hand up!", back) }}</p>
<rule/>
