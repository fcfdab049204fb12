"""From texts and options to a deal that is known to fit the paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import ceil
from zlib import crc32

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.parts.sheet_size import SheetDesign, cut_texts
from sheets.model.colours import assign_colours
from sheets.model.dealing import Deal, Sheet, deal
from sheets.model.order import dictionary_ranks
from sheets.model.pairs import Pairs, cut_into_pairs
from sheets.model.sampling import Model
from sheets.page.layout.columns import Columns
from sheets.page.pen import require_page_limit
from sheets.page.type.lettering import Lettering
from sheets.page.words import Look
from sheets.text.texts import Text, require_pairs
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import counted


@dataclass(frozen=True)
class Lesson:
    """`texts` are the passages that were dealt, cut from `whole_texts`."""

    options: LessonOptions
    whole_texts: Sequence[Text]
    texts: Sequence[Text]
    pairs: Pairs
    deal: Deal
    look: Look
    design: SheetDesign
    per_page: int

    @property
    def stack(self) -> int:
        """How many different sheets there are."""
        return len(self.deal.sheets)

    @cached_property
    def pages_each(self) -> int:
        return ceil(max(map(len, self.deal.sheets)) / self.per_page)

    @cached_property
    def people_for_whole(self) -> int:
        """The head count at which nothing would be cut."""
        whole = cut_into_pairs([text.tokens for text in self.whole_texts], self.options.context)
        return ceil(len(whole.all) / self.per_page) * self.options.copies

    @cached_property
    def checksum(self) -> str:
        """Tells packs of different words apart without naming them."""
        return f"{crc32(' '.join(self.look.colours).encode()):08x}"

    @cached_property
    def model(self) -> Model:
        return Model(self.pairs.all)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return dictionary_ranks(self.look.colours)

    def in_order(self, sheet: Sheet) -> Sheet:
        """The sort is stable, so one boxed word's followers keep their random order."""
        ranks = self._ranks
        for place in reversed(range(self.options.context)):
            sheet = tuple(sorted(sheet, key=lambda pair: ranks[pair[place]]))
        return sheet

    def paged(self, sheet: Sheet) -> list[Sheet]:
        """One person's pages."""
        pages = min(self.pages_each, len(sheet))
        return [
            sheet[len(sheet) * i // pages : len(sheet) * (i + 1) // pages] for i in range(pages)
        ]


def plan_lesson(texts: Sequence[Text], options: LessonOptions) -> Lesson:
    require_pairs(texts, options.context)
    design = SheetDesign.on(options.paper, options.two_up)
    lettering = Lettering(options.font)
    per_page = design.pairs_held(texts, options.context, lettering, options.per_sheet)
    while True:
        lesson = _dealt(texts, options, design, lettering, per_page)
        if not (misfits := _misfits(lesson)):
            return lesson
        per_page = min(map(len, misfits)) - 1


def _misfits(lesson: Lesson) -> list[Sheet]:
    """Sorted pages count even if none is printed, so that --only never changes the deal."""
    columns, widths = Columns(lesson.design.body, lesson.look.leading), lesson.look.widths
    doubtful = [
        page
        for sheet in lesson.deal.sheets
        if not columns.surely_fits(list(map(widths, sheet)))
        for page in lesson.paged(sheet) + lesson.paged(lesson.in_order(sheet))
    ]
    return [page for page in doubtful if not columns.fits(list(map(widths, page)))]


def _stack(options: LessonOptions) -> int:
    return ceil(options.people / options.copies)


def _dealt(
    texts: Sequence[Text],
    options: LessonOptions,
    design: SheetDesign,
    lettering: Lettering,
    per_page: int,
) -> Lesson:
    stack = _stack(options)
    used = texts if options.whole else cut_texts(texts, options.context, stack * per_page, stack)
    passages = [text.tokens for text in used]
    pairs = cut_into_pairs(passages, options.context)
    _check_size(len(pairs.all), options, per_page, was_cut=used != texts)
    colours = assign_colours(chain.from_iterable(passages))
    look = Look(colours, options, lettering)
    dealt = deal(pairs.all, stack, colours, options.seed)
    return Lesson(options, texts, used, pairs, dealt, look, design, per_page)


def _check_size(pairs: int, options: LessonOptions, per_page: int, was_cut: bool) -> None:
    stack = _stack(options)
    if not options.whole and (pairs > stack * per_page or (was_cut and pairs < stack)):
        raise SheetsError(
            f"{counted(stack, 'sheet')} of {counted(per_page, 'pair')} cannot hold a passage that "
            "joins up: raise --per-sheet or --people.",
            "per_sheet",
        )
    if pairs < stack:
        raise SheetsError(
            f"The text makes {pairs:,} pairs, too few for {options.people:,} people: use a longer "
            f"text, at most --people {pairs * options.copies}, or --copies "
            f"{ceil(options.people / pairs)} for identical stacks.",
            "people",
        )
    require_page_limit(stack * options.copies * ceil(pairs / stack / per_page))
