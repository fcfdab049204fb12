"""OpenDocument text, as it reads with every tracked change accepted."""

from io import BytesIO

import odfdo

from sheets.text.archives import open_archive
from sheets.text.document import Document
from sheets.text.lines import as_paragraph
from sheets.text.remedies import locked
from sheets.text.sources import Upload

_UNREAD = (
    "//text:tracked-changes | //text:note | //office:annotation | //text:table-of-content"
    " | //text:ruby-text | //svg:title | //svg:desc | //office:binary-data"
)


def read(upload: Upload) -> Document:
    if b"encryption-data" in open_archive(upload.label, upload.data).read("META-INF/manifest.xml"):
        raise locked(upload.label)
    document = odfdo.Document(BytesIO(upload.data))
    for unread in document.body.get_elements(_UNREAD):
        unread.delete()
    lines = []
    for block in document.body.get_elements(
        "//*[self::text:p or self::text:h][not(ancestor::text:p)]"
    ):
        style = block.get_attribute_string("text:style-name") or ""
        is_heading = block.tag == "text:h" or style in ("Title", "Subtitle", "Author")
        lines.append(as_paragraph(block.inner_text, is_heading))
    meta = document.meta
    return Document("\n".join(lines), meta.title or "", meta.initial_creator or meta.creator or "")
