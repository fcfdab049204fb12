"""Making the packs, on every core."""

import gc
import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sheets.api.building import make
from sheets.batch import worker
from sheets.batch.jobs import ANOTHER_NAME, Job
from sheets.materials.pack import Fact
from sheets.materials.parts.common import LEFT_OUT
from sheets.saving import ANOTHER_FOLDER, Saved, cannot_write, write_pack
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

_MOST_WORKERS = 61  # Windows allows no more
_STOPPED = SheetsError(msg("The computer ran out of memory or stopped it"), msg("run it again"))


@dataclass(frozen=True)
class Outcome:
    """What became of a row: the pages of each PDF in its pack, or its problems."""

    job: Job
    problems: tuple[SheetsError, ...] = ()
    pages: dict[str, int] = field(default_factory=dict)
    saved: Saved | None = None
    to_print: tuple[str, ...] = ()  # the paths of the files that the game needs
    left_out: tuple[Fact, ...] = ()


def run_jobs(jobs: Sequence[Job], out: Path, force: bool = False) -> Generator[Outcome]:
    """An outcome for each job, as it finishes. Closing this waits for the packs in hand."""
    yield from (Outcome(job, job.problems) for job in jobs if job.problems)
    waiting = deque(job for job in jobs if not job.problems)
    if not waiting:
        return
    _make_folder(out)
    work = partial(_make_one, out=out, force=force)
    while waiting:
        interrupted = yield from _until_a_worker_dies(waiting, work)
        # There is no telling whose worker it was, so each of these gets a second try, alone.
        for job in interrupted:
            if (yield from _until_a_worker_dies(deque([job]), work)):
                yield Outcome(job, (_STOPPED,))


def _until_a_worker_dies(
    waiting: deque[Job], work: Callable[[Job], Outcome]
) -> Generator[Outcome, None, list[Job]]:
    """Takes jobs from `waiting`. Returns those that a worker's death cut short."""
    workers = min(len(waiting), os.process_cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=worker.start)
    in_hand: dict[Future[Outcome], Job] = {}
    interrupted: list[Job] = []
    try:
        while in_hand or (waiting and not interrupted):
            while waiting and not interrupted and len(in_hand) < 2 * workers:
                job = waiting.popleft()
                try:
                    in_hand[pool.submit(work, job)] = job
                except BrokenExecutor:
                    interrupted.append(job)
            for future in wait(in_hand, return_when=FIRST_COMPLETED).done:
                job = in_hand.pop(future)
                try:
                    yield future.result()
                except BrokenExecutor:
                    interrupted.append(job)
                except MemoryError:
                    yield Outcome(job, (_STOPPED,))
                except Exception as error:  # a fault of ours in one row must not cost the others
                    cause = msg("sheets itself failed (%(error)s)", error=repr(error))
                    yield Outcome(job, (SheetsError(cause, msg("please report it")),))
    finally:
        pool.shutdown(cancel_futures=True)
    return interrupted


def _make_folder(out: Path) -> None:
    # Made once, here, so that no worker's failure removes it from under another.
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SheetsError(cannot_write(out, error), ANOTHER_FOLDER, option="out") from None


def _make_one(job: Job, out: Path, force: bool) -> Outcome:
    gc.collect(0)  # the last pack's cycles, which hold its pages but are too few to set it off
    folder = out / job.folder
    try:
        if folder.exists() and folder.resolve().parent != out.resolve():
            raise SheetsError(
                msg("%(folder)s is a link to somewhere else", folder=folder),
                msg("remove it"),
                ANOTHER_NAME,
            )
        pack = make(job.texts, job.options)
        with worker.SAVING:
            saved = write_pack(pack, folder, force)
    except SheetsError as error:
        return Outcome(job, (error,))
    pages = {file.path: file.pages for file in pack.files if file.pages}
    needed = tuple(f.path for f in pack.files if f.is_printed and not f.role.is_optional)
    left_out = tuple(fact for fact in pack.facts if fact.label == LEFT_OUT)
    return Outcome(job, (), pages, saved._replace(files=()), needed, left_out)
