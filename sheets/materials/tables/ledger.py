"""`sheets ledger`: a tally grid for a large vocabulary, with a row for each boxed word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sheets.constants import limits
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import write_pages
from sheets.materials.parts.tallies import draw_tally
from sheets.materials.tables.activity import Activity, DiceOptions, worked_turns
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry, share_out
from sheets.options import option
from sheets.options.groups import CHOOSE_A_PASSAGE, FillOptions
from sheets.page.paper import PAPERS, Frame, Paper, desk_paper
from sheets.page.pen import Pdf, Pen
from sheets.page.words import BLACK, GREY, RULE, Look
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError
from sheets.wording.lists import dice, people
from sheets.wording.messages import Command, Setting, msg, plural

_HEADER, _LINE, _SLOT, _LABEL, _WORD_BAND = 62, 37.0, 100, 92, 18  # points
_REMINDERS = {
    "blank": "Give each a row. Write in each word that comes next, and mark it every time.",
    "labels": "When you hear one, listen for the next word and make a mark under it in that row.",
    "tallies": "Each mark is one time that the word came next.",
}


@dataclass(frozen=True, kw_only=True)
class LedgerOptions(FillOptions, DiceOptions):
    people: int = option(
        1, msg("Head count"), msg("How many people share the rows."), within=(1, limits.PEOPLE)
    )
    whole: bool = option(
        False, msg("Whole"), msg("Use all of a long text, however many pages that takes.")
    )


OPTIONS = LedgerOptions


class _Line(NamedTuple):
    """One ruled line: a row's first, or one that its followers run on to."""

    entry: Entry
    followers: Sequence[str]
    is_first: bool
    rolls: Rolls | None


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
    slots = _slots(paper, options.context)
    shares = share_out(entries, [ceil(len(e.followers) / slots) for e in entries], options.people)
    pdf = draw_ledger(shares, look, paper, options.fill, options.die)
    passage = Pen(desk_paper(options.paper), "Text to read out", look)
    write_pages(passage, "tables/ledger-text.xml", activity.values())
    key = draw_ledger(shares, look, paper, "tallies", options.die, "Key to ledger")
    files = (
        pdf_file("ledger.pdf", pdf, msg("print one-sided; each page says whose it is")),
        activity.guide(turns=worked_turns(entries, options.die, options.seed)),
        pdf_file("teacher/ledger-text.pdf", passage.finish(), msg("the passage, to read out")),
        pdf_file("teacher/ledger-key.pdf", key, msg("the tallies, with their die rolls")),
    )
    rows = plural(
        "%(count)s row for %(people)s",
        "%(count)s rows for %(people)s",
        len(entries),
        people=people(options.people),
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Ledger"), rows)])


def _label_width(paper: Paper, context: int) -> float:
    return min(_LABEL * context, 0.55 * paper.frame.width)


def _slots(paper: Paper, context: int) -> int:
    return max(1, int((paper.frame.width - _label_width(paper, context)) / _SLOT))


def _lines(share: Sequence[Entry], slots: int, sides: int | None) -> Iterator[_Line]:
    for entry in share:
        words = list(entry.followers)
        rolls = rolls_for(entry.followers, sides) if sides and len(words) > 1 else None
        for start in range(0, len(words), slots):
            yield _Line(entry, words[start : start + slots], not start, rolls)


def draw_ledger(
    shares: Sequence[Sequence[Entry]],
    look: Look,
    paper: Paper,
    fill: str,
    sides: int | None = None,
    title: str = "Ledger",
) -> Pdf:
    """`shares` holds each person's rows. With `sides`, finished tallies show their rolls too."""
    pen = Pen(paper, title, look)
    context = len(shares[0][0].context)
    label, slots = _label_width(paper, context), _slots(paper, context)
    body = paper.frame.trimmed(top=_HEADER)
    per_page = int(body.height / _LINE)
    for person, share in enumerate(shares, 1):
        lines = list(_lines(share, slots, sides if fill == "tallies" else None))
        pages = [lines[i : i + per_page] for i in range(0, len(lines), per_page)]
        for number, page in enumerate(pages, 1):
            heading = f"{title} {person}" if len(shares) > 1 else title
            _draw_header(pen, heading, f"page {number} of {len(pages)}", share, _REMINDERS[fill])
            for index in range(per_page if fill == "blank" else len(page)):
                frame = body.band(index * _LINE, _LINE)
                line = None if fill == "blank" else page[index]
                _draw_rules(
                    pen, frame, label, slots, starts_row=not line or line.is_first or not index
                )
                if line:
                    _draw_line(pen, line, frame, label, slots, fill, at_top=not index)
            pen.line(frame.left, frame.bottom, frame.right, frame.bottom, BLACK, 0.8)
            pen.end_page()
    return pen.finish()


def _draw_header(pen: Pen, heading: str, page: str, share: Sequence[Entry], reminder: str) -> None:
    frame = pen.paper.frame
    pen.text(heading, frame.left, frame.top - 17, 18, bold=True)
    pen.text(page, frame.right, frame.top - 17, 10, colour=GREY, align="right")
    pen.text(reminder, frame.left, frame.top - 53, 10, colour=GREY, within=frame.width)
    band, x = frame.band(22, 20), frame.left
    for words, entry in (("These boxed words run from", share[0]), ("to", share[-1])):
        pen.text(words, x, band.bottom + 7, 10, colour=GREY)
        x += pen.look.lettering.width(words) * 10 + 5
        width = min(10 * pen.look.row_width(entry.context) + 0.1, (frame.width - 160) / 2)
        pen.words_in(entry.context, 0, Frame(x, band.bottom, width, band.height), 10)
        x += width + 6


def _draw_rules(pen: Pen, frame: Frame, label: float, slots: int, starts_row: bool) -> None:
    backwards, slot = pen.look.right_to_left, (frame.width - label) / slots
    across = frame if starts_row else frame.part(label, frame.width - label, backwards)
    pen.line(
        across.left,
        frame.top,
        across.right,
        frame.top,
        *((BLACK, 0.8) if starts_row else (RULE, 0.5)),
    )
    for index, offset in enumerate((0, *(label + n * slot for n in range(slots + 1)))):
        x = frame.part(offset, 0, backwards).left
        pen.line(x, frame.bottom, x, frame.top, BLACK if index in (0, 1, slots + 1) else RULE)


def _draw_line(
    pen: Pen, line: _Line, frame: Frame, label: float, slots: int, fill: str, at_top: bool
) -> None:
    backwards, width = pen.look.right_to_left, (frame.width - label) / slots
    context, rolls = line.entry.context, line.rolls
    if line.is_first or at_top:
        cell = frame.part(0, label, backwards)
        pen.words_in(context, len(context), cell.band(1, 25) if rolls else cell, 12, 4)
        if rolls:
            note = str(dice(rolls.dice)) + (
                f"; roll again on {rolls.span(rolls.again)}" if rolls.again else ""
            )
            pen.text(note, cell.left + 4, cell.bottom + 3.5, 7, colour=GREY, within=label - 8)
    for index, word in enumerate(line.followers):
        slot = frame.part(label + index * width, width, backwards)
        pen.words_in([word], 0, slot.band(1, _WORD_BAND), 11, 4)
        if fill == "tallies":
            under = slot.trimmed(top=_WORD_BAND)
            draw_tally(pen, line.entry.followers[word], under.part(0, 0.55 * width, backwards))
            if rolls:
                corner = under.part(0.57 * width, 0.43 * width - 3, backwards)
                span, middle = rolls.span(rolls.outcomes[word]), corner.left + corner.width / 2
                pen.text(span, middle, corner.bottom + 6, 8.5, align="centre", within=corner.width)
