"""`sheets workshop`: a kit for each table to train a tiny model of its own and take it home."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from sheets.materials.files import (
    FOR_THE_TEACHER,
    File,
    FileRole,
)
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.common import describe
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import naming_nothing
from sheets.materials.parts.tallies import Grid, grid_capacity
from sheets.materials.tables.activity import Activity, DiceOptions, Turn
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry
from sheets.model.kits import Chooser, Kit
from sheets.options import option
from sheets.options.groups import LARGER_PAPER
from sheets.page.document import Document, LaidOutLater, Page
from sheets.page.layout.captioned import captioned_words
from sheets.page.paper import hand_out_paper
from sheets.text.stored import Readable
from sheets.text.texts import Text, is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.lists import between
from sheets.wording.messages import Message, Setting, Wording, msg, plural, term

_ABOVE_GRID = 215  # points
_PASSAGE_HEIGHT = 92  # points
PEOPLE_A_TABLE = 4  # people
_SEARCHED_A_TABLE = 600  # tokens


@dataclass(frozen=True, kw_only=True)
class WorkshopOptions(DiceOptions):
    tables: int = option(6, msg("Tables"), msg("How many tables: one kit each."), within=(1, 500))


OPTIONS = WorkshopOptions


def build(sources: Sequence[Readable], options: WorkshopOptions) -> Pack:
    activity = Activity.read("workshop", sources, options, most_pairs=None)
    kits = _choose_kits(activity.texts, options)
    activity = replace(activity, texts=[replace(activity.texts[0], tokens=k.passage) for k in kits])
    files = (
        File(
            "workshop.pdf",
            _document(kits, activity, options, "labels"),
            msg("print one-sided: a kit for each table"),
            FileRole(serves=len(kits) * PEOPLE_A_TABLE),
        ),
        activity.guide(kits=kits, turns=_example(kits[0], options)),
        File(
            "teacher/workshop-key.pdf",
            _document(kits, activity, options, "tallies"),
            msg("each table's grid"),
            FOR_THE_TEACHER,
        ),
    )
    lengths = [len(kit.passage) for kit in kits]
    each = plural(
        "%(count)s table, with %(length)s words and marks",
        "%(count)s tables, each with its own %(length)s words and marks",
        len(kits),
        length=between(min(lengths), max(lengths)),
    )
    needs = msg("a pencil and a %(sides)s-sided die a table", sides=options.die)
    texts = describe(activity.whole_texts, passages=False)
    remedy = msg("use a longer text, or lower %(setting)s", setting=Setting("tables"))
    notes = (Fact(msg("Note"), shortfall, remedy) for shortfall in _shortfalls(kits))
    facts = [*texts, Fact(msg("Kits"), each), Fact(msg("You need"), needs), *notes]
    return activity.pack(files, facts)


def _choose_kits(whole: Sequence[Text], options: WorkshopOptions) -> list[Kit]:
    searched = _SEARCHED_A_TABLE * max(6, options.tables) // len(whole)
    kits = Chooser(
        [text.tokens[:searched] for text in whole],
        options.context,
        *grid_capacity(hand_out_paper(options), _ABOVE_GRID, options.context),
        naming_nothing(whole) if is_mystery(whole) else bool,
        Random(options.seed),
    ).kits(options.tables)
    if len(kits) < options.tables:
        raise _too_few(len(kits), is_mystery(whole))
    return kits


def _shortfalls(kits: Sequence[Kit]) -> Iterator[Message]:
    """Where the text ran out of good passages."""
    if flat := sum(not kit.tally.has_distribution for kit in kits):
        yield plural(
            "%(count)s passage cannot show that commoner is likelier, "
            "since the text repeats too little",
            "%(count)s passages cannot show that commoner is likelier, "
            "since the text repeats too little",
            flat,
        )
    if alike := sum(kit.is_like_another for kit in kits):
        yield plural(
            "%(count)s passage is much like another, since the text is short",
            "%(count)s passages are much like others, since the text is short",
            alike,
        )


def _too_few(found: int, mystery: bool) -> SheetsError:
    if mystery:
        cause = plural(
            "This text has %(count)s passage that fits the grid, keeps the mystery "
            "and offers a choice",
            "This text has %(count)s passages that fit the grid, keep the mystery "
            "and offer a choice",
            found,
        )
    else:
        cause = plural(
            "This text has %(count)s passage that fits the grid and offers a choice",
            "This text has %(count)s passages that fit the grid and offer a choice",
            found,
        )
    remedies = (
        LARGER_PAPER,
        msg("lower %(setting)s", setting=Setting("context")),
        msg("use a text that repeats more"),
    )
    if not found:
        return SheetsError(cause, *remedies)
    fewer = msg("use at most %(setting)s", setting=Setting("tables", found))
    return SheetsError(cause, fewer, *remedies, option="tables")


def _mark_rolls(total: int, sides: int) -> Rolls:
    """A row's marks are numbered from 1, and each is as likely as the next. One die is simplest."""
    return rolls_for({str(mark): 1 for mark in range(1, total + 1)}, sides, most_wasted=1 / 2)


def _example(kit: Kit, options: WorkshopOptions) -> list[tuple[Turn, str]]:
    """A few turns, each with the number of the mark that its roll picks."""
    rng, row = Random(options.seed), kit.tally.liveliest_row()
    turns = []
    for _ in range(4):
        followers = kit.tally.followers(row)
        marks = [word for word, count in followers.items() for _ in range(count)]
        rolls = _mark_rolls(len(marks) if len(followers) > 1 else 1, options.die)
        mark, outcomes = rng.choice(list(rolls.outcomes.items()))
        word = marks[int(mark) - 1]
        turns.append((Turn(Entry(row, followers), rolls, rng.choice(outcomes), word), mark))
        row = (*row[1:], word)
    return turns


def _document(
    kits: Sequence[Kit], activity: Activity, options: WorkshopOptions, fill: str
) -> Document:
    paper = hand_out_paper(options)
    look = activity.look.on(paper)

    def pages(number: int, kit: Kit) -> Sequence[Page]:
        again = term("under a word that is tallied a second time", "again")
        captions: list[Wording | int] = [*range(1, len(kit.passage) + 1)]
        captions += [again for _ in kit.joined]
        figures = {
            "passage": captioned_words(
                look, kit.passage + kit.joined, captions, 16, _PASSAGE_HEIGHT
            ),
            "grid": Grid.of(kit.tally, fill).on(paper, look, _ABOVE_GRID),
        }
        values = activity.values(
            kit=kit,
            number=number,
            fill=fill,
            small=paper.frame.width < 400,
            rolls=[_mark_rolls(total, options.die) for total in kit.totals_to_roll()],
        )
        return prose_pages("tables/workshop.xml", paper, look, values, figures)

    every_page = LaidOutLater(lambda: (p for each in enumerate(kits, 1) for p in pages(*each)))
    return Document(msg("Workshop kits"), paper, look, every_page)
