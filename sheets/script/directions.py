"""Putting text of mixed directions in order, by Unicode's bidirectional algorithm.

Each character gets a level: even runs left to right, odd right to left, and a higher level lies
inside a lower one.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from sheets.script.brackets import with_brackets_resolved

# An isolate takes the direction of its first letter, and is a mere sign to the text round it.
OPEN = "\u2068"
CLOSE = "\u2069"
LEFT_TO_RIGHT = "\u2066"  # opens one that runs that way whatever it holds
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_SIGN = "\ufffc"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def is_right_to_left(text: str) -> bool | None:
    """The direction of the first letter; None if there is no letter."""
    if text < "\u0250" and text[:1].isalpha():
        return False
    directions = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), None)


def isolated(text: str) -> str:
    return f"{OPEN}{without_isolates(text)}{CLOSE}"


def without_isolates(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "").replace(LEFT_TO_RIGHT, "")


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """For each character of a paragraph that runs the given way, leaving out those of isolates.

    >>> levels_of("אב ab", right_to_left=True)
    [1, 1, 1, 2, 2]
    """
    if not (right_to_left or has_right_to_left(text)):
        return [0] * len(without_isolates(text))
    # python-bidi is older than isolates, so each is resolved apart.
    parts = list(_outermost(text))
    outer_levels = iter(
        _resolved("".join(_SIGN if opener else part for opener, part in parts), right_to_left)
    )
    levels: list[int] = []
    for opener, part in parts:
        if opener:
            level, backwards = next(outer_levels), opener == OPEN and bool(is_right_to_left(part))
            levels += [level + 2 - level % 2 + each for each in levels_of(part, backwards)]
        else:
            levels += [next(outer_levels) for _ in part]
    return levels


def _outermost(text: str) -> Iterator[tuple[str, str]]:
    """Each isolate's opening character and contents, and with none what lies between them."""
    depth, opener, taken = 0, "", ""
    for piece in re.split(f"([{OPEN}{LEFT_TO_RIGHT}{CLOSE}])", text):
        opens = piece in (OPEN, LEFT_TO_RIGHT)
        if (opens and not depth) or (piece == CLOSE and depth <= 1):
            yield opener, taken
            opener, taken = piece if opens else "", ""
        else:
            taken += piece
        depth = max(0, depth + opens - (piece == CLOSE))
    yield opener, taken


@lru_cache(maxsize=256)  # a page that must shrink to fit is laid out several times
def _resolved(text: str, right_to_left: bool) -> Sequence[int]:
    from bidi import algorithm

    if not text:
        return []
    text, own_way = "".join(map(_known_to_the_library, text)), "R" if right_to_left else "L"
    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir=own_way)
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    kinds = with_brackets_resolved(text, [each["type"] for each in storage["chars"]], own_way)
    for each, kind in zip(storage["chars"], kinds, strict=True):
        each["type"] = kind
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [each["level"] for each in storage["chars"]]


def _known_to_the_library(character: str) -> str:
    """It would drop a joiner or a control, so each becomes a mark on the letter before."""
    kept = ("L", "R", "AL", "EN", "AN", "ES", "ET", "CS", "NSM", "WS", "ON")
    return character if unicodedata.bidirectional(character) in kept else "\u0300"


def visual_order(levels: Sequence[int]) -> list[int]:
    """The places of one line's items, from left to right.

    >>> visual_order([1, 1, 2, 2, 1])
    [4, 2, 3, 1, 0]
    """
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, key=lambda place: levels[place] >= level)
        order = [place for turns, run in runs for place in (list(run)[::-1] if turns else run)]
    return order
