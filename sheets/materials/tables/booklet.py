"""`sheets booklet`: a ready-trained model as a look-up book, to be run with dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sheets.materials.files import (
    File,
)
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.prose import prose_pages
from sheets.materials.tables.activity import Activity, DiceOptions, worked_turns
from sheets.materials.tables.booklet_pages import entry_pages
from sheets.materials.tables.rolls import MOST_DICE_IN_FULL
from sheets.model.dice import rolls_for
from sheets.model.entries import Entry, share_out
from sheets.options import option
from sheets.page.document import Document, LaidOutLater, Page
from sheets.page.paper import hand_out_paper
from sheets.text.stored import Readable
from sheets.wording.errors import SheetsError
from sheets.wording.lists import clauses
from sheets.wording.messages import Setting, msg, plural

_LARGE_TYPE_UP_TO = 1500  # entries


@dataclass(frozen=True, kw_only=True)
class BookletOptions(DiceOptions):
    volumes: int = option(
        1, msg("Volumes"), msg("Split the book into this many files."), within=(1, 200)
    )


OPTIONS = BookletOptions


def build(sources: Sequence[Readable], options: BookletOptions) -> Pack:
    activity = Activity.read("booklet", sources, options, most_pairs=None)
    entries = [Entry(entry.context, entry.commonest_first) for entry in activity.entries]
    if len(entries) < options.volumes:
        raise SheetsError(
            plural(
                "There is only %(count)s entry", "There are only %(count)s entries", len(entries)
            ),
            msg("use at most %(setting)s", setting=Setting("volumes", len(entries))),
            option="volumes",
        )
    volumes = share_out(entries, [len(entry.followers) + 1 for entry in entries], options.volumes)
    turns = worked_turns(entries, options.die, options.seed)
    size = 11.5 if len(entries) <= _LARGE_TYPE_UP_TO else 9.0
    has_ends_only = any(
        rolls_for(entry.followers, options.die).dice > MOST_DICE_IN_FULL
        for entry in entries
        if len(entry.followers) > 1
    )
    paper, files = hand_out_paper(options, fills_a3=True), []
    look = activity.look.on(paper)
    size = max(size, 1.15 * look.smallest)  # so that a die fits on a line

    def pages_of(number: int, volume: Sequence[Entry]) -> Iterator[Page]:
        values = activity.values(
            turns=turns, volume=volume, number=number, has_ends_only=has_ends_only
        )
        first, *rest = prose_pages("tables/booklet.xml", paper, look, values)
        yield first._replace(bookmarks=[msg("How to use this book")])
        yield from rest
        yield from entry_pages(volume, options.die, size, paper.frame, look, len(rest) + 2)

    for number, volume in enumerate(volumes, 1):
        pages = LaidOutLater(partial(pages_of, number, volume))
        document = Document(msg("Dice booklet"), paper, look, pages, duplex=True)
        name, advice = "booklet.pdf", msg("print two-sided, one for each table")
        if len(volumes) > 1:
            which = msg("volume %(number)s of %(total)s", number=number, total=len(volumes))
            name, advice = f"booklet-{number}.pdf", clauses(which, advice)
        files.append(File(name, document, advice))
    files.append(activity.guide(turns=turns))
    book = plural(
        "%(count)s entry, for %(sides)s-sided dice",
        "%(count)s entries, for %(sides)s-sided dice",
        len(entries),
        sides=options.die,
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Booklet"), book)])
