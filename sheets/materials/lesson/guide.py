"""teacher/guide.pdf. The words are in templates/guide/."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from sheets.materials import MATERIALS
from sheets.materials.lesson import summary
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.figures import bar_chart, colour_key
from sheets.materials.lesson.index import FEW_HANDS, RARE, pick_list, word_index
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.parts.common import Usage, credit, title_of_all
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import giveaways
from sheets.materials.parts.tallies import Grid
from sheets.model.pairs import pairs_in
from sheets.model.picking import doubling_to, number_rows
from sheets.model.tally import Tally
from sheets.page.document import Document
from sheets.page.paper import desk_paper
from sheets.wording.messages import msg

_ANSWER_HEIGHT, _ANSWER_CELL = 320, 18
_PEOPLE_A_HELPER = 75


class Guide(NamedTuple):
    """Its first `briefing` pages are enough to play, and give no mystery away."""

    document: Document
    briefing: int


def guide_for(lesson: Lesson, examples: Examples, grid_line: Sequence[str]) -> Guide:
    """`grid_line` is the line on grid.pdf, or empty if the pack has none."""
    options, look, texts = lesson.options, lesson.look, lesson.texts
    index = word_index(lesson, examples)
    picks = pick_list(lesson, examples) if lesson.is_hall else []
    tops = range(2, FEW_HANDS + 1) if lesson.is_hall else doubling_to(lesson.room)
    tally = Tally.of(pairs_in(grid_line, 1)) if grid_line else None
    figures = {
        "colour key": colour_key(look),
        "bar chart": bar_chart(look, lesson.model.followers(examples.common), options.copies),
        **{f"index {number}": page for number, page in enumerate(index.pages)},
        **{f"picks {number}": page for number, page in enumerate(picks)},
    }
    if tally:
        figures["grid"] = Grid.of(tally, "tallies").figure(look, _ANSWER_HEIGHT, _ANSWER_CELL)
    values = {
        "lesson": lesson,
        "options": options,
        "teaching": MATERIALS["make"].teaching,
        "title": credit(texts[0]) if len(texts) == 1 else title_of_all(texts, options),
        "credits": [credit(text) for text in texts],
        "giveaways": giveaways(texts) if options.mystery else [],
        "summary": summary,
        "usage": Usage.of(texts, lesson.whole_texts),
        "examples": examples,
        "rounds": ROUNDS,
        "index": index,
        "rare": RARE,
        "picks": picks,
        "numbers": number_rows(tops, 36 if lesson.is_hall else 28, examples.rng("numbers")),
        "helpers": max(2, ceil(lesson.room / _PEOPLE_A_HELPER)),
        "grid_line": grid_line,
        "tally": tally,
    }
    paper = desk_paper(options.paper)
    pages = prose_pages("guide/guide.xml", paper, look, values, figures)
    briefing = 1 + lesson.is_hall + len(picks)
    return Guide(Document(msg("Teacher's guide"), paper, look, pages), briefing)
