"""The options of `sheets make`."""

from dataclasses import dataclass

from sheets.constants import limits
from sheets.options import option
from sheets.options.groups import ContextOptions, PrintOptions, SeedOptions, TextOptions
from sheets.wording.errors import SheetsError
from sheets.wording.lists import people
from sheets.wording.messages import Setting, msg, plural, term

PARTS = {
    "sheets": msg("Sheets"),
    "sorted": msg("Sorted"),
    "grid": msg("Grid"),
    "guide": msg("Guide"),
    "reveal": term("part of a pack", "Reveal"),
    "board": msg("Board"),
}
_TYPE_SIZES = {
    limits.PAIRS_A_SHEET: term("type size", "Normal"),
    36: term("type size", "Large"),
    16: term("type size", "Largest"),
}


@dataclass(frozen=True, kw_only=True)
class LessonOptions(PrintOptions, ContextOptions, TextOptions, SeedOptions):
    people: int = option(
        limits.CLASS,
        msg("Head count"),
        msg("How many people: one sheet each."),
        within=(1, limits.PEOPLE),
    )
    per_sheet: int = option(
        limits.PAIRS_A_SHEET,
        msg("Type size"),
        msg("The most pairs on a sheet. Fewer gives larger type."),
        within=(1, limits.PAIRS_A_SHEET),
        presets=_TYPE_SIZES,
    )
    two_up: bool = option(
        False, msg("Two sheets a page"), msg("Saves paper: you cut each page in half.")
    )
    whole: bool = option(
        False,
        msg("Use the whole text"),
        msg("Use all of a long text, on extra pages for each person."),
    )
    copies: int = option(
        1,
        msg("Identical stacks"),
        msg("Identical stacks, each for its share of a large room."),
        within=(1, limits.PEOPLE),
    )
    only: tuple[str, ...] = option(
        (),
        msg("Make only these"),
        msg("The parts of the pack to make, if not all of them."),
        choices=PARTS,
        metavar="PARTS",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.copies > self.people:
            raise SheetsError(
                plural(
                    "%(count)s stack is too many for %(people)s",
                    "%(count)s stacks are too many for %(people)s",
                    self.copies,
                    people=people(self.people),
                ),
                msg("lower %(setting)s", setting=Setting("copies")),
                option="copies",
            )

    @property
    def parts(self) -> tuple[str, ...]:
        return self.only or tuple(part for part in PARTS if self.mystery or part != "reveal")
