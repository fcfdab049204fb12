"""The options of `sheets make`."""

from dataclasses import dataclass

from sheets import limits
from sheets.options import ContextOptions, PrintOptions, SeedOptions, TextOptions, option

MOST_PER_SHEET = 72
PARTS = ("sheets", "sorted", "guide")


@dataclass(frozen=True, kw_only=True)
class LessonOptions(PrintOptions, ContextOptions, TextOptions, SeedOptions):
    people: int = option(30, "The head count: one sheet each.", within=(1, limits.PEOPLE))
    per_sheet: int = option(
        MOST_PER_SHEET,
        "The most pairs on a sheet. Fewer gives larger type.",
        within=(1, MOST_PER_SHEET),
    )
    two_up: bool = option(False, "Two sheets a page, to cut in half.")
    whole: bool = option(False, "Use all of a long text, on extra pages for each person.")
    copies: int = option(
        1, "Identical stacks, each for its share of a large room.", within=(1, limits.PEOPLE)
    )
    only: tuple[str, ...] = option((), "Make only these parts, separated by commas.", choices=PARTS)
