"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt

from sheets.text.document import Document, lines_of_text
from sheets.text.formats.details import yaml_block
from sheets.text.formats.html import lines_of, parse
from sheets.text.formats.plain import decode
from sheets.text.sources import Upload

# CommonMark takes a path with a space in it for words, where most editors show the picture.
_LABEL = r"\[((?:[^\[\]]|\[[^\[\]]*+\]){0,1000}+)\]"
_PATH = r"\(((?:[^()\n]|\([^()\n]*+\))*+)\)"
_PICTURE = re.compile(rf"!{_LABEL}{_PATH}(?:\{{[^{{}}\n]*+\}})?")  # with any size after it
_EMBEDDED = re.compile(r"!\[\[[^\[\]\n]++\]\]")  # as a wiki writes one
_LINK = re.compile(rf"(?<=\]){_PATH}")
_ADDRESS = re.compile(r"/|\.[a-z]\w{1,4}$")


def read(upload: Upload) -> Document:
    text = "\n".join(decode(upload).splitlines()) + "\n"
    details = yaml_block(text)
    # Markdown's "[^1]" footnotes become the "[1]" kind, which are left out of any format.
    source = re.sub(r"(?m)^\[\^[^\]\s]{1,30}\]:", r"\n\\[1\\]", text[len(details) :])
    source = re.sub(r"\[\^[^\]\s]{1,30}\]", r"\\[1\\]", source)
    source = _PICTURE.sub(r"![\1](#)", _EMBEDDED.sub("", source))
    source = _LINK.sub(lambda path: "(#)" if _ADDRESS.search(path[1]) else path[0], source)
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return Document(lines_of_text(details) + lines_of(parse(parser.render(source))))
