"""`sheets make`: search sheets and everything that goes with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.materials.lesson.board import board_html
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.guide import guide_document
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.lesson.plan import Lesson, plan_lesson
from sheets.materials.lesson.record import deal_json
from sheets.materials.lesson.reveal import reveal_document
from sheets.materials.lesson.search import sheets_document
from sheets.materials.lesson.summary import how_to_print, summarise
from sheets.materials.pack import File, Pack
from sheets.materials.parts.common import (
    default_folder,
    fingerprint,
    pdf_file,
    require_printable_credits,
)
from sheets.materials.parts.grid_page import choose_line, grid_document
from sheets.materials.second_core import meanwhile
from sheets.page.paper import desk_paper
from sheets.text.reading import read_texts
from sheets.text.sources import Source
from sheets.text.texts import is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

OPTIONS = LessonOptions


def build(sources: Sequence[Source], options: LessonOptions) -> Pack:
    texts = read_texts(sources, options)
    options = replace(options, mystery=is_mystery(texts))
    if "reveal" in options.only and not options.mystery:
        raise SheetsError(
            msg("Only a mystery set has a reveal"),
            msg("use %(other)s", other=Setting("mystery", True)),
            option="only",
        )
    lesson = plan_lesson(texts, options)
    require_printable_credits(texts, options, lesson.look)
    with meanwhile(lambda: list(_other_files(lesson))) as other_files:
        sheets = [_sheets_file(lesson)] if "sheets" in options.parts else []
        record = File("teacher/deal.json", deal_json(lesson), msg("the deal, for other programs"))
        facts = tuple(summarise(lesson))
        files = (*sheets, *other_files(), record)
    folder = default_folder(texts, options, "sheets")
    passages = [text.tokens for text in lesson.texts]
    return Pack(
        "make",
        folder,
        files,
        facts,
        fingerprint=fingerprint(texts),
        briefing="teacher/guide.pdf",
        passages=passages,
    )


def _sheets_file(lesson: Lesson) -> File:
    pages = [lesson.paged(sheet) for sheet in lesson.deal.sheets]
    document = sheets_document(pages, lesson.look, lesson.design, lesson.options, in_order=False)
    return pdf_file("sheets.pdf", document, msg("print %(how)s", how=how_to_print(lesson)))


def _other_files(lesson: Lesson) -> Iterator[File]:
    options, look, wanted = lesson.options, lesson.look, lesson.options.parts
    if "sorted" in wanted:
        pages = [lesson.paged(lesson.in_order(sheet)) for sheet in lesson.deal.sheets]
        document = sheets_document(pages, look, lesson.design, options, in_order=True)
        yield pdf_file(
            "sorted.pdf",
            document,
            msg("optional: the same sheets in dictionary order"),
            optional=True,
        )
    paper = desk_paper(options.paper)
    line = choose_line(lesson.texts, paper) if "grid" in wanted else ()
    if "grid" in wanted:
        document = grid_document(line, look, paper, "labels" if line else "blank")
        yield pdf_file(
            "grid.pdf", document, msg("optional: one each, to tally a line by hand"), optional=True
        )
    examples = Examples(lesson)
    if "guide" in wanted:
        document = guide_document(lesson, examples, line)
        yield pdf_file("teacher/guide.pdf", document, msg("for you: page 1 is enough to play"))
    if "reveal" in wanted:
        yield pdf_file("teacher/reveal.pdf", reveal_document(lesson, examples), msg("show last"))
    if "board" in wanted:
        yield File(
            "teacher/board.html", board_html(lesson), msg("optional: open it on the projector")
        )
