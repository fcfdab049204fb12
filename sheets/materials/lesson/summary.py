"""What was dealt, in words, for the terminal and the guide alike."""

from collections.abc import Iterator
from random import Random

from sheets.constants import limits
from sheets.materials.lesson.plan import Lesson
from sheets.materials.pack import Fact
from sheets.materials.parts.common import cautions, describe
from sheets.model.sampling import sentence_starts
from sheets.script.sentences import as_sentences
from sheets.wording.lists import COMMA, between, clauses, people
from sheets.wording.messages import Message, joined, msg, plural


def sheet_sizes(lesson: Lesson) -> Message:
    sizes, copies = [len(sheet) for sheet in lesson.deal.sheets], lesson.options.copies
    pairs = plural(
        "%(range)s pair", "%(range)s pairs", max(sizes), range=between(min(sizes), max(sizes))
    )
    said = [
        plural(
            "%(count)s sheet of %(pairs)s",
            "%(count)s sheets of %(pairs)s",
            lesson.stack,
            pairs=pairs,
        )
    ]
    if lesson.pages_each > 1:
        said.append(
            plural(
                "on %(count)s page each",
                "on %(count)s pages each (keep each sheet's pages together)",
                lesson.pages_each,
            )
        )
    if copies > 1:
        said.append(plural("in %(count)s stack", "in %(count)s identical stacks", copies))
    if spare := lesson.room - lesson.options.people:
        said.append(
            plural("with %(count)s sheet to spare", "with %(count)s sheets to spare", spare)
        )
    return joined(said, COMMA)


def head_counts(lesson: Lesson) -> Message:
    def up_to(most: int) -> Message:
        span = between(lesson.deal.min_people, most)
        return plural("%(range)s person", "%(range)s people", most, range=span)

    if lesson.options.copies == 1:
        return up_to(lesson.stack)
    return msg(
        "%(room)s playing together, or %(stack)s for a stack on its own",
        room=up_to(lesson.room),
        stack=up_to(lesson.stack),
    )


def how_to_print(lesson: Lesson) -> Message:
    options, paper = lesson.options, lesson.design.paper.name
    if options.mono:
        printing = msg("one-sided on %(paper)s, in black and white", paper=paper)
    else:
        printing = msg("one-sided on %(paper)s, in colour if you can", paper=paper)
    cutting = msg("cut down the middle, left pile on top") if options.two_up else None
    return clauses(printing, cutting)


def summarise(lesson: Lesson) -> Iterator[Fact]:
    yield from describe(lesson.texts)
    if lesson.uncut:
        needs = msg("all of it would need %(people)s", people=people(lesson.uncut.people))
        fact = lesson.usage.fact(needs)
        yield fact._replace(hint=None) if lesson.stored else fact
    elif not lesson.is_cut:
        yield lesson.usage.fact()
    yield Fact(msg("Sheets"), sheet_sizes(lesson.as_printed))
    if lesson.source and not lesson.stored:
        yield Fact(msg("Note"), msg("this is a new deal, so do not mix it with the printed sheets"))
    if not lesson.stored and _is_no_larger(lesson):
        yield Fact(
            msg("Type size"),
            msg("unchanged, since the sheets already hold fewer pairs than that size allows"),
        )
    room = msg("%(people)s, handed out from sheet 1", people=head_counts(lesson))
    yield Fact(msg("Works for"), room)
    yield from cautions(lesson.texts, lesson.pairs.all)
    if not lesson.options.mystery:
        yield Fact(msg("Sample"), _sample(lesson))


def _is_no_larger(lesson: Lesson) -> bool:
    """Whether larger type was asked for, and limited nothing."""
    asked = lesson.options.per_sheet
    holds_it_all = lesson.texts == lesson.whole_texts and lesson.pages_each == 1
    return asked < limits.PAIRS_A_SHEET and (holds_it_all or lesson.per_page < asked)


def _sample(lesson: Lesson) -> str:
    rng, context = Random(lesson.options.seed), lesson.options.context
    start = rng.choice(sentence_starts([text.tokens[:2000] for text in lesson.texts], context))
    return as_sentences(lesson.model.sentence(start, rng), lesson.look.text_language)
