"""The hidden record of what was written to a folder.

A file that it does not list, or that has changed since, belongs to the user.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheets.constants.paths import RECORD


class Written(NamedTuple):
    """`fingerprint` is that of the pack's texts. Release 0.1.0 stored none."""

    command: str
    checksum: str
    fingerprint: str = ""


def read_record(folder: Path) -> dict[str, Written]:
    try:
        entries = json.loads((folder / RECORD).read_bytes())
        return {path: Written(*entry) for path, entry in entries.items() if is_inside(path)}
    except FileNotFoundError, NotADirectoryError, ValueError, TypeError, AttributeError:
        return {}  # without a sound record, every file counts as the user's


def owner_of(place: Path, path: str) -> tuple[Path, str] | None:
    """The folder whose record lists that file of `place`, and where `place` is within it.

    A lesson's folder is recorded by the course that it is in.
    """
    whole = place.resolve()
    for folder, within in ((place, ""), (whole.parent, f"{whole.name}/")):
        if within + path in read_record(folder):
            is_nearer = within and place.name == whole.name and not place.is_symlink()
            return (place.parent if is_nearer else folder), within
    return None


def written_by_a_larger_pack(place: Path, path: str) -> Written | None:
    found = owner_of(place, path)
    return read_record(found[0]).get(found[1] + path) if found else None


def record_bytes(record: Mapping[str, Written]) -> bytes:
    return json.dumps(record, indent=1, sort_keys=True).encode()


def is_inside(path: str) -> bool:
    return not Path(path).anchor and ".." not in Path(path).parts


def exists(path: Path) -> bool:
    return path.is_symlink() or path.exists()


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_unchanged(path: Path, written: str) -> bool:
    return path.is_file() and checksum(path.read_bytes()) == written
