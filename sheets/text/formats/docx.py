"""Word documents, as they read with every tracked change accepted.

No library that runs in a browser leaves out hidden text and placeholders, or keeps a drop capital
in its word.
"""

import posixpath
from dataclasses import replace
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from sheets.text.archives import ZIP_OPENING, local, open_archive, outer_elements, xml_member
from sheets.text.document import Document, lines_of_paragraph
from sheets.text.formats.docx_fields import Fields, ruby_base
from sheets.text.formats.docx_styles import Styles, is_on
from sheets.text.formats.office import attribute, link_id, links_of, path_of, title_and_author
from sheets.text.lines import Line
from sheets.text.sources import Upload

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved-away text, reading aids and formatting.
_UNREAD = ("del", "moveFrom", "rt", "pPr", "rPr", "sdtPr")
_HOLDERS = ("body", "tbl")


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    return Document(_Reader(upload, [archive]).read(), *title_and_author(archive))


class _Reader:
    """Reads the last of the archives that were `opened`. The others hold it or came before it."""

    def __init__(self, upload: Upload, opened: list[ZipFile]) -> None:
        self._upload, self._opened, self._archive = upload, opened, opened[-1]
        self._main = path_of("officeDocument", links_of(self._archive)) or "word/document.xml"
        self._links = links_of(self._archive, self._main)
        beside = posixpath.join(posixpath.dirname(self._main), "styles.xml")
        self._styles = Styles(xml_member(self._archive, path_of("styles", self._links) or beside))
        self._fields = Fields()
        self._lines: list[Line] = []
        self._carried = ""  # the start of the next paragraph
        self._chunks_read: set[str] = set()

    def read(self) -> list[Line]:
        for block in outer_elements(self._archive, self._main, lambda e: local(e.tag) in _HOLDERS):
            self._text_of(block)
        self._end_carried()
        return self._lines

    def _text_of(self, element: Element, style: str = "") -> str:
        """What it adds to the paragraph round it, which has that style.

        A paragraph of its own goes to the lines.
        """
        match local(element.tag):
            case "t":
                return self._fields.shown(element.text or "")
            case "p":
                self._paragraph(element)
            case "r" if self._is_hidden(element, style):
                for mark in element.iterfind("{*}fldChar"):  # its field may end in plain sight
                    self._fields.mark(attribute(mark, "fldCharType"))
            case "fldChar":
                return self._fields.mark(attribute(element, "fldCharType"))
            case "instrText":
                self._fields.add_code(element.text or "")
            case "fldSimple" if len(element) == 0 and style not in self._styles.hiding:
                return self._fields.shown(ruby_base(attribute(element, "instr") or ""))
            case "AlternateContent":
                return self._first_readable(element, style)
            case "altChunk":
                self._chunk(self._links[link_id(element)].path)
            case "tc" | "txbxContent" if not _is_unseen(element):
                self._end_carried()
                for block in element:
                    self._text_of(block)
                self._end_carried()
            case name if name in _SIGNS:
                return self._fields.shown(_SIGNS[name])
            case name if name not in _UNREAD and not _is_unseen(element):
                return "".join(self._text_of(each, style) for each in element)
        return ""

    def _paragraph(self, paragraph: Element) -> None:
        style = attribute(paragraph.find("{*}pPr/{*}pStyle")) or ""
        text, self._carried = self._carried, ""
        text += "".join(self._text_of(each, style) for each in paragraph)
        if _runs_on(paragraph):
            self._carried = text
        elif text or style not in self._styles.hiding:
            self._lines += lines_of_paragraph(text, *self._styles.meaning(style))

    def _end_carried(self) -> None:
        """Where no paragraph follows for it to join."""
        if self._carried:
            self._lines += lines_of_paragraph(self._carried)
            self._carried = ""

    def _is_hidden(self, run: Element, paragraphs_style: str) -> bool:
        if (own := run.find("{*}rPr/{*}vanish")) is not None:
            return is_on(own)
        hiding = self._styles.hiding
        return bool(hiding) and (
            paragraphs_style in hiding or attribute(run.find("{*}rPr/{*}rStyle")) in hiding
        )

    def _first_readable(self, copies: Element, style: str) -> str:
        """Word keeps a text box or an emoji twice, once for older programs."""
        before = len(self._lines)
        for copy in copies:
            if any(map(_is_unseen, copy.iterfind("{*}drawing/*"))):
                break
            if (text := self._text_of(copy, style)) or len(self._lines) > before:
                return text
        return ""

    def _chunk(self, path: str) -> None:
        """Another file, which Word merges in on opening. Read once, it stays within the limits."""
        if path in self._chunks_read:
            return
        self._chunks_read.add(path)
        self._end_carried()
        chunk = replace(
            self._upload, name=path, alias=self._upload.label, data=self._archive.read(path)
        )
        if chunk.data.startswith(ZIP_OPENING):
            self._opened.append(open_archive(chunk.label, chunk.data, self._opened))
            self._lines += _Reader(chunk, self._opened).read()
        else:
            from sheets.text.formats.docx_chunks import lines_of_chunk  # slow, and seldom needed

            self._lines += lines_of_chunk(chunk)


def _runs_on(paragraph: Element) -> bool:
    """It is a drop capital, or the mark that ended it has been deleted or moved away."""
    if attribute(paragraph.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin"):
        return True
    return any(local(e.tag) in ("del", "moveFrom") for e in paragraph.iterfind("{*}pPr/{*}rPr/*"))


def _is_unseen(element: Element) -> bool:
    match local(element.tag):
        case "sdt":
            return is_on(element.find("{*}sdtPr/{*}showingPlcHdr"))
        case "tr":
            is_deleted = element.find("{*}trPr/{*}del") is not None
            return is_deleted or is_on(element.find("{*}trPr/{*}hidden"))
        case "tc":  # covered by the cell that it is merged with
            merges = (element.find(f"{{*}}tcPr/{{*}}{way}Merge") for way in "vh")
            return any(attribute(merge) in ("", "continue") for merge in merges)
        case "anchor" | "inline":  # a drawing
            return attribute(element.find("{*}docPr"), "hidden") in ("1", "true")
    return False
