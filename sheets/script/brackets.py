"""Rule N0 of Unicode's bidirectional algorithm: the two brackets of a pair run the same way.

python-bidi's own Python lacks it, and a browser cannot run the compiled part that has it.
"""

import unicodedata
from collections.abc import Sequence

_DEEPEST = 63  # brackets open at once, at which the standard stops looking
_WAYS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # a number counts as right to left


def with_brackets_resolved(text: str, kinds: Sequence[str], own_way: str) -> list[str]:
    """`kinds` are the characters' types after the weak rules, and `own_way` is the paragraph's.

    >>> with_brackets_resolved("a(b)", ["L", "ON", "L", "ON"], "R")
    ['L', 'L', 'L', 'L']
    """
    kinds = list(kinds)
    for opens, closes in _pairs(text):
        inside = {_WAYS[kind] for kind in kinds[opens + 1 : closes] if kind in _WAYS}
        if not inside:
            continue
        before = next((_WAYS[kind] for kind in reversed(kinds[:opens]) if kind in _WAYS), own_way)
        way = own_way if own_way in inside else before
        for place in (opens, closes):
            kinds[place] = way
            mark = place + 1
            while mark < len(text) and unicodedata.bidirectional(text[mark]) == "NSM":
                kinds[mark] = way
                mark += 1
    return kinds


def _pairs(text: str) -> list[tuple[int, int]]:
    """Where each opens and closes, in the order of opening."""
    from bidi.mirror import MIRRORED

    pairs: list[tuple[int, int]] = []
    waiting: list[tuple[int, str]] = []  # an opener's place, and the bracket that would close it
    for place, character in enumerate(text):
        category = unicodedata.category(character)
        bracket = unicodedata.normalize("NFC", character)  # angle brackets have two codes
        if category == "Ps" and bracket in MIRRORED:
            if len(waiting) == _DEEPEST:
                break
            waiting.append((place, MIRRORED[bracket]))
        elif category == "Pe":
            for depth in reversed(range(len(waiting))):
                opens, closer = waiting[depth]
                if closer == bracket:
                    pairs.append((opens, place))
                    del waiting[depth:]
                    break
    return sorted(pairs)
