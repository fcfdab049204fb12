"""The room on a search sheet, and so how much of a text a class can hold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sheets.constants import limits
from sheets.model.colours import Colours, assign_colours
from sheets.model.pairs import pairs_in
from sheets.model.passages import cut_to_fit
from sheets.options.groups import PrintOptions
from sheets.page.layout.columns import Columns
from sheets.page.paper import PAPERS, Frame, Paper
from sheets.page.type.lettering import Lettering
from sheets.page.words import Look
from sheets.text.texts import Text

HEADER, _HEADER_GAP = 42, 5
_SAMPLE = 2000  # tokens; the same for any head count, so that advice about one holds for another


class SheetDesign(NamedTuple):
    """The paper, and the one or two frames on it that each hold a sheet."""

    paper: Paper
    frames: tuple[Frame, ...]

    @classmethod
    def on(cls, paper_name: str, two_up: bool = False) -> "SheetDesign":
        paper = PAPERS[paper_name]
        return (
            cls(paper.turned(), paper.turned().halves()) if two_up else cls(paper, (paper.frame,))
        )

    @property
    def body(self) -> Frame:
        return below_header(self.frames[0])

    def pairs_held(
        self, texts: Sequence[Text], context: int, lettering: Lettering, most: int
    ) -> int:
        """How many of these texts' pairs fit on a sheet."""
        openings = [text.tokens[: _SAMPLE // len(texts)] for text in texts]
        look = Look(assign_colours(chain.from_iterable(openings)), PrintOptions(), lettering)
        sample = [look.widths(pair) for tokens in openings for pair in pairs_in(tokens, context)]
        return Columns(self.body, look.leading).capacity(sample, most)


def below_header(frame: Frame) -> Frame:
    return frame.trimmed(top=HEADER + _HEADER_GAP)


def cut_texts(texts: Sequence[Text], context: int, most: int, least: int = 0) -> list[Text]:
    passages = cut_to_fit([text.tokens for text in texts], context, most, least)
    return [replace(text, tokens=tokens) for text, tokens in zip(texts, passages, strict=True)]


def class_texts(
    texts: Sequence[Text], options: PrintOptions, context: int, people: int = limits.CLASS
) -> Sequence[Text]:
    """What search sheets with these options would hold of the texts."""
    if all(text.dealt_context for text in texts):
        return texts
    design, lettering = SheetDesign.on(options.paper), Lettering(options.font)
    per_sheet = design.pairs_held(texts, context, lettering, limits.PAIRS_A_SHEET)
    return cut_texts(texts, context, people * per_sheet, people)


def matching_colours(words: Sequence[str], dealt: Sequence[Text]) -> Colours:
    """Colours for `words`: those of search sheets made from `dealt`, as far as they go."""
    known = assign_colours(chain.from_iterable(text.tokens for text in dealt))
    return {word: known.get(word, colour) for word, colour in assign_colours(words).items()}
