"""Doing part of one job on a second core.

Only the command line turns this on. Forking is not safe in a threaded server, not polite inside
someone else's program, and no gain in a batch that already fills every core.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_allowed = False


def allow(wanted: bool = True) -> None:
    global _allowed
    # Elsewhere a new process is not a cheap copy, and costs more than it saves.
    _allowed = wanted and sys.platform == "linux"


@contextmanager
def meanwhile(task: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Start `task`, and give a function that returns its result or raises its error."""
    if not _allowed:
        yield task
        return
    from multiprocessing import get_context

    context = get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    helper = context.Process(target=_run, args=(task, sender, receiver))
    helper.start()
    sender.close()

    def result() -> T:
        try:
            outcome: T | Exception = receiver.recv()
        except EOFError:
            raise SheetsError(
                msg("The work was stopped, perhaps for lack of memory"), msg("try a shorter text")
            ) from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    try:
        yield result
    finally:
        helper.kill()
        receiver.close()


def _run(task: Callable[[], T], sender: "Connection", receiver: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers for both
    receiver.close()  # or sending would wait for ever on a parent that has been killed
    try:
        sender.send(task())
    except Exception as error:
        with suppress(BrokenPipeError):
            sender.send(error.with_traceback(None))
