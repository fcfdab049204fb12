from dataclasses import dataclass

import pytest

from sheets.cli import run


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Run the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            run([str(argument) for argument in arguments])
        return Result(stopped.value.code, *capsys.readouterr())

    return command
