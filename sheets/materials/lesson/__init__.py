"""`sheets make`: search sheets and everything that goes with them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sheets.materials.lesson.adding import changes_to
from sheets.materials.lesson.contents import pack_of, parts_in
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.lesson.plan import Lesson, read_lesson
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.pack import Addition, Held, Pack
from sheets.text.stored import Readable

OPTIONS = LessonOptions


def build(sources: Sequence[Readable], options: LessonOptions) -> Pack:
    lesson = read_lesson(sources, options)
    pack = pack_of(lesson, Rounds(lesson, lesson.rounds))
    if not lesson.stored:
        return pack
    changes = partial(changes_to, given=lesson.record, options=options)
    return replace(pack, addition=Addition(changes, lesson.stored.home))


def as_held(lesson: Lesson, held: Held, more_parts: Sequence[str] | None) -> Pack:
    """The saved pack with this lesson's additions, and `more_parts`. None is the usual ones."""
    lesson = replace(
        lesson, parts=parts_in(held, lesson.parts if more_parts is None else more_parts)
    )
    return pack_of(lesson, Rounds(lesson, lesson.rounds))
