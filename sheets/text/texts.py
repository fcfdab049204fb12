"""A text as every later stage knows it."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sheets.script.directions import without_isolates
from sheets.script.marks import MARKS
from sheets.text.lines import Line
from sheets.text.sources import secret_name
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg, plural

_LONGEST_TITLE = 150  # characters


@dataclass(frozen=True)
class Text:
    """The title and author of a `mystery` are for the teacher's pages alone.

    `lines` are all of its file's, and `line_of` has each token's place among them.
    One from a pack's deal.json has that pack's context, and its colours' names by word.
    """

    title: str
    author: str
    tokens: tuple[str, ...]
    mystery: bool = False
    dealt_context: int = 0
    language: str = ""
    dealt_colours: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    lines: Sequence[Line] = field(default=(), compare=False, repr=False)
    line_of: Sequence[int] = field(default=(), compare=False, repr=False)

    def part(self, start: int | None, end: int | None) -> Text:
        return replace(self, tokens=self.tokens[start:end], line_of=self.line_of[start:end])


def is_mystery(texts: Sequence[Text]) -> bool:
    return any(text.mystery for text in texts)


def require_pairs(texts: Sequence[Text], context: int) -> None:
    """Refuse a text too short to have a word after a word."""
    for number, text in enumerate(texts, 1):
        words = sum(token not in MARKS for token in text.tokens[:1000])
        if words <= context:
            which = msg("The text") if len(texts) == 1 else msg("Text %(number)s", number=number)
            cause = plural(
                "%(text)s has only %(count)s word, and a pair takes %(least)s",
                "%(text)s has only %(count)s words, and a pair takes %(least)s",
                words,
                text=secret_name(number) if text.mystery else which,
                least=context + 1,
            )
            raise SheetsError(cause, msg("use a longer text"))


def one_line(label: str, longest: int = _LONGEST_TITLE) -> str:
    """A title or the like, fit to print."""
    label = without_isolates(label)
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in label)
    line = unicodedata.normalize("NFC", " ".join("".join(printable).split()))
    return line if len(line) <= longest else line[: longest - 1] + "…"
