"""Tally pages with a row for each boxed word, and in it a slot for each word that follows."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sheets.materials.parts.headers import title_line
from sheets.materials.parts.tallies import tally_marks
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry
from sheets.page.boxes import SMALLEST_SIZE, Box, Node, Role, Rule, facing, moved
from sheets.page.document import Document, Page
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.markup import Style, tagged
from sheets.page.layout.paragraphs import label, said
from sheets.page.layout.placing import letters, words_in
from sheets.page.look import Look
from sheets.page.paper import Frame, Paper
from sheets.wording.lists import clauses, dice, page_of
from sheets.wording.messages import Message, msg

_HEADER, _ROW, _SLOT, _LABEL, _WORD_BAND, _PADDING = 62, 37.0, 100, 92, 18, 4  # points
_QUIET = Style(10, colour=GREY)
_REMINDERS = {
    "blank": msg("Give each a row. Write in each word that comes next, and mark it every time."),
    "labels": msg(
        "When you hear one, listen for the next word and make a mark under it in that row."
    ),
    "tallies": msg("Each mark is one time that the word came next."),
}


class _Row(NamedTuple):
    """An entry's first ruled row, or one that its followers run on to."""

    entry: Entry
    followers: Sequence[str]
    is_first: bool
    rolls: Rolls | None


def slots_on(paper: Paper, context: int) -> int:
    return max(1, int((paper.frame.width - _label_width(paper, context)) / _SLOT))


def _label_width(paper: Paper, context: int) -> float:
    return min(_LABEL * context, 0.55 * paper.frame.width)


def ledger_document(
    title: Message,
    shares: Sequence[Sequence[Entry]],
    look: Look,
    paper: Paper,
    fill: str,
    sides: int | None = None,
) -> Document:
    """`shares` holds each person's entries. With `sides`, finished tallies show their rolls too."""
    context, frame = len(shares[0][0].context), paper.frame
    table = _Table(look, fill, _label_width(paper, context), slots_on(paper, context))
    body = frame.trimmed(top=_HEADER)
    per_page = int(body.height / _ROW)
    reminder = label(look, _REMINDERS[fill], frame.band(41, 19.5), _QUIET)

    def pages(person: int, share: Sequence[Entry]) -> Iterator[Page]:
        name = msg("%(title)s %(number)s", title=title, number=person) if len(shares) > 1 else title
        first, last = (tagged("w", entry.context) for entry in (share[0], share[-1]))
        extent = msg("These boxed words run from %(first)s to %(last)s", first=first, last=last)
        owned = label(look, extent, frame.band(22, 19.5), _QUIET)
        rows = list(_rows(share, table.slots, sides if fill == "tallies" else None))
        parts = [rows[i : i + per_page] for i in range(0, len(rows), per_page)]
        for number, part in enumerate(parts, 1):
            top = title_line(look, frame, name, page_of(number, len(parts)), _QUIET)
            shown = [None] * per_page if fill == "blank" else part
            yield Page([top, owned, reminder, table.of(shown, body)])

    return Document(title, paper, look, (p for each in enumerate(shares, 1) for p in pages(*each)))


def _rows(share: Sequence[Entry], slots: int, sides: int | None) -> Iterator[_Row]:
    for entry in share:
        words = list(entry.followers)
        rolls = rolls_for(entry.followers, sides) if sides and len(words) > 1 else None
        for start in range(0, len(words), slots):
            yield _Row(entry, words[start : start + slots], not start, rolls)


class _Table(NamedTuple):
    look: Look
    fill: str
    label_width: float
    slots: int

    def of(self, rows: Sequence[_Row | None], body: Frame) -> Box:
        """A row of None is blank."""
        frame = body.band(0, len(rows) * _ROW)
        boxes = [self._row(row, frame.band(i * _ROW, _ROW), not i) for i, row in enumerate(rows)]
        foot = Rule(frame.left, frame.bottom, frame.right, frame.bottom, BLACK, 0.8)
        return facing(Box(Role.TABLE, frame, [*boxes, foot]), self.look.right_to_left)

    def _row(self, row: _Row | None, frame: Frame, at_top: bool) -> Box:
        starts = not row or row.is_first or at_top
        width = (frame.width - self.label_width) / self.slots
        first = frame.part(0, self.label_width)
        slots = [frame.part(self.label_width + i * width, width) for i in range(self.slots)]
        if starts:
            parts: list[Node] = [Rule(frame.left, frame.top, frame.right, frame.top, BLACK, 0.8)]
        else:
            parts = [Rule(first.right, frame.top, frame.right, frame.top)]
        parts += [
            Rule(x, frame.bottom, x, frame.top, BLACK)
            for x in (first.left, first.right, frame.right)
        ]
        parts += [Rule(slot.left, frame.bottom, slot.left, frame.top) for slot in slots[1:]]
        parts.append(
            Box(Role.HEADER_CELL, first, self._heading(row, first) if row and starts else ())
        )
        for slot, word in zip_longest(slots, row.followers if row else ()):
            parts.append(Box(Role.CELL, slot, self._slot(row, word, slot) if row and word else ()))
        return Box(Role.ROW, frame, parts)

    def _heading(self, row: _Row, cell: Frame) -> list[Node]:
        context, rolls = row.entry.context, row.rolls
        if not rolls:
            return [words_in(self.look, context, len(context), cell, 12, _PADDING)]
        again = (
            msg("roll again on %(rolls)s", rolls=rolls.span(rolls.again)) if rolls.again else None
        )
        style = Style(SMALLEST_SIZE, colour=GREY)
        note = said(self.look, clauses(dice(rolls.dice), again), cell.width - 6, style)
        above = cell.trimmed(top=1, bottom=note.frame.height)
        return [
            words_in(self.look, context, len(context), above, 12, _PADDING),
            moved(note, cell.left + 3, above.bottom + 0.5),
        ]

    def _slot(self, row: _Row, word: str, slot: Frame) -> list[Node]:
        look, rolls = self.look, row.rolls
        contents: list[Node] = [words_in(look, [word], 0, slot.band(1, _WORD_BAND), 11, _PADDING)]
        if self.fill != "tallies":
            return contents
        under = slot.trimmed(top=_WORD_BAND)
        marks = under.part(0, 0.55 * slot.width)
        if rolls:
            corner = under.part(0.57 * slot.width, 0.43 * slot.width - 3)
            span = rolls.span(rolls.outcomes[word])
            numbers = letters(
                look,
                span,
                corner.centre,
                corner.bottom + 6,
                8.5,
                anchor="centre",
                within=corner.width,
            )
            if (excess := numbers.width - corner.width) > 0:
                numbers = numbers._replace(x=corner.left - excess)
                marks = marks._replace(width=marks.width - excess)
            return [*contents, tally_marks(look, row.entry.followers[word], marks), numbers]
        return [*contents, tally_marks(look, row.entry.followers[word], marks)]
