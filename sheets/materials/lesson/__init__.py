"""`sheets make`: search sheets and everything that goes with them."""

from collections.abc import Iterator, Sequence

from sheets.materials.common import pdf_file, set_title
from sheets.materials.lesson.guide import draw_guide
from sheets.materials.lesson.options import PARTS, LessonOptions
from sheets.materials.lesson.plan import Lesson, plan_lesson
from sheets.materials.lesson.record import deal_json
from sheets.materials.lesson.search import draw_sheets
from sheets.materials.lesson.summary import how_to_print, summarise
from sheets.materials.product import File, Pack, folder_name
from sheets.text.reading import read_texts
from sheets.text.sources import Source

OPTIONS = LessonOptions


def build(sources: Sequence[Source], options: LessonOptions) -> Pack:
    lesson = plan_lesson(read_texts(sources, options), options)
    folder = folder_name(set_title(lesson.texts, options), "sheets")
    return Pack("make", folder, tuple(_files(lesson)), summarise(lesson))


def _files(lesson: Lesson) -> Iterator[File]:
    options, look, design = lesson.options, lesson.look, lesson.design
    wanted = options.only or PARTS
    if "sheets" in wanted:
        pdf = draw_sheets(lesson.shuffled_pages, look, design, options, in_order=False)
        yield pdf_file("sheets.pdf", pdf, f"print {how_to_print(lesson)}")
    if "sorted" in wanted:
        pdf = draw_sheets(lesson.sorted_pages, look, design, options, in_order=True)
        yield pdf_file("sorted.pdf", pdf, "optional: the same sheets in dictionary order")
    if "guide" in wanted:
        yield pdf_file("teacher/guide.pdf", draw_guide(lesson), "print one, for you")
    yield File("teacher/deal.json", deal_json(lesson), "the deal, for other programs")
