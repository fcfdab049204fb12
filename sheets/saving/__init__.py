"""Writing a pack to a folder: all of it or none, and never over someone else's file."""

import os
import sys
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sheets.materials.pack import Pack
from sheets.saving.record import (
    RECORD,
    Written,
    checksum,
    exists,
    is_unchanged,
    read_record,
    record_bytes,
)
from sheets.saving.swapping import sole_use_of, swap
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Message, Setting, msg

type Out = str | os.PathLike[str] | None

ANOTHER_FOLDER = msg("choose another folder with %(out)s", out=Setting("out"))
REPLACE_IT = msg("add %(force)s to replace it", force=Setting("force"))


class Saved(NamedTuple):
    """Of an earlier pack's files that the new one lacks, the edited ones are `kept`."""

    folder: Path
    removed: tuple[str, ...]
    kept: tuple[str, ...]


def save(pack: Pack, out: Out = None, *, force: bool = False) -> Path:
    """Write `pack` to `out`, replacing an earlier pack of its kind, and return the folder.

    Without `out` it goes to its suggested folder, numbered if another text's pack is there.
    `force` also lets it replace files that this program did not write.
    """
    return write_pack(pack, out, force).folder


def write_pack(pack: Pack, out: Out, force: bool) -> Saved:
    """`save`, with an account of what became of the earlier pack."""
    folders = _default_folders(pack) if out is None else iter([Path(out)])
    while True:
        folder = next(folders)
        try:
            with sole_use_of(folder):
                record = read_record(folder)
                if out is not None or not _holds_another_text(folder, record, pack):
                    return _replace(folder, record, pack, force)
        except (OSError, ValueError) as error:
            raise SheetsError(
                cannot_write(folder, error),
                msg("close any of its files that are open"),
                ANOTHER_FOLDER,
                option="out",
            ) from None


def cannot_write(path: Path, error: OSError | ValueError) -> Message:
    reason = error.strerror if isinstance(error, OSError) else msg("not a possible name here")
    return msg("Cannot write to %(path)s (%(reason)s)", path=path, reason=reason)


def _default_folders(pack: Pack) -> Iterator[Path]:
    # Outside a UTF-8 locale, a title's letters may have no spelling on disk.
    name = os.fsdecode(pack.folder.encode(sys.getfilesystemencoding(), "ignore")).lstrip("-")
    yield Path(name)
    yield from (Path(f"{name}-{number}") for number in count(2))


def _holds_another_text(folder: Path, record: Mapping[str, Written], pack: Pack) -> bool:
    return not _adds_to(record, pack) and any(
        written.command == pack.command
        and written.fingerprint != pack.fingerprint
        and exists(folder / path)
        for path, written in record.items()
    )


def _adds_to(record: Mapping[str, Written], pack: Pack) -> Written | None:
    """The file that shows `pack` to be more of the one that is there, if it is."""
    if pack.addition and (written := record.get(pack.addition.path)):
        return written if written.checksum in map(checksum, pack.addition.versions) else None
    return None


def _replace(folder: Path, record: Mapping[str, Written], pack: Pack, force: bool) -> Saved:
    new = {file.path: file.data for file in pack.files}
    replaced = [path for path in new if exists(folder / path)]
    for path in replaced:
        _check_ours(folder / path, pack.command, record.get(path), force)
    earlier = {path: each for path, each in record.items() if each.command == pack.command}
    fingerprint = pack.fingerprint
    if pack.addition and (same := _adds_to(record, pack)):
        fingerprint = same.fingerprint or fingerprint
        earlier = {p: each for p, each in earlier.items() if p in (*new, *pack.addition.outdated)}
    left_over = [path for path in earlier if path not in new and exists(folder / path)]
    removed = [path for path in left_over if is_unchanged(folder / path, earlier[path].checksum)]
    kept = [path for path in left_over if path not in removed]

    checksums = {path: earlier[path].checksum for path in kept}
    checksums |= {path: checksum(data) for path, data in new.items()}
    others = {path: each for path, each in record.items() if path not in earlier}
    ours = {path: Written(pack.command, c, fingerprint) for path, c in checksums.items()}
    new[RECORD] = record_bytes(others | ours)
    if exists(folder / RECORD):
        replaced.append(RECORD)
    swap(folder, new, old=replaced + removed)
    return Saved(folder, tuple(removed), tuple(kept))


def _check_ours(path: Path, command: str, written: Written | None, force: bool) -> None:
    if path.is_dir():
        raise SheetsError(
            msg("%(file)s is a folder", file=path), msg("move it"), ANOTHER_FOLDER, option="out"
        )
    if force:
        return
    if written is None:
        cause = msg("%(file)s was not made by sheets", file=path)
    elif written.command != command:  # replacing it would leave that command's key wrong
        cause = msg(
            "%(file)s belongs with the files that %(command)s made",
            file=path,
            command=Command(written.command),
        )
    elif not is_unchanged(path, written.checksum):
        cause = msg("%(file)s has been changed since it was made", file=path)
    else:
        return
    raise SheetsError(cause, ANOTHER_FOLDER, REPLACE_IT, option="out")
