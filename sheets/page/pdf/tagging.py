"""Writing tags as a PDF's structure tree, for which reportlab has no interface.

A hall has a tag for each of a hundred thousand pairs. As reportlab's objects they would take longer
than all the rest, so they are packed into object streams and added to the end of its file.
"""

import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from sheets.page.boxes import Node
from sheets.page.structure import Tag

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""
_ENTRY = struct.Struct(">BIH")  # of the cross-reference stream: its kind, and two numbers
_ROOT = "StructTreeRoot"
_A_STREAM = 500  # objects; shorter streams cost more to begin than to fill


class _Element(NamedTuple):
    """`parent` is a place among its page's elements, or -1. So is a kid's complement, or else it
    is the number of some marked content. A list of pairs has `spoken`, from content `first` on."""

    entries: str
    parent: int
    kids: list[int]
    spoken: Sequence[str] = ()
    first: int = 0


class TaggedPage:
    """`codes` paints it. `draw` gives the operators for a node, and `zoom` enlarges the page."""

    def __init__(self, tags: Iterable[Tag], draw: Callable[[Node], str], zoom: float) -> None:
        self._draw, self._zoom, self._marked = draw, zoom, 0
        self._elements: list[_Element] = []
        self.codes: list[str] = []
        self._top = [self._add(tag, -1) for tag in tags]

    def _add(self, tag: Tag, parent: int) -> int:
        place, kids = len(self._elements), list[int]()
        self._elements.append(_Element(self._entries(tag), parent, kids, tag.spoken, self._marked))
        if tag.spoken:
            codes = _items(self._marked, len(tag.spoken)).copy()
            codes[1::2] = map(self._draw, tag.kids)  # type: ignore[arg-type]
            self.codes += codes
            self._marked += len(tag.spoken)
            return place
        for are_tags, run in groupby(tag.kids, lambda kid: isinstance(kid, Tag)):
            if are_tags:
                kids += [~self._add(kid, place) for kid in run if isinstance(kid, Tag)]
            else:
                code = "\n".join(self._draw(kid) for kid in run if not isinstance(kid, Tag))
                self.codes.append(f"/{tag.name}<</MCID {self._marked}>>BDC {code} EMC")
                kids.append(self._marked)
                self._marked += 1
        return place

    def _entries(self, tag: Tag) -> str:
        entries = f"/S/{tag.name}"
        if tag.language or tag.alt or tag.text:
            for key, text in (("Lang", tag.language), ("Alt", tag.alt), ("ActualText", tag.text)):
                entries += f"/{key}{_string(text)}" if text else ""
        if tag.scope or tag.span > 1:
            scope = f"/Scope/{tag.scope}" if tag.scope else ""
            entries += f"/A<</O/Table{scope}/ColSpan {tag.span}>>"
        if box := tag.frame:
            edges = (
                f"{self._zoom * edge:.0f}" for edge in (box.left, box.bottom, box.right, box.top)
            )
            entries += f"/A<</O/Layout/BBox[{' '.join(edges)}]>>"
        return entries

    def objects(self, first: int, page: int, document: int) -> tuple[list[str], list[int]]:
        """Numbered from `first`, and ending with the array that leads back from marked content to
        them. Also the numbers of those that are in no other."""
        made, items, owners = [], list[str](), dict[int, str]()
        for number, (entries, parent, kids, spoken, start) in enumerate(self._elements, first):
            if spoken:
                at = first + len(self._elements) + len(items)
                owners[start] = "%d 0 R " * len(spoken) % tuple(range(at, at + len(spoken)))
                listed, head = [owners[start]], f"<</S/LI/P {number} 0 R/Pg {page} 0 R/K "
                numbered = zip(_numerals(start, len(spoken)), spoken, strict=True)
                if _is_plain("".join(spoken)):
                    items += [f"{head}{n}/Alt({alt})>>" for n, alt in numbered]
                else:
                    items += [f"{head}{n}/Alt{_string(alt)}>>" for n, alt in numbered]
            else:
                listed = [f"{first + ~kid} 0 R" if kid < 0 else str(kid) for kid in kids]
                owners |= {kid: f"{number} 0 R" for kid in kids if kid >= 0}
            above = document if parent < 0 else first + parent
            made.append(f"<<{entries}/P {above} 0 R/Pg {page} 0 R/K[{' '.join(listed)}]>>")
        array = " ".join(owners[content] for content in sorted(owners))
        return [*made, *items, f"[{array}]"], [first + place for place in self._top]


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
    file = _File(data[: data.rindex(b"\nxref\n") + 1], [pdf.idToOffset[n] for n in number_of])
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

    def __init__(self, body: bytes, offsets: Iterable[int]) -> None:
        self._parts, self._length = [body], len(body)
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
