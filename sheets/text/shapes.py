"""What a line of text looks like."""

import re
from collections.abc import Sequence

from sheets.script.marks import MARKS, SENTENCE_ENDS
from sheets.text.lexicon import any_of, is_listed

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_CLOSERS = "\"'”’»«“)]_*」』 \u00a0\u202f"
# Not after "Mr.", an initial or an ordinal such as "3.".
_SENTENCE_BREAK = re.compile(
    r"(?:(?<=[.!?؟।])|(?<=[.!?][\"'”’»)]))(?<!\b[A-Z]\.)(?<!\b[MDS][rst]\.)(?<!Mrs\.)"
    r"(?<!\b\d\.)(?<!\b[123]\d\.) +(?![a-z])"
    r"|(?<=[。！？])(?![」』”])"
)
_SMALL_WORDS = 4  # letters; titles leave words such as "of" and "with" in lower case
NUMBER = rf"(?:\d{{1,3}}|(?-i:[IVX]|[IVXLC]{{2,8}})|{any_of('one number')})"
CHAPTER = re.compile(
    rf"[_* ]*(?:(?:(?P<everyday>{any_of('part')})|{any_of('chapter')}) +(?P<number>{NUMBER})\b"
    rf"|{any_of('prologue')}\b|第(?P<han>[\d一二三四五六七八九十百]+)[章回条节])"
    r"(?P<name>[_*.: ]*|\s*[.:–—-]+\s*\S.*|\s+(?-i:[^\W\da-zа-я])[^.,]*)",
    re.I,
)


def field(header: str, name: str) -> str:
    """The value on a line such as "Title: The Tin Hen"."""
    found = re.search(rf"^ *{name}:[ \t]*(.+)", header, re.M | re.I)
    value = found[1].strip() if found else ""
    return value[1:-1] if value[:1] in ('"', "'") and value[-1] == value[0] else value


def words(line: str) -> list[str]:
    return _WORD.findall(line)


def sentences(line: str) -> list[tuple[int, int]]:
    """Where each begins and ends."""
    edges = [
        0,
        *(edge for found in _SENTENCE_BREAK.finditer(line) for edge in found.span()),
        len(line),
    ]
    return [span for span in zip(edges[::2], edges[1::2], strict=True) if span[0] < span[1]]


def gist(line: str) -> str:
    """Just the letters, for telling whether two lines say the same."""
    return "".join(filter(str.isalpha, line.lower()))


def length(line: str) -> int:
    """Roughly how wide it is: a Chinese, Japanese or Korean character counts twice."""
    return len(line) if line.isascii() else len(line) + sum(c > "\u2e80" for c in line[:60])


def bare(line: str) -> str:
    """Without the marks of emphasis that plain text has."""
    return line.strip(" _*=")


def last_character(line: str) -> str:
    return line.rstrip(_CLOSERS)[-1:]


def ends_sentence(line: str) -> bool:
    return last_character(line) in SENTENCE_ENDS


def is_unpunctuated(line: str) -> bool:
    return last_character(line) not in MARKS and last_character(line) not in "-–—"


def is_speech(line: str) -> bool:
    return bare(line)[:1] in tuple("\"'“‘«»„—–「")


def starts_small(line: str) -> bool:
    return line.lstrip("_*(")[:1].islower()


def is_title_case(line: str) -> bool:
    """True of capitals throughout, too."""
    found = words(line)
    capitalised = sum(word[0].isupper() for word in found)
    return (
        bool(found)
        and found[0][0].isupper()
        and found[-1][0].isupper()
        and 2 * capitalised >= len(found)
        and all(word[0].isupper() or len(word) <= _SMALL_WORDS for word in found)
    )


def is_headline(line: str) -> bool:
    """Title case that no sentence has by chance, as "I am Sam" does."""
    return is_title_case(line) and all(
        word[0].isupper() or is_listed("small", word) for word in words(line)
    )


def is_long(line: str) -> bool:
    return length(line) >= 60


def is_prose(lines: Sequence[str]) -> bool:
    """Mostly long lines, unlike verse or a picture book."""
    sample = lines[:2000]
    return 2 * sum(len(line) for line in sample if is_long(line)) > sum(map(len, sample))


def is_all_capitals(lines: Sequence[str]) -> bool:
    sample = " ".join(lines[:200])[:3000]
    return sum(map(str.isupper, sample)) > sum(map(str.islower, sample))
