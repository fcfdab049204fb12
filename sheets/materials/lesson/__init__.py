"""`sheets make`: search sheets and everything that goes with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.materials.lesson.board import board_html
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.guide import guide_for
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.lesson.own_sheets import own_sheets
from sheets.materials.lesson.plan import Lesson, read_lesson
from sheets.materials.lesson.printing import print_job, print_slip
from sheets.materials.lesson.record import deal_json
from sheets.materials.lesson.reveal import reveal_document
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.lesson.search import sheets_document
from sheets.materials.lesson.summary import how_to_print, summarise
from sheets.materials.pack import Addition, File, Pack
from sheets.materials.parts.common import (
    default_folder,
    fingerprint,
    pdf_file,
    require_printable_credits,
)
from sheets.materials.parts.grid_page import choose_line, grid_document
from sheets.page.paper import desk_paper, hand_out_paper
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

OPTIONS = LessonOptions
_KEEP_THE_DEAL = msg("keep it, to reprint a sheet or add rounds later")


def build(sources: Sequence[Source], options: LessonOptions) -> Pack:
    adds_to_sheets = bool(options.chosen_rounds or options.own_sheets)
    lesson = read_lesson(sources, options, as_printed=adds_to_sheets)
    return pack_of(lesson, Rounds(lesson, options.chosen_rounds))


def pack_of(lesson: Lesson, rounds: Rounds) -> Pack:
    texts, options = lesson.whole_texts, lesson.options
    if "reveal" in options.only and not options.mystery:
        raise SheetsError(
            msg("Only a mystery set has a reveal"),
            msg("use %(other)s", other=Setting("mystery", True)),
            option="only",
        )
    require_printable_credits(texts, options, lesson.look)
    files = [_sheets_file(lesson)] if "sheets" in options.parts else []
    for style, numbers in options.own_sheets.items():
        files += own_sheets(lesson, numbers, style, f"{style}_for")
    files += _other_files(lesson, rounds)
    record = File("teacher/deal.json", deal_json(lesson), _KEEP_THE_DEAL)
    facts = (*summarise(lesson), *rounds.facts())
    if lesson.is_hall and "guide" in options.parts:
        jobs = [print_job(file, options) for file in files if file.is_printed]
        files.append(print_slip("teacher/print-slip.pdf", jobs, lesson.look, options.paper))
    folder = default_folder(texts, options, "sheets")
    passages = [text.tokens for text in lesson.texts]
    return Pack(
        "make",
        folder,
        (*files, record),
        facts,
        fingerprint=fingerprint(texts),
        passages=passages,
        addition=_addition(lesson, record),
    )


def _addition(lesson: Lesson, record: File) -> Addition | None:
    """New rounds for sheets that are already printed replace only the earlier rounds."""
    if not lesson.stored:
        return None
    return Addition(record.path, (lesson.stored.upload.data, record.data), ("rounds.pdf",))


def _sheets_file(lesson: Lesson) -> File:
    document = sheets_document(lesson, in_order=False)
    return pdf_file("sheets.pdf", document, msg("print %(how)s", how=how_to_print(lesson)))


def _other_files(lesson: Lesson, rounds: Rounds) -> Iterator[File]:
    options, look, wanted = lesson.options, lesson.look, lesson.options.parts
    if "sorted" in wanted:
        document = sheets_document(lesson, in_order=True)
        yield pdf_file(
            "sorted.pdf",
            document,
            msg("optional: the same sheets in dictionary order"),
            optional=True,
        )
    paper = hand_out_paper(replace(options, paper=desk_paper(options.paper).name))
    line = choose_line(lesson.texts, paper) if "grid" in wanted else ()
    if "grid" in wanted:
        document = grid_document(line, look, paper, "labels" if line else "blank")
        yield pdf_file(
            "grid.pdf",
            document,
            msg("optional: one each, to tally a line by hand"),
            optional=True,
            one_each=True,
        )
    examples = Examples(lesson)
    if "guide" in wanted:
        document, briefing = guide_for(lesson, examples, line)
        advice = msg("for you: page 1 is enough to play")
        if briefing > 1:
            advice = msg("for you: pages 1 to %(last)s are enough to play", last=briefing)
        yield pdf_file("teacher/guide.pdf", document, advice, briefing=briefing)
    if options.chosen_rounds:
        yield from rounds.files(options.chosen_rounds)
    if "reveal" in wanted:
        yield pdf_file("teacher/reveal.pdf", reveal_document(lesson, examples), msg("show last"))
    if "board" in wanted:
        yield File(
            "teacher/board.html",
            board_html(lesson, rounds),
            msg("optional: open it on the projector"),
        )
