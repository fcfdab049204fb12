"""PowerPoint's slides, as a class would see them: in order, and without the speaker's notes."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from sheets.text.archives import local, open_archive, xml_member
from sheets.text.document import Document, lines_of_paragraph
from sheets.text.formats.office import attribute, link_id, links_of, path_of, title_and_author
from sheets.text.formats.pptx_order import Box, in_reading_order
from sheets.text.lines import Line
from sheets.text.sources import Upload

_ON = ("1", "true")
_TITLES = ("title", "ctrTitle")
_MARGINS = ("ftr", "hdr", "dt", "sldNum")  # placeholders
_STAMPS = ("slidenum", "datetime")  # fields
_SHAPES = "{*}cSld/{*}spTree"
_PLACEHOLDER = "*/{*}nvPr/{*}ph"
_STATEMENT = re.compile(r"""[.,…。，।۔]['"’”»」]?\s*\Z""")
_EXCLAMATION = re.compile(r"""[!?！？؟]['"’”»」]?\s*\Z""")
_UNNAMED = re.compile(r"powerpoint|^(?:slide|presentation) ?\d*$", re.I)


class _Shape(NamedTuple):
    kind: str  # of placeholder, if it is one
    paragraphs: list[str]
    box: Box | None


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    main = path_of("officeDocument", links_of(archive)) or "ppt/presentation.xml"
    presentation, links = fromstring(archive.read(main)), links_of(archive, main)
    listed = presentation.iterfind("{*}sldIdLst/{*}sldId")
    reader = _Reader(archive, presentation.find("{*}sldSz"))
    lines: list[Line] = []
    for path in dict.fromkeys(links[link_id(each)].path for each in listed):
        lines += _lines(reader.slide(path), is_first=not lines)
    title, author = title_and_author(archive)
    return Document(lines, "" if _UNNAMED.search(title) else title, author)


def _lines(shapes: list[_Shape], is_first: bool) -> list[Line]:
    """A picture book's sentences are often typed where a title should go, and are still story."""
    headings = (*_TITLES, "subTitle") if is_first else _TITLES
    is_alone = len(shapes) == 1 and not is_first
    lines: list[Line] = []
    for shape in shapes:
        whole = " ".join(" ".join(shape.paragraphs).split())
        is_story = _STATEMENT.search(whole) or (is_alone and _EXCLAMATION.search(whole))
        level = 0 if is_story or shape.kind not in headings else 1 if is_first else 2
        for paragraph in [whole] if level and shape.kind in _TITLES else shape.paragraphs:
            lines += lines_of_paragraph(paragraph, level)
        lines.append(Line(""))
    return lines


class _Reader:
    def __init__(self, archive: ZipFile, size: Element | None) -> None:
        self._archive = archive
        self._screen = None if size is None else Box(0, 0, *_numbers(size, "cx", "cy"))
        self._places = cache(self._read_places)  # many slides share a layout
        self._diagrams_read: set[str] = set()

    def slide(self, path: str) -> list[_Shape]:
        """Its shapes that have text, in reading order."""
        slide = fromstring(self._archive.read(path))
        if slide.get("show") in ("0", "false"):
            return []
        shapes = [
            shape
            for shape in self._shapes(slide.findall(f"{_SHAPES}/*"), path)
            if not (shape.box and self._screen) or shape.box.touches(self._screen)
        ]
        # A title is read first wherever it stands, unless it is one of the story's sentences.
        return sorted(
            _ordered(shapes),
            key=lambda s: s.kind not in _TITLES or bool(_STATEMENT.search(s.paragraphs[-1])),
        )

    def _shapes(self, elements: list[Element], slide: str) -> Iterator[_Shape]:
        for element in elements:
            if local(element.tag) == "AlternateContent":  # the same again, for older programs
                copies = (list(self._shapes(list(copy), slide)) for copy in element)
                yield from next(filter(None, copies), ())
                continue
            placeholder = element.find(_PLACEHOLDER)
            kind = attribute(placeholder, "type") or ""
            if kind in _MARGINS or attribute(element.find("*/{*}cNvPr"), "hidden") in _ON:
                continue
            paragraphs = self._paragraphs(element, slide)
            if any(map(str.strip, paragraphs)):
                box = _box(element)
                if box is None and placeholder is not None:
                    box = _place_of(placeholder, self._places(self._linked(slide, "slideLayout")))
                yield _Shape(kind, paragraphs, box)

    def _paragraphs(self, shape: Element, slide: str) -> list[str]:
        if local(shape.tag) == "grpSp":
            members = list(shape)
        elif (diagram := shape.find("{*}graphic/*/{*}relIds")) is not None:
            members = self._drawn(diagram, slide)
        else:
            cells = shape.iterfind("{*}graphic/*/{*}tbl/{*}tr/{*}tc")
            seen = (c for c in cells if c.get("hMerge") not in _ON and c.get("vMerge") not in _ON)
            return [_text(p) for each in (shape, *seen) for p in each.iterfind("{*}txBody/{*}p")]
        shapes = _ordered(list(self._shapes(members, slide)))
        return [paragraph for each in shapes for paragraph in each.paragraphs]

    def _drawn(self, diagram: Element, slide: str) -> list[Element]:
        """SmartArt's shapes are in a part of their own, which the part with its data names."""
        links = links_of(self._archive, slide)
        data = links.get(attribute(diagram, "dm") or "")
        if data is None or data.path in self._diagrams_read:
            return []
        self._diagrams_read.add(data.path)
        named = xml_member(self._archive, data.path).find(".//{*}dataModelExt")
        drawing = links.get(attribute(named, "relId") or "")
        return xml_member(self._archive, drawing.path).findall("{*}spTree/*") if drawing else []

    def _linked(self, part: str, kind: str) -> str:
        return path_of(kind, links_of(self._archive, part))

    def _read_places(self, layout: str) -> dict[str, Box]:
        """Where a layout, or else its master, puts each placeholder: by its index and its kind."""
        places: dict[str, Box] = {}
        for part in (self._linked(layout, "slideMaster"), layout):
            inherited = dict(places)
            for shape in xml_member(self._archive, part).iterfind(f"{_SHAPES}/*"):
                if (placeholder := shape.find(_PLACEHOLDER)) is None:
                    continue
                kind = placeholder.get("type", "body")
                if box := _box(shape) or inherited.get("title" if kind in _TITLES else kind):
                    places[kind] = places[placeholder.get("idx", "0")] = box
        return places


def _place_of(placeholder: Element, places: dict[str, Box]) -> Box | None:
    return places.get(placeholder.get("idx", "0")) or places.get(placeholder.get("type", "body"))


def _ordered(shapes: list[_Shape]) -> list[_Shape]:
    """Those whose place is not known come last, as they were made."""
    placed = [(shape.box, shape) for shape in shapes if shape.box]
    words = " ".join(paragraph for shape in shapes for paragraph in shape.paragraphs)
    return [*in_reading_order(placed, words), *(shape for shape in shapes if not shape.box)]


def _box(shape: Element) -> Box | None:
    for frame in (*shape.iterfind("{*}xfrm"), *shape.iterfind("*/{*}xfrm")):
        corner, size = frame.find("{*}off"), frame.find("{*}ext")
        if corner is not None and size is not None:
            left, top = _numbers(corner, "x", "y")
            width, height = _numbers(size, "cx", "cy")
            return Box(left, top, left + width, top + height)
    return None


def _numbers(element: Element, across: str, down: str) -> tuple[float, float]:
    return float(element.get(across, 0)), float(element.get(down, 0))


def _text(paragraph: Element) -> str:
    return "".join(
        "\n" if local(each.tag) == "br" else each.findtext("{*}t", "")
        for each in paragraph
        if not each.get("type", "").startswith(_STAMPS)
    )
