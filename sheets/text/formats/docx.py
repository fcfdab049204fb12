"""Word documents, as they read with every tracked change accepted."""

from io import BytesIO
from typing import Any

import docx
from docx.oxml.ns import qn

from sheets.text.sources import Story, Upload

_BREAKS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXT, _PARAGRAPH, _STYLE, _VALUE = map(qn, ("w:t", "w:p", "w:pStyle", "w:val"))
# Deleted and moved-away text, reading aids, and the second copy that Word keeps of a text box.
_UNREAD = (qn("w:del"), qn("w:moveFrom"), qn("w:rt"), "{*}Fallback")


def read(upload: Upload) -> Story:
    document = docx.Document(BytesIO(upload.data))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    body: Any = document.element.body
    for unread in list(body.iter(*_UNREAD)):
        unread.clear()
    lines: list[str] = []
    # python-docx's own list of paragraphs leaves out tables, text boxes and tracked insertions.
    for element in body.iter(_PARAGRAPH, _STYLE, _TEXT, *_BREAKS):
        if element.tag == _PARAGRAPH:
            lines.append("\n")
        elif element.tag == _STYLE:
            style = styles.get(element.get(_VALUE), "")
            is_heading = style.startswith(
                ("heading", "title", "subtitle", "author", "toc", "caption")
            )
            lines.append("# " * is_heading)
        elif element.getparent().tag != qn("w:tabs"):
            lines.append(_BREAKS.get(element.tag) or element.text or "")
    properties = document.core_properties
    return Story("".join(lines), properties.title, properties.author)
