"""What a material hands back: finished files, in memory, and what to say about them."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from sheets.wording.errors import offered
from sheets.wording.language import ENGLISH, Language
from sheets.wording.lists import clauses
from sheets.wording.messages import Message, Wording
from sheets.wording.terms import FLAGS, Terms

if TYPE_CHECKING:
    from sheets.page.document import Document


class Fact(NamedTuple):
    """A line of a summary. Its `hint` is left out where what it mentions is not on offer."""

    label: Message
    value: Wording
    hint: Message | None = None


@dataclass(frozen=True)
class File:
    """`path` is inside the pack, with forward slashes. `advice` says what to do with it."""

    path: str
    data: bytes
    advice: Message
    pages: int = 0
    two_sided: bool = False
    optional: bool = False  # a hand-out that the lesson can do without
    one_each: bool = False  # or else one copy of it serves the room
    paper: str = ""
    briefing: int = 0  # a guide's first pages, which are enough to play and keep any mystery
    kits: int = 0  # how many tables one copy serves, if each needs its own pages
    document: Document | None = field(default=None, compare=False, repr=False)

    @property
    def is_for_the_teacher(self) -> bool:
        return "teacher" in self.path.split("/")

    @property
    def is_printed(self) -> bool:
        """The reveal is for a projector."""
        return bool(self.pages) and not self.path.endswith("teacher/reveal.pdf")

    @property
    def note(self) -> str:
        """The advice in English."""
        return str(self.advice)


class PrintJob(NamedTuple):
    """A line of a printing list. One that is `cut` has two sheets on each page."""

    file: File
    copies: int = 1
    cut: bool = False

    @property
    def leaves(self) -> int:
        """How much paper it takes."""
        return self.copies * ceil(self.file.pages / (1 + self.file.two_sided))


class Addition(NamedTuple):
    """Marks a pack as more of an earlier one: any whose file at `path` is one of `versions`.

    That pack's other files are still right, apart from the `outdated`.
    """

    path: str
    versions: tuple[bytes, ...]
    outdated: tuple[str, ...]


@dataclass(frozen=True)
class Pack:
    """`folder` is a suggested name for it. Its `facts` are safe to project.

    A tiny model also gives its `working`, and its results, ready for JSON, as `data`.
    `fingerprint` is the same for packs of the same texts, and for no others. `passages` are the
    stretches of them that it uses.
    """

    command: str
    folder: str
    files: tuple[File, ...]
    facts: tuple[Fact, ...]
    working: str = ""
    data: Mapping[str, object] | None = None
    fingerprint: str = ""
    passages: Sequence[Sequence[str]] = ()
    addition: Addition | None = None

    @property
    def summary(self) -> tuple[tuple[str, str], ...]:
        """The facts in English, whatever is printed, so that a program can rely on them."""
        return self.summary_in(ENGLISH)

    def summary_in(self, language: Language, terms: Terms = FLAGS) -> tuple[tuple[str, str], ...]:
        def said(fact: Fact) -> str:
            hints = offered((fact.hint,), terms) if fact.hint else []
            return language.plain(clauses(fact.value, *hints), terms)

        return tuple((language.plain(fact.label), said(fact)) for fact in self.facts)

    def __getitem__(self, path: str) -> File:
        return {file.path: file for file in self.files}[path]


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """Each file's own name, or its whole path where another has that name too."""
    names = {path: path.rpartition("/")[2] for path in paths}
    uses = Counter(names.values())
    return {path: name if uses[name] == 1 else path for path, name in names.items()}


def fingerprint_of(passages: Iterable[Iterable[str]]) -> str:
    """Tells texts apart without naming them."""
    return hashlib.sha256("\n".join(map(" ".join, passages)).encode()).hexdigest()[:16]


def folder_name(title: str, kind: str) -> str:
    """A name that is safe on any system: "The Hen / Part 2" gives "the-hen-part-2-sheets"."""
    letters = (c for c in title.lower() if c not in "'’")
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return "-".join(filter(None, ["-".join(words)[:40].strip("-"), kind]))
