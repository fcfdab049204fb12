"""From texts and a room to a deal that is known to fit the paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import ceil

from sheets.materials.parts.colouring import look_for
from sheets.materials.parts.common import cut_texts
from sheets.materials.parts.sheet_size import SheetDesign
from sheets.model.dealing import Deal, Sheet, deal
from sheets.model.pairs import Pairs, cut_into_pairs, pairs_in
from sheets.model.room import Room
from sheets.options.groups import PrintOptions
from sheets.page.document import require_page_limit
from sheets.page.layout.columns import Columns, Format
from sheets.page.look import Look
from sheets.text.stored import PackRecord
from sheets.text.texts import Text, require_pairs
from sheets.wording.errors import SheetsError
from sheets.wording.lists import people
from sheets.wording.messages import Setting, msg, plural

_SAMPLE = 2000  # tokens; the same for any head count, so that advice about one holds for another


@dataclass(frozen=True)
class FittedDeal:
    """`texts` are the passages that were dealt."""

    texts: Sequence[Text]
    pairs: Pairs
    deal: Deal
    look: Look
    per_page: int

    @cached_property
    def pages_each(self) -> int:
        return ceil(max(map(len, self.deal.sheets)) / self.per_page)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return self.look.alphabet.ranks(self.look.colours)

    def in_order(self, sheet: Sheet) -> Sheet:
        """The sort is stable, so one boxed word's followers keep their random order."""
        ranks = self._ranks
        for place in reversed(range(len(sheet[0]) - 1)):
            sheet = tuple(sorted(sheet, key=lambda pair: ranks[pair[place]]))
        return sheet

    def paged(self, sheet: Sheet) -> list[Sheet]:
        """One person's pages."""
        pages = min(self.pages_each, len(sheet))
        return [
            sheet[len(sheet) * i // pages : len(sheet) * (i + 1) // pages] for i in range(pages)
        ]

    def format_in(self, design: SheetDesign, most_columns: int) -> Format | None:
        """Sorted pages count even if none is printed, so that --only never changes the deal."""
        sheets = self.deal.sheets
        if self.pages_each > 1:
            sheets += tuple(map(self.in_order, sheets))
        look = self.look.on(design.paper)
        pages = [list(map(look.widths, p)) for sheet in sheets for p in self.paged(sheet)]
        return Columns.of(design.body, look).format_for(pages, most_columns)


def fit_deal(
    texts: Sequence[Text],
    room: Room,
    design: SheetDesign,
    printing: PrintOptions,
    stored: PackRecord | None,
) -> tuple[FittedDeal, Format]:
    """A `stored` deal may take more pages."""
    require_pairs(texts, room.context)
    openings = [text.tokens[: _SAMPLE // len(texts)] for text in texts]
    look = look_for(chain.from_iterable(openings), texts, printing).on(design.paper)
    sample = [look.widths(pair) for tokens in openings for pair in pairs_in(tokens, room.context)]
    columns = Columns.of(design.body, look)
    per_page, most_columns = columns.capacity(sample, room.per_sheet), columns.most_columns(sample)
    if stored:
        look = look_for(chain.from_iterable(text.tokens for text in texts), texts, printing)
        pairs, kept = stored.dealt()
        per_page = ceil(max(map(len, kept.sheets)) / stored.pages_each)
        if stored.columns and (printing.paper, len(design.frames) > 1) == stored.printing.page:
            most_columns = stored.columns  # which the whole text had a say in
    while True:
        if stored:
            fitted = FittedDeal(texts, pairs, kept, look, per_page)
        else:
            fitted = _dealt(texts, room, printing, per_page)
        if form := fitted.format_in(design, most_columns):
            return fitted, form
        fullest = ceil(max(map(len, fitted.deal.sheets)) / fitted.pages_each)
        per_page = fullest - 1 - fullest // 24


def _dealt(texts: Sequence[Text], room: Room, printing: PrintOptions, per_page: int) -> FittedDeal:
    stack = room.stack
    used = texts if room.whole else cut_texts(texts, room.context, stack * per_page, stack)
    passages = [text.tokens for text in used]
    pairs = cut_into_pairs(passages, room.context)
    _check_size(len(pairs.all), room, per_page, was_cut=used != texts)
    look = look_for(chain.from_iterable(passages), texts, printing)
    return FittedDeal(used, pairs, deal(pairs.all, stack, look.colours, room.seed), look, per_page)


def _check_size(pairs: int, room: Room, per_page: int, was_cut: bool) -> None:
    stack = room.stack
    if not room.whole and (pairs > stack * per_page or (was_cut and pairs < stack)):
        raise SheetsError(
            plural(
                "%(count)s sheet of %(pairs)s cannot hold a passage that joins up",
                "%(count)s sheets of %(pairs)s cannot hold a passage that joins up",
                stack,
                pairs=plural("%(count)s pair", "%(count)s pairs", per_page),
            ),
            msg(
                "raise %(size)s or %(people)s", size=Setting("per_sheet"), people=Setting("people")
            ),
            option="per_sheet",
        )
    if pairs < stack:
        stacks = ceil(room.people / pairs)
        print_them = plural("Print %(count)s stack", "Print %(count)s identical stacks", stacks)
        raise SheetsError(
            plural(
                "The text makes %(count)s pair, too few for %(people)s",
                "The text makes %(count)s pairs, too few for %(people)s",
                pairs,
                people=people(room.people),
            ),
            msg("use a longer text"),
            msg("use at most %(setting)s", setting=Setting("people", pairs * room.copies)),
            msg(
                "print identical stacks with %(copies)s",
                copies=Setting("copies", stacks, print_them),
            ),
            option="people",
        )
    require_page_limit(stack * room.copies * ceil(pairs / stack / per_page))
