"""teacher/guide.pdf."""

from random import Random

from sheets.materials.common import credit, set_title
from sheets.materials.lesson import summary
from sheets.materials.lesson.figures import colour_key
from sheets.materials.lesson.plan import Lesson
from sheets.page.paper import desk_paper
from sheets.page.pen import Pdf, Pen
from sheets.page.prose import write_pages


def draw_guide(lesson: Lesson) -> Pdf:
    pen = Pen(desk_paper(lesson.options.paper), "Teacher's guide", lesson.look)
    texts = lesson.texts
    values = {
        "lesson": lesson,
        "options": lesson.options,
        "title": credit(texts[0]) if len(texts) == 1 else set_title(texts, lesson.options),
        "summary": summary,
        "example": Random(lesson.options.seed).choice(lesson.deal.sheets[0]),
    }
    write_pages(pen, "guide.xml", values, {"colour key": colour_key(lesson.look)})
    return pen.finish()
