"""The worker's way into sheets: what web/app.py is to the server."""

import gc
import gzip
import json
import lzma
import sys
from importlib import import_module, invalidate_caches
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from js import fetchNow

from sheets.constants import bundled
from sheets.text.sources import Upload
from sheets.web import work
from sheets.web.form import Order, language_named
from sheets.wording.errors import SheetsError

_HOME = Path(__file__).parent


class NotLoaded(BaseException):
    """Not an `Exception`, or a reader would take it for a damaged file."""


def _fetched(name):
    if not (data := fetchNow(f"python/{name}.bin")):
        raise NotLoaded(name)
    return (gzip if name.startswith("Andika") else lzma).decompress(data.to_bytes())


def _filled(path):
    path.write_bytes(_fetched(path.name))
    return path


class _LaterModules:
    """Unpacks a library when it is first imported, for the usual finders to find."""

    def __init__(self, names):
        self._waiting = set(names)

    def find_spec(self, name, path, target=None):
        if name in self._waiting:
            ZipFile(BytesIO(_fetched(f"{name}.zip"))).extractall(_HOME)
            self._waiting.remove(name)
            invalidate_caches()


def start(later_modules, lang):
    """`lang` is the page's language."""
    bundled.read_font = lambda path: _fetched(path.name)
    bundled.filled_catalogue = _filled
    # Before the finder, since reportlab asks after the shaper although it never uses ours.
    import_module("reportlab.pdfgen.canvas")
    sys.meta_path.insert(0, _LaterModules(later_modules))
    work.first_preview(language_named(lang))
    gc.freeze()


def answer(action, answers, files):
    """JSON, and a download's bytes."""
    order = Order(answers.to_py(), [Upload(file.name, file.data.to_bytes()) for file in files])
    try:
        try:
            if action.startswith("download/"):
                name, data = work.download(order, action.removeprefix("download/"))
                return json.dumps({"name": name}), data
            reply = {"preview": work.preview, "texts": work.texts}[action](order)
        except SheetsError as error:
            reply = work.explain(error, order)
    except NotLoaded:
        reply = {"failure": "notLoaded"}
    except MemoryError:
        reply = {"failure": "noMemory"}
    return json.dumps(reply), None
