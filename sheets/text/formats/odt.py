"""OpenDocument text, as it reads with every tracked change accepted."""

import re
from xml.etree.ElementTree import Element

from sheets.text.archives import local, open_archive, outer_elements, xml_member
from sheets.text.document import Document, lines_of_paragraph
from sheets.text.formats.styles import meaning_of
from sheets.text.lines import Line, Role
from sheets.text.remedies import locked
from sheets.text.sources import Upload

_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_HOLDERS = ("body", "text", "table", "table-row", "table-cell", "list", "list-item")
_UNREAD = re.compile(
    "tracked-changes|note|annotation|ruby-text|title|desc|binary-data|object|forms|placeholder"
    "|hidden-text|.*-decls|.*-source"
)


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    if xml_member(archive, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise locked(upload.label)
    reader = _Reader()
    reader.add_styles(xml_member(archive, "styles.xml"))
    for block in outer_elements(
        archive, "content.xml", lambda element: local(element.tag) in _HOLDERS
    ):
        if local(block.tag).endswith("styles"):
            reader.add_styles(block)
        else:
            reader.text_of(block)
    about = xml_member(archive, "meta.xml")
    author = about.findtext(".//{*}initial-creator") or about.findtext(".//{*}creator", "")
    return Document(reader.lines, about.findtext(".//{*}title", ""), author)


def _attributes(element: Element) -> dict[str, str]:
    return {local(key): value for key, value in element.items()}


class _Reader:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._parents: dict[str | None, str] = {}
        self._hiding: set[str | None] = set()

    def add_styles(self, styles: Element) -> None:
        for style in styles.iterfind(".//{*}style"):
            about = _attributes(style)
            self._parents[about.get("name")] = about.get("parent-style-name", "")
            if any(_attributes(part).get("display") == "none" for part in style):
                self._hiding.add(about.get("name"))

    def text_of(self, element: Element) -> str:
        """What it adds to the paragraph round it. A paragraph of its own goes to `lines`."""
        name, attributes = local(element.tag), _attributes(element)
        style = attributes.get("style-name", "")
        if _UNREAD.fullmatch(name) or attributes.get("display") == "none" or style in self._hiding:
            return ""
        if name in _SIGNS:
            return _SIGNS[name]
        text = _spaced(element.text) + "".join(self.text_of(e) + _spaced(e.tail) for e in element)
        if name not in ("p", "h"):
            return text
        # Formatting by hand gives a paragraph a style of its own, such as "P3".
        heading, role = meaning_of(self._parents.get(style, "") if style[1:].isdigit() else style)
        if name == "h" and role is Role.STORY:
            heading = 1 + int(attributes.get("outline-level", 1))
        self.lines += lines_of_paragraph(text, heading, role)
        return ""


def _spaced(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")
