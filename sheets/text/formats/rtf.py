"""Rich text, as WordPad and TextEdit save it."""

import re

from striprtf.striprtf import rtf_to_text

from sheets.text.document import Document, lines_of_paragraph
from sheets.text.sources import Upload

_DELETED_OR_HIDDEN = re.compile(r"\{(?=[^{}]*?\\(?:deleted|v)\b)(?![^{}]*\\v0)[^{}]*+\}")
_HIDDEN_STRETCH = re.compile(r"\\v\b[^{}]{0,5000}?\\v0 ?")
_LINE_BREAK = re.compile(r"\\line\b ?")
_HEADING_STYLE = re.compile(r"\\outlinelevel([0-8]) ?")
_HEADING = re.compile("\u2029(\\d)")


def read(upload: Upload) -> Document:
    source = upload.data.decode("latin-1")  # the markup is ASCII, and names its own code page
    code_page = "".join(re.findall(r"\\ansicpg\d+", source[:1000])[:1])

    def field(name: str) -> str:
        found = re.search(rf"\{{\\{name} ([^{{}}]*)\}}", source)
        return _plain(f"{{\\rtf1{code_page} {found[1]}}}") if found else ""

    marked = _HIDDEN_STRETCH.sub("", _DELETED_OR_HIDDEN.sub("", source))
    marked = _HEADING_STYLE.sub(r"{\\uc1\\u8233?\1}", _LINE_BREAK.sub(r"{\\uc1\\u8232?}", marked))
    # striprtf adds a link's address to its words, and starts in no font rather than the default.
    marked = re.sub(r'HYPERLINK(?=\s+["\\])', "", marked)
    marked = re.sub(r"\\deff(\d+)", r"\g<0>\\f\1", marked, count=1)
    lines = []
    for paragraph in _plain(marked).split("\n"):
        level = 2 + int(found[1]) if (found := _HEADING.search(paragraph)) else 0
        lines += lines_of_paragraph(_HEADING.sub("", paragraph).replace("\u2028", "\n"), level)
    return Document(lines, field("title"), field("author"))


def _plain(source: str) -> str:
    text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes an emoji as the two halves of its UTF-16.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
