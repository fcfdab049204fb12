"""Each person's pages of a ledger: their rows, and then how to write from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from sheets.constants import limits
from sheets.materials.parts.headers import title_line
from sheets.materials.parts.prose import prose_box
from sheets.materials.tables.activity import Activity
from sheets.materials.tables.ledger_rows import BLANK, ROW, Table
from sheets.model.entries import Entry
from sheets.model.pairs import Context
from sheets.model.picking import doubling_to, number_rows
from sheets.page.boxes import Box, Node, Role, Rule, moved
from sheets.page.document import LaidOutLater, Page
from sheets.page.inks import GREY
from sheets.page.layout.blocks import stacked
from sheets.page.layout.listing import in_parts
from sheets.page.layout.markup import Style, gap, tagged
from sheets.page.layout.paragraphs import said
from sheets.page.paper import Frame, Paper
from sheets.wording.lists import between, labels, page_of
from sheets.wording.messages import Message, msg

_TITLE = 25  # points
_CLEAR = 8  # points
_LINE = 28  # points
_LARGEST_SCALE = 1.7  # times a row's usual height
_LINES_KEPT = 3  # lines to write on
_QUIET = Style(10, colour=GREY)
_REMINDERS = {
    "blank": msg("Give each a row. Write in each word that comes next, and mark it every time."),
    "labels": msg(
        "When you hear one, listen for the next word and make a mark under it in that row."
    ),
    "tallies": msg("Each mark is one time that the word came next."),
}


class Ledger:
    """`shares` holds each person's entries. With `sides`, they come tallied, with their rolls."""

    def __init__(
        self,
        activity: Activity,
        shares: Sequence[Sequence[Entry]],
        paper: Paper,
        fill: str,
        sides: int,
    ) -> None:
        self._activity, self._shares, self._fill = activity, shares, fill
        self._look, self._frame = activity.look.on(paper), paper.frame
        context = activity.options.context
        self._table = Table.on(paper, self._look, context, sides if fill == "tallies" else None)
        self._whole = {entry.context: entry for entry in activity.entries}
        self._owners: dict[Context, list[int]] = defaultdict(list)
        for person, share in enumerate(shares, 1):
            for entry in share:
                self._owners[entry.context].append(person)
        self._writing = cache(self._how_to_write)

    def pages(self, title: Message) -> LaidOutLater:
        return LaidOutLater(lambda: self._pages(title))

    def _pages(self, title: Message) -> Iterator[Page]:
        for person, share in enumerate(self._shares, 1):
            numbered = msg("%(title)s %(number)s", title=title, number=person)
            bodies = list(self._bodies(person, share))
            for number, body in enumerate(bodies, 1):
                name = msg("Name %(gap)s", gap=gap(8)) if self._fill != "tallies" else None
                place = page_of(number, len(bodies)) if len(bodies) > 1 else None
                aside = labels(name, place) if name or place else None
                heading = numbered if len(self._shares) > 1 else title
                yield Page([title_line(self._look, self._frame, heading, aside, _QUIET), *body])

    def _bodies(self, person: int, share: Sequence[Entry]) -> Iterator[list[Node]]:
        frame = self._frame.trimmed(top=_TITLE)
        notes = (said(self._look, each, frame.width, _QUIET) for each in self._notes(share))
        header = moved(stacked(Role.GROUP, notes, frame.width), frame.left, frame.top)
        body = frame.trimmed(top=header.frame.height + _CLEAR)
        rows = list(self._table.rows(share))
        if self._fill == "blank":  # with some to spare, since nobody writes as tightly as print
            rows = [BLANK] * (len(rows) + 2 + len(rows) // 10)
        *full, last = in_parts(rows, lambda row: row.height, body.height)
        for part in full:
            yield [header, self._table.box(part, body)]
        if self._fill == "tallies":
            yield [header, self._table.box(last, body)]
            return
        forks = (self._whole[entry.context] for entry in share)
        most = max((entry.total for entry in forks if len(entry.followers) > 1), default=0)
        is_shared = any(len(self._owners[entry.context]) > 1 for entry in share)
        writing = self._writing(most, is_shared, person % limits.CLASS)
        room = body.height - writing.frame.height - _CLEAR
        if len(last) * ROW > room:
            yield [header, self._table.box(last, body)]
            yield _with_lines(writing, frame.trimmed(top=_CLEAR))
            return
        scale = max(1, min(_LARGEST_SCALE, (room - _LINES_KEPT * _LINE) / (len(last) * ROW)))
        table = self._table.box(last, body, 1 if full else scale)
        yield [header, table, *_with_lines(writing, body.trimmed(top=table.frame.height + _CLEAR))]

    def _notes(self, share: Sequence[Entry]) -> Iterator[Message]:
        first, last = (tagged("w", entry.context) for entry in (share[0], share[-1]))
        if len(share) > 1:
            yield msg("These boxed words run from %(first)s to %(last)s", first=first, last=last)
        else:
            yield msg("Your row is for %(words)s", words=first)
        yield _REMINDERS[self._fill]
        for entry in share:
            if len(owners := self._owners[entry.context]) > 1:
                words = list(entry.followers)
                ends = [tagged("w", word) for word in (words[0], words[-1])]
                yield msg(
                    "%(boxed)s is shared by ledgers %(numbers)s. "
                    "Mark only your own next words: %(words)s",
                    numbers=between(owners[0], owners[-1]),
                    boxed=tagged("box", entry.context),
                    words=msg("%(low)s to %(high)s", low=ends[0], high=ends[1])
                    if len(words) > 1
                    else ends[0],
                )

    def _how_to_write(self, most: int, is_shared: bool, shuffle: int) -> Box:
        """`most` is the greatest total that there is to pick from."""
        rng = Random(f"ledger {self._activity.options.seed} {shuffle}")
        length = int(self._frame.width / 8 / max(3, 1 + len(str(most)))) - 3
        values = self._activity.values(
            numbers=number_rows(doubling_to(most), length, rng) if most else [],
            is_shared=is_shared,
        )
        return prose_box("tables/ledger-writing.xml", self._frame.width, self._look, values)


def _with_lines(block: Box, frame: Frame) -> list[Node]:
    """`block` at the top of a frame, and lines to write on in the rest."""
    top = frame.top - block.frame.height
    ys = (top - _LINE * n for n in range(1, int((top - frame.bottom) / _LINE) + 1))
    return [
        moved(block, frame.left, frame.top),
        *(Rule(frame.left, y, frame.right, y, GREY) for y in ys),
    ]
