"""`sheets cutouts`: a card for each pair, to spread on a table and search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched, product
from math import ceil
from random import Random

from sheets.constants import limits
from sheets.materials.files import FOR_THE_TEACHER, File
from sheets.materials.pack import Fact, Pack
from sheets.materials.tables.activity import Activity, ActivityOptions, worked_turns
from sheets.model.pairs import Pair
from sheets.options import option
from sheets.page.boxes import MIDDLE, TEXTS_OWN, Box, Form, Node, Role, Rule, holding
from sheets.page.document import Document, LaidOutLater, Page, require_page_limit
from sheets.page.inks import GREY
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import label
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame, desk_paper, hand_out_paper
from sheets.text.stored import Readable
from sheets.wording.lists import labels, page_of
from sheets.wording.messages import Message, msg, plural

_SIZE = 21.0  # points
_SMALLEST_ON_ONE_LINE = 17.0  # points
_LARGER = 1.25  # in large print, since cards are nearly large enough already
_PILES_SHOWN = 12  # piles
_CARD_HEIGHT = 68  # points
_PADDING = 9  # points
_FOOTER = 16  # points


@dataclass(frozen=True, kw_only=True)
class CutoutsOptions(ActivityOptions):
    tables: int = option(
        1, msg("Tables"), msg("How many tables: one marked set each."), within=(1, 500)
    )
    cards: int = option(
        120, msg("Cards in a set"), msg("The most cards in a set."), within=(10, limits.PAGES)
    )
    whole: bool = option(
        False,
        msg("Use the whole text"),
        msg("Use all of a long text, however many cards that takes."),
    )
    in_order: bool = option(
        False,
        msg("Keep the cards in order"),
        msg("Keep the cards in the text's order instead of shuffling."),
    )
    duplex: bool = option(
        False,
        msg("Print on both sides"),
        msg("Print each pair on both sides, so that no card is face down."),
    )


OPTIONS = CutoutsOptions


def build(sources: Sequence[Readable], options: CutoutsOptions) -> Pack:
    activity = Activity.read("cutouts", sources, options, None if options.whole else options.cards)
    cards = list(activity.pairs.all)
    if not options.in_order:
        Random(options.seed).shuffle(cards)
    if options.duplex:
        advice = msg("print two-sided, flipping on the long edge, then cut")
    else:
        advice = msg("print one-sided, then cut")
    turns = worked_turns(activity.entries, 6, options.seed)
    piles = sorted(activity.entries, key=lambda entry: -entry.total)[:_PILES_SHOWN]
    card = activity.document(
        msg("How to play"), "card", hand_out_paper(options, fills_a3=True), turns=turns
    )
    key = activity.document(msg("The biggest piles"), "key", desk_paper(options.paper), piles=piles)
    files = (
        File("cutouts.pdf", _document(cards, activity.look, options), advice),
        File("cutouts-card.pdf", card, msg("print one-sided: the rules, for each table")),
        activity.guide(turns=turns),
        File(
            "teacher/cutouts-key.pdf",
            key,
            msg("optional: the biggest piles, counted"),
            FOR_THE_TEACHER,
        ),
    )
    sets = plural(
        "%(count)s set of %(cards)s on %(pages)s",
        "%(count)s sets of %(cards)s on %(pages)s in all",
        options.tables,
        cards=plural("%(count)s card", "%(count)s cards", len(cards)),
        pages=plural("%(count)s page", "%(count)s pages", files[0].pages),
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Cards"), sets)])


def _document(cards: Sequence[Pair], look: Look, options: CutoutsOptions) -> Document:
    paper = hand_out_paper(options)
    look = look.on(paper)
    body = paper.frame.trimmed(bottom=_FOOTER)
    scale = _LARGER / paper.zoom if paper.is_large else 1
    lengths = sorted(look.row_width(pair, len(pair) - 1, Form.CUED) for pair in cards)
    roomy = lengths[len(lengths) * 3 // 4] * _SIZE * scale + 2 * _PADDING
    columns = max(1, min(round(body.width / 130 / scale), int(body.width / roomy + 0.25)))
    two_lines = 2 * look.leading * _SMALLEST_ON_ONE_LINE * scale + 1.5 * look.smallest
    rows = int(body.height / max(_CARD_HEIGHT * scale, two_lines))
    pages = list(batched(cards, rows * columns, strict=False))
    sides = len(pages) * options.tables * (1 + options.duplex)
    require_page_limit(sides)
    width, height = body.width / columns, body.height / rows

    def side(page: Sequence[Pair], mark: Message | None, is_back: bool) -> Box:
        frames = (
            body.band(row * height, height).part(
                column * width, width, look.right_to_left != is_back
            )
            for row, column in product(range(rows), range(columns))
        )
        return Box(
            Role.LIST,
            body,
            [_card(look, *each, mark, scale) for each in zip(page, frames, strict=False)],
        )

    def every_side() -> Iterator[Page]:
        for table in range(1, options.tables + 1):
            mark = msg("set %(number)s", number=table) if options.tables > 1 else None
            for number, page in enumerate(pages, 1):
                cuts = _cuts(body.band(0, ceil(len(page) / columns) * height), columns, height)
                which = labels(mark, page_of(number, len(pages)))
                foot = paper.frame._replace(height=11)
                footer = label(look, which, foot, Style(8, colour=GREY))
                yield Page([side(page, mark, is_back=False), *cuts, footer])
                if options.duplex:  # without lines, which would show any slip between the sides
                    yield Page([side(page, mark, is_back=True)._replace(role=Role.DECORATION)])

    return Document(msg("Cutouts"), paper, look, LaidOutLater(every_side, sides), options.duplex)


def _cuts(frame: Frame, columns: int, height: float) -> Iterator[Rule]:
    for column in range(columns + 1):
        x = frame.left + column * frame.width / columns
        yield Rule(x, frame.bottom, x, frame.top, GREY, dashed=True)
    for row in range(round(frame.height / height) + 1):
        y = frame.top - row * height
        yield Rule(frame.left, y, frame.right, y, GREY, dashed=True)


def _card(look: Look, pair: Pair, card: Frame, mark: Message | None, scale: float) -> Box:
    boxed, room = len(pair) - 1, card.width - 2 * _PADDING

    def size_for(lines: list[tuple[Pair, int]]) -> float:
        return min(room / look.row_width(*line, Form.CUED) for line in lines)

    lines = [(pair, boxed)]
    size = min(_SIZE * scale, size_for(lines))
    if size < _SMALLEST_ON_ONE_LINE * scale:
        splits = ([(pair[:at], at), (pair[at:], boxed - at)] for at in range(1, len(pair)))
        lines = max(splits, key=size_for)
        size = min(_SMALLEST_ON_ONE_LINE * scale, size_for(lines))
    size = max(look.smallest, int(2 * size) / 2)
    top = card.middle + ((len(lines) - 1) * look.leading / 2 - MIDDLE) * size
    rows = [
        words_at(
            look,
            *line,
            card.centre,
            top - place * look.leading * size,
            size,
            anchor="centre",
            within=room,
            form=Form.CUED,
        )
        for place, line in enumerate(lines)
    ]
    contents: list[Node] = [holding(Role.PAIR, *rows)._replace(language=TEXTS_OWN)]
    if mark:
        x, y = card.right - 5, card.bottom + 4.5
        contents.append(letters(look, mark, x, y, 8, bold=True, colour=GREY, anchor="right"))
    return Box(Role.ITEM, card, contents)
