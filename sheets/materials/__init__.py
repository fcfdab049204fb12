"""The printables. Every interface offers what is listed here.

A material's module has an options class named `OPTIONS` and a function
`build(sources, options) -> Pack`. It is imported only when it is used.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Literal

from sheets.materials.pack import Pack
from sheets.options import Options
from sheets.text.sources import Source
from sheets.wording.messages import Message, msg


@dataclass(frozen=True)
class Material:
    module: str
    label: Message
    about: Message
    takes: Literal["texts", "optional texts", "optional table", "nothing"] = "texts"
    # Options that skip the work on every file but the first, which is always the hand-out.
    hand_out_only: Mapping[str, str] = field(default_factory=dict)

    @property
    def options(self) -> type[Options]:
        found: type[Options] = import_module(f"{__name__}.{self.module}").OPTIONS
        return found

    def build(self, sources: Sequence[Source], options: Options) -> Pack:
        pack: Pack = import_module(f"{__name__}.{self.module}").build(sources, options)
        return pack


# By command name.
MATERIALS = {
    "make": Material(
        "lesson",
        msg("Search sheets"),
        msg("Search sheets for a room, with a teacher's guide."),
        hand_out_only={"only": "sheets"},
    ),
    "grid": Material(
        "grid",
        msg("Tally grid"),
        msg("One line of a text and a grid to tally its pairs in."),
        "optional texts",
    ),
    "workshop": Material(
        "tables.workshop", msg("Workshop kits"), msg("A kit for each table to build a model.")
    ),
    "cutouts": Material(
        "tables.cutouts", msg("Cutouts"), msg("A card for each pair, to spread on a table.")
    ),
    "ledger": Material(
        "tables.ledger", msg("Ledger"), msg("Tally pages for a text too large for a grid.")
    ),
    "booklet": Material(
        "tables.booklet", msg("Dice booklet"), msg("A trained model as a look-up book.")
    ),
    "votes": Material(
        "tiny.votes",
        msg("Voting words"),
        msg("A worksheet and workbook on what a weight is."),
        "optional table",
    ),
    "toy": Material(
        "tiny.toy",
        msg("Toy attention"),
        msg("A worksheet and workbook on attention and training."),
        "nothing",
    ),
}
