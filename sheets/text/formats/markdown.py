"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt

from sheets.text.document import Document, split_yaml
from sheets.text.formats.html import lines_of, parse
from sheets.text.formats.plain import decode
from sheets.text.sources import Upload


def read(upload: Upload) -> Document:
    document = split_yaml(decode(upload))
    # Markdown's "[^1]" footnotes become the "[1]" kind, which are left out of any format.
    source = re.sub(r"(?m)^\[\^[^\]\s]{1,30}\]:", r"\n\\[1\\]", document.body)
    source = re.sub(r"\[\^[^\]\s]{1,30}\]", r"\\[1\\]", source)
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return document._replace(body=lines_of(parse(parser.render(source))))
