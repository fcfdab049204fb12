"""Which language a text is in.

Its script may settle that. Otherwise each language scores for the common words that it has, from
stopwordsiso's lists, and loses for the words that it could not spell.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from math import fsum, sqrt
from string import ascii_lowercase
from typing import NamedTuple

from sheets.script.languages import TRADITIONAL_CHINESE, UNKNOWN, base_of, habits_of
from sheets.script.sentences import openers_in

_READ = 3000  # characters
_ENOUGH_LETTERS = 300  # characters, to name a language that has no list
_LEAST_SCORE = 1.5  # points; a word that only one list has is worth about 1
_LEAST_SHARE = 0.05  # points for each different word, below which no list fits
_USUAL_SHARE = 0.15  # points for each different word, which a neighbour's list seldom reaches
_CLOSE = 0.75  # of the best score
_MISSPELT = 0.5  # points lost for a word
_SELDOM_WORTH = 0.7  # of a score
_HAN_WORTH = 3  # letters, since one is nearly a word
_KANA_SHARE = 0.1  # of the Han characters, at least, in Japanese
# Each of these scripts stands for its most widely read language.
_BY_SCRIPT = {
    "ARMENIAN": "hy", "BENGALI": "bn", "DEVANAGARI": "hi", "ETHIOPIC": "am", "GEORGIAN": "ka",
    "GREEK": "el", "GUJARATI": "gu", "GURMUKHI": "pa", "HANGUL": "ko", "HEBREW": "he",
    "KANNADA": "kn", "KHMER": "km", "LAO": "lo", "MALAYALAM": "ml", "MYANMAR": "my",
    "ORIYA": "or", "SINHALA": "si", "TAMIL": "ta", "TELUGU": "te", "THAI": "th",
}  # fmt: skip
# Few classes read these, and their lists have many of other languages' commonest words.
_SELDOM = ("br", "eo", "gl", "la")
# chardet knows these by their pairs of letters, and stopwordsiso has no list for them, or for
# Lithuanian one in the wrong encoding.
_UNLISTED = ("be", "cy", "gd", "is", "kk", "lt", "mk", "mt", "sr", "tg")
_WORD = re.compile(r"[^\W\d_]+|[¿¡]")
# Arabic's vowels and stretching stroke, and the stress marks of a Russian primer.
_READING_AIDS = re.compile("[\u064b-\u065f\u0670\u0640\u0301]")


class _Listed(NamedTuple):
    words: set[str]
    letters: set[str]


def detect_language(text: str, likely: str = "") -> str:
    """`likely` settles a doubt, but is never chosen without some sign of it in the text.

    >>> detect_language("Le petit lapin est déjà dans le jardin avec ses amis.")
    'fr'
    """
    sample = unicodedata.normalize("NFKC", text[:_READ])
    scripts: Counter[str] = Counter()
    for character, count in Counter(filter(str.isalpha, sample)).items():
        scripts[unicodedata.name(character, "?").split()[0]] += count
    if not scripts:
        return UNKNOWN
    han, kana = scripts["CJK"], scripts.pop("HIRAGANA", 0) + scripts.pop("KATAKANA", 0)
    scripts["CJK"] = _HAN_WORTH * (han + kana)
    script = max(scripts, key=scripts.__getitem__)
    if script == "CJK":
        return "ja" if kana > _KANA_SHARE * han else _kind_of_chinese(sample)
    return _BY_SCRIPT.get(script) or _by_words(sample, script, base_of(likely))


def _kind_of_chinese(sample: str) -> str:
    """By whose national character set holds more of it."""
    han = "".join(filter(str.isalpha, sample))
    simplified, traditional = (len(han.encode(each, "ignore")) for each in ("gb2312", "big5"))
    return TRADITIONAL_CHINESE if traditional > simplified else "zh"


def _by_words(sample: str, script: str, likely: str) -> str:
    words = set(_WORD.findall(_READING_AIDS.sub("", sample.replace("İ", "i").lower())))
    scores = _scores(words)
    best = max(scores.values())
    close = [code for code, score in scores.items() if score >= _CLOSE * best > 0]
    is_clear = len(close) == 1 and best >= _LEAST_SCORE
    if is_clear and best >= _USUAL_SHARE * len(words):
        return close[0]
    guess, is_short = _by_letters(sample), len(sample) < _ENOUGH_LETTERS
    if guess in _UNLISTED and not is_short and best < _USUAL_SHARE * len(words):
        return guess
    fits_a_list = best >= _LEAST_SHARE * len(words)
    if is_clear and fits_a_list:
        return close[0]
    # Arabic joins its commonest words to the next, so a list finds few of them.
    if guess in close or script == "ARABIC" or (is_short and guess == likely):
        return guess
    return likely if likely in close and fits_a_list else UNKNOWN


def _scores(words: set[str]) -> dict[str, float]:
    """A word tells less the more lists have it."""
    lists = _lists()
    found = {code: words & listed.words for code, listed in lists.items()}
    sharers = Counter(word for each in found.values() for word in each)
    accented = [set(word) for word in words if not word.isascii()]
    scores = {}
    for code, listed in lists.items():
        # fsum's total does not depend on the order of a set.
        points = fsum(1 / sqrt(sharers[word]) for word in found[code])
        misspelt = sum(not letters <= listed.letters for letters in accented)
        scores[code] = points * (_SELDOM_WORTH if code in _SELDOM else 1) - _MISSPELT * misspelt
    return scores


@cache
def _lists() -> dict[str, _Listed]:
    import stopwordsiso

    lists = {}
    for code in sorted(
        stopwordsiso.langs().difference(_UNLISTED, _BY_SCRIPT.values(), ("ja", "zh"))
    ):
        words = stopwordsiso.stopwords(code) | set(openers_in(code).values())
        letters = set("".join(words) + habits_of(code).order + ascii_lowercase)
        lists[code] = _Listed(words, letters)
    return lists


def _by_letters(sample: str) -> str:
    """Only a second opinion: on its own it takes simple Spanish for Hungarian."""
    import chardet

    return chardet.detect(sample.encode(errors="ignore"))["language"] or UNKNOWN
