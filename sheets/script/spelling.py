"""How far what is typed may differ from what is printed. templates/spelling.js does the same."""

import re
import unicodedata
from collections.abc import Callable

# Accents, Hebrew points, Arabic vowels and hamza, and the stroke that stretches an Arabic word.
LEFT_OFF = "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u0640]"
_TYPED_FOR = {
    ".": "。۔।",
    ",": "،、",
    "?": "؟",
    ";": "؛",
    "ا": "ٱ",
    "ي": "ىی",
    "ه": "ة",
    "ك": "ک",
    "i": "ı",
}
USUALLY_TYPED = {each: typed for typed, printed in _TYPED_FOR.items() for each in printed}
_USUAL = str.maketrans(USUALLY_TYPED)


def _exactly(text: str) -> str:
    return " ".join(re.sub("[’‘]", "'", unicodedata.normalize("NFC", text)).split())


def _unspaced(text: str) -> str:
    return _exactly(text).replace(" ", "")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", _unspaced(text)).lower()


def _loosely(text: str) -> str:
    return re.sub(LEFT_OFF, "", unicodedata.normalize("NFD", _folded(text))).translate(_USUAL)


# By name, the most forgiving first.
FOLDS: dict[str, Callable[[str], str]] = {
    "loosely": _loosely,
    "folded": _folded,
    "unspaced": _unspaced,
    "exactly": _exactly,
}
