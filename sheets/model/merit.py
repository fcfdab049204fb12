"""Ranking candidates by several criteria."""

type Merit = tuple[float, ...]


def in_turn(**criteria: float) -> Merit:
    """A key for `max` or `sorted`. More is better, and each criterion only breaks earlier ties.

    >>> max(["hen", "a", "fox"], key=lambda w: in_turn(long=len(w), rhymes=w.endswith("ox")))
    'fox'
    """
    return tuple(criteria.values())
