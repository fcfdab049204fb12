"""Work done on the second core comes back as if it had been done on the first."""

import os
import sys

import pytest

from sheets import SheetsError
from sheets.materials import second_core

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses a second core")


def result_of(task):
    second_core.allow()
    try:
        with second_core.meanwhile(task) as result:
            return result()
    finally:
        second_core.allow(False)


def test_the_task_runs_in_another_process():
    assert result_of(os.getpid) not in (None, os.getpid())


@pytest.mark.parametrize("error", [SheetsError("Too many.", "people"), MemoryError()])
def test_its_errors_are_raised_here(error):
    def fail():
        raise error

    with pytest.raises(type(error)) as raised:
        result_of(fail)
    assert (raised.value.args, vars(raised.value)) == (error.args, vars(error))


def test_its_death_is_a_plain_error():
    with pytest.raises(SheetsError, match="stopped"):
        result_of(lambda: os._exit(1))
