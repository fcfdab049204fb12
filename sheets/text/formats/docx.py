"""Word documents, as they read with every tracked change accepted.

Elements go by their local names, which Word's strict and ordinary files share. No library that
runs in a browser leaves out hidden text and placeholders, or keeps a drop capital in its word.
"""

import posixpath
from xml.etree.ElementTree import Element

from sheets.text.archives import local, open_archive, outer_elements, xml_member
from sheets.text.document import Document, lines_of_paragraph
from sheets.text.formats.styles import meaning_of
from sheets.text.lines import Line
from sheets.text.sources import Upload

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved-away text, reading aids and formatting.
_UNREAD = ("del", "moveFrom", "rt", "pPr", "rPr", "sdtPr")
_HOLDERS = ("body", "tbl", "tr", "tc")


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    parts = {
        each.get("Type", "").rpartition("/")[2]: each.get("Target", "").lstrip("/")
        for each in xml_member(archive, "_rels/.rels")
    }
    main = parts.get("officeDocument", "word/document.xml")
    reader = _Reader(xml_member(archive, posixpath.join(posixpath.dirname(main), "styles.xml")))
    for block in outer_elements(archive, main, lambda element: local(element.tag) in _HOLDERS):
        reader.text_of(block)
    about = xml_member(archive, parts.get("core-properties", ""))
    return Document(reader.lines, about.findtext("{*}title", ""), about.findtext("{*}creator", ""))


def _attribute(element: Element | None, name: str = "val") -> str | None:
    """None without the element, and empty without the attribute."""
    if element is None:
        return None
    return next((value for key, value in element.items() if local(key) == name), "")


def _is_on(switch: Element | None) -> bool:
    return _attribute(switch) not in (None, "0", "false", "off")


class _Reader:
    def __init__(self, styles: Element) -> None:
        self.lines: list[Line] = []
        self._initial = ""
        by_id = {_attribute(each, "styleId"): each for each in styles.iterfind("{*}style")}
        self._names = {key: _attribute(each.find("{*}name")) for key, each in by_id.items()}
        self._hiding = {key for key, each in by_id.items() if _is_on(each.find("{*}rPr/{*}vanish"))}

    def text_of(self, element: Element) -> str:
        """What it adds to the paragraph round it. A paragraph of its own goes to `lines`."""
        match local(element.tag):
            case "t":
                return element.text or ""
            case "p":
                self._paragraph(element)
                return ""
            case "r" if self._is_hidden(element):
                return ""
            case "sdt" if _is_on(element.find("{*}sdtPr/{*}showingPlcHdr")):
                return ""
            case "AlternateContent":
                return self._first_readable(element)
            case name if name in _SIGNS or name in _UNREAD:
                return _SIGNS.get(name, "")
        return "".join(map(self.text_of, element))

    def _paragraph(self, paragraph: Element) -> None:
        style = _attribute(paragraph.find("{*}pPr/{*}pStyle"))
        if style in self._hiding:
            return
        text = "".join(map(self.text_of, paragraph))
        if _attribute(paragraph.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin"):
            self._initial = text
            return
        text, self._initial = self._initial + text, ""
        self.lines += lines_of_paragraph(text, *meaning_of(self._names.get(style) or style or ""))

    def _is_hidden(self, run: Element) -> bool:
        if (own := run.find("{*}rPr/{*}vanish")) is not None:
            return _is_on(own)
        return bool(self._hiding) and _attribute(run.find("{*}rPr/{*}rStyle")) in self._hiding

    def _first_readable(self, copies: Element) -> str:
        """Word keeps a text box or an emoji twice, once for older programs."""
        before = len(self.lines)
        for copy in copies:
            if (text := self.text_of(copy)) or len(self.lines) > before:
                return text
        return ""
