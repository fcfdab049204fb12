"""Lists and amounts that many messages hold, each joined in its language's own way."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from sheets.wording.messages import Message, joined, msg, plural, term

COMMA = term("items of a list", "%(first)s, %(second)s")
_AND = term("the last item of a list", "%(first)s and %(second)s")
_OR = term("the last item of a list", "%(first)s or %(second)s")


def all_of(items: Iterable[object]) -> Message:
    """
    >>> str(all_of("abc"))
    'a, b and c'
    """
    return joined(items, COMMA, _AND)


def one_of(items: Iterable[object]) -> Message:
    return joined(items, COMMA, _OR)


def each_of(items: Iterable[object]) -> Message:
    """Without commas, for a list of words in which a comma could be taken for one of them."""
    return joined(items, _AND)


def clauses(*items: object) -> Message:
    """Those that are not None, parted by semicolons."""
    present = (item for item in items if item is not None)
    return joined(present, term("clauses", "%(first)s; %(second)s"))


def labels(*items: object) -> Message:
    """Those that are not None, on one line."""
    present = (item for item in items if item is not None)
    return joined(present, term("labels on one line", "%(first)s · %(second)s"))


def between(low: int, high: int) -> Message | int:
    """As in "3 to 5", or just 3 when they are equal."""
    return low if low == high else msg("%(low)s to %(high)s", low=low, high=high)


def ranges(numbers: Iterable[int]) -> Iterator[Message | int]:
    """
    >>> str(all_of(ranges([1, 2, 3, 7, 8])))
    '1 to 3, 7 and 8'
    """
    for _, group in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [number for _, number in group]
        yield from [between(run[0], run[-1])] if len(run) > 2 else run


def times(count: int) -> Message:
    return msg("twice") if count == 2 else plural("once", "%(count)s times", count)


def page_of(number: int, total: int) -> Message:
    return msg("page %(number)s of %(total)s", number=number, total=total)


def people(count: int) -> Message:
    return plural("%(count)s person", "%(count)s people", count)


def dice(count: int) -> Message:
    return plural("%(count)s die", "%(count)s dice", count)


def percent(share: float) -> Message:
    return msg("%(number)s%%", number=round(100 * share))
