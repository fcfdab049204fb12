"""The options of `sheets make`."""

from dataclasses import dataclass

from sheets.constants import limits
from sheets.options import option
from sheets.options.groups import ContextOptions, PrintOptions, SeedOptions, TextOptions
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import counted

PARTS = ("sheets", "sorted", "grid", "guide", "reveal", "board")


@dataclass(frozen=True, kw_only=True)
class LessonOptions(PrintOptions, ContextOptions, TextOptions, SeedOptions):
    people: int = option(
        limits.CLASS,
        "How many people: one sheet each.",
        within=(1, limits.PEOPLE),
        label="Head count",
    )
    per_sheet: int = option(
        limits.PAIRS_A_SHEET,
        "The most pairs on a sheet. Fewer gives larger type.",
        within=(1, limits.PAIRS_A_SHEET),
        label="Type size",
        presets=(("Normal", limits.PAIRS_A_SHEET), ("Large", 36), ("Largest", 16)),
    )
    two_up: bool = option(False, "Two sheets a page, to cut in half.")
    whole: bool = option(False, "Use all of a long text, on extra pages for each person.")
    copies: int = option(
        1, "Identical stacks, each for its share of a large room.", within=(1, limits.PEOPLE)
    )
    only: tuple[str, ...] = option(
        (), "Make only these parts, separated by commas.", choices=PARTS, metavar="PARTS"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.copies > self.people:
            raise SheetsError(
                f"{self.copies:,} stacks are too many for "
                f"{counted(self.people, 'person', 'people')}: lower --copies.",
                "copies",
            )

    @property
    def parts(self) -> tuple[str, ...]:
        return self.only or tuple(part for part in PARTS if self.mystery or part != "reveal")
