"""Dictionary order in a text's own language, ignoring case and any accent that makes no letter."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from sheets.script.languages import DOTTED_I, base_of, habits_of, is_traditional_chinese
from sheets.script.marks import MARKS
from sheets.script.strokes import strokes_of

# The first and last code of each run of signs that make no other letter.
_IGNORED = (
    (0x300, 0x36F),  # accents
    (0x591, 0x5C7),  # Hebrew points
    (0x64B, 0x65F),  # Arabic vowels
    (0xA01, 0xA03),  # Punjabi's nasal signs
    (0xA3C, 0xA3C),  # its dot below
    (0xA70, 0xA71),  # its other nasal sign, and its doubling sign
    (0xE47, 0xE4C),  # Thai tones
    (0xEC8, 0xECE),  # Lao tones
    (0x3099, 0x309A),  # Japanese voicing
)
# Those go, a letter with a built-in stroke loses it, a ligature is two letters, and katakana is
# read as hiragana.
_PLAIN = str.maketrans(
    {chr(code): "" for first, last in _IGNORED for code in range(first, last + 1)}
    | {chr(code): chr(code - 0x60) for code in range(0x30A1, 0x30F7)}
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ໜ": "ຫນ", "ໝ": "ຫມ"}
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))
)
# Where Cyrillic's and Arabic's other letters go, in the languages that have them.
_EVERYWHERE = "г ґ, д ђ, е є, з ѕ, и і ї й ј, л љ, н њ, т ћ, ч џ, ب پ, ج چ, ز ژ, ك ک گ"
_AFTER_ALL = 0xF0000  # beyond any character of a word
_LEADING_VOWEL = re.compile("([เ-ไເ-ໄ])(.)")  # written before its consonant, and sorted after it
_HAN = re.compile("[\u3400-\u9fff]")


class Alphabet:
    """
    >>> sorted("älg Åsna apa zebra".split(), key=Alphabet("sv").key)
    ['apa', 'zebra', 'Åsna', 'älg']
    """

    def __init__(self, language: str) -> None:
        self._language = base_of(language)
        self._is_by_strokes = is_traditional_chinese(language)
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
        placed = self._letter.sub(lambda letter: self._places[letter[0]], self._as_filed(word))
        letters = unicodedata.normalize("NFD", placed).translate(_PLAIN)
        if self._is_by_strokes:  # and then by radical, as Unicode's own order is
            letters = _HAN.sub(lambda han: chr(_AFTER_ALL + strokes_of(han[0])) + han[0], letters)
        elif self._language == "zh":  # this encoding has the 3,755 commonest characters by pinyin
            letters = letters.encode("gb18030", "replace").decode("latin-1")
        return word not in MARKS, letters, word

    def initial(self, word: str) -> str:
        """The letter that it is listed under."""
        if own := self._letter.match(small := self._as_filed(word)):
            return own[0]
        return unicodedata.normalize("NFD", small).translate(_PLAIN)[:1]

    def ranks(self, words: Iterable[str]) -> dict[str, int]:
        """Each word's place."""
        return {word: rank for rank, word in enumerate(sorted(set(words), key=self.key))}

    def _as_filed(self, word: str) -> str:
        dotless = word.replace("I", "ı") if self._language in DOTTED_I else word
        return _LEADING_VOWEL.sub(r"\2\1", dotless.replace("İ", "i").casefold())


alphabet_of = cache(Alphabet)
