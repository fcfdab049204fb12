"""What the rules work on, and what a rule is."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.text.document import Document
from sheets.text.lines import Line, Role


@dataclass
class Finding:
    """`file_name` has no ending. The other titles and authors are those it also goes by."""

    document: Document
    file_name: str
    title: str
    author: str
    is_gutenbergs: bool = False
    other_titles: list[str] = field(default_factory=list)
    other_authors: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return self.document.lines

    @property
    def is_timed(self) -> bool:
        roles = (role for line in self.lines for _, role in (("", line.role), *line.cuts))
        return Role.TIME in roles


class Rule(NamedTuple):
    """In its `example`, what this rule alone takes out stands between « and ».

    "…" there stands for some paragraphs of a story.
    """

    name: str
    reason: str
    example: str
    apply: Callable[[Finding], None]
    is_for_mysteries: bool = False


def on_lines(mark: Callable[[list[Line]], None]) -> Callable[[Finding], None]:
    return lambda finding: mark(finding.lines)
