"""Dictionary order, ignoring case and accents."""

import unicodedata
from collections.abc import Iterable

from sheets.marks import MARKS


def dictionary_key(word: str) -> tuple[bool, str, str]:
    """Marks first, then words. The spelling itself breaks ties, so no two words interleave."""
    if word.isascii():
        return word not in MARKS, word.lower(), word
    letters = unicodedata.normalize("NFD", word.casefold())
    return word not in MARKS, "".join(c for c in letters if not "\u0300" <= c <= "\u036f"), word


def dictionary_ranks(words: Iterable[str]) -> dict[str, int]:
    """Each word's place in dictionary order."""
    return {word: rank for rank, word in enumerate(sorted(set(words), key=dictionary_key))}
