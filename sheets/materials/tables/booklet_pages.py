"""The booklet's entries, in columns, as a dictionary sets them."""

from collections.abc import Iterator, Sequence
from itertools import batched, groupby
from typing import NamedTuple

from sheets.materials.tables.rolls import range_ending_at
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry
from sheets.model.pairs import Context
from sheets.page.boxes import MIDDLE, Box, Letters, Node, Role, Rule, facing, holding
from sheets.page.document import Page
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.placing import letters, words_at, words_in
from sheets.page.look import GAP, Look
from sheets.page.paper import Frame
from sheets.script.marks import MARKS
from sheets.script.sentences import capitalised
from sheets.wording.lists import dice
from sheets.wording.messages import Wording, msg

_HEADER = 30  # points
_FOOTER = 16  # points
_GUTTER = 14  # points
_COLUMN_EMS = {1: 15.0, 2: 19.0, 3: 24.0}
_ROLLS_SIZE = 0.9  # of the words' size
_NOTE_SIZE = 0.8  # of the words' size
_KEPT_TOGETHER = 7  # rows


class _Row(NamedTuple):
    """An entry's heading, which has `boxed` words, or else a row indented under it."""

    context: Context
    words: tuple[str, ...] = ()
    boxed: int = 0
    rolls: Rolls | None = None
    outcomes: range = range(0)  # of `rolls`, before the words
    note: Wording | None = None  # after them


def entry_pages(
    entries: Sequence[Entry], sides: int, size: float, frame: Frame, look: Look, first_number: int
) -> Iterator[Page]:
    body = frame.trimmed(top=_HEADER, bottom=_FOOTER)
    across = max(1, int((body.width + _GUTTER) / (_COLUMN_EMS[len(entries[0].context)] * size)))
    pitch = (body.width + _GUTTER) / across
    setter = _Setter(look, size, pitch - _GUTTER)
    columns = list(setter.columns(entries, sides, body.height))
    seen: set[Wording] = set()
    for number, page in enumerate(batched(columns, across, strict=False), first_number):
        parts: list[Node] = [_guide_words(look, page[0][0].context, page[-1][-1].context, frame)]
        for index, rows in enumerate(page):
            place = body.part(index * pitch, setter.width)
            parts.append(setter.column(rows, place))
            if index:
                x = place.left - _GUTTER / 2
                parts.append(Rule(x, body.bottom, x, body.top))
        folio = letters(look, str(number), frame.centre, frame.bottom + 3, 9, anchor="centre")
        parts.append(holding(Role.DECORATION, folio))
        first_words = dict.fromkeys(row.context[0] for rows in page for row in rows)
        initials = [
            each
            for each in dict.fromkeys(_initial(look, w) for w in first_words)
            if each not in seen
        ]
        seen.update(initials)
        yield Page([facing(Box(Role.GROUP, frame, parts), look.right_to_left)], initials)


def _initial(look: Look, word: str) -> Wording:
    if word in MARKS:
        return msg("Punctuation")
    letter = look.alphabet.initial(word)
    return (
        capitalised(letter, look.text_language)
        if letter[:1].isalpha()
        else msg("Numbers and signs")
    )


def _guide_words(look: Look, first: Context, last: Context, frame: Frame) -> Box:
    band = frame.band(4, _HEADER - 10)
    half = band.width / 2 - 6
    return holding(
        Role.DECORATION,
        words_in(look, first, 0, band.part(0, half), 13),
        words_in(look, last, 0, band.part(0, half, from_right=True), 13, anchor="right"),
        Rule(band.left, band.bottom, band.right, band.bottom, BLACK, 1),
    )


class _Setter(NamedTuple):
    """Sets entries in type of one `size`, in columns of one `width`."""

    look: Look
    size: float
    width: float

    def columns(self, entries: Sequence[Entry], sides: int, height: float) -> Iterator[list[_Row]]:
        """A short entry is never split. A long one repeats its heading where it runs on."""
        column: list[_Row] = []
        used = 0.0
        for entry in entries:
            rolls = rolls_for(entry.followers, sides)
            rows = self._rows(entry, rolls)
            if column and used + sum(map(self._height, rows[:_KEPT_TOGETHER])) > height:
                yield column
                column, used = [], 0
            for row in rows:
                if used + self._height(row) > height:
                    yield column
                    continued = msg("%(dice)s, continued", dice=dice(rolls.dice))
                    column = self._heading(entry.context, note=continued)
                    used = sum(map(self._height, column))
                column.append(row)
                used += self._height(row)
        yield column

    def _rows(self, entry: Entry, rolls: Rolls) -> list[_Row]:
        context = entry.context
        if len(entry.followers) == 1:
            ((word, count),) = entry.followers.items()
            return self._heading(context, (word,), f"×{count}" if count > 1 else None)
        rows = self._heading(context, note=dice(rolls.dice))
        rows += [
            _Row(context, (word,), 0, rolls, outcomes, f"×{entry.followers[word]}")
            for word, outcomes in rolls.outcomes.items()
        ]
        if rolls.again:
            rows.append(_Row(context, (), 0, rolls, rolls.again, msg("roll again")))
        return rows

    def _heading(
        self, context: Context, follower: tuple[str, ...] = (), note: Wording | None = None
    ) -> list[_Row]:
        """What follows the boxed words goes under them if it would make them too small to read."""
        row = _Row(context, context + follower, len(context), note=note)
        least = self.look.row_width(row.words, row.boxed) * self.look.smallest
        if least + self._note_room(row) <= self.width:
            return [row]
        return [_Row(context, context, len(context)), _Row(context, follower, note=note)]

    def _height(self, row: _Row) -> float:
        return (self.look.leading + (0.15 if row.boxed else -0.35)) * self.size

    def _note(self, note: Wording, x: float, y: float) -> Letters:
        return letters(self.look, note, x, y, _NOTE_SIZE * self.size, colour=GREY)

    def _note_room(self, row: _Row) -> float:
        return self._note(row.note, 0, 0).width + GAP * self.size if row.note else 0

    def _rolls_room(self, entry: Sequence[_Row]) -> float:
        widest = max(entry, key=lambda row: len(row.outcomes))
        if not widest.rolls:
            return 0
        size = _ROLLS_SIZE * self.size
        drawn = range_ending_at(self.look, widest.rolls, widest.outcomes, 0, 0, size)
        return max(1.6 * self.size, drawn.width)

    def column(self, rows: Sequence[_Row], frame: Frame) -> Box:
        items, top = [], frame.top
        for _, group in groupby(rows, key=lambda row: row.context):
            entry, lines = list(group), []
            rolls_end = frame.left + self._rolls_room(entry)
            for row in entry:
                line = Frame(frame.left, top - self._height(row), frame.width, self._height(row))
                lines.append(Box(Role.LINE, line, self._leaves(row, line, rolls_end)))
                top = line.bottom
            items.append(Box(Role.ITEM, Frame.around([lines[0].frame, lines[-1].frame]), lines))
        return Box(Role.LIST, frame, items)

    def _leaves(self, row: _Row, line: Frame, rolls_end: float) -> list[Node]:
        look, size = self.look, self.size
        x, y = line.left if row.boxed else line.left + size, line.middle - MIDDLE * size
        leaves: list[Node] = []
        if row.rolls:
            leaves.append(
                range_ending_at(look, row.rolls, row.outcomes, rolls_end, y, _ROLLS_SIZE * size)
            )
            x = rolls_end + 0.35 * size
        if row.words:
            room = line.right - x - self._note_room(row)
            words = words_at(look, row.words, row.boxed, x, y, size, within=room)
            leaves.append(words)
            x += words.width + GAP * size
        if row.note:
            leaves.append(self._note(row.note, x, y))
        return leaves
