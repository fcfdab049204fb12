"""Writing a pack to a folder: all of it or none, and never over someone else's file.

A hidden record in the folder lists what was written there, by which command, with a checksum.
A file that is not listed, or that has changed since, belongs to the user.
"""

import contextlib
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from sheets.errors import SheetsError
from sheets.materials.product import Pack

_RECORD = "teacher/.written.json"


def save(pack: Pack, out: str | os.PathLike[str] | None = None, *, force: bool = False) -> Path:
    """Write `pack` to `out`, or to its suggested folder, replacing an earlier pack of its kind.

    `force` also lets it replace files that this program did not write. Returns the folder.
    """
    folder = _folder_for(pack, out)
    contents = {file.path: file.data for file in pack.files}
    try:
        record = _read_record(folder)
        earlier = _written_by(pack.command, record)
        replaced = [p for p in dict.fromkeys([*contents, *earlier]) if _exists(folder / p)]
        for path in replaced:
            _check_ours(folder / path, pack.command, record.get(path), force)
        record = {path: entry for path, entry in record.items() if path not in earlier}
        record |= {path: (pack.command, _checksum(data)) for path, data in contents.items()}
        contents[_RECORD] = json.dumps(record, indent=1, sort_keys=True).encode()
        _swap(folder, contents, replaced + [_RECORD] * _exists(folder / _RECORD))
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else "not a possible name here"
        raise SheetsError(
            f"Cannot write to {folder} ({why}): close any of its files that are open, "
            "or choose another folder with --out.",
            "out",
        ) from None
    return folder


def left_over(pack: Pack, out: str | os.PathLike[str] | None) -> list[str]:
    """The files of an earlier pack that saving this one would remove and not replace."""
    try:
        record = _read_record(_folder_for(pack, out))
    except OSError:
        return []  # saving will say what is wrong
    new = {file.path for file in pack.files}
    return [path for path in _written_by(pack.command, record) if path not in new]


def _written_by(command: str, record: Mapping[str, tuple[str, str]]) -> list[str]:
    return [path for path, (writer, _) in record.items() if writer == command]


def _folder_for(pack: Pack, out: str | os.PathLike[str] | None) -> Path:
    # Outside a UTF-8 locale, a title's letters may have no spelling on disk.
    suggested = pack.folder.encode(sys.getfilesystemencoding(), "ignore")
    return Path(os.fsdecode(suggested).lstrip("-") if out is None else out)


def _exists(path: Path) -> bool:
    return path.is_symlink() or path.exists()


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_record(folder: Path) -> dict[str, tuple[str, str]]:
    try:
        entries = json.loads((folder / _RECORD).read_bytes())
        return {
            path: (command, checksum)
            for path, (command, checksum) in entries.items()
            if not Path(path).anchor and ".." not in Path(path).parts
        }
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}  # without a sound record, every file counts as the user's


def _check_ours(path: Path, command: str, entry: tuple[str, str] | None, force: bool) -> None:
    if path.is_dir():
        raise SheetsError(f"{path} is a folder: move it, or choose another --out.", "out")
    if force:
        return
    if entry is None:
        why = "was not made by sheets"
    elif entry[0] != command:  # replacing it would leave that command's key wrong
        why = f'belongs with the files that "sheets {entry[0]}" made'
    elif not path.is_file() or _checksum(path.read_bytes()) != entry[1]:
        why = "has been changed since it was made"
    else:
        return
    raise SheetsError(
        f"{path} {why}: choose another folder with --out, or add --force to replace it.", "out"
    )


def _swap(folder: Path, contents: Mapping[str, bytes], old: Sequence[str]) -> None:
    """Write beside the target, then rename; any failure or interrupt undoes each step."""
    with contextlib.ExitStack() as undo:
        for parent in dict.fromkeys((folder / path).parent for path in contents):
            for missing in reversed([p for p in (parent, *parent.parents) if not p.exists()]):
                undo.callback(_remove_if_empty, missing)
                missing.mkdir(exist_ok=True)
        # Not mkdtemp: on Windows, files made inside would stay readable by their owner alone.
        staging = folder / f".writing-{os.urandom(4).hex()}"
        undo.callback(_discard, staging)
        staging.mkdir()
        moves = [(folder / path, staging / f"old-{index}") for index, path in enumerate(old)]
        for index, (path, data) in enumerate(contents.items()):
            (staging / f"new-{index}").write_bytes(data)
            moves.append((staging / f"new-{index}", folder / path))
        for source, target in moves:
            undo.callback(_move_back, source, target)
            source.rename(target)
        undo.pop_all()
    shutil.rmtree(staging, ignore_errors=True)


def _move_back(source: Path, target: Path) -> None:
    if not _exists(source):
        target.rename(source)


def _discard(staging: Path) -> None:
    """An old file that could not be moved back is left here, not lost."""
    for new in staging.glob("new-*"):
        new.unlink()
    _remove_if_empty(staging)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError, ValueError):
        folder.rmdir()
