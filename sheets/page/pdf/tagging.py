"""Writing tags as a PDF's structure tree, for which reportlab has no interface.

A hall has a tag for each of a hundred thousand pairs. As reportlab's objects they would take longer
than all the rest, so they are packed into object streams and added to the end of its file.
"""

import zlib
from collections.abc import Sequence
from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from sheets.page.pdf.objects import ObjectFile
from sheets.page.pdf.tagged_page import TaggedPage

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""
_ROOT = "StructTreeRoot"
_A_STREAM = 500  # objects; shorter streams cost more to begin than to fill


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
    file = ObjectFile(body, [pdf.idToOffset[name] for name in number_of])
    root, document, tops, arrays = number_of[_ROOT], file.reserve(), [], []
    waiting: list[str] = []
    for index, page in enumerate(pages):
        first = file.next_number + len(waiting)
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
