"""A YAML block at the top of a text, in whatever format the text was saved."""

import re

from sheets.text.document import Document
from sheets.text.lines import Role, leave_out
from sheets.text.shapes import field

_YAML = re.compile(
    r"\s*+---[ \t]*+\n(?:[\w-]++:.*+\n(?:[\w-]++:.*+\n|[ \t#].*+\n|- .*+\n|\n){0,99}?)"
    r"(?:---|\.\.\.) *\n"
)


def yaml_block(text: str) -> str:
    """Empty if the text does not begin with one."""
    return found[0] if (found := _YAML.match(text)) else ""


def with_details_read(document: Document) -> Document:
    block = yaml_block("".join(f"{line.printed}\n" for line in document.lines[:120]))
    leave_out(document.lines[: block.count("\n")], Role.DETAILS)
    title, author = field(block, "title"), field(block, "author")
    return Document(
        document.lines,
        title or document.title,
        author or document.author,
        bool(title) or document.trusted,
    )
