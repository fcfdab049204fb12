"""Splitting a story into words and marks that a pupil would recognise.

>>> tokenise("“Run!!!” said Mrs. Hen... ‘it’s late.’")
['Run', '!', 'said', 'Mrs.', 'Hen', '…', "it's", 'late', '.']
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from sheets.script.languages import CLIPPED, CLIPPING, DOTTED_ORDINALS, base_of, habits_of
from sheets.script.marks import MARKS
from sheets.script.segmenting import UNSPACED, with_word_spaces

DAMAGED = "\ufffd"

_RESPELLINGS = (
    dict.fromkeys("’‘‛ʼ′`´＇", "'")
    | dict.fromkeys("\u2010\u2011﹣־", "-")
    # Byte-order mark, soft hyphen, word joiner, direction marks and Arabic's stretching stroke.
    | dict.fromkeys("\ufeff\u00ad\u2060\u200e\u200f\u061c\u0640", "")
    | dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", "")
    | {"\u200b": "", "⋯": "…", "．": ".", "｡": "。", "､": "、", "‼": "!", "⁉": "!?"}
)
# Ligatures, Arabic's positional forms, and the radicals that PDFs give for Chinese characters.
_TYPESETTERS_FORMS = re.compile("[\ufb00-\ufb06\ufb50-\ufdef\ufe70-\ufefc\u2f00-\u2fd5Ĳĳ]")
_STRAY_JOINER = re.compile("[\u200c\u200d](?:(?<=[\0-\u052f].)|(?=\\s))[\u200c\u200d]*")
_ANY_MARK = re.escape("".join(sorted(MARKS)))
_ELLIPSIS = re.compile(r"\.(?:[ \u00a0]?\.){2,}+|…\.++")
_REPEATED_MARK = re.compile(rf"([{_ANY_MARK}])\1++")
_REPEATED_PAIR = re.compile(r"(\?!|!\?)[?!]++")

# Never as in "casa.Com ela", where only a space is missing.
_DOMAIN_END = r"(?:com|org|net|edu|gov|co\.uk|COM|ORG|NET|EDU|GOV|CO\.UK)"
# A web or mail address, and a pasted markup tag.
NOT_WORDS = re.compile(
    r"""(?<![a-zA-Z]) (?i:https?://|www\.) [!#-;=?-~]* [\w/]
    | (?<![\w.+-]) [\w.+-]{1,64}+ @ [\w-]++ (?:\.[\w-]++)++
    | (?<![\w.-]) (?:[a-zA-Z\d-]{2,40}+\.){1,3} """
    + _DOMAIN_END
    + r"""\b (?:\.[a-z]{2}\b)? (?:/[!#-;=?-~]*[\w/])?
    | </? (?:[a-z]\w{0,9}|[A-Z]{1,6}) (?:[.:][\w.]+)?
      (?:\ [\w-]+=[^<>\n]{1,300} | (?<=<v)\ [^<>\n]{1,40})? \ ?/?>
    | <\d\d:[\d:.]{5,9}>""",
    re.A | re.X,
)
MAY_HOLD_NOT_WORDS = re.compile(rf"[<@]|://|[wW]ww\.|WWW\.|\.{_DOMAIN_END}")

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*+"
_JOINS = r"""['&׳״-]|(?<=\d)[.,:/٫٬](?=\d)|(?<=[א-ת])"(?=[א-ת])|(?<=[lL])·(?=[lL])"""
_SHORT_FORMS = (
    r"(?:(?i:mrs?|messrs|dr|prof|mme|mlle|sra|srta|etc|vs|approx|viz|cf|bzw|usw)"
    r"|M[Ss]|S[Tt]|Mt|Mx|Jr|Sr|Rev|Capt|CAPT|Sgt|Nr|Ph\.D|Lt|Col|Gen|Ltd|Inc|Esq)\."
    r"|(?:No|[Vv]ol|pp?|Jan|Feb|Aug|Sept|Oct|Nov|Dec)\.(?=[ ]\d)"
    r"|(?:\p{L}\.){2,9}+(?!\p{L})"  # e.g., U.S.A.
    r"|(?:\p{Lu}\.){2,4}(?=\p{Lu}\p{Ll})"  # J.K.Rowling
)
# A capital and a stop is an initial, unless it is "I" or a common opening word comes next.
_INITIAL = (
    r"(?:(?!I)\p{Lu}|I(?=\.\s\p{Lu}\.))\.(?=\s\p{Lu}|\p{Lu}\p{L})"
    r"(?!\s?(?:The[ny]?|There|This|That|It|S?[Hh]e|We|You|But|And|So|In|Now|Wh(?:at|en)|[AI])[\s',])"
)
_TIME = r"\d{1,2}(?:[.:]\d\d)?[ap]\.m\."
_WORD = (
    rf"(?:(?:\p{{Sc}}|(?<![^\s(])[-−])(?=\d))?{_LETTERS}(?:(?:{_JOINS}){_LETTERS})*+"
    r"(?:(?<=\d)(?:[%٪\p{Sc}]|°[CF]?)|׳)?"
)
# Dutch's "'s avonds" and "'s-Gravenhage", but not a letter in quotation marks.
_CLIPPED = rf"(?<![\p{{L}}\p{{N}}])(?i:{'|'.join(CLIPPED)})(?:(?:-{_LETTERS})++|(?=[\s,.!?]))"
# Only between two things, since "=" and ">" also underline and quote.
_SIGN = (
    r"[+−×÷=<>≤≥≠±](?:(?<=\S .|\d\n.)(?=\s[-−(?_□\p{L}\p{N}\p{Sc}])"
    r"|(?<=[\p{L}\p{N})].)(?=[(\p{L}\p{N}]))"
    r"|[-*/](?<=\d .)(?= \d)|°[CF]\b"
)
_OPENINGS = "\"“‘«„»‹「『(¿¡—–'"
_EMOJI = r"\p{Regional_Indicator}{1,2}|(?![©®™])(?=\p{Extended_Pictographic})\X"
BEGINNINGS = frozenset(("\n", "--", *_OPENINGS))
_PIECE = 100_000  # nltk gives one call five seconds
# Never after a stop, which would part an initial from its name.
_SAFE_CUT = re.compile(r"(?<!\.)\s|(?<=[,;!?。、，])(?!\d)")


@cache
def load_tokenizer(language: str = "") -> Callable[[str], list[str]]:
    shorts = habits_of(language).short.split()
    own = "".join(rf"|{_either_case(each)}\.(?=\s*\w)" for each in shorts)
    ordinal = f"|{_ordinal(language)}" if language in DOTTED_ORDINALS else ""
    clipped = f"|{_CLIPPED}" if language in CLIPPING else ""
    return _splitter(
        rf"(?=\p{{L}}{{1,6}}+\.)(?:{_SHORT_FORMS}{own}|{_INITIAL})|{_TIME}{ordinal}{clipped}"
        rf"|{_WORD}|[{_ANY_MARK}&{DAMAGED}\n]|{_SIGN}|[{_OPENINGS}]|--|{_EMOJI}"
    )


@cache  # many languages have the same pattern
def _splitter(pattern: str) -> Callable[[str], list[str]]:
    from nltk.tokenize import RegexpTokenizer

    split: Callable[[str], list[str]] = RegexpTokenizer(pattern).tokenize
    split("")  # compiles the pattern
    return split


def _ordinal(language: str) -> str:
    """A number keeps its stop if the sentence plainly goes on, or a word beside it says so."""
    habits = habits_of(language)
    signs = [r"(?=\s\p{Ll}|,)"]
    if before := "|".join(habits.before_ordinal.split()):
        signs.append(rf"(?<=\b(?i:{before})\s[\d.]+)(?=\s?\p{{L}})")
    if after := "|".join(habits.after_ordinal.split()):
        signs.append(rf"(?=\s?(?:{after})\b)")
    return rf"\d{{1,3}}\.(?:\d\d?\.)?(?:{'|'.join(signs)})"


def _either_case(short: str) -> str:
    return f"[{short[0]}{short[0].upper()}]{re.escape(short[1:])}"


def normalise(text: str) -> str:
    """One spelling for each character that has several."""
    for typed, plain in _RESPELLINGS.items():
        text = text.replace(typed, plain)
    text = _TYPESETTERS_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    text = _STRAY_JOINER.sub("", text)
    if unicodedata.is_normalized("NFC", text):
        return text
    import regex

    # Ordering a pile of accents takes quadratic time, and no script piles more than a few.
    return unicodedata.normalize("NFC", regex.sub(r"(\p{M}{30})\p{M}++", r"\1", text))


def tokenise(text: str, language: str = "") -> list[str]:
    return [token for token in with_beginnings(text, language) if token not in BEGINNINGS]


def with_beginnings(text: str, language: str = "") -> list[str]:
    """The tokens, with one of `BEGINNINGS` at each line break and where a quotation may open."""
    text = normalise(text)
    text = _ELLIPSIS.sub("…", NOT_WORDS.sub(" ", text) if MAY_HOLD_NOT_WORDS.search(text) else text)
    text = _REPEATED_PAIR.sub(r"\1", _REPEATED_MARK.sub(r"\1", text))
    if UNSPACED.search(text):
        text = with_word_spaces(text)
    split = load_tokenizer(base_of(language))
    return [token for piece in _pieces(text) for token in split(piece)]


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        cut = _SAFE_CUT.search(text, start + _PIECE, start + 2 * _PIECE)
        end = cut.start() if cut else start + 2 * _PIECE
        yield text[start:end]
        start = end
