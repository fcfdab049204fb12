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

# A browser replaces this, to fetch a font only when it is first needed.
read_font: Callable[[Path], bytes] = Path.read_bytes
