"""`sheets reprint`: some sheets of a pack again, as they were or in another form, or its rounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.materials.lesson.contents import deal_fingerprint
from sheets.materials.lesson.options import LessonOptions, rounds_option
from sheets.materials.lesson.own_sheets import own_sheets
from sheets.materials.lesson.plan import read_lesson
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.pack import Fact, Pack, folder_name
from sheets.materials.parts.common import default_folder, open_title
from sheets.options import option
from sheets.options.groups import PassageOptions, PrintOptions, paper_option
from sheets.options.sheet_numbers import sheet_numbers
from sheets.text.reading import open_texts
from sheets.text.stored import PackRecord, Readable, lone_record, names_a_deal, with_deals_read
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, labels, ranges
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
        msg(
            "Large is half as big again, and 24 points or more. "
            "Plain has dark words, well spaced, and no filled boxes."
        ),
        choices=_STYLES,
    )
    size: int | None = option(
        None,
        term("the unit of type size", "Points"),
        msg("Another type size for large or plain."),
        within=(14, 72),
    )
    stack: int | None = option(
        None,
        msg("Stack"),
        msg("Which stack the sheets are from, if the pack has several."),
        within=(1, limits.PEOPLE),
    )
    rounds: tuple[str, ...] = rounds_option()
    paper: str = paper_option(same=_STYLES["same"])


OPTIONS = ReprintOptions


def build(sources: Sequence[Readable], options: ReprintOptions) -> Pack:
    sources = with_deals_read(sources)
    if not (record := lone_record(sources)):
        if len(sources) == 1 and names_a_deal(sources[0]):
            open_texts(sources, PassageOptions())  # which says what is wrong with it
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
    lesson = read_lesson([record], LessonOptions.parse(asked))
    stack = _stack(options, record)
    is_enlarged = options.size or (options.large and not record.printing.large)
    style = "large" if options.style == "same" and is_enlarged else options.style
    own = lesson
    if is_enlarged and options.large:  # its size is judged against the sheet that it replaces
        own = read_lesson([record], LessonOptions.parse(asked | {"large": record.printing.large}))
    rounds = Rounds(lesson, chosen := lesson.options.chosen_rounds)
    files = list(own_sheets(own, numbers, style, "sheet", options.size, stack)) if numbers else []
    files += rounds.files(chosen) if chosen else ()
    facts = [Fact(msg("Text"), open_title(lesson.texts, lesson.options))]
    if numbers:
        which = labels(all_of(ranges(numbers)), stack and msg("stack %(number)s", number=stack))
        hint = msg("for another stack, give %(setting)s", setting=Setting("stack"))
        facts.append(Fact(msg("Sheets"), which, hint if stack and not options.stack else None))
        facts.append(Fact(msg("Style"), _STYLES[style]))
        named = " ".join(map(str, ranges(numbers)))
        folder = folder_name(f"sheet {named}", "reprint" if style == "same" else style)
    else:
        folder = default_folder(lesson.texts, lesson.options, "rounds")
    return Pack(
        "reprint",
        folder,
        tuple(files),
        (*facts, *rounds.facts()),
        fingerprint=deal_fingerprint(lesson),
        is_secret=lesson.options.mystery,
    )


def _stack(options: ReprintOptions, record: PackRecord) -> int | None:
    """None for a pack of one stack, whose sheets have no label."""
    copies = record.room.copies
    if options.stack and options.stack > copies:
        raise SheetsError(
            msg("There is no stack %(number)s", number=options.stack),
            msg("give a whole number from %(low)s to %(high)s", low=1, high=copies),
            option="stack",
        )
    return (options.stack or 1) if copies > 1 else None
