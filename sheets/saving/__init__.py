"""Writing a pack to a folder: all of it or none, and never over someone else's file."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sheets.constants.paths import DEAL_PATH, RECORD
from sheets.materials.files import File
from sheets.materials.pack import Held, Pack
from sheets.saving.record import (
    Written,
    checksum,
    exists,
    is_unchanged,
    owner_of,
    read_record,
    record_bytes,
    written_by_a_larger_pack,
)
from sheets.saving.swapping import sole_use_of, swap
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Message, Setting, msg

type Out = str | os.PathLike[str] | None

ANOTHER_FOLDER = msg("choose another folder with %(out)s", out=Setting("out"))
REPLACE_IT = msg("add %(force)s to replace it", force=Setting("force"))


class Saved(NamedTuple):
    """`files` were written to `folder`, and perhaps `added` to a pack that was there.

    Of an earlier pack's files that the new one lacks, the edited ones are `kept`.
    """

    folder: Path
    files: Sequence[File]
    removed: tuple[str, ...]
    kept: tuple[str, ...]
    added: bool = False


def save(pack: Pack, out: Out = None, *, force: bool = False) -> Path:
    """Write `pack` to `out`, replacing an earlier pack of its kind, and return the folder.

    Without `out` it goes to its suggested folder, numbered if another text's pack is there.
    A pack that keeps the sheets of a deal.json is added to a saved pack of that deal.
    `force` also lets it replace files that this program did not write.
    """
    return write_pack(pack, out, force).folder


def write_pack(pack: Pack, out: Out, force: bool) -> Saved:
    """`save`, with an account of what became of the earlier pack."""
    if out is None and pack.addition and (home := pack.addition.home):
        with _faults_explained(home):
            if saved := _add(pack, home, force, is_named=False):
                return saved
    folders = _default_folders(pack) if out is None else iter([Path(out)])
    while True:
        with _faults_explained(folder := next(folders)):
            if saved := _add(pack, folder, force, is_named=out is not None):
                return saved
            with sole_use_of(folder):
                record = read_record(folder)
                if out is not None or not _holds_another(folder, record, pack):
                    return _replace(folder, record, pack, force)


@contextmanager
def _faults_explained(folder: Path) -> Iterator[None]:
    try:
        yield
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


def _holds_another(folder: Path, record: Mapping[str, Written], pack: Pack) -> bool:
    return _would_lose_its_deal(folder, record, pack) or any(
        written.command == pack.command
        and written.fingerprint != pack.fingerprint
        and exists(folder / path)
        for path, written in record.items()
    )


def _would_lose_its_deal(folder: Path, record: Mapping[str, Written], pack: Pack) -> bool:
    """Whether the pack was dealt again from a deal.json that it would replace."""
    if not pack.dealt_again_from:
        return False
    source = checksum(pack.dealt_again_from)
    own = (path for path, written in record.items() if written.command == pack.command)
    return any(is_unchanged(folder / path, source) for path in own)


def _add(pack: Pack, place: Path, force: bool, is_named: bool) -> Saved | None:
    """None if that is not where a saved pack of the same deal is."""
    if not (pack.addition and (found := owner_of(place, DEAL_PATH))):
        return None
    folder, within = found
    with sole_use_of(folder):
        record = read_record(folder)
        if not (deal := record.get(within + DEAL_PATH)):
            return None
        if not (changes := pack.addition.changes(Held(folder, deal.command, within), is_named)):
            return None

        def is_news(file: File) -> bool:
            """One that would be written as it was before may have been edited since."""
            written = record.get(file.path)
            is_same = written and written.checksum == checksum(file.data)
            return force or not (is_same and exists(folder / file.path))

        files = list(filter(is_news, changes.files))
        earlier = [*(file.path for file in files), *changes.outdated]
        return _write(folder, record, files, earlier, deal, force)._replace(added=True)


def _replace(folder: Path, record: Mapping[str, Written], pack: Pack, force: bool) -> Saved:
    if _would_lose_its_deal(folder, record, pack) and not force:
        cause = msg("%(folder)s holds the printed deal, and this is a new one", folder=folder)
        raise SheetsError(cause, ANOTHER_FOLDER, REPLACE_IT, option="out")
    earlier = [path for path, written in record.items() if written.command == pack.command]
    mark = Written(pack.command, "", pack.fingerprint)
    return _write(folder, record, pack.painted().files, earlier, mark, force)


def _write(
    folder: Path,
    record: Mapping[str, Written],
    files: Sequence[File],
    earlier: Sequence[str],
    mark: Written,
    force: bool,
) -> Saved:
    """The files take the place of the `earlier` ones, and are recorded with that `mark`."""
    new = {file.path: file.data for file in files}
    replaced = [path for path in new if exists(folder / path)]
    for path in replaced:
        written = record.get(path) or written_by_a_larger_pack(folder, path)
        _check_ours(folder / path, mark.command, written, force)
    left_over = [p for p in earlier if p in record and p not in new and exists(folder / p)]
    removed = [path for path in left_over if is_unchanged(folder / path, record[path].checksum)]
    kept = [path for path in left_over if path not in removed]

    checksums = {path: record[path].checksum for path in kept}
    checksums |= {path: checksum(data) for path, data in new.items()}
    others = {path: each for path, each in record.items() if path not in earlier}
    ours = {path: mark._replace(checksum=each) for path, each in checksums.items()}
    new[RECORD] = record_bytes(others | ours)
    if exists(folder / RECORD):
        replaced.append(RECORD)
    swap(folder, new, old=replaced + removed)
    return Saved(folder, files, tuple(removed), tuple(kept))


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
