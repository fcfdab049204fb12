"""Where the files that ship with the program are."""

from collections.abc import Callable
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel holds fonts/ and examples/ inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "fonts").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
EXAMPLES = _ROOT / "examples"
TEMPLATES = _PACKAGE / "templates"
COMPILED_TEMPLATES = _PACKAGE / "compiled_templates"  # only in a wheel
SAY_SCRIPT = _PACKAGE / "wording" / "say.js"
SPELLING_SCRIPT = TEMPLATES / "spelling.js"
LOCALES = _PACKAGE / "locales"

# A browser replaces these, to fetch a font or a catalogue only when it is first needed.
read_font: Callable[[Path], bytes] = Path.read_bytes
filled_catalogue: Callable[[Path], Path] = Path


def in_language(name: str, language: str) -> Path:
    """A file of examples/, such as weights-es.csv for weights.csv, or else the English one."""
    english = EXAMPLES / name
    own = english.with_stem(f"{english.stem}-{language}")
    return own if own.is_file() else english
