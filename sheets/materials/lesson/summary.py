"""What was dealt, in words, for the terminal and the guide alike."""

from random import Random

from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.common import amount_used, describe
from sheets.model.sampling import sentence_starts
from sheets.script.marks import as_sentences
from sheets.wording.phrases import between, counted


def coverage(lesson: Lesson, remedy: str = "") -> str:
    was_cut = lesson.texts != lesson.whole_texts
    rest = f"all of it would need {lesson.people_for_whole:,} people{remedy}" if was_cut else ""
    return amount_used(lesson.texts, lesson.whole_texts, rest)


def sheet_sizes(lesson: Lesson) -> str:
    sizes = [len(sheet) for sheet in lesson.deal.sheets]
    each = f"{between(min(sizes), max(sizes))} {'pair' if max(sizes) == 1 else 'pairs'}"
    said = f"{counted(lesson.stack, 'sheet')} of {each}"
    if lesson.pages_each > 1:
        said += f", on {lesson.pages_each} pages each (keep each sheet's pages together)"
    if lesson.options.copies > 1:
        said += f", in {lesson.options.copies} identical stacks"
        if spare := lesson.stack * lesson.options.copies - lesson.options.people:
            said += f" ({counted(spare, 'sheet')} to spare)"
    return said


def head_counts(lesson: Lesson) -> str:
    people = "person" if lesson.stack == 1 else "people"
    said = f"{between(lesson.deal.min_people, lesson.stack)} {people}"
    if lesson.options.copies == 1:
        return said
    room = between(lesson.deal.min_people, lesson.stack * lesson.options.copies)
    return f"{room} people playing together, or {said} for a stack on its own"


def how_to_print(lesson: Lesson) -> str:
    options = lesson.options
    ink = "black and white" if options.mono else "colour if you can"
    said = f"one-sided on {lesson.design.paper.name}, in {ink}"
    return said + "; cut down the middle, left pile on top" * options.two_up


def summarise(lesson: Lesson) -> tuple[tuple[str, str], ...]:
    return (
        *describe(lesson.texts),
        ("Used", coverage(lesson, ", or --whole")),
        ("Sheets", sheet_sizes(lesson)),
        ("Works for", f"{head_counts(lesson)}, handed out from sheet 1"),
        *([] if lesson.options.mystery else [("Sample", _sample(lesson))]),
    )


def _sample(lesson: Lesson) -> str:
    rng, context = Random(lesson.options.seed), lesson.options.context
    start = rng.choice(sentence_starts([text.tokens[:2000] for text in lesson.texts], context))
    return as_sentences(lesson.model.sentence(start, rng))
