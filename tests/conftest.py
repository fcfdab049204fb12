import gc
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest
from playwright.sync_api import sync_playwright

from sheets.cli import run

# As the command does: searching the tests' cached packs for garbage took a tenth of their time.
gc.set_threshold(200_000, 20, 20)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever drives a browser or a spreadsheet is slow."""
    for item in items:
        if "program" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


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


@pytest.fixture(scope="session")
def program():
    """Find a program that some tests need. Without it they skip, except in .ci/run."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        assert not os.environ.get("SHEETS_SKIP_NOTHING"), f"{names[0]} is not installed"
        return pytest.skip(f"{names[0]} is not installed")

    return find


@pytest.fixture(scope="session")
def chromium(program):
    return program("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A browser tab. A script error, or a request to anywhere but this machine, fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        tab = context.new_page()
        tab.on("pageerror", faults.append)
        tab.on("dialog", faults.append)
        local = ("http://127.0.0.1:", "file:", "data:", "blob:")
        tab.on("request", lambda request: request.url.startswith(local) or faults.append(request))
        yield tab
    assert not faults


@pytest.fixture(scope="session")
def address():
    command = [sys.executable, "-m", "sheets", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()
