"""Where text may be broken."""

import unicodedata
from functools import cache
from itertools import accumulate
from typing import Any

from sheets.script.segmenting import UNSPACED, words_of


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def clusters(text: str) -> list[str]:
    """What a reader takes for one character each: a letter with its marks, a conjunct or a flag.

    >>> clusters("क्षमा")
    ['क्ष', 'मा']
    """
    found: list[str] = _cluster().findall(text)
    return found


@cache
def _cluster() -> Any:
    import regex

    # Unicode would leave a direction mark, and some of Burmese's vowel signs, to stand alone.
    return regex.compile(r"\X[\p{Cf}\p{M}]*+")


def breaks_without_spaces(text: str) -> set[int]:
    """The places where a line may begin although no space stands before them.

    >>> sorted(breaks_without_spaces("猫（小）来了。A cat"))
    [1, 4, 5, 7]
    """
    if text.isascii() or not UNSPACED.search(text):
        return set()
    between_characters, needs_a_dictionary = _patterns()
    places = {found.start() for found in between_characters.finditer(text)}
    for run in needs_a_dictionary.finditer(text):
        *inside, _ = accumulate(map(len, words_of(run[0])))
        places.update(run.start() + place for place in inside)
    return places


@cache
def _patterns() -> tuple[Any, Any]:
    """By Unicode's line-breaking classes, since a browser offers no line breaker to call."""
    import regex

    def any_of(classes: str) -> str:
        return "".join(rf"\p{{lb={name}}}" for name in classes.split())

    wide = f"[{any_of('ID NS CJ')}\u3001\u3002\u3008-\u3011\uff01-\uff60]"
    never_ends = rf"[{any_of('OP PR GL WJ ZWJ')}\p{{Pi}}\s\"']"
    never_begins = rf"[{any_of('CL CP EX IS NS CJ IN PO BA HY SY CM GL WJ ZWJ EM')}\p{{Pf}}\s\"']"
    between = rf"(?:(?<={wide})(?=.)|(?<=.)(?={wide}))(?<!{never_ends})(?!{never_begins})"
    return regex.compile(between), regex.compile(f"{any_of('SA')}{{2,2000}}")
