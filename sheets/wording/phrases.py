"""Small pieces of English shared by messages, summaries and guides."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 pair", "1,200 pairs", "3 people"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "a", "a and b", "a, b and c"."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def between(low: int, high: int) -> str:
    """As in "3 to 5", or just "3" when they are equal."""
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"
