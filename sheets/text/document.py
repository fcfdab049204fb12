"""What a file turns out to hold."""

import re
from typing import NamedTuple

from sheets.text.lines import field

_YAML = re.compile(
    r"\s*+---[ \t]*+\n([\w-]++:.*+\n(?:[\w-]++:.*+\n|[ \t#].*+\n|- .*+\n|\n){0,99}?)"
    r"(?:---|\.\.\.) *\n"
)


class Document(NamedTuple):
    """`body` is plain lines, with "# " before each heading that its format marked."""

    body: str
    title: str = ""
    author: str = ""


def split_yaml(text: str) -> Document:
    """Take off a YAML block, keeping its title and author."""
    text = "\n".join(text.lstrip("\ufeff").splitlines()) + "\n"
    if block := _YAML.match(text):
        return Document(text[block.end() :], field(block[1], "title"), field(block[1], "author"))
    return Document(text)
