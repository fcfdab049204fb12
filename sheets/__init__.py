"""Turn any text into printable classroom materials for teaching how language models work.

>>> import sheets
>>> pack = sheets.make("goat-post", sheets.LessonOptions(people=28))
>>> pack["sheets.pdf"].pages
28
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sheets.errors import SheetsError
from sheets.materials.product import File, Pack
from sheets.options import PassageOptions
from sheets.saving import save
from sheets.text.sources import Upload

if TYPE_CHECKING:
    from sheets.api import (
        Example,
        GenerateOptions,
        build,
        generate,
        list_examples,
        make,
        read,
        trace,
    )
    from sheets.materials.lesson.options import LessonOptions
    from sheets.text.reading import Text
    from sheets.tracing import Trace, TraceOptions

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
    # The rest load on first use, so that `sheets --help` does not wait for nltk and reportlab.
    if name not in __all__:
        raise AttributeError(f"module 'sheets' has no attribute {name!r}")
    return getattr(import_module("sheets.api"), name)
