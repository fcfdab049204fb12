"""The options that several commands share."""

import re
from dataclasses import dataclass

from sheets.options import Options, option
from sheets.script.languages import base_of, code_of
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language, language_codes, language_of
from sheets.wording.messages import Message, Setting, msg, term

CHOOSE_A_PASSAGE = msg(
    "choose a passage with %(start)s and %(end)s", start=Setting("start"), end=Setting("end")
)
LARGER_PAPER = msg("use a larger %(paper)s", paper=Setting("paper"))
_PAPERS = {
    "a4": term("paper", "A4"),
    "letter": term("paper", "Letter"),
    "a5": term("paper", "A5"),
    "a3": term("paper", "A3"),
}
_FILLS = {"blank": msg("Nothing"), "labels": msg("Its headings"), "tallies": msg("The answer")}
# The options that name lines of a text by their numbers.
LINE_OPTIONS = ("keep_lines", "drop_lines", "first_line", "last_line")


@dataclass(frozen=True, kw_only=True)
class PassageOptions(Options):
    start: str = option(
        "", msg("Start at these words"), msg("Begin the passage at this phrase."), metavar="PHRASE"
    )
    end: str = option(
        "",
        msg("End after these words"),
        msg("End the passage after this phrase."),
        metavar="PHRASE",
    )
    mystery: bool = option(
        False,
        msg("Mystery set"),
        msg("Keep titles, authors and file names to the teacher's pages."),
    )
    text_lang: str = option(
        "",
        msg("The text's language"),
        msg("A code such as fr, if the one in the summary is wrong."),
        metavar="CODE",
    )
    keep_all: bool = option(
        False, msg("Keep every line"), msg("Leave nothing out, not even a title or a page number.")
    )
    keep_lines: str = option(
        "",
        msg("Keep lines"),
        msg("Keep these lines, as in 3,7-9. 2:14 is text 2's."),
        metavar="LINES",
    )
    drop_lines: str = option("", msg("Drop lines"), msg("Leave these lines out."), metavar="LINES")
    first_line: str = option(
        "", msg("First line"), msg("The story begins on this line."), metavar="LINE"
    )
    last_line: str = option(
        "", msg("Last line"), msg("The story ends on this line."), metavar="LINE"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (typed := self.text_lang):
            return
        code = code_of(typed)
        if not re.fullmatch(r"[a-z]{2,3}(-[a-z\d]{2,8}){0,3}", code):
            raise SheetsError(
                msg('%(setting)s cannot be "%(typed)s"', setting=Setting("text_lang"), typed=typed),
                msg("give a language's code, such as fr or sv"),
                option="text_lang",
            )
        object.__setattr__(self, "text_lang", code)


@dataclass(frozen=True, kw_only=True)
class TextOptions(PassageOptions):
    title: str = option("", msg("Title"), msg("The text's title, for the teacher's pages."))
    author: str = option("", msg("Author"), msg("The text's author, for the teacher's pages."))


def paper_option(**first: Message) -> str:
    """The first choice is the default."""
    choices = first | _PAPERS
    about = msg("The paper in your printer.")
    return option(next(iter(choices)), msg("Paper"), about, choices=choices)


@dataclass(frozen=True, kw_only=True)
class PrintOptions(Options):
    paper: str = paper_option()
    mono: bool = option(
        False, msg("Black and white"), msg("Designed for black toner: shapes stand in for colours.")
    )
    large: bool = option(
        False, msg("Large print"), msg("Every hand-out in type of 18 points or more.")
    )
    font: tuple[str, ...] = option(
        (), msg("Font"), msg("A TrueType font to use for the words."), metavar="FILE", is_path=True
    )
    lang: str = option(
        "en",
        msg("Language"),
        msg("The language of the instructions."),
        choices=language_codes,
        meant=lambda typed: base_of(code_of(typed)),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.large and self.paper == "a5":
            raise SheetsError(msg("Large print does not fit on A5"), LARGER_PAPER, option="paper")

    @property
    def language(self) -> Language:
        return language_of(self.lang)


@dataclass(frozen=True, kw_only=True)
class SeedOptions(Options):
    seed: int = option(
        0,
        msg("Shuffle number"),
        msg("Another number gives another shuffle; the same gives the same pages."),
    )


@dataclass(frozen=True, kw_only=True)
class ContextOptions(Options):
    context: int = option(
        1, msg("Words of context"), msg("How many words the model looks back."), choices=(1, 2, 3)
    )


@dataclass(frozen=True, kw_only=True)
class FillOptions(Options):
    fill: str = option(
        "labels",
        msg("Printed in the table"),
        msg("What is printed in the table: nothing, its headings, or the answer."),
        choices=_FILLS,
    )
