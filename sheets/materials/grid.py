"""`sheets grid`: one line of a text, and a table to tally its pairs in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheets.constants import limits
from sheets.materials.files import (
    FOR_THE_TEACHER,
    File,
    FileRole,
)
from sheets.materials.pack import Fact, Pack, fingerprint_of
from sheets.materials.parts.colouring import look_for
from sheets.materials.parts.common import default_folder, fingerprint, left_out
from sheets.materials.parts.grid_page import choose_line, grid_document, paper_holds
from sheets.model.pairs import pairs_in
from sheets.model.tally import Tally
from sheets.options import option
from sheets.options.groups import (
    LARGER_PAPER,
    ContextOptions,
    FillOptions,
    PrintOptions,
    TextOptions,
)
from sheets.page.look import Look
from sheets.page.paper import Paper, hand_out_paper
from sheets.script.sentences import join
from sheets.text.reading import read_texts, read_typed
from sheets.text.stored import Readable
from sheets.text.texts import Text, is_mystery, require_pairs
from sheets.wording.errors import SheetsError
from sheets.wording.lists import clauses
from sheets.wording.messages import Command, Message, Setting, msg, plural

_GIVE_A_LINE = msg("give a line with %(line)s", line=Setting("line"))


@dataclass(frozen=True, kw_only=True)
class GridOptions(FillOptions, PrintOptions, ContextOptions, TextOptions):
    line: str = option(
        "", msg("Your own line"), msg("A line to tally, instead of one chosen from the text.")
    )


OPTIONS = GridOptions


def build(sources: Sequence[Readable], options: GridOptions) -> Pack:
    paper = hand_out_paper(options)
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
        File(
            "grid.pdf",
            grid_document(line, look, paper, options.fill, options.context),
            msg("print one each"),
            FileRole(serves=1),
        ),
        File(
            "teacher/grid-key.pdf",
            grid_document(line, look, paper, "tallies", options.context),
            msg("the answer"),
            FOR_THE_TEACHER,
        ),
    )
    size = msg("%(size)s, on %(paper)s", size=_size(tally), paper=paper.name)
    if not (options.line or tally.has_distribution):
        flat = msg("no line that fits has a word with one next word commoner than another")
        size = clauses(size, flat)
    summary = (
        Fact(msg("Line"), join(line, look.text_language)),
        Fact(msg("Grid"), size),
        *left_out(texts),
    )
    if not texts:
        return Pack("grid", "grid", files, summary, fingerprint=fingerprint_of([line]))
    folder = default_folder(texts, options, "grid")
    return Pack(
        "grid",
        folder,
        files,
        summary,
        fingerprint=fingerprint(texts),
        passages=[line],
        is_secret=is_mystery(texts),
    )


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
    blank = grid_document((), Look({}, options), paper, "blank", options.context)
    size = plural(
        "blank, for up to %(count)s word, on %(paper)s",
        "blank, for up to %(count)s different words, on %(paper)s",
        min(paper_holds(paper, options.context)),
        paper=paper.name,
    )
    summary = (Fact(msg("Grid"), size),)
    return Pack(
        "grid",
        "blank-grid",
        (File("grid.pdf", blank, msg("print one each"), FileRole(serves=1)),),
        summary,
    )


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
        rows, columns = paper_holds(candidate, options.context)
        return len(tally.rows) <= rows and len(tally.columns) <= columns

    if not holds(paper):
        rows, columns = paper_holds(paper, options.context)
        larger = next(
            (name for name in ("a4", "a3") if holds(hand_out_paper(replace(options, paper=name)))),
            None,
        )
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
