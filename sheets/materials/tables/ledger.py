"""`sheets ledger`: a tally grid for a large vocabulary, with a row for each boxed word."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from sheets.constants import limits
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.ledger_pages import ledger_document, slots_on
from sheets.materials.parts.prose import prose_pages
from sheets.materials.tables.activity import Activity, DiceOptions, worked_turns
from sheets.model.entries import share_out
from sheets.options import option
from sheets.options.groups import CHOOSE_A_PASSAGE, FillOptions
from sheets.page.document import Document
from sheets.page.paper import PAPERS, desk_paper
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError
from sheets.wording.lists import people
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


def build(sources: Sequence[Source], options: LedgerOptions) -> Pack:
    most = max(options.people, limits.CLASS) * limits.PAIRS_A_SHEET
    activity = Activity.read("ledger", sources, options, None if options.whole else most)
    if sum(len(text.tokens) for text in activity.texts) > limits.LEDGER_TOKENS:
        raise SheetsError(
            msg("That is over the limit of %(most)s words for a ledger", most=limits.LEDGER_TOKENS),
            CHOOSE_A_PASSAGE,
            msg("use %(other)s", other=Command("booklet")),
        )
    entries, look, paper = activity.entries, activity.look, PAPERS[options.paper]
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
    slots = slots_on(paper, options.context)
    shares = share_out(entries, [ceil(len(e.followers) / slots) for e in entries], options.people)
    ledger = ledger_document(msg("Ledger"), shares, look, paper, options.fill, options.die)
    desk = desk_paper(options.paper)
    read_out = prose_pages("tables/ledger-text.xml", desk, look, activity.values())
    passage = Document(msg("Text to read out"), desk, look, read_out)
    key = ledger_document(msg("Key to ledger"), shares, look, paper, "tallies", options.die)
    files = (
        pdf_file("ledger.pdf", ledger, msg("print one-sided; each page says whose it is")),
        activity.guide(turns=worked_turns(entries, options.die, options.seed)),
        pdf_file("teacher/ledger-text.pdf", passage, msg("the passage, to read out")),
        pdf_file("teacher/ledger-key.pdf", key, msg("the tallies, with their die rolls")),
    )
    rows = plural(
        "%(count)s row for %(people)s",
        "%(count)s rows for %(people)s",
        len(entries),
        people=people(options.people),
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Ledger"), rows)])
