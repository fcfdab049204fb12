"""teacher/guide.pdf. The words are in templates/guide/."""

from collections.abc import Sequence

from sheets.materials.lesson import summary
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.figures import bar_chart, colour_key
from sheets.materials.lesson.index import word_index
from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.common import Usage, credit, title_of_all
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import giveaways
from sheets.materials.parts.tallies import Grid
from sheets.model.pairs import pairs_in
from sheets.model.tally import Tally
from sheets.page.document import Document
from sheets.page.paper import desk_paper
from sheets.wording.messages import msg

_ANSWER_HEIGHT, _ANSWER_CELL = 350, 18


def guide_document(lesson: Lesson, examples: Examples, grid_line: Sequence[str]) -> Document:
    """`grid_line` is the line on grid.pdf, or empty if the pack has none."""
    options, look, texts = lesson.options, lesson.look, lesson.texts
    index = word_index(examples, look)
    tally = Tally.of(pairs_in(grid_line, 1)) if grid_line else None
    figures = {
        "colour key": colour_key(look),
        "bar chart": bar_chart(look, lesson.model.followers(examples.common), options.copies),
        **{f"index {number}": page for number, page in enumerate(index.pages)},
    }
    if tally:
        figures["grid"] = Grid.of(tally, "tallies").figure(look, _ANSWER_HEIGHT, _ANSWER_CELL)
    values = {
        "lesson": lesson,
        "options": options,
        "title": credit(texts[0]) if len(texts) == 1 else title_of_all(texts, options),
        "credits": [credit(text) for text in texts],
        "giveaways": giveaways(texts) if options.mystery else [],
        "summary": summary,
        "usage": Usage.of(texts, lesson.whole_texts),
        "examples": examples,
        "index": index,
        "grid_line": grid_line,
        "tally": tally,
    }
    paper = desk_paper(options.paper)
    pages = prose_pages("guide/guide.xml", paper, look, values, figures)
    return Document(msg("Teacher's guide"), paper, look, pages)
