"""What an HTML element is for, by its tag and attributes."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sheets.text.formats.initials import INITIAL, PICTURED_INITIAL
from sheets.text.lines import Role

EMPTY_PARAGRAPH = "\0"  # exported pages set off a title or a stanza with one
HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.I)
FACES = {"b": "bold", "strong": "bold", "dt": "bold", "i": "italic", "em": "italic"}

_BLOCK = re.compile(
    "p|div|[uod]l|li|d[td]|table|t[rdh]|blockquote|section|article|header|main|hr|center|address"
    "|h[1-6]|pre|figure|caption|form|details|summary|footer"
)
# Tags, .classes and @roles. An id counts as a class, and an e-book's type or an
# item's property as a role.
_UNREAD = """script style noscript template svg math iframe button select textarea dialog rt rp del
    s head .pagenum .pageno .fnanchor .sr-only .visually-hidden .screen-reader-text
    .mw-editsection @noteref @pagebreak"""
_ROLES = {
    Role.MENU: """nav aside footer @navigation @banner @contentinfo @search @complementary .nav
        .navbar .menu .breadcrumbs .breadcrumb .sidebar .footer .comments .skip-link .infobox
        .navbox .noprint .catlinks .metadata .mw-portlet .vector-dropdown .mw-indicators .share
        .sharing .social .related .advert .ad .ads .cookie-banner .newsletter .pagination .cookie
        .cookies .cookie-notice .consent .hatnote @dialog @alertdialog .modal .popup""",
    Role.NOTE: """.footnote .footnotes .reflist .references .sidenote .transnote .tnote @note
        @notes @footnote @footnotes @endnote @endnotes @rearnote @rearnotes""",
    Role.PICTURE: "figcaption .caption .thumbcaption .wp-caption-text",
    Role.CONTENTS: ".toc @toc @loi @lot @landmarks @page-list",
    Role.FRONT: """@frontmatter @titlepage @halftitlepage @imprint @cover @copyright-page
        @dedication @epigraph @preface @foreword @introduction""",
    Role.BACK: "@backmatter @colophon @afterword @appendix @glossary @bibliography @index",
    Role.CREDIT: """.copyright .license .licence .credit .credits .attribution .colophon @credit
        @credits @acknowledgments @contributors @other-credits @license @copyrightNotice
        @copyrightHolder @creditText""",
    Role.SPEAKER: ".speaker .speaker-name .character-name @z3998:persona",
    Role.DIRECTION: """.stage-direction .stage-directions .stagedirection .stagedir
        @z3998:stage-direction""",
    Role.CAST: ".dramatis-personae @z3998:dramatis-personae",
}
_THE_WORK = frozenset(("@bodymatter", "@chapter", "@prologue"))
_UNREAD_NAMES = frozenset(_UNREAD.split())
_ROLE_BY_NAME = {name: role for role, names in _ROLES.items() for name in names.split()}
_SPEECH_ANCHOR = re.compile(r"speech\d+")
_A_NAME = re.compile(r"[^\W\d_][^:：!?！？…“”\"]{0,40}[:：]?")
_MORAL = re.compile(r"\W*(?:(?:the|la|die|a) )?(?:moral|寓意|العبرة)", re.I)
_A_SENTENCES_END = re.compile(r"""[.!?…。！？؟]['"’”»」]?\Z""")
_A_SITES_OWN = re.compile(r"[©@]|\d{4}|copyright|rights reserved", re.I)
_A_SMALL_ELEMENT = 100  # nodes
_DROP_CAPITAL = re.compile(r"drop|initial|lettrine|first-?(?:letter|char)|\bd?cap\b|float:", re.I)
_ONE_CAPITAL = re.compile(r"\W{0,2}[^\W\d_]['’]?")


def _names(node: Any) -> list[str]:
    attributes = node.attrs
    if not attributes:
        return [node.name]
    classes = f"{attributes.get('class') or ''} {attributes.get('id') or ''}".split()
    roles = " ".join(attributes.get(key) or "" for key in ("role", "epub:type", "itemprop")).split()
    return [node.name, *(f".{c}" for c in classes), *(f"@{r.removeprefix('doc-')}" for r in roles)]


def is_block(node: Any) -> bool:
    return bool(_BLOCK.fullmatch(node.name))


def descendants(node: Any) -> Iterator[Any]:
    """In the order of the page."""
    waiting = [iter(node.children or ())]
    while waiting:
        if (child := next(waiting[-1], None)) is None:
            waiting.pop()
        else:
            yield child
            waiting.append(iter(child.children or ()))


def role_of(node: Any, in_a_work: bool) -> Role:
    """`in_a_work` is within a book or an article, where a footer may be the story's own."""
    names = _names(node)
    if not _THE_WORK.isdisjoint(names):
        return Role.STORY
    if node.name in ("body", "main", "article"):  # which may have "sidebar" for their layout
        names = [name for name in names if name.startswith("@")]
    elif node.name == "footer" and _closes_a_story(node, in_a_work):
        names = [name for name in names if name not in ("footer", ".footer")]
    elif not is_block(node):  # a word that opens one
        names = [name for name in names if name not in (".modal", ".popup")]
    role = next(filter(None, map(_ROLE_BY_NAME.get, names)), Role.STORY)
    if role is Role.SPEAKER or (node.name == "a" and _SPEECH_ANCHOR.fullmatch(anchor_of(node))):
        return Role.SPEAKER if could_be_a_speaker(opening_of(node)) else Role.STORY
    return Role.MENU if (node.attrs or {}).get("aria-modal") == "true" else role


def is_the_work_itself(node: Any) -> bool:
    return not _THE_WORK.isdisjoint(_names(node))


def could_be_a_speaker(text: str) -> bool:
    """It is a name and no more, where a page may mark a whole speech in the same way."""
    return bool(_A_NAME.fullmatch(text.strip()))


def opening_of(node: Any) -> str:
    """Its text, or the first of it if there is much."""
    inside = islice(descendants(node), _A_SMALL_ELEMENT)
    return " ".join("".join(each.data for each in inside if each.name == "#text").split())


def _closes_a_story(footer: Any, in_a_work: bool) -> bool:
    """Such as a fable's moral. A site's footer has links, dates and rights."""
    inside, text = [footer, *islice(descendants(footer), _A_SMALL_ELEMENT)], opening_of(footer)
    names = {name for each in inside if each.name[0] not in "#!" for name in _names(each)}
    if names & {"@conclusion", ".moral"} or _MORAL.match(text):
        return True
    is_a_sites = names & {"a", "time", "address", "form", "button"} or _A_SITES_OWN.search(text)
    return in_a_work and not is_a_sites and bool(_A_SENTENCES_END.search(text))


def anchor_of(node: Any) -> str:
    """What a link to it would name."""
    attributes = node.attrs or {}
    return attributes.get("id") or (node.name == "a" and attributes.get("name")) or ""


def language_of(node: Any | None) -> str:
    """Without its region, and empty unless the element itself says."""
    attributes = (node.attrs or {}) if node else {}
    return (attributes.get("lang") or attributes.get("xml:lang") or "").lower().partition("-")[0]


def links_to_a_licence(node: Any) -> bool:
    if node.name != "a":
        return False
    relations, address = node.attrs.get("rel") or "", node.attrs.get("href") or ""
    return "license" in relations.split() or "creativecommons.org/licenses/" in address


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


def is_shown_another_way(node: Any) -> bool:
    """A style sheet hides a drop capital to draw its picture, and a line break to draw its own."""
    return node.name in ("br", "img") or (not is_block(node) and _is_one_capital(opening_of(node)))


def _is_one_capital(text: str) -> bool:
    return text.isupper() and bool(_ONE_CAPITAL.fullmatch(text))


def _is_hidden(node: Any) -> bool:
    attributes = node.attrs or {}
    return (
        not _UNREAD_NAMES.isdisjoint(_names(node))
        or "hidden" in attributes
        or attributes.get("aria-hidden") == "true"
        or bool(HIDING.search(attributes.get("style") or ""))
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
