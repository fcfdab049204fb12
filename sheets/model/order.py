"""Dictionary order in a text's own language, ignoring case and any accent that makes no letter."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from sheets.script.languages import DOTTED_I, base_of, habits_of
from sheets.script.marks import MARKS

# Accents, Hebrew points, Arabic vowels, Thai tones and Japanese voicing go, a letter with a
# built-in stroke loses it, and katakana is read as hiragana.
_IGNORED = ((0x300, 0x370), (0x591, 0x5C8), (0x64B, 0x660), (0xE47, 0xE4D), (0x3099, 0x309B))
_PLAIN = str.maketrans(
    {chr(code): "" for span in _IGNORED for code in range(*span)}
    | {chr(code): chr(code - 0x60) for code in range(0x30A1, 0x30F7)}
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))
)
# Where Cyrillic's and Arabic's other letters go, in the languages that have them.
_EVERYWHERE = "г ґ, д ђ, е є, з ѕ, и і ї й ј, л љ, н њ, т ћ, ч џ, ب پ, ج چ, ز ژ, ك ک گ"
_AFTER_ALL = 0xF0000  # beyond any character of a word
_LEADING_VOWEL = re.compile("([เ-ไເ-ໄ])(.)")  # written before its consonant, and sorted after it


class Alphabet:
    """
    >>> sorted("älg Åsna apa zebra".split(), key=Alphabet("sv").key)
    ['apa', 'zebra', 'Åsna', 'älg']
    """

    def __init__(self, language: str) -> None:
        self._language = base_of(language)
        self._places: dict[str, str] = {}
        for chain in f"{_EVERYWHERE}, {habits_of(language).order}".split(","):
            letters = [each.split("=") for each in chain.split()]
            for place, spellings in enumerate(letters):
                after = chr(_AFTER_ALL + place) if place else ""
                self._places |= dict.fromkeys(spellings, letters[0][0] + after)
        self._letter = re.compile("|".join(sorted(self._places, key=len, reverse=True)))
        self._is_usual = not habits_of(language).order

    def key(self, word: str) -> tuple[bool, str, str]:
        """Marks first, then words. The spelling itself breaks ties, so no two words interleave."""
        if self._is_usual and word.isascii():
            return word not in MARKS, word.lower(), word
        placed = self._letter.sub(lambda letter: self._places[letter[0]], self._small(word))
        letters = _LEADING_VOWEL.sub(
            r"\2\1", unicodedata.normalize("NFD", placed).translate(_PLAIN)
        )
        if self._language == "zh":  # this encoding has the 3,755 commonest characters by pinyin
            letters = letters.encode("gb18030", "replace").decode("latin-1")
        return word not in MARKS, letters, word

    def initial(self, word: str) -> str:
        """The letter that it is listed under."""
        if own := self._letter.match(small := self._small(word)):
            return own[0]
        plain = unicodedata.normalize("NFD", small).translate(_PLAIN)
        return _LEADING_VOWEL.sub(r"\2\1", plain)[:1]

    def ranks(self, words: Iterable[str]) -> dict[str, int]:
        """Each word's place."""
        return {word: rank for rank, word in enumerate(sorted(set(words), key=self.key))}

    def _small(self, word: str) -> str:
        dotless = word.replace("I", "ı") if self._language in DOTTED_I else word
        return dotless.replace("İ", "i").casefold()


alphabet_of = cache(Alphabet)
