"""Dictionary order, ignoring case and accents."""

import unicodedata
from collections.abc import Iterable

from sheets.script.marks import MARKS

# Accents, Hebrew points and Arabic vowels go; letters with a built-in stroke lose it.
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, (*range(0x300, 0x370), *range(0x591, 0x5C8), *range(0x64B, 0x660))), "")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


def dictionary_key(word: str) -> tuple[bool, str, str]:
    """Marks first, then words. The spelling itself breaks ties, so no two words interleave."""
    if word.isascii():
        return word not in MARKS, word.lower(), word
    letters = unicodedata.normalize("NFD", word.casefold())
    return word not in MARKS, letters.translate(_PLAIN), word


def dictionary_ranks(words: Iterable[str]) -> dict[str, int]:
    """Each word's place in dictionary order."""
    return {word: rank for rank, word in enumerate(sorted(set(words), key=dictionary_key))}
