"""Finding the bytes behind a TEXT argument: a file, standard input or a bundled story."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path

from sheets.constants import bundled, limits
from sheets.text.remedies import SAVE_A_PART
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Message, Wording, msg

SEE_THE_STORIES = msg("run %(examples)s for the bundled stories", examples=Command("examples"))


@dataclass(frozen=True)
class Upload:
    """A file's contents, already in memory. `name` is never opened."""

    name: str
    data: bytes
    alias: Wording = ""  # for a name that is a secret

    @property
    def label(self) -> Wording:
        """What messages call it."""
        return self.alias or self.name


type Source = str | PathLike[str] | Upload
type Sources = Source | Sequence[Source]


def as_sources(given: Sources) -> Sequence[Source]:
    return [given] if isinstance(given, str | PathLike | Upload) else given


def stories() -> dict[str, Path]:
    """The bundled stories by name. A story's folder is its group."""
    return {path.stem: path for path in sorted(bundled.EXAMPLES.glob("*/*.txt"))}


def title_and_story(bundled_path: Path) -> tuple[str, str]:
    title, _, story = bundled_path.read_text("utf-8").partition("\n")
    return title, story


def groups() -> dict[str, list[Path]]:
    """The bundled stories by group."""
    found: dict[str, list[Path]] = {}
    for path in stories().values():
        found.setdefault(path.parent.name, []).append(path)
    return found


def bundled_paths(name: str) -> list[Path]:
    """The story or the group of stories with this name or title; empty if there is none."""
    return list(_bundled_by_name().get(_hyphenated(name), ()))


@cache
def _bundled_by_name() -> dict[str, list[Path]]:
    found = groups()
    for name, path in stories().items():
        title, _ = title_and_story(path)
        found[name] = found[_hyphenated(title)] = [path]
    return found


def _hyphenated(name: str) -> str:
    return "-".join(name.lower().split())


def secret_name(number: int) -> Message:
    """What a mystery's messages call its text in that place."""
    return msg("Mystery text %(number)s", number=number)


def fetch(source: Source, alias: Wording = "") -> list[Upload]:
    """The contents of `source`. Only a bundled group gives more than one.

    With an `alias`, no message names the file.
    """
    if isinstance(source, Upload):
        found = [source]
    elif source == "-":
        found = [Upload("standard input", sys.stdin.buffer.read(limits.FILE_BYTES + 1))]
    else:
        found = _from_disk(source, alias)
    found = [replace(upload, alias=alias) for upload in found]
    for upload in found:
        if len(upload.data) > limits.FILE_BYTES:
            raise SheetsError(
                msg(
                    "%(file)s is over the limit of %(most)s MB",
                    file=upload.label,
                    most=limits.FILE_BYTES // 1_000_000,
                ),
                SAVE_A_PART,
            )
    return found


def not_found(name: object, alias: Wording) -> Message:
    if alias:
        return msg("%(text)s is no file or bundled story", text=alias)
    return msg('There is no file or bundled story called "%(name)s"', name=name)


def _from_disk(source: str | PathLike[str], alias: Wording) -> list[Upload]:
    path = Path(source)
    try:
        named = bundled_paths(source) if isinstance(source, str) and not path.is_file() else []
        if not named and path.is_dir():
            raise SheetsError(
                msg("%(file)s is a folder", file=alias or path), msg("name a file inside it")
            )
        return [_read(each) for each in named or [path]]
    except FileNotFoundError, ValueError:
        raise SheetsError(
            not_found(source, alias), msg("check the spelling"), SEE_THE_STORIES
        ) from None
    except OSError as error:
        raise SheetsError(
            msg("%(file)s cannot be read (%(reason)s)", file=alias or path, reason=error.strerror),
            msg("check that you can open it"),
            msg("use a copy"),
        ) from None


def _read(path: Path) -> Upload:
    with path.open("rb") as file:
        return Upload(path.name, file.read(limits.FILE_BYTES + 1))
