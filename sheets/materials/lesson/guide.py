"""teacher/guide.pdf. The words are in templates/guide/."""

from collections.abc import Sequence
from math import ceil

from sheets.materials import MATERIALS
from sheets.materials.files import Audience, File, FileRole, Whereabouts, citing_file
from sheets.materials.lesson import summary
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.figures import bar_chart, colour_key
from sheets.materials.lesson.index import FEW_HANDS, RARE, pick_list, word_index
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.parts.common import credit, title_of_all
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import giveaways
from sheets.materials.parts.tallies import Grid
from sheets.model.pairs import pairs_in
from sheets.model.picking import doubling_to, number_rows
from sheets.model.tally import Tally
from sheets.page.document import Document, LaidOutLater, Page
from sheets.page.layout.blocks import Figure
from sheets.page.paper import desk_paper
from sheets.wording.messages import msg

_ANSWER_HEIGHT = 320  # points
_ANSWER_CELL = 18  # points
_PEOPLE_A_HELPER = 75  # people


def guide_file(path: str, lesson: Lesson, examples: Examples, grid_line: Sequence[str]) -> File:
    """`grid_line` is the line on grid.pdf, or empty if the pack has none."""
    picks = pick_list(lesson, examples) if lesson.is_hall else []
    paper = desk_paper(lesson.options.paper)

    def document(where: Whereabouts) -> Document:
        pages = LaidOutLater(lambda: _pages(lesson, examples, grid_line, picks, where))
        return Document(msg("Teacher's guide"), paper, lesson.look, pages)

    briefing = 1 + lesson.is_hall + len(picks)
    advice = msg("for you: page 1 is enough to play")
    if briefing > 1:
        advice = msg("for you: pages 1 to %(last)s are enough to play", last=briefing)
    role = FileRole(Audience.TEACHER, briefing=briefing)
    mentions = [part for part in lesson.parts if part != "rounds"], lesson.rounds
    return citing_file(path, document, advice, role, made_from=mentions)


def _pages(
    lesson: Lesson,
    examples: Examples,
    grid_line: Sequence[str],
    picks: Sequence[Figure],
    where: Whereabouts,
) -> Sequence[Page]:
    options, look, texts = lesson.options, lesson.look, lesson.texts
    index = word_index(lesson, examples)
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
        "usage": lesson.usage,
        "where": where,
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
    return prose_pages("guide/guide.xml", desk_paper(options.paper), look, values, figures)
