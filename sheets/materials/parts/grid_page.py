"""A page with one line of a text and a grid to tally it in, and choosing that line."""

from collections.abc import Sequence
from functools import partial

from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import naming_nothing, texts_using
from sheets.materials.parts.tallies import Grid, grid_capacity
from sheets.model.pairs import pairs_in
from sheets.model.tally import Tally, best_line
from sheets.page.boxes import Form
from sheets.page.document import Document
from sheets.page.look import Look
from sheets.page.paper import Paper
from sheets.text.texts import Text, is_mystery
from sheets.wording.messages import msg

_ABOVE_GRID = 184  # points kept for the title, the instructions and the line
_SEARCHED = 4000  # tokens; a good line turns up long before this


def paper_holds(paper: Paper, context: int) -> tuple[int, int]:
    """The most rows and columns."""
    return grid_capacity(paper, _ABOVE_GRID, context)


def choose_line(texts: Sequence[Text], paper: Paper, context: int = 1) -> tuple[str, ...]:
    """Empty if no line fits, or if every one would give a mystery away."""
    openings = [text.tokens[: max(200, _SEARCHED // len(texts))] for text in texts]
    best = partial(best_line, openings, context, *paper_holds(paper, context))
    if not is_mystery(texts):
        return best()
    names_nothing, spread = naming_nothing(texts), texts_using(texts)

    def could_be_any_text(line: Sequence[str]) -> bool:
        # A refrain is as good as a title, and refrains are just what tallies well.
        return sum(spread[word] == 1 for word in line) <= 1 and names_nothing(line)

    line = best(could_be_any_text) if len(texts) > 1 else ()
    if line and Tally.of(pairs_in(line, context)).has_distribution:
        return line
    return best(names_nothing)


def grid_document(
    line: Sequence[str], look: Look, paper: Paper, fill: str, context: int = 1
) -> Document:
    pairs = pairs_in(line, context)
    size = min(paper_holds(paper, context))
    grid = Grid.of(Tally.of(pairs), fill) if line else Grid(size, size)
    # The line's type shrinks as it grows longer, so that it never crowds out the grid.
    length = look.row_width(line, 0, Form.RUNNING) + 0.1 * len(line) if line else 1
    line_size = min(17, 0.85 * (62 * paper.frame.width / 1.36 / length) ** 0.5)
    values = {"line": line, "pairs": pairs, "fill": fill, "line_size": line_size}
    values["small"] = paper.frame.width < 400
    figure = grid.on(paper, look, _ABOVE_GRID)
    pages = prose_pages("grid.xml", paper, look, values, {"grid": figure})
    return Document(msg("Tally grid"), paper, look, pages)
