"""`sheets reprint`: some sheets of a pack again, as they were or in another form, or its rounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.materials.lesson.options import LessonOptions, rounds_option
from sheets.materials.lesson.own_sheets import own_sheets
from sheets.materials.lesson.plan import read_lesson
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.pack import Fact, Pack, fingerprint_of, folder_name
from sheets.materials.parts.common import default_folder, open_title
from sheets.options import option
from sheets.options.groups import PrintOptions, paper_option
from sheets.options.sheet_numbers import sheet_numbers
from sheets.text.sources import Source
from sheets.text.stored import names_a_deal
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, ranges
from sheets.wording.messages import Setting, msg, term

_STYLES = {
    "same": term("a sheet's style", "As it was"),
    "large": term("a sheet's style", "Large"),
    "plain": term("a sheet's style", "Plain"),
    "screen": term("a sheet's style", "For a screen reader"),
}


@dataclass(frozen=True, kw_only=True)
class ReprintOptions(PrintOptions):
    sheet: str = option(
        "", msg("Sheet numbers"), msg("Which sheets, as in 7,12."), metavar="NUMBERS"
    )
    style: str = option(
        "same",
        msg("Style"),
        msg("Large is 24 points or more. Plain has dark words, well spaced, and no filled boxes."),
        choices=_STYLES,
    )
    size: int | None = option(
        None,
        term("the unit of type size", "Points"),
        msg("Another type size for large or plain."),
        within=(14, 72),
    )
    rounds: tuple[str, ...] = rounds_option()
    paper: str = paper_option(same=_STYLES["same"])


OPTIONS = ReprintOptions


def build(sources: Sequence[Source], options: ReprintOptions) -> Pack:
    if len(sources) != 1 or not names_a_deal(sources[0]):
        raise SheetsError(
            msg("Sheets are reprinted from their pack, and never dealt again"),
            msg("give the deal.json in its teacher folder"),
        )
    numbers = sheet_numbers(options.sheet, "sheet")
    if not (numbers or options.rounds):
        raise SheetsError(
            msg("%(setting)s cannot be blank", setting=Setting("sheet")),
            msg("give sheet numbers, as in 7,12"),
            msg("choose %(material)s", material=Setting("rounds")),
            option="sheet",
        )
    asked = options.shared_with(LessonOptions) | {"only": "sheets"}  # so no round cites a board
    if options.paper == "same":
        asked.pop("paper", None)
    lesson = read_lesson(sources, LessonOptions.parse(asked), as_printed=True)
    was_large = lesson.stored and lesson.stored.settings.get("large")
    is_enlarged = options.size or (options.large and not was_large)
    style = "large" if options.style == "same" and is_enlarged else options.style
    rounds = Rounds(lesson, chosen := lesson.options.chosen_rounds)
    files = list(own_sheets(lesson, numbers, style, "sheet", options.size)) if numbers else []
    files += rounds.files(chosen) if chosen else ()
    facts = [Fact(msg("Text"), open_title(lesson.texts, lesson.options))]
    if numbers:
        facts += Fact(msg("Sheets"), all_of(ranges(numbers))), Fact(msg("Style"), _STYLES[style])
        named = " ".join(map(str, ranges(numbers)))
        folder = folder_name(f"sheet {named}", "reprint" if style == "same" else style)
    else:
        folder = default_folder(lesson.texts, lesson.options, "rounds")
    # Another deal of the same text has other sheets, so it gets a folder of its own.
    dealt = fingerprint_of(pair for sheet in lesson.deal.sheets for pair in sheet)
    return Pack("reprint", folder, tuple(files), (*facts, *rounds.facts()), fingerprint=dealt)
