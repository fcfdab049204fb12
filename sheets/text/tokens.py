"""Splitting a story into words and marks that a pupil would recognise.

>>> tokenise("“Run!!!” said Mrs. Hen... ‘it’s late.’")
['Run', '!', 'said', 'Mrs.', 'Hen', '…', "it's", 'late', '.']
"""

import re
import unicodedata
from collections.abc import Iterator

from nltk.tokenize import RegexpTokenizer

from sheets.marks import MARKS

_RESPELLINGS = (
    dict.fromkeys("’‘ʼ′`´＇", "'")
    | dict.fromkeys("\u2010\u2011﹣", "-")
    | dict.fromkeys("\ufeff\u00ad\u200b\u2060", "")
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
)
_ANY_MARK = re.escape("".join(sorted(MARKS)))
_ELLIPSIS = re.compile(r"\.(?:[ \u00a0]?\.){2,}")
_REPEATED_MARK = re.compile(rf"([{_ANY_MARK}])\1+")

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*+"
_SHORT_FORMS = (
    r"(?i:mrs?|messrs|dr|prof|mme|mlle|sra|srta|etc|vs)|Ms|St|Mt|Jr|Sr|Rev|Capt|Sgt|Lt|Ltd|Esq"
)
_TOKENIZER = RegexpTokenizer(
    rf"(?:{_SHORT_FORMS})\."
    r"|(?:\p{L}\.){2,}+(?!\p{L})"  # e.g., U.S.A.
    r"|(?!I\.)\p{Lu}\.(?=\s\p{Lu})"  # an initial
    rf"|(?:\p{{Sc}}(?=\d))?{_LETTERS}(?:(?:['&-]|(?<=\d)[.,:/](?=\d)){_LETTERS})*+"
    r"(?:(?<=\d)[%\p{Sc}])?"
    rf"|[{_ANY_MARK}&\ufffd]|\p{{Emoji_Presentation}}"
)
_PIECE = 100_000  # nltk gives one call five seconds


def normalise(text: str) -> str:
    """One spelling for each character that has several."""
    for typed, plain in _RESPELLINGS.items():
        text = text.replace(typed, plain)
    return unicodedata.normalize("NFC", text)


def tokenise(text: str) -> list[str]:
    text = _REPEATED_MARK.sub(r"\1", _ELLIPSIS.sub("…", normalise(text)))
    return [token for piece in _pieces(text) for token in _TOKENIZER.tokenize(piece)]


def _pieces(text: str) -> Iterator[str]:
    # Cutting after a letter never parts an initial from the name that follows it.
    gap = re.compile(r"(?<!\.)\s")
    start = 0
    while cut := gap.search(text, start + _PIECE):
        yield text[start : cut.start()]
        start = cut.start()
    yield text[start:]
