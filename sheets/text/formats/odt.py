"""OpenDocument text, as it reads with every tracked change accepted."""

import re
from xml.etree.ElementTree import Element

from sheets.text.archives import local, open_archive, outer_elements, xml_member
from sheets.text.document import Document, lines_of_paragraph
from sheets.text.formats.styles import lineage, meaning_of
from sheets.text.lines import Line, Role
from sheets.text.remedies import locked
from sheets.text.sources import Upload

_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_HOLDERS = ("body", "text", "table", "table-row", "table-cell", "list", "list-item")
_UNREAD = re.compile(
    "tracked-changes|note|annotation|ruby-text|title|desc|binary-data|object|forms|placeholder"
    "|hidden-text|covered-table-cell|notes|.*-decls|.*-source"
)
_HIDING_FIELD = "{*}hidden-paragraph"
_ALWAYS = re.compile(r"(?:\w+:)?\s*(?:1|true)\s*", re.I)


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    if xml_member(archive, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise locked(upload.label)
    reader = _Reader()
    reader.add_styles(xml_member(archive, "styles.xml"))
    for block in outer_elements(archive, "content.xml", reader.holds_blocks):
        if local(block.tag).endswith("styles"):
            reader.add_styles(block)
        else:
            reader.text_of(block)
    about = xml_member(archive, "meta.xml")
    author = about.findtext(".//{*}initial-creator") or about.findtext(".//{*}creator", "")
    return Document(reader.lines, about.findtext(".//{*}title", ""), author)


def _attributes(element: Element) -> dict[str, str]:
    return {local(key): value for key, value in element.items()}


class _Styles:
    """Those of paragraphs, or of everything else, since the two may share a name."""

    def __init__(self) -> None:
        self.parents: dict[str, str] = {}
        self._displays: dict[str, str] = {}

    def add(self, style: Element) -> None:
        about = _attributes(style)
        name = about.get("name", "")
        self.parents[name] = about.get("parent-style-name", "")
        displays = (_attributes(part).get("display") for part in style)
        self._displays[name] = next(filter(None, displays), "")

    def hides(self, style: str) -> bool:
        displays = map(self._displays.get, lineage(style, self.parents))
        return next(filter(None, displays), "") in ("none", "false")  # the second is a table's


class _Reader:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._paragraph_styles, self._other_styles = _Styles(), _Styles()

    def add_styles(self, styles: Element) -> None:
        for style in styles.iterfind(".//{*}style"):
            is_a_paragraphs = _attributes(style).get("family") == "paragraph"
            (self._paragraph_styles if is_a_paragraphs else self._other_styles).add(style)

    def holds_blocks(self, element: Element) -> bool:
        return local(element.tag) in _HOLDERS and not self._is_hidden(element)

    def _is_hidden(self, element: Element) -> bool:
        attributes = _attributes(element)
        style = attributes.get("style-name", "")
        if local(element.tag) in ("p", "h"):
            fields = (*element.iterfind(_HIDING_FIELD), *element.iterfind(f"*/{_HIDING_FIELD}"))
            return self._paragraph_styles.hides(style) or any(map(_is_met, fields))
        return (
            self._other_styles.hides(style)
            or attributes.get("display") == "none"
            or (attributes.get("display") == "condition" and _is_met(element))
            or attributes.get("visibility") in ("collapse", "filter")
        )

    def text_of(self, element: Element) -> str:
        """What it adds to the paragraph round it. A paragraph of its own goes to `lines`."""
        name = local(element.tag)
        if _UNREAD.fullmatch(name) or self._is_hidden(element):
            return ""
        if name in _SIGNS:
            return _SIGNS[name]
        text = _spaced(element.text) + "".join(self.text_of(e) + _spaced(e.tail) for e in element)
        if name not in ("p", "h"):
            return text
        attributes = _attributes(element)
        styles = lineage(attributes.get("style-name", ""), self._paragraph_styles.parents)
        # Formatting by hand gives a paragraph a style of its own, such as "P3".
        heading, role = meaning_of(*(style for style in styles if not style[1:].isdigit()))
        if name == "h" and role is Role.STORY:
            heading = 1 + int(attributes.get("outline-level", 1))
        self.lines += lines_of_paragraph(text, heading, role)
        return ""


def _is_met(hider: Element) -> bool:
    """Its condition for hiding, as last worked out by the program that saved it."""
    attributes = _attributes(hider)
    if "is-hidden" in attributes:
        return attributes["is-hidden"] == "true"
    return bool(_ALWAYS.fullmatch(attributes.get("condition", "")))


def _spaced(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")
