"""`sheets course`: a sequence of lessons, put together from the other materials and the rounds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from sheets.materials import MATERIALS
from sheets.materials.lesson import pack_of
from sheets.materials.lesson.options import LessonOptions, RoomOptions
from sheets.materials.lesson.plan import read_lesson
from sheets.materials.lesson.printing import print_job
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.lesson.summary import summarise
from sheets.materials.pack import Fact, File, Pack, PrintJob
from sheets.materials.parts.common import default_folder, open_title, pdf_file
from sheets.materials.parts.prose import prose_pages
from sheets.options import option
from sheets.page.document import Document
from sheets.page.paper import desk_paper
from sheets.text.sources import Source, fetch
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
_A_TABLE, _TALKING_MINUTES, _YOUNGEST_FOR_ROUNDS = 4, 10, 10
_MOST_KITS = 10  # a larger room prints each kit several times
_BOARD = "teacher/board.html"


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
        return _TALKING_MINUTES + sum(step.minutes for step in self.steps)


def build(sources: Sequence[Source], options: CourseOptions) -> Pack:
    sources = [fetch(each)[0] if each == "-" else each for each in sources]  # to be read again
    parts = ("sheets", "guide", "board")
    first = LessonOptions.parse({**options.shared_with(LessonOptions), "only": parts})
    lesson = read_lesson(sources, first, as_printed=True)
    topics = [topic for topic in _TOPICS if topic.rank <= options.lessons]
    rounds = Rounds(lesson, [name for topic in topics for name in topic.steps if name in ROUNDS])
    playable = tuple(name for name in topics[0].steps if rounds.found.get(name))
    reveal = ("reveal",) if lesson.options.mystery else ()
    opening = replace(lesson, options=replace(lesson.options, only=parts + reveal, rounds=playable))
    pack = pack_of(opening, rounds)

    sessions: list[Session] = []
    for topic in topics:
        if sessions:
            names, files = _later_lesson(topic, sources, lesson.options, rounds)
            files += [pack[_BOARD]] if "fine-tuning" in names else []
        else:
            names = ["make", *playable]
            files = [file for file in pack.files if file.path != "teacher/print-slip.pdf"]
        if names:
            folder = f"{len(sessions) + 1}-{topic.folder}"
            placed = [replace(file, path=f"{folder}/{file.path}") for file in files]
            sessions.append(Session(folder, topic.title, list(map(Step.named, names)), placed))

    every_file = [file for session in sessions for file in session.files]
    taught = {step.name for session in sessions for step in session.steps}
    missing = [Step.named(n).label for topic in topics for n in topic.steps if n not in taught]
    people, paper = lesson.options.people, desk_paper(lesson.options.paper)
    values = {
        "title": open_title(lesson.whole_texts, lesson.options),
        "people": people,
        "sessions": sessions,
        "missing": missing,
        "jobs": [_job(file, lesson.options) for file in every_file if file.is_printed],
    }
    pages = prose_pages("course.xml", paper, lesson.look, values)
    plan = Document(msg("Course"), paper, lesson.look, pages)
    guide = pdf_file("teacher/course.pdf", plan, msg("start here: the plan, and what to print"))
    # Their hints name options that only `make` has.
    about_the_sheets = (fact._replace(hint=None) for fact in summarise(lesson))
    return replace(
        pack,
        command="course",
        folder=default_folder(lesson.whole_texts, lesson.options, "course"),
        files=(replace(guide, briefing=guide.pages), *every_file),
        facts=(*about_the_sheets, *_facts(sessions, missing)),
        addition=None,
    )


def _later_lesson(
    topic: Topic, sources: Sequence[Source], options: LessonOptions, rounds: Rounds
) -> tuple[list[str], list[File]]:
    """The steps that this text supports, and their files."""
    playable = [name for name in topic.steps if rounds.found.get(name)]
    made: dict[str, Pack] = {}
    for name in (name for name in topic.steps if name in MATERIALS):
        material = MATERIALS[name]
        shared = vars(options).keys() & {each.name for each in material.options.described()}
        values = {name: 1 if name == "context" else getattr(options, name) for name in shared}
        texts = sources if material.takes == "texts" else ()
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
    tables = ceil(people / _A_TABLE)
    shares = {ceil(tables / copies) for copies in range(1, tables + 1)}
    return sorted((kits for kits in shares if kits <= _MOST_KITS), reverse=True)


def _job(file: File, options: LessonOptions) -> PrintJob:
    if file.kits:
        return PrintJob(file, ceil(options.people / _A_TABLE / file.kits))
    return print_job(file, options)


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
