"""The options that several commands share."""

from dataclasses import dataclass

from sheets.options import Options, option


@dataclass(frozen=True, kw_only=True)
class PassageOptions(Options):
    start: str = option("", "Begin the passage at this phrase.", metavar="PHRASE")
    end: str = option("", "End the passage after this phrase.", metavar="PHRASE")
    mystery: bool = option(
        False, "Keep titles, authors and file names to the teacher's pages.", label="Mystery set"
    )


@dataclass(frozen=True, kw_only=True)
class TextOptions(PassageOptions):
    title: str = option("", "The text's title, for the teacher's pages.")
    author: str = option("", "The text's author, for the teacher's pages.")


@dataclass(frozen=True, kw_only=True)
class PrintOptions(Options):
    paper: str = option("a4", "The paper in your printer.", choices=("a4", "letter", "a5", "a3"))
    mono: bool = option(
        False, "Designed for black toner: shapes stand in for colours.", label="Black and white"
    )
    font: tuple[str, ...] = option((), "A TrueType font to use for the words.", metavar="FILE")


@dataclass(frozen=True, kw_only=True)
class SeedOptions(Options):
    seed: int = option(0, "Another number gives another shuffle; the same gives the same pages.")


@dataclass(frozen=True, kw_only=True)
class ContextOptions(Options):
    context: int = option(
        1, "How many words the model looks back.", choices=(1, 2, 3), label="Words of context"
    )


@dataclass(frozen=True, kw_only=True)
class FillOptions(Options):
    fill: str = option(
        "labels",
        "What is printed in the table: nothing, its headings, or the answer.",
        choices=("blank", "labels", "tallies"),
    )
