"""Rich text, as WordPad and TextEdit save it."""

import re

from striprtf.striprtf import rtf_to_text

from sheets.text.document import Document
from sheets.text.lines import as_paragraph
from sheets.text.sources import Upload

_DELETED = re.compile(r"\{(?=[^{}]*?\\deleted\b)[^{}]*+\}")
_LINE_BREAK = re.compile(r"\\line\b ?")
_HEADING_STYLE = re.compile(r"\\outlinelevel[0-8] ?")


def read(upload: Upload) -> Document:
    source = upload.data.decode("latin-1")  # the markup is ASCII, and names its own code page
    code_page = "".join(re.findall(r"\\ansicpg\d+", source[:1000])[:1])

    def field(name: str) -> str:
        found = re.search(rf"\{{\\{name} ([^{{}}]*)\}}", source)
        return _plain(f"{{\\rtf1{code_page} {found[1]}}}") if found else ""

    marked = _HEADING_STYLE.sub("{# }", _DELETED.sub("", source))
    paragraphs = _plain(_LINE_BREAK.sub(r"{\\uc1\\u8232?}", marked)).split("\n")
    body = "\n".join(
        as_paragraph(each.removeprefix("# ").replace("\u2028", "\n"), each.startswith("# "))
        for each in paragraphs
    )
    return Document(body, field("title"), field("author"))


def _plain(source: str) -> str:
    text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes an emoji as the two halves of its UTF-16.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
