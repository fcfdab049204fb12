"""What a material hands back: its files, as yet unpainted, and what to say about them."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from sheets.materials.files import Audience, File
from sheets.wording.errors import offered
from sheets.wording.language import ENGLISH, Language
from sheets.wording.lists import clauses
from sheets.wording.messages import Message, Wording
from sheets.wording.terms import FLAGS, Terms


class Fact(NamedTuple):
    """A line of a summary. Its `hint` is left out where what it mentions is not on offer."""

    label: Wording
    value: Wording
    hint: Message | None = None


class Held(NamedTuple):
    """A saved pack that `command` made. A new pack was to go to the folder `place` within it."""

    folder: Path
    command: str
    place: str = ""


class Changes(NamedTuple):
    """What adds to a saved pack: the files to write, and the paths of those that are `outdated`."""

    files: Sequence[File]
    outdated: Sequence[str]


class Addition(NamedTuple):
    """How a pack that keeps a deal's sheets joins a saved pack of that deal.

    `changes` gives None for any other pack. It is told whether the user named the folder.
    `home` is the folder that the deal was read from.
    """

    changes: Callable[[Held, bool], Changes | None]
    home: Path | None


@dataclass(frozen=True)
class Pack:
    """`folder` is a suggested name for it. Its `facts` are safe to project.

    A tiny model also gives its `working`, and its results, ready for JSON, as `data`.
    `fingerprint` is the same for packs of the same texts, and for no others. `passages` are the
    stretches of them that it uses.

    One that deals a stored deal's passages again is `dealt_again_from` the bytes of a deal.json,
    which must not be lost.
    """

    command: str
    folder: str
    files: tuple[File, ...]
    facts: tuple[Fact, ...]
    working: str = ""
    data: Mapping[str, object] | None = None
    fingerprint: str = ""
    passages: Sequence[Sequence[str]] = ()
    is_secret: bool = False
    addition: Addition | None = field(default=None, compare=False, repr=False)
    dealt_again_from: bytes = field(default=b"", repr=False)

    def painted(self) -> Pack:
        """Lists come last, when the pages of what they list have been counted by painting it."""
        in_turn = sorted(self.files, key=lambda file: file.role.audience is Audience.COPY_SHOP)
        done = {file.path: file.painted() for file in in_turn}
        return replace(self, files=tuple(done[file.path] for file in self.files))

    @property
    def summary(self) -> tuple[tuple[str, str], ...]:
        """The facts in English, whatever is printed, so that a program can rely on them."""
        return self.summary_in(ENGLISH)

    def summary_in(self, language: Language, terms: Terms = FLAGS) -> tuple[tuple[str, str], ...]:
        def said(fact: Fact) -> str:
            hints = offered((fact.hint,), terms) if fact.hint else []
            return language.plain(clauses(fact.value, *hints), terms.name)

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
