"""Making the packs, on every core."""

import gc
import os
import signal
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

from sheets import second_core
from sheets.api import make
from sheets.batch.jobs import Job
from sheets.errors import SheetsError
from sheets.folder import save
from sheets.text.tokens import load_tokenizer

_MOST_WORKERS = 61  # Windows allows no more


@dataclass(frozen=True)
class Outcome:
    """What became of a row: the pages of each PDF in its pack, or its problems."""

    job: Job
    problems: tuple[str, ...] = ()
    pages: dict[str, int] = field(default_factory=dict)


def run_jobs(jobs: Sequence[Job], out: Path, force: bool = False) -> Generator[Outcome, None, None]:
    """An outcome for each job, as it finishes. Closing this waits for the packs in hand."""
    yield from (Outcome(job, job.problems) for job in jobs if job.problems)
    good = [job for job in jobs if not job.problems]
    if not good:
        return
    _make_folder(out)
    load_tokenizer()  # once, for workers that start as copies of this process
    workers = min(len(good), os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        waiting = {pool.submit(_make_one, job, out, force): job for job in good}
        for future in as_completed(waiting):
            job = waiting.pop(future)
            try:
                yield future.result()
            except (BrokenExecutor, MemoryError):
                yield Outcome(job, ("The computer ran out of memory or stopped it: run it again.",))
            except Exception as error:  # a fault of ours in one row must not cost the others
                yield Outcome(job, (f"sheets itself failed ({error!r}): please report it.",))
    finally:
        pool.shutdown(cancel_futures=True)


def _make_folder(out: Path) -> None:
    # Made once, here, so that no worker's failure removes it from under another.
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SheetsError(
            f"Cannot write to {out} ({error.strerror}): choose another folder with --out.", "out"
        ) from None


def _start_worker() -> None:
    second_core.allow(False)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, finish the pack in hand
    gc.freeze()  # the imports need never be searched for garbage


def _make_one(job: Job, out: Path, force: bool) -> Outcome:
    folder = out / job.folder
    try:
        if folder.exists() and folder.resolve().parent != out.resolve():
            raise SheetsError(
                f"{folder} is a link to somewhere else: remove it, or use another name."
            )
        pack = make(job.texts, job.options)
        save(pack, folder, force=force)
    except SheetsError as error:
        return Outcome(job, (str(error),))
    return Outcome(job, pages={file.path: file.pages for file in pack.files if file.pages})
