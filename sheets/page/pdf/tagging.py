"""Writing tags as a PDF's structure tree, for which reportlab has no interface.

A hall has a tag for each of a hundred thousand pairs. As reportlab's objects they would take longer
than all the rest, so they are packed into object streams and added to the end of its file.
"""

import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import accumulate
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from sheets.page.boxes import Node
from sheets.page.paper import Frame
from sheets.page.structure import END_OF_ITEM, Tag

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""
_ENTRY = struct.Struct(">BIH")  # of the cross-reference stream: its kind, and two numbers
_ROOT = "StructTreeRoot"
_A_STREAM = 500  # objects; shorter streams cost more to begin than to fill


# Its entries, its parent and its kids. A parent is a place among its page's elements, or -1.
# So is a kid's complement, or else the kid is the number of some marked content. Most have one.
type _Element = tuple[str, int, int | list[int]]


class TaggedPage:
    """`codes` paints it. `draw` gives the operators for a node, and `zoom` enlarges the page."""

    def __init__(self, tags: Iterable[Tag], draw: Callable[[Node], str], zoom: float) -> None:
        self._draw, self._zoom, self._marked = draw, zoom, 0
        self._elements: list[_Element] = []
        self._owners: list[int] = []  # the element of each marked content, or of a list of them
        self._pairs: dict[int, tuple[int, str]] = {}  # a list's first content, and speech
        self.codes: list[str] = []
        self._top = [self._add(tag, -1) for tag in tags]

    def _add(self, tag: Tag, parent: int) -> int:
        name, within, language, alt, text, scope, span, frame, spoken = tag
        place, entries = len(self._elements), _entries(name, language, alt, text, scope, span)
        if frame:
            entries += _bounds(frame, self._zoom)
        if len(within) == 1 and not spoken and not isinstance(only := within[0], Tag):
            self._elements.append((entries, parent, self._mark(name, place, self._draw(only))))
            return place
        kids: list[int] = []
        self._elements.append((entries, parent, kids))
        if spoken:
            self._add_pairs(tag, place)
            return place
        drawn: list[str] = []
        for kid in within:
            if not isinstance(kid, Tag):
                drawn.append(self._draw(kid))
                continue
            if drawn:
                kids.append(self._mark(name, place, "\n".join(drawn)))
                drawn = []
            kids.append(~self._add(kid, place))
        if drawn:
            kids.append(self._mark(name, place, "\n".join(drawn)))
        return place

    def _mark(self, name: str, owner: int, code: str) -> int:
        """Paints `code` as the next marked content, and gives its number."""
        self.codes.append(f"/{name}<</MCID {self._marked}>>BDC {code} EMC")
        self._owners.append(owner)
        self._marked += 1
        return self._marked - 1

    def _add_pairs(self, tag: Tag, place: int) -> None:
        codes = _items(self._marked, len(tag.kids)).copy()
        codes[1::2] = map(self._draw, tag.kids)  # type: ignore[arg-type]
        self.codes += codes
        self._owners.append(place)
        self._pairs[place] = self._marked, tag.spoken
        self._marked += len(tag.kids)

    def objects(self, first: int, page: int, document: int) -> tuple[list[str], list[int]]:
        """Numbered from `first`, and ending with the array that leads back from marked content to
        them. Also the numbers of those that are in no other."""
        after, on_page = first + len(self._elements), f"/Pg {page} 0 R/K"
        refs = [f"{number} 0 R" for number in (*range(first, after), document)]
        items, listed = list[str](), dict[int, str]()
        for place, (start, spoken) in self._pairs.items():
            at = after + len(items)
            items += (own := _pair_items(f"<</S/LI/P {refs[place]}{on_page} ", start, spoken))
            listed[place] = "%d 0 R " * len(own) % tuple(range(at, at + len(own)))
        made = []
        for place, (entries, parent, kids) in enumerate(self._elements):
            if isinstance(kids, int):
                inside = str(kids)
            else:
                inside = listed.get(place) or " ".join(
                    [refs[~kid] if kid < 0 else str(kid) for kid in kids]
                )
            made.append(f"<<{entries}/P {refs[parent]}{on_page}[{inside}]>>")
        array = " ".join([listed.get(owner) or refs[owner] for owner in self._owners])
        return [*made, *items, f"[{array}]"], [first + place for place in self._top]


def _pair_items(head: str, first: int, spoken: str) -> list[str]:
    *said, _ = spoken.split(END_OF_ITEM)
    numbered = zip(_numerals(first, len(said)), said, strict=True)
    if _is_plain(spoken):
        return [f"{head}{n}/Alt({alt})>>" for n, alt in numbered]
    return [f"{head}{n}/Alt{_string(alt)}>>" for n, alt in numbered]


@lru_cache(maxsize=4096)
def _entries(name: str, language: str, alt: str, text: str, scope: str, span: int) -> str:
    entries = f"/S/{name}"
    for key, value in (("Lang", language), ("Alt", alt), ("ActualText", text)):
        entries += f"/{key}{_string(value)}" if value else ""
    if scope or span > 1:
        heads = f"/Scope/{scope}" if scope else ""
        entries += f"/A<</O/Table{heads}{f'/ColSpan {span}' if span > 1 else ''}>>"
    return entries


def _bounds(box: Frame, zoom: float) -> str:
    left, bottom, right, top = (round(zoom * e) for e in (box.left, box.bottom, box.right, box.top))
    return f"/A<</O/Layout/BBox[{left} {bottom} {right} {top}]>>"


@lru_cache(maxsize=8)
def _items(first: int, count: int) -> list[str]:
    """What marks out so many items of content, with a gap for each."""
    marks = ["EMC"] * (2 * count + 1)
    for place in range(count):
        marks[2 * place] = f"{'EMC ' if place else ''}/LI<</MCID {first + place}>>BDC"
    return marks


@lru_cache(maxsize=8)
def _numerals(first: int, count: int) -> list[str]:
    return list(map(str, range(first, first + count)))


def _is_plain(text: str) -> bool:
    return text.isascii() and "(" not in text and ")" not in text and "\\" not in text


def _string(text: str) -> str:
    return f"({text})" if _is_plain(text) else f"<feff{text.encode('utf-16-be').hex()}>"


def declare_tagged(pdf: Any, title: str) -> None:
    """Call it once the pages are made. The tree's root is a stand-in until `with_structure`."""
    metadata = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
    vars(pdf.Catalog).update(
        MarkInfo=PDFDictionary({"Marked": "true"}),
        Metadata=PDFStream(metadata, _XMP.format(escape(title)).encode()),
        StructTreeRoot=pdf.Reference(PDFDictionary({}), _ROOT),
    )
    for number in range(pdf.pageCounter - 1):
        page = pdf.idToObject[f"Page{number + 1}"]
        vars(page).update(
            __NoDefault__=[*page.__NoDefault__, "StructParents"], StructParents=number
        )


def with_structure(data: bytes, pdf: Any, pages: Sequence[TaggedPage]) -> bytes:
    """`data` is what `pdf` wrote. Its table of objects gives way to one that also has the tags."""
    number_of = {name: number for number, name in pdf.numberToId.items()}
    body = memoryview(data)[: data.rindex(b"\nxref\n") + 1]
    file = _File(body, [pdf.idToOffset[name] for name in number_of])
    root, document, tops, arrays = number_of[_ROOT], file.reserve(), [], []
    waiting: list[str] = []
    for index, page in enumerate(pages):
        first = file.count + len(waiting)
        objects, top = page.objects(first, number_of[f"Page{index + 1}"], document)
        arrays.append(f"{index} {first + len(objects) - 1} 0 R")
        tops += top
        waiting += objects
        if len(waiting) >= _A_STREAM or page is pages[-1]:
            file.pack(waiting)
            waiting = []
    kids = " ".join(f"{number} 0 R" for number in tops)
    file.write(document, f"<</Type/StructElem/S/Document/P {root} 0 R/K[{kids}]>>".encode())
    tree = f"/ParentTree<</Nums[{' '.join(arrays)}]>>/ParentTreeNextKey {len(pages)}"
    file.write(root, f"<</Type/StructTreeRoot/K {document} 0 R{tree}>>".encode())
    catalogue, info = (number_of[pdf.Reference(each).name] for each in (pdf.Catalog, pdf.info))
    name = f"<{zlib.crc32(data):08x}{len(data):024x}>"
    return file.finished(f"/Root {catalogue} 0 R/Info {info} 0 R/ID[{name}{name}]")


class _File:
    """A PDF's body, which more objects can be added to."""

    def __init__(self, body: memoryview, offsets: Iterable[int]) -> None:
        self._parts: list[bytes | memoryview] = [body]
        self._length = len(body)
        entries = [_ENTRY.pack(0, 0, 0xFFFF), *(_ENTRY.pack(1, at, 0) for at in offsets)]
        self._entries = dict(enumerate(entries))  # by the number of the first object in each
        self.count = len(entries)  # which is also the next object's number

    def reserve(self, objects: int = 1) -> int:
        self._entries[self.count] = b""
        self.count += objects
        return self.count - objects

    def write(self, number: int, body: bytes) -> None:
        self._entries[number] = _ENTRY.pack(1, self._length, 0)
        self._parts.append(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        self._length += len(self._parts[-1])

    def pack(self, objects: Sequence[str]) -> None:
        count = len(objects)
        first, stream = self.reserve(count), self.reserve()
        places = _places(1 << count.bit_length())[: count + 1]
        self._entries[first] = _ENTRY.pack(2, stream, 0)[:-2].join(places)
        starts = [0] * (2 * count)
        starts[::2], starts[1::2] = (
            range(first, stream),
            accumulate(map(len, objects[:-1]), initial=0),
        )
        index = "%d %d " * count % tuple(starts)
        entries = f"/Type/ObjStm/N {count}/First {len(index)}"
        self.write(stream, _stream(entries, (index + "".join(objects)).encode()))

    def finished(self, trailer: str) -> bytes:
        number, start = self.reserve(), self._length
        self._entries[number] = _ENTRY.pack(1, start, 0)
        entries = f"/Type/XRef/W[1 4 2]/Size {self.count}{trailer}"
        self.write(number, _stream(entries, b"".join(self._entries.values())))
        return b"".join([*self._parts, b"startxref\n%d\n%%%%EOF\n" % start])


@lru_cache(maxsize=8)
def _places(count: int) -> list[bytes]:
    """The ends of so many entries, for their beginning to join."""
    return [b"", *(place.to_bytes(2) for place in range(count))]


def _stream(entries: str, content: bytes) -> bytes:
    packed = zlib.compress(content, 1)
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>".encode()
    return b"%b\nstream\n%b\nendstream" % (head, packed)
