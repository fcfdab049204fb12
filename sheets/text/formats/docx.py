"""Word documents, as they read with every tracked change accepted."""

from io import BytesIO
from typing import Any

import docx
from docx.oxml.ns import qn

from sheets.text.document import Document
from sheets.text.lines import as_paragraph
from sheets.text.sources import Upload

_BREAKS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXT, _PARAGRAPH, _STYLE, _VALUE = map(qn, ("w:t", "w:p", "w:pStyle", "w:val"))
_HEADING_STYLES = ("heading", "title", "subtitle", "author", "toc", "caption")
# Deleted and moved-away text, reading aids, and the second copy that Word keeps of a text box.
_UNREAD = (qn("w:del"), qn("w:moveFrom"), qn("w:rt"), "{*}Fallback")


def read(upload: Upload) -> Document:
    document = docx.Document(BytesIO(upload.data))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    body: Any = document.element.body
    for unread in list(body.iter(*_UNREAD)):
        unread.clear()
    paragraphs: list[list[str]] = [[]]
    headings = set()
    # python-docx's own list of paragraphs leaves out tables, text boxes and tracked insertions.
    for element in body.iter(_PARAGRAPH, _STYLE, _TEXT, *_BREAKS):
        if element.tag == _PARAGRAPH:
            paragraphs.append([])
        elif element.tag == _STYLE:
            if styles.get(element.get(_VALUE), "").startswith(_HEADING_STYLES):
                headings.add(len(paragraphs) - 1)
        elif element.getparent().tag != qn("w:tabs"):
            paragraphs[-1].append(_BREAKS.get(element.tag) or element.text or "")
    lines = (as_paragraph("".join(each), i in headings) for i, each in enumerate(paragraphs))
    properties = document.core_properties
    return Document("\n".join(lines), properties.title, properties.author)
