"""Turn any text into printable classroom materials for teaching how language models work.

>>> import sheets
>>> pack = sheets.make("goat-post", sheets.LessonOptions(people=28))
>>> pack["sheets.pdf"].pages
28
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sheets.materials.files import File
from sheets.materials.pack import Pack
from sheets.options.groups import PassageOptions
from sheets.saving import save
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError

if TYPE_CHECKING:
    from sheets.api.building import build, make
    from sheets.api.inspecting import Example, GenerateOptions, generate, list_examples, read
    from sheets.api.tracing import Trace, TraceOptions, trace
    from sheets.materials.lesson.options import LessonOptions
    from sheets.text.texts import Text

# These load on first use, so that a command waits only for the libraries that it needs.
_LATER = {
    "api.building": ("build", "make"),
    "api.inspecting": ("Example", "GenerateOptions", "generate", "list_examples", "read"),
    "api.tracing": ("Trace", "TraceOptions", "trace"),
    "materials.lesson.options": ("LessonOptions",),
    "text.texts": ("Text",),
}

__all__ = [
    "Example",
    "File",
    "GenerateOptions",
    "LessonOptions",
    "Pack",
    "PassageOptions",
    "SheetsError",
    "Text",
    "Trace",
    "TraceOptions",
    "Upload",
    "build",
    "generate",
    "list_examples",
    "make",
    "read",
    "save",
    "trace",
]


def __getattr__(name: str) -> object:
    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(f"sheets.{module}"), name)
    raise AttributeError(f"module 'sheets' has no attribute {name!r}")
