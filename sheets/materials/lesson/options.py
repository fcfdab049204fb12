"""The options of `sheets make`."""

import re
from dataclasses import dataclass
from math import ceil

from sheets.constants import limits
from sheets.materials.lesson.round_list import ROUNDS
from sheets.model.room import Room
from sheets.options import option
from sheets.options.groups import ContextOptions, PrintOptions, SeedOptions, TextOptions
from sheets.page.document import require_page_limit
from sheets.text.stored import Printing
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
    "rounds": msg("Rounds"),
}
_BETWEEN_TWO_WORDS = ("and", "or", "v", "vs", "versus")
_TYPE_SIZES = {
    limits.PAIRS_A_SHEET: term("type size", "Normal"),
    36: term("type size", "Large"),
    16: term("type size", "Largest"),
}


def rounds_option() -> tuple[str, ...]:
    return option(
        (),
        msg("Rounds"),
        msg("Short games that lead on from the room to a chatbot, with the same sheets."),
        choices={
            "all": term("rounds", "All"),
            **{name: each.label for name, each in ROUNDS.items()},
        },
        metavar="NAMES",
    )


@dataclass(frozen=True, kw_only=True)
class RoomOptions(PrintOptions, TextOptions, SeedOptions):
    people: int = option(
        limits.CLASS,
        msg("Head count"),
        msg("How many people: one sheet each."),
        within=(1, limits.PEOPLE),
    )
    per_sheet: int = option(
        limits.PAIRS_A_SHEET,
        msg("Type size"),
        msg("Larger type means fewer pairs on a sheet, and less of the text."),
        within=(1, limits.PAIRS_A_SHEET),
        presets=_TYPE_SIZES,
    )
    large_for: str = option(
        "",
        msg("Large print for sheets"),
        msg("Also make these sheets, as in 7,12, in type of 24 points or more."),
        metavar="NUMBERS",
    )
    plain_for: str = option(
        "",
        msg("Plain for sheets"),
        msg("Also make these with dark words, well spaced, and no filled boxes."),
        metavar="NUMBERS",
    )
    screen_for: str = option(
        "",
        msg("Screen reader for sheets"),
        msg("Also make these as files for a screen reader or a braille display."),
        metavar="NUMBERS",
    )
    copies: int = option(
        1,
        msg("Identical stacks"),
        msg("Splits the head count among stacks of the same sheets, for a hall."),
        within=(1, limits.PEOPLE),
    )


@dataclass(frozen=True, kw_only=True)
class LessonOptions(RoomOptions, ContextOptions):
    two_up: bool = option(
        False, msg("Two sheets a page"), msg("Saves paper: you cut each page in half.")
    )
    whole: bool = option(
        False,
        msg("Use the whole text"),
        msg("Use all of a long text, on extra pages for each person."),
    )
    rounds: tuple[str, ...] = rounds_option()
    compare: str = option(
        "",
        msg("Words to compare"),
        msg("Two words for the bias round, as in he,she."),
        metavar="WORD,WORD",
    )
    tune_on: tuple[str, ...] = option(
        (),
        msg("Fine-tune on"),
        msg("Your own short text for the fine-tuning round."),
        metavar="FILE",
        is_path=True,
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
        if self.compare and len(set(self.compared)) != 2:
            raise SheetsError(
                msg(
                    '%(setting)s cannot be "%(typed)s"',
                    setting=Setting("compare"),
                    typed=self.compare,
                ),
                msg("give two different words"),
                option="compare",
            )
        if self.large and self.two_up:
            raise SheetsError(
                msg("Large print does not fit two sheets to a page"),
                msg("leave out %(setting)s", setting=Setting("two_up")),
                option="two_up",
            )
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

    @property
    def room(self) -> Room:
        return Room(*(getattr(self, name) for name in Room._fields))

    @property
    def printing(self) -> Printing:
        return Printing(*(getattr(self, name) for name in Printing._fields))

    def require_different_sheets(self) -> None:
        """Not asked of a stored deal, which must always open."""
        if self.copies > 1 and self.room.stack == 1:
            raise SheetsError(
                msg(
                    "With %(copies)s, everyone would get the same sheet",
                    copies=Setting("copies", self.copies),
                ),
                msg("leave it out, since a pack already has a sheet for each person"),
                option="copies",
            )

    def require_room_for_the_rounds(self) -> None:
        stacks = sum(ROUNDS[name].deals_again for name in self.chosen_rounds)
        require_page_limit(1 + stacks * ceil(self.people / (1 + self.two_up)))

    @property
    def compared(self) -> tuple[str, ...]:
        words = re.findall(r'[^\s,;/&،，、"“”]+', self.compare.replace("’", "'"))
        if len(words) == 3 and words[1].lower().rstrip(".") in _BETWEEN_TWO_WORDS:
            del words[1]
        return tuple(words)

    @property
    def chosen_rounds(self) -> tuple[str, ...]:
        """In the order of teaching. Giving a round its words or its text asks for it."""
        asked = {
            *self.rounds,
            "bias" if self.compare else "",
            "fine-tuning" if self.tune_on else "",
        }
        chosen = tuple(name for name in ROUNDS if not asked.isdisjoint((name, "all")))
        return chosen or tuple(ROUNDS if "rounds" in self.only else ())
