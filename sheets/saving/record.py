"""The hidden record of what was written to a folder.

A file that it does not list, or that has changed since, belongs to the user.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

RECORD = "teacher/.written.json"


class Written(NamedTuple):
    """`fingerprint` is that of the pack's texts. Release 0.1.0 stored none."""

    command: str
    checksum: str
    fingerprint: str = ""


def read_record(folder: Path) -> dict[str, Written]:
    try:
        entries = json.loads((folder / RECORD).read_bytes())
        return {path: Written(*entry) for path, entry in entries.items() if is_inside(path)}
    except FileNotFoundError, ValueError, TypeError, AttributeError:
        return {}  # without a sound record, every file counts as the user's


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
