"""`sheets grid`: one line of a text, and a table to tally its pairs in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sheets.constants import limits
from sheets.materials.pack import Fact, Pack, fingerprint_of
from sheets.materials.parts.colouring import look_for
from sheets.materials.parts.common import default_folder, fingerprint, pdf_file
from sheets.materials.parts.prose import write_pages
from sheets.materials.parts.secrets import naming_nothing, texts_using
from sheets.materials.parts.tallies import Grid, grid_capacity
from sheets.model.pairs import pairs_in
from sheets.model.tally import Tally, best_line
from sheets.options import option
from sheets.options.groups import (
    LARGER_PAPER,
    ContextOptions,
    FillOptions,
    PrintOptions,
    TextOptions,
)
from sheets.page.paper import PAPERS, Paper
from sheets.page.pen import Pdf, Pen
from sheets.page.words import Look
from sheets.script.marks import join
from sheets.text.reading import read_texts, read_typed
from sheets.text.sources import Source
from sheets.text.texts import Text, is_mystery, require_pairs
from sheets.wording.errors import SheetsError
from sheets.wording.lists import clauses
from sheets.wording.messages import Command, Message, Setting, msg, plural

_ABOVE_GRID = 172  # points kept for the title, the instructions and the line
_SEARCHED = 4000  # tokens; a good line turns up long before this
_GIVE_A_LINE = msg("give a line with %(line)s", line=Setting("line"))


@dataclass(frozen=True, kw_only=True)
class GridOptions(FillOptions, PrintOptions, ContextOptions, TextOptions):
    line: str = option(
        "", msg("Line"), msg("Your own line to tally, instead of one chosen from the text.")
    )


OPTIONS = GridOptions


def build(sources: Sequence[Source], options: GridOptions) -> Pack:
    paper = PAPERS[options.paper]
    if not sources and not options.line:
        return _blank(paper, options)
    texts = read_texts(sources, options) if sources else []
    require_pairs(texts, options.context)
    if options.line:
        line = _own_line(texts, options, paper)
    elif not (line := choose_line(texts, paper, options.context)):
        if is_mystery(texts):
            raise SheetsError(
                msg("No line that fits would keep the mystery"), _GIVE_A_LINE, option="line"
            )
        raise SheetsError(msg("No line of the text fits that paper"), LARGER_PAPER, option="paper")
    look = look_for(line, texts, options)
    tally = Tally.of(pairs_in(line, options.context))
    files = (
        pdf_file(
            "grid.pdf",
            draw_grid(line, look, paper, options.fill, options.context),
            msg("print one each"),
        ),
        pdf_file(
            "teacher/grid-key.pdf",
            draw_grid(line, look, paper, "tallies", options.context),
            msg("the answer"),
        ),
    )
    size = msg("%(size)s, on %(paper)s", size=_size(tally), paper=paper.name)
    if not (options.line or tally.has_distribution):
        flat = msg("no line that fits has a word with several followers, one of them repeated")
        size = clauses(size, flat)
    summary = (Fact(msg("Line"), join(line)), Fact(msg("Grid"), size))
    if not texts:
        return Pack("grid", "grid", files, summary, fingerprint=fingerprint_of([line]))
    folder = default_folder(texts, options, "grid")
    return Pack("grid", folder, files, summary, fingerprint=fingerprint(texts))


def _size(tally: Tally) -> Message:
    return msg(
        "%(rows)s by %(columns)s",
        rows=plural("%(count)s row", "%(count)s rows", len(tally.rows)),
        columns=plural("%(count)s column", "%(count)s columns", len(tally.columns)),
    )


def _blank(paper: Paper, options: GridOptions) -> Pack:
    if options.fill == "tallies":
        raise SheetsError(
            msg("There is nothing to tally"), msg("give a text"), _GIVE_A_LINE, option="fill"
        )
    pdf = draw_grid((), Look({}, options), paper, "blank", options.context)
    size = plural(
        "blank, for up to %(count)s word, on %(paper)s",
        "blank, for up to %(count)s different words, on %(paper)s",
        min(_capacity(paper, options.context)),
        paper=paper.name,
    )
    summary = (Fact(msg("Grid"), size),)
    return Pack("grid", "blank-grid", (pdf_file("grid.pdf", pdf, msg("print one each")),), summary)


def _capacity(paper: Paper, context: int) -> tuple[int, int]:
    return grid_capacity(paper.frame.width, paper.frame.height - _ABOVE_GRID, context)


def choose_line(texts: Sequence[Text], paper: Paper, context: int = 1) -> tuple[str, ...]:
    """Empty if no line fits, or if every one would give a mystery away."""
    openings = [text.tokens[: max(200, _SEARCHED // len(texts))] for text in texts]
    best = partial(best_line, openings, context, *_capacity(paper, context))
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


def _own_line(texts: Sequence[Text], options: GridOptions, paper: Paper) -> tuple[str, ...]:
    line = read_typed(options.line, texts)
    if not options.context < len(line) <= limits.LINE_TOKENS:
        raise SheetsError(
            plural("The line has %(count)s word", "The line has %(count)s words", len(line)),
            msg("give from %(low)s to %(high)s", low=options.context + 1, high=limits.LINE_TOKENS),
            option="line",
        )
    tally = Tally.of(pairs_in(line, options.context))

    def holds(candidate: Paper) -> bool:
        rows, columns = _capacity(candidate, options.context)
        return len(tally.rows) <= rows and len(tally.columns) <= columns

    if not holds(paper):
        rows, columns = _capacity(paper, options.context)
        larger = next((name for name in ("a4", "a3") if holds(PAPERS[name])), None)
        raise SheetsError(
            msg(
                "The line needs %(size)s, and %(paper)s holds %(rows)s by %(columns)s",
                size=_size(tally),
                paper=paper.name,
                rows=rows,
                columns=max(0, columns),
            ),
            msg("use fewer different words"),
            msg("use %(other)s", other=Setting("paper", larger) if larger else Command("ledger")),
            option="line",
        )
    return line


def draw_grid(line: Sequence[str], look: Look, paper: Paper, fill: str, context: int = 1) -> Pdf:
    pen = Pen(paper, "Tally grid", look)
    pairs = pairs_in(line, context)
    size = min(_capacity(paper, context))
    grid = Grid.of(Tally.of(pairs), fill) if line else Grid(size, size)
    # The line's type shrinks as it grows longer, so that it never crowds out the grid.
    length = look.row_width(line) + 0.1 * len(line) if line else 1
    line_size = min(17, 0.85 * (62 * paper.frame.width / 1.36 / length) ** 0.5)
    values = {"line": line, "pairs": pairs, "fill": fill, "line_size": line_size}
    values["small"] = paper.frame.width < 400
    figure = grid.figure(look, paper.frame.height - _ABOVE_GRID)
    write_pages(pen, "grid.xml", values, {"grid": figure})
    return pen.finish()
