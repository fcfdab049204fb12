"""`sheets course`: a sequence of lessons, put together from the other materials and the rounds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from sheets.materials import MATERIALS
from sheets.materials.files import (
    Audience,
    File,
)
from sheets.materials.lesson.contents import PARTS_AT, pack_of, parts_in
from sheets.materials.lesson.options import LessonOptions, RoomOptions
from sheets.materials.lesson.plan import Lesson, read_lesson
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.lesson.summary import summarise
from sheets.materials.pack import Fact, Held, Pack
from sheets.materials.parts.common import LEFT_OUT, default_folder, open_title
from sheets.materials.parts.printing import list_file
from sheets.materials.tables.workshop import PEOPLE_A_TABLE
from sheets.options import option
from sheets.text.stored import Additions, Printing, Readable
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, between
from sheets.wording.messages import Message, msg, plural


class Topic(NamedTuple):
    """`steps` are materials and rounds. A shorter course keeps the topics of lowest `rank`."""

    folder: str
    title: Message
    steps: tuple[str, ...]
    rank: int


_TOPICS = (
    Topic("be-the-model", msg("Be the language model"), ("make", "temperature"), 1),
    Topic("training", msg("Training is counting"), ("workshop", "pieces"), 5),
    Topic("making-things-up", msg("Copying and making things up"), ("context", "made-up"), 3),
    Topic("whose-words", msg("Whose words?"), ("bias", "echo"), 4),
    Topic("chatbot", msg("From a model to a chatbot"), ("fine-tuning", "feedback", "tools"), 2),
    Topic("weights", msg("Inside a real model"), ("alike", "votes"), 6),
)
_TALKING = 10  # minutes in each lesson
_YOUNGEST_FOR_ROUNDS = 10  # years
_MOST_KITS = 10  # a larger room prints each kit several times
_OPENING_PARTS = ("sheets", "guide", "board")


@dataclass(frozen=True, kw_only=True)
class CourseOptions(RoomOptions):
    lessons: int = option(
        len(_TOPICS),
        msg("Lessons"),
        msg("The most lessons. A shorter course keeps the main ideas."),
        within=(1, len(_TOPICS)),
    )


OPTIONS = CourseOptions


class Step(NamedTuple):
    """A material or a round, as a lesson's plan lists it."""

    name: str
    label: Message
    youngest: int
    minutes: int

    @classmethod
    def named(cls, name: str) -> Step:
        if name in ROUNDS:
            return cls(name, ROUNDS[name].label, _YOUNGEST_FOR_ROUNDS, ROUNDS[name].minutes)
        material = MATERIALS[name]
        assert material.teaching
        return cls(name, material.label, material.teaching.youngest, material.teaching.minutes[1])


class Session(NamedTuple):
    """One lesson. Its files' paths begin with its folder."""

    folder: str
    title: Message
    steps: Sequence[Step]
    files: Sequence[File]

    @property
    def minutes(self) -> int:
        return _TALKING + sum(step.minutes for step in self.steps)


def build(sources: Sequence[Readable], options: CourseOptions) -> Pack:
    first = LessonOptions.parse({**options.shared_with(LessonOptions), "only": _OPENING_PARTS})
    topics = [topic for topic in _TOPICS if topic.rank <= options.lessons]
    return _course(read_lesson(sources, first), topics, _OPENING_PARTS)


def as_held(lesson: Lesson, held: Held, more_parts: Sequence[str] | None) -> Pack:
    """The saved course, with this lesson's additions and `more_parts` in its first folder."""
    saved = {path.name.partition("-")[2] for path in held.folder.iterdir()}
    most = max(topic.rank for topic in _TOPICS if topic.folder in saved or topic.rank == 1)
    topics = [topic for topic in _TOPICS if topic.rank <= most]
    return _course(lesson, topics, parts_in(held, more_parts or ()))


def _course(lesson: Lesson, topics: Sequence[Topic], parts: Sequence[str]) -> Pack:
    names = {*lesson.rounds, *(name for topic in topics for name in topic.steps)}
    lesson = replace(lesson, parts=(*parts, "reveal"))
    rounds = Rounds(lesson, [name for name in ROUNDS if name in names])
    playable = tuple(name for name in topics[0].steps if rounds.found.get(name))
    pack = pack_of(lesson.adding(Additions(rounds=playable)), rounds)
    board = [file for file in pack.files if file.path in PARTS_AT["board"]]

    sessions: list[Session] = []
    for topic in topics:
        if sessions:
            steps, files = _later_lesson(topic, lesson, rounds)
            files += board if "fine-tuning" in steps else []
        else:
            steps = ["make", *playable]
            files = [file for file in pack.files if file.role.audience is not Audience.COPY_SHOP]
        if steps:
            folder = f"{len(sessions) + 1}-{topic.folder}"
            placed = [
                file.for_a_room_of(lesson.options.people).moved_into(folder) for file in files
            ]
            sessions.append(Session(folder, topic.title, list(map(Step.named, steps)), placed))

    every_file = [file for session in sessions for file in session.files]
    taught = {step.name for session in sessions for step in session.steps}
    missing = [Step.named(n).label for topic in topics for n in topic.steps if n not in taught]
    values = {
        "title": open_title(lesson.whole_texts, lesson.options),
        "people": lesson.options.people,
        "sessions": sessions,
        "missing": missing,
    }
    plan = list_file(
        "teacher/course.pdf",
        "course.xml",
        msg("Course"),
        msg("start here: the plan, and what to print"),
        lesson.look,
        lesson.options.paper,
        every_file,
        values,
    )
    # Their hints name options that only `make` has.
    about_the_sheets = (
        f if f.label == LEFT_OUT else f._replace(hint=None) for f in summarise(lesson)
    )
    return replace(
        pack,
        command="course",
        folder=default_folder(lesson.whole_texts, lesson.options, "course"),
        files=(plan, *every_file),
        facts=(*about_the_sheets, *_facts(sessions, missing)),
    )


def _later_lesson(topic: Topic, lesson: Lesson, rounds: Rounds) -> tuple[list[str], list[File]]:
    """The steps that this text supports, and their files. All are made from what was dealt."""
    options = lesson.options
    playable = [name for name in topic.steps if rounds.found.get(name)]
    made: dict[str, Pack] = {}
    for name in (name for name in topic.steps if name in MATERIALS):
        material = MATERIALS[name]
        shared = {*Printing._fields, "seed", "font"} & {
            o.name for o in material.options.described()
        }
        values = {name: getattr(options, name) for name in shared}
        texts = [lesson.record] if material.takes == "texts" else []
        for size in [{"tables": n} for n in _kits(options.people)] if name == "workshop" else [{}]:
            with suppress(SheetsError):  # the plan says that it was left out
                made[name] = material.build(texts, material.options.parse({**values, **size}))
                break
    files = [
        *(f for pack in made.values() for f in pack.files),
        *(rounds.files(playable) if playable else ()),
    ]
    return [name for name in topic.steps if name in made or name in playable], files


def _kits(people: int) -> list[int]:
    """How many different kits to try for, the most first. Their copies leave few to spare."""
    tables = ceil(people / PEOPLE_A_TABLE)
    shares = {ceil(tables / copies) for copies in range(1, tables + 1)}
    return sorted((kits for kits in shares if kits <= _MOST_KITS), reverse=True)


def _facts(sessions: Sequence[Session], missing: Sequence[Message]) -> Iterator[Fact]:
    minutes = [session.minutes for session in sessions]
    yield Fact(
        msg("Course"),
        plural(
            "%(count)s lesson of %(minutes)s minutes",
            "%(count)s lessons of %(minutes)s minutes",
            len(sessions),
            minutes=between(min(minutes), max(minutes)),
        ),
    )
    if missing:
        yield Fact(
            msg("Note"),
            msg("left out, since this text cannot show them: %(steps)s", steps=all_of(missing)),
        )
