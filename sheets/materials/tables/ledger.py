"""`sheets ledger`: a tally grid for a large vocabulary, with a row for each boxed word."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.materials.files import (
    EVERY_PAGE,
    FOR_THE_TEACHER,
    Audience,
    File,
    FileRole,
)
from sheets.materials.pack import Fact, Pack
from sheets.materials.tables.activity import Activity, DiceOptions, worked_turns
from sheets.materials.tables.ledger_pages import Ledger
from sheets.model.entries import Entry, share_marks, share_out
from sheets.options import option
from sheets.options.groups import CHOOSE_A_PASSAGE, FillOptions
from sheets.page.document import Document
from sheets.page.paper import desk_paper, hand_out_paper
from sheets.text.stored import Readable
from sheets.wording.errors import SheetsError
from sheets.wording.lists import between, people
from sheets.wording.messages import Command, Setting, msg, plural


@dataclass(frozen=True, kw_only=True)
class LedgerOptions(FillOptions, DiceOptions):
    people: int = option(
        1, msg("Head count"), msg("How many people share the rows."), within=(1, limits.PEOPLE)
    )
    whole: bool = option(
        False,
        msg("Use the whole text"),
        msg("Use all of a long text, however many pages that takes."),
    )


OPTIONS = LedgerOptions


def build(sources: Sequence[Readable], options: LedgerOptions) -> Pack:
    most = max(options.people, limits.CLASS) * limits.PAIRS_A_SHEET
    activity = Activity.read("ledger", sources, options, None if options.whole else most)
    if sum(len(text.tokens) for text in activity.texts) > limits.LEDGER_TOKENS:
        raise SheetsError(
            msg("That is over the limit of %(most)s words for a ledger", most=limits.LEDGER_TOKENS),
            CHOOSE_A_PASSAGE,
            msg("use %(other)s", other=Command("booklet")),
        )
    entries, look, paper = activity.entries, activity.look, hand_out_paper(options, fills_a3=True)
    if len(entries) < options.people:
        raise SheetsError(
            plural(
                "The text has %(count)s row, too few for %(people)s",
                "The text has %(count)s rows, too few for %(people)s",
                len(entries),
                people=people(options.people),
            ),
            msg("use a longer text"),
            msg("use at most %(setting)s", setting=Setting("people", len(entries))),
            option="people",
        )
    if options.fill == "tallies":  # nobody has marks to make, and a row's rolls stay together
        shares: Sequence[Sequence[Entry]] = share_out(
            entries, [len(entry.followers) + 2 for entry in entries], options.people
        )
    else:
        shares = share_marks(entries, options.people)
    desk = desk_paper(options.paper)
    pages = Ledger(activity, shares, paper, options.fill, options.die).pages(msg("Ledger"))
    answers = Ledger(activity, [entries], desk, "tallies", options.die).pages(msg("Key to ledger"))
    marks = [sum(entry.total for entry in share) for share in shares]
    files = (
        File(
            "ledger.pdf",
            Document(msg("Ledger"), paper, look, pages),
            msg("print one-sided; each page says whose it is"),
        ),
        activity.guide(
            turns=worked_turns(entries, options.die, options.seed),
            marks=between(min(marks), max(marks)),
        ),
        File(
            "teacher/ledger-text.pdf",
            activity.document(msg("Text to read out"), "text", desk),
            msg("the passage, to read out"),
            FileRole(Audience.TEACHER, briefing=0 if options.fill == "tallies" else EVERY_PAGE),
        ),
        File(
            "teacher/ledger-key.pdf",
            Document(msg("Key to ledger"), desk, look, answers),
            msg("optional: the tallies, with die rolls"),
            FOR_THE_TEACHER,
        ),
    )
    rows = plural(
        "%(count)s row for %(people)s",
        "%(count)s rows for %(people)s",
        len(entries),
        people=people(options.people),
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Ledger"), rows)])
