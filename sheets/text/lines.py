"""What a line of text looks like."""

import re
from collections.abc import Sequence

from sheets.script.marks import MARKS, SENTENCE_ENDS

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_CLOSERS = "\"'”’»«“)]_*」』 "
# Not after "Mr." or an initial.
_SENTENCE_BREAK = re.compile(
    r"(?:(?<=[.!?؟।])|(?<=[.!?][\"'”’»)]))(?<!\b[A-Z]\.)(?<!\b[MDS][rst]\.)(?<!Mrs\.) +(?![a-z])"
    r"|(?<=[。！？])(?![」』”])"
)
_SMALL_WORDS = 4  # letters; titles leave words such as "of" and "with" in lower case
_MINOR_WORD = re.compile(
    "an?|the|and|but|or|of|in|into|on|at|to|for|from|with|by|as|up|d[aeu]s?|l[aeo]s?|e[lnt]|y|und"
    "|der|die"
)
NUMBER = (
    r"(?:\d{1,3}|(?-i:[IVX]|[IVXLC]{2,8})|(?:the )?(?:one|two|three|four|five|six|seven|eight"
    r"|nine|ten|eleven|twelve|\w{3,5}teen|(?:twenty|thirty|forty)(?:-\w+)?"
    r"|first|second|third|last|premier))"
)
CHAPTER = re.compile(
    r"[#_* ]*(?:(?:(?P<everyday>letter|part|book|act|scene|часть)|chapter|ch\.|stave|chapitre"
    rf"|kapitel|cap[ií]tulo|capitolo|hoofdstuk|rozdział|глава|κεφάλαιο) +{NUMBER}\b"
    r"|(?:pro|epi)logue\b|第[\d一二三四五六七八九十百]+[章回条节])"
    r"(?P<name>[_*.: ]*|\s*[.:–—-]+\s*\S.*|\s+(?-i:[^\W\da-zа-я])[^.,]*)",
    re.I,
)
CONTENTS = re.compile(
    r"\W*_?(?:(?:table of )?contents|(?:a )?list of [\w ]{3,20}|table des matières|sommaire"
    r"|inhalt(?:sverzeichnis)?|[ií]ndice|содержание|оглавление)[\W_]*",
    re.I,
)
IMPRINT = re.compile(
    r"©|copyright|rights reserved|first published|published (?:by|in)|printed (?:in|and|by|at)"
    r"|& printed|\bisbn\b|author of|(?:illustrat\w+|pictures|drawings|translated|retold) by"
    r"|\b\d{4},? by\b",
    re.I,
)


def field(header: str, name: str) -> str:
    """The value on a line such as "Title: The Tin Hen"."""
    found = re.search(rf"^[# ]{{0,7}}{name}:[ \t]*(.+)", header, re.M | re.I)
    value = found[1].strip() if found else ""
    return value[1:-1] if value[:1] in ('"', "'") and value[-1] == value[0] else value


def words(line: str) -> list[str]:
    return _WORD.findall(line)


def sentences(line: str) -> list[str]:
    return list(filter(None, _SENTENCE_BREAK.split(line)))


def gist(line: str) -> str:
    """Just the letters, for telling whether two lines say the same."""
    return "".join(filter(str.isalpha, line.lower()))


def length(line: str) -> int:
    """Roughly how wide it is: a Chinese, Japanese or Korean character counts twice."""
    return len(line) if line.isascii() else len(line) + sum(c > "\u2e80" for c in line[:60])


def as_paragraph(text: str, is_heading: bool) -> str:
    """A word processor's paragraph. One with line breaks in it is a stanza, so it is set off."""
    if is_heading:
        return "# " + text.strip().replace("\n", "\n# ")
    return f"\n{text}\n" if "\n" in text.strip() else text


def is_marked(line: str) -> bool:
    return line.startswith("#") and line.lstrip("#").startswith(" ")


def unmarked(line: str) -> str:
    return line.lstrip("#").strip(" _*") if is_marked(line) else line.strip(" _*")


def last_character(line: str) -> str:
    return line.rstrip(_CLOSERS)[-1:]


def ends_sentence(line: str) -> bool:
    return last_character(line) in SENTENCE_ENDS


def is_unpunctuated(line: str) -> bool:
    return last_character(line) not in MARKS and last_character(line) not in "-–—"


def is_speech(line: str) -> bool:
    return unmarked(line)[:1] in tuple("\"'“‘«»„—–「")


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
        word[0].isupper() or _MINOR_WORD.fullmatch(word) for word in words(line)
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
