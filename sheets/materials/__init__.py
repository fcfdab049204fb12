"""The printables. Every interface offers what is listed here.

A material's module has an options class named `OPTIONS` and a function
`build(sources, options) -> Pack`. It is imported only when it is used.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from sheets.materials.pack import Pack
from sheets.options import Options
from sheets.wording.messages import Message, msg

if TYPE_CHECKING:
    from sheets.text.stored import Readable

type Takes = Literal["texts", "optional texts", "optional table", "deal", "classes", "nothing"]


class Teaching(NamedTuple):
    """What a teacher chooses a material by."""

    idea: Message
    youngest: int
    minutes: tuple[int, int]


@dataclass(frozen=True)
class Material:
    module: str
    label: Message
    about: Message
    takes: Takes = "texts"
    teaching: Teaching | None = None
    package: str = __name__
    keeps_sheets: bool = False  # those of a deal.json, with the options that it stores

    @property
    def options(self) -> type[Options]:
        found: type[Options] = import_module(f"{self.package}.{self.module}").OPTIONS
        return found

    def build(self, sources: Sequence[Readable], options: Options) -> Pack:
        pack: Pack = import_module(f"{self.package}.{self.module}").build(sources, options)
        return pack


# By command name.
MATERIALS = {
    "make": Material(
        "lesson",
        msg("Search sheets"),
        msg("Search sheets for a room, with a teacher's guide."),
        teaching=Teaching(msg("How a model picks each next word"), 7, (10, 15)),
        keeps_sheets=True,
    ),
    "course": Material(
        "course",
        msg("Course"),
        msg("Up to six lessons from one text, with a plan and a printing list."),
        keeps_sheets=True,
    ),
    "grid": Material(
        "grid",
        msg("Tally grid"),
        msg("One line of a text and a grid to tally its pairs in."),
        "optional texts",
        teaching=Teaching(msg("Training is counting"), 7, (10, 15)),
    ),
    "workshop": Material(
        "tables.workshop",
        msg("Workshop kits"),
        msg("A kit for each table to build a model."),
        teaching=Teaching(msg("Train a model, then let it write"), 9, (25, 30)),
    ),
    "cutouts": Material(
        "tables.cutouts",
        msg("Cutouts"),
        msg("A card for each pair, to spread on a table."),
        teaching=Teaching(msg("Commoner pairs are likelier"), 6, (15, 20)),
    ),
    "ledger": Material(
        "tables.ledger",
        msg("Ledger"),
        msg("Tally pages for a text too large for a grid."),
        teaching=Teaching(msg("Training on a whole story"), 10, (25, 45)),
    ),
    "booklet": Material(
        "tables.booklet",
        msg("Dice booklet"),
        msg("A trained model as a look-up book."),
        teaching=Teaching(msg("Why one start gives many answers"), 9, (15, 20)),
    ),
    "votes": Material(
        "tiny.votes",
        msg("Voting words"),
        msg("A worksheet and workbook on what a weight is."),
        "optional table",
        teaching=Teaching(msg("What a weight is"), 10, (20, 30)),
    ),
    "toy": Material(
        "tiny.toy",
        msg("Toy attention"),
        msg("A worksheet and workbook on attention and training."),
        "nothing",
        teaching=Teaching(msg("Vectors and attention"), 14, (40, 50)),
    ),
    "reprint": Material(
        "reprint",
        msg("Reprint a sheet"),
        msg("A lost sheet, one in large print, or rounds for printed sheets."),
        "deal",
        keeps_sheets=True,
    ),
}
