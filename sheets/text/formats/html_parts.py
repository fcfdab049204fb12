"""What an HTML element is for, by its tag and attributes."""

import re
from typing import Any

from sheets.text.formats.initials import INITIAL, PICTURED_INITIAL
from sheets.text.lines import Role

EMPTY_PARAGRAPH = "\0"  # exported pages set off a title or a stanza with one

_BLOCK = re.compile(
    "p|div|[uod]l|li|d[td]|table|t[rdh]|blockquote|section|article|header|main|hr|center|address"
    "|h[1-6]|pre|figure|caption|form|details|summary"
)
# Tags, .classes and @roles. An id counts as a class, and an e-book's type as a role.
_UNREAD = """script style noscript template svg math iframe button select textarea dialog rt rp del
    s head .pagenum .pageno .fnanchor .sr-only .visually-hidden .screen-reader-text
    .mw-editsection @noteref @pagebreak"""
_ROLES = {
    Role.MENU: """nav aside footer @navigation @banner @contentinfo @search @complementary .nav
        .navbar .menu .breadcrumbs .breadcrumb .sidebar .footer .comments .skip-link .infobox
        .navbox .noprint .catlinks .metadata .mw-portlet .vector-dropdown .mw-indicators .share
        .sharing .social .related .advert .ad .ads .cookie-banner .newsletter .pagination .cookie
        .cookies .cookie-notice .consent .hatnote""",
    Role.NOTE: """.footnote .footnotes .reflist .references .sidenote .transnote .tnote @note
        @notes @footnote @footnotes @endnote @endnotes @rearnote @rearnotes""",
    Role.PICTURE: "figcaption .caption .thumbcaption .wp-caption-text",
    Role.CONTENTS: ".toc @toc",
    Role.FRONT: """@titlepage @imprint @cover @copyright-page @dedication @epigraph @preface
        @foreword""",
    Role.BACK: "@colophon",
}
_UNREAD_NAMES = frozenset(_UNREAD.split())
_ROLE_BY_NAME = {name: role for role, names in _ROLES.items() for name in names.split()}
_HIDING = re.compile(r"display:\s*none|visibility:\s*hidden")
_DROP_CAPITAL = re.compile(r"drop|initial|lettrine|first-?(?:letter|char)|\bd?cap\b|float:", re.I)
_ONE_CAPITAL = re.compile(r"\W{0,2}[^\W\d_]['’]?")


def _names(node: Any) -> list[str]:
    attributes = node.attrs
    if not attributes:
        return [node.name]
    classes = f"{attributes.get('class') or ''} {attributes.get('id') or ''}".split()
    roles = f"{attributes.get('role') or ''} {attributes.get('epub:type') or ''}".split()
    return [node.name, *(f".{c}" for c in classes), *(f"@{r.removeprefix('doc-')}" for r in roles)]


def is_block(node: Any) -> bool:
    return bool(_BLOCK.fullmatch(node.name))


def role_of(node: Any) -> Role:
    if node.name in ("body", "main", "article"):  # which may have "sidebar" for their layout
        return Role.STORY
    return next(filter(None, map(_ROLE_BY_NAME.get, _names(node))), Role.STORY)


def container_kind(node: Any) -> str:
    if node.name == "main" or "@main" in _names(node):
        return "main"
    return {"article": "article", "div": "other", "section": "other", "td": "other"}.get(
        node.name, ""
    )


def stand_in_for(node: Any) -> str | None:
    """The text that takes the place of an element and all within it, if any does."""
    if node.name[0] in "#!" or _is_hidden(node) or _is_note_call(node):
        return ""
    if node.name == "br":
        return "\n"
    if node.name == "img":
        alternative = (node.attrs.get("alt") or "").strip()
        return alternative + PICTURED_INITIAL if _is_one_capital(alternative) else ""
    if node.name == "p" and all(map(_is_blank, node.children)):
        return EMPTY_PARAGRAPH
    if node.attrs and _DROP_CAPITAL.search(f"{node.attrs.get('class')} {node.attrs.get('style')}"):
        letter = "".join(child.data for child in node.children if child.name == "#text").strip()
        if len(node.children) == 1 and _is_one_capital(letter):
            return letter + INITIAL
    return None


def _is_one_capital(text: str) -> bool:
    return text.isupper() and bool(_ONE_CAPITAL.fullmatch(text))


def _is_hidden(node: Any) -> bool:
    attributes = node.attrs or {}
    return (
        not _UNREAD_NAMES.isdisjoint(_names(node))
        or "hidden" in attributes
        or attributes.get("aria-hidden") == "true"
        or bool(_HIDING.search(attributes.get("style") or ""))
    )


def _is_note_call(node: Any) -> bool:
    """A raised link within the page, or one of Wikipedia's raised marks."""
    if node.name == "sup" and {".reference", ".noprint"}.intersection(_names(node)):
        return True
    if node.name not in ("sup", "a") or len(node.children) != 1:
        return False
    both = {each.name: each for each in (node, *node.children)}
    return both.keys() == {"a", "sup"} and "#" in (both["a"].attrs.get("href") or "")


def _is_blank(node: Any) -> bool:
    if node.name == "span":
        return all(each.name == "#text" and _is_blank(each) for each in node.children)
    return node.name == "br" or (node.name == "#text" and not node.data.strip())
