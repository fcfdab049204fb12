"""Changing several files of a folder together, whatever stops the program.

New files are staged in a hidden folder with a plan that lists them. Old files are moved in
beside them, the new ones are moved out, and the plan is deleted. So a plan that still exists
marks an unfinished swap, and `_settle` takes it back: at once, or in the next run.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sheets.saving.record import checksum, exists, is_inside, is_unchanged

_LOCK = ".writing.lock"
_PLAN = "plan.json"
_STAGING = ".writing-" + 8 * "[0-9a-f]"


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Wait for any other run to finish with the folder, and undo what a killed one left."""
    from filelock import FileLock

    with (
        _made_while_needed([folder]),
        FileLock(folder / _LOCK),
        _surely_followed_by(lambda: _unlock(folder)),
    ):
        for staging in folder.glob(_STAGING):
            _settle(staging)
        yield


def _unlock(folder: Path) -> None:
    with suppress(OSError):  # on Windows, releasing the lock removes it
        (folder / _LOCK).unlink()


@contextmanager
def _surely_followed_by(tidy: Callable[[], None]) -> Iterator[None]:
    """Unlike `finally`, this begins again if Ctrl-C comes in the middle of the tidying."""
    try:
        yield
        tidy()
    except BaseException:
        tidy()
        raise


def swap(folder: Path, new: Mapping[str, bytes], old: Sequence[str]) -> None:
    """Remove the `old` files and write the `new`. The caller has sole use of the folder."""
    # Not mkdtemp: on Windows, files made inside would stay readable by their owner alone.
    staging = folder / f".writing-{os.urandom(4).hex()}"
    with (
        _made_while_needed((folder / path).parent for path in new),
        _surely_followed_by(lambda: _settle(staging)),
    ):
        for path, data in new.items():
            _with_parent(staging / "new" / path).write_bytes(data)
        (staging / _PLAN).write_text(json.dumps({p: checksum(data) for p, data in new.items()}))
        for path in old:
            (folder / path).rename(_with_parent(staging / "old" / path))
        for path in new:
            (staging / "new" / path).rename(folder / path)
        (staging / _PLAN).unlink()
    for path in old:
        for emptied in Path(path).parents[:-1]:
            _remove_if_empty(folder / emptied)


def _settle(staging: Path) -> None:
    """Take back an unfinished swap, sparing any file that has been edited since."""
    folder, old = staging.parent, staging / "old"
    if plan := _read_plan(staging):
        for path, written in plan.items():
            if not exists(staging / "new" / path) and is_unchanged(folder / path, written):
                (folder / path).rename(_with_parent(staging / "new" / path))
        for kept in [each for each in old.rglob("*") if not each.is_dir()]:
            if not exists(home := folder / kept.relative_to(old)):
                kept.rename(_with_parent(home))
        (staging / _PLAN).unlink()
    shutil.rmtree(staging, ignore_errors=True)


def _read_plan(staging: Path) -> dict[str, str]:
    try:
        plan = json.loads((staging / _PLAN).read_bytes())
        return {path: written for path, written in plan.items() if is_inside(path)}
    except FileNotFoundError, ValueError, AttributeError:
        return {}  # nothing is moved until the plan is whole


def _with_parent(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def _made_while_needed(folders: Iterable[Path]) -> Iterator[None]:
    """Make those that are missing, and remove them again if the block leaves them empty."""
    with ExitStack() as afterwards:
        for folder in folders:
            for missing in reversed([p for p in (folder, *folder.parents) if not p.exists()]):
                afterwards.callback(_remove_if_empty, missing)
                missing.mkdir(exist_ok=True)
        yield


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError, ValueError):
        folder.rmdir()
