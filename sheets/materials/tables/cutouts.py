"""`sheets cutouts`: a card for each pair, to spread on a table and search."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from sheets.constants import limits
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.common import pdf_file
from sheets.materials.tables.activity import Activity, ActivityOptions, worked_turns
from sheets.materials.tables.ledger import draw_ledger
from sheets.model.pairs import Pair
from sheets.options import option
from sheets.page.paper import PAPERS, Frame, desk_paper
from sheets.page.pen import Pdf, Pen, require_page_limit
from sheets.page.words import GREY, MIDDLE, Look
from sheets.text.sources import Source
from sheets.wording.messages import msg, plural

_SIZE, _SMALLEST_ON_ONE_LINE = 21.0, 17.0
_CARD_HEIGHT, _PADDING, _FOOTER = 68, 9, 16  # points


@dataclass(frozen=True, kw_only=True)
class CutoutsOptions(ActivityOptions):
    tables: int = option(
        1, msg("Tables"), msg("How many tables: one marked set each."), within=(1, 500)
    )
    cards: int = option(
        120, msg("Cards"), msg("The most cards in a set."), within=(10, limits.PAGES)
    )
    whole: bool = option(
        False, msg("Whole"), msg("Use all of a long text, however many cards that takes.")
    )
    in_order: bool = option(
        False, msg("In order"), msg("Keep the cards in the text's order instead of shuffling.")
    )
    duplex: bool = option(
        False, msg("Duplex"), msg("Print each pair on both sides, so that no card is face down.")
    )


OPTIONS = CutoutsOptions


def build(sources: Sequence[Source], options: CutoutsOptions) -> Pack:
    activity = Activity.read("cutouts", sources, options, None if options.whole else options.cards)
    cards = list(activity.pairs.all)
    if not options.in_order:
        Random(options.seed).shuffle(cards)
    pdf = _draw(cards, activity.look, options)
    if options.duplex:
        advice = msg("print two-sided, flipping on the long edge, then cut")
    else:
        advice = msg("print one-sided, then cut")
    key = draw_ledger(
        [activity.entries],
        activity.look,
        desk_paper(options.paper),
        "tallies",
        title="The cards, counted",
    )
    files = (
        pdf_file("cutouts.pdf", pdf, advice),
        activity.guide(turns=worked_turns(activity.entries, 6, options.seed)),
        pdf_file("teacher/cutouts-key.pdf", key, msg("how many there are of each card")),
    )
    sets = plural(
        "%(count)s set of %(cards)s on %(pages)s",
        "%(count)s sets of %(cards)s on %(pages)s in all",
        options.tables,
        cards=plural("%(count)s card", "%(count)s cards", len(cards)),
        pages=plural("%(count)s page", "%(count)s pages", files[0].pages),
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Cards"), sets)])


def _draw(cards: Sequence[Pair], look: Look, options: CutoutsOptions) -> Pdf:
    paper = PAPERS[options.paper]
    body = paper.frame.trimmed(bottom=_FOOTER)
    lengths = sorted(look.row_width(pair, len(pair) - 1) for pair in cards)
    roomy = lengths[len(lengths) * 3 // 4] * _SIZE + 2 * _PADDING
    columns = max(1, min(round(body.width / 130), int(body.width / roomy + 0.25)))
    rows = int(body.height / max(_CARD_HEIGHT, 2 * look.leading * _SMALLEST_ON_ONE_LINE + 10))
    pages = [cards[i : i + rows * columns] for i in range(0, len(cards), rows * columns)]
    require_page_limit(len(pages) * options.tables * (1 + options.duplex))
    width, height = body.width / columns, body.height / rows
    pen = Pen(paper, "Cutouts", look, duplex=options.duplex)
    for table in range(1, options.tables + 1):
        mark = f"set {table}" * (options.tables > 1)
        for number, page in enumerate(pages, 1):
            for is_back in (False, True)[: 1 + options.duplex]:
                for index, pair in enumerate(page):
                    row, column = divmod(index, columns)
                    strip = body.band(row * height, height)
                    card = strip.part(column * width, width, look.right_to_left != is_back)
                    _draw_card(pen, pair, card, mark)
                if not is_back:  # lines on both sides would show any slip between them
                    _draw_cuts(
                        pen, body.band(0, ceil(len(page) / columns) * height), columns, height
                    )
                    footer = " · ".join(filter(None, (mark, f"page {number} of {len(pages)}")))
                    pen.text(footer, body.left, paper.frame.bottom + 2, 8, colour=GREY)
                pen.end_page()
    return pen.finish()


def _draw_cuts(pen: Pen, frame: Frame, columns: int, height: float) -> None:
    for column in range(columns + 1):
        x = frame.left + column * frame.width / columns
        pen.line(x, frame.bottom, x, frame.top, GREY, dashed=True)
    for row in range(round(frame.height / height) + 1):
        y = frame.top - row * height
        pen.line(frame.left, y, frame.right, y, GREY, dashed=True)


def _draw_card(pen: Pen, pair: Pair, card: Frame, mark: str) -> None:
    look, boxed, room = pen.look, len(pair) - 1, card.width - 2 * _PADDING

    def size_for(lines: list[tuple[Pair, int]]) -> float:
        return min(room / look.row_width(*line) for line in lines)

    lines = [(pair, boxed)]
    size = min(_SIZE, size_for(lines))
    if size < _SMALLEST_ON_ONE_LINE:
        splits = ([(pair[:at], at), (pair[at:], boxed - at)] for at in range(1, len(pair)))
        lines = max(splits, key=size_for)
        size = min(_SMALLEST_ON_ONE_LINE, size_for(lines))
    size = int(2 * size) / 2 or size
    y = card.bottom + card.height / 2 + ((len(lines) - 1) * look.leading / 2 - MIDDLE) * size
    for words, in_boxes in lines:
        half = look.row_width(words, in_boxes) * size / 2
        start = card.left + card.width / 2 + (half if look.right_to_left else -half)
        pen.words(words, in_boxes, start, y, size)
        y -= look.leading * size
    if mark:
        pen.text(mark, card.right - 5, card.bottom + 4.5, 8, bold=True, colour=GREY, align="right")
