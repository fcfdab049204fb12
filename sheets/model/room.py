"""Who is dealt to, and how."""

from math import ceil
from typing import NamedTuple


class Room(NamedTuple):
    """With `whole`, a person gets more pages and no text is cut."""

    people: int
    copies: int
    per_sheet: int
    whole: bool
    context: int
    seed: int

    @property
    def stack(self) -> int:
        """How many different sheets there are."""
        return ceil(self.people / self.copies)
