"""A ledger's table: a row for each boxed word, and in it a slot for each word that follows."""

from collections.abc import Iterator, Sequence
from itertools import batched, zip_longest
from typing import NamedTuple

from sheets.materials.parts.tallies import tally_marks
from sheets.materials.tables.rolls import range_ending_at
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry
from sheets.page.boxes import Box, Node, Role, Rule, facing, holding
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import label
from sheets.page.layout.placing import words_in
from sheets.page.look import Look
from sheets.page.paper import Frame, Paper
from sheets.wording.lists import dice
from sheets.wording.marks import MARK_NAMES
from sheets.wording.messages import msg

ROW = 37.0  # points, without rolls
_SLOT = 100  # points
_LABEL = 92  # points
_ROLLS_BAND = 13  # points
_PADDING = 4  # points
_AGAIN = ""  # in place of a word, for the slot of rolls that pick none
_NOTE = Style(8.5, colour=GREY)


class Row(NamedTuple):
    """An entry's first ruled row, or one that its followers run on to."""

    entry: Entry
    followers: Sequence[str]
    is_first: bool
    rolls: Rolls | None

    @property
    def height(self) -> float:
        return ROW + _ROLLS_BAND * bool(self.rolls)


BLANK = Row(Entry((), {}), (), True, None)


class Table(NamedTuple):
    """With `sides`, its tallies are filled in and show their rolls."""

    look: Look
    label_width: float
    slots: int
    sides: int | None

    @classmethod
    def on(cls, paper: Paper, look: Look, context: int, sides: int | None) -> Table:
        label_width = min(_LABEL * context, 0.55 * paper.frame.width)
        return cls(look, label_width, max(1, int((paper.frame.width - label_width) / _SLOT)), sides)

    def rows(self, entries: Sequence[Entry]) -> Iterator[Row]:
        for entry in entries:
            words, rolls = list(entry.followers), None
            if self.sides and len(words) > 1:
                rolls = rolls_for(entry.followers, self.sides)
                words = [*rolls.outcomes, *([_AGAIN] if rolls.again else [])]
            for place, in_row in enumerate(batched(words, self.slots, strict=False)):
                yield Row(entry, in_row, place == 0, rolls)

    def box(self, rows: Sequence[Row], body: Frame, scale: float = 1) -> Box:
        boxes, down = [], 0.0
        for row in rows:
            boxes.append(self._row(row, body.band(down, row.height * scale), not down, scale))
            down += row.height * scale
        frame = body.band(0, down)
        foot = Rule(frame.left, frame.bottom, frame.right, frame.bottom, BLACK, 0.8)
        return facing(Box(Role.TABLE, frame, [*boxes, foot]), self.look.right_to_left)

    def _row(self, row: Row, frame: Frame, at_top: bool, scale: float) -> Box:
        starts, growth = row.is_first or at_top, scale**0.5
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
        is_headed = starts and row.followers
        heading = self._heading(row, first, 12 * growth) if is_headed else ()
        parts.append(Box(Role.HEADER_CELL, first, heading, alt="" if starts else self._aloud(row)))
        for slot, word in zip_longest(slots, row.followers):
            contents = () if word is None else self._slot(row, word, slot, 11 * growth)
            parts.append(Box(Role.CELL, slot, contents))
        return Box(Role.ROW, frame, parts)

    def _aloud(self, row: Row) -> str:
        """The eye sees whose row runs on, but a listener must be told."""
        return " ".join(self.look.language.plain(MARK_NAMES.get(w, w)) for w in row.entry.context)

    def _heading(self, row: Row, cell: Frame, size: float) -> list[Node]:
        context = row.entry.context
        above, band = _with_rolls_band(row, cell)
        words = words_in(self.look, context, len(context), above, size, _PADDING)
        if not row.rolls:
            return [words]
        return [words, label(self.look, dice(row.rolls.dice), band, _NOTE, "centre")]

    def _slot(self, row: Row, word: str, slot: Frame, size: float) -> list[Node]:
        look, rolls = self.look, row.rolls
        above, band = _with_rolls_band(row, slot)
        contents: list[Node] = []
        if word == _AGAIN:
            contents.append(label(look, msg("roll again"), above, _NOTE, "centre"))
        else:
            line = slot.band(1, 1.6 * size)
            contents.append(words_in(look, [word], 0, line, size, _PADDING))
            if self.sides:
                under = above.trimmed(top=line.height)
                contents.append(tally_marks(look, row.entry.followers[word], under))
        if rolls:
            outcomes = rolls.outcomes.get(word, rolls.again)
            ends = range_ending_at(look, rolls, outcomes, band.right - 3, band.bottom + 4.5, 9)
            contents.append(holding(Role.LINE, ends))
        return contents


def _with_rolls_band(row: Row, cell: Frame) -> tuple[Frame, Frame]:
    depth = _ROLLS_BAND * bool(row.rolls)
    return cell.trimmed(bottom=depth), cell._replace(height=depth)
