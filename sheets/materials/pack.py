"""What a material hands back: finished files, in memory, and what to say about them."""

import hashlib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class File:
    """`path` is inside the pack, with forward slashes. `note` says what to do with it."""

    path: str
    data: bytes
    note: str
    pages: int = 0


@dataclass(frozen=True)
class Pack:
    """`folder` is a suggested name for it. `summary` is labelled lines, safe to project.

    A tiny model also gives its `working`, and its results, ready for JSON, as `data`.
    `fingerprint` is the same for packs of the same texts, and for no others.
    """

    command: str
    folder: str
    files: tuple[File, ...]
    summary: tuple[tuple[str, str], ...]
    working: str = ""
    data: Mapping[str, object] | None = None
    fingerprint: str = ""

    def __getitem__(self, path: str) -> File:
        return {file.path: file for file in self.files}[path]


def fingerprint_of(passages: Iterable[Iterable[str]]) -> str:
    """Tells texts apart without naming them."""
    return hashlib.sha256("\n".join(map(" ".join, passages)).encode()).hexdigest()[:16]


def folder_name(title: str, kind: str) -> str:
    """A name that is safe on any system: "The Hen / Part 2" gives "the-hen-part-2-sheets"."""
    letters = (c for c in title.lower() if c not in "'’")
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return "-".join(filter(None, ["-".join(words)[:40].strip("-"), kind]))
