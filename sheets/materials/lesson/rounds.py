"""teacher/rounds.pdf, with a page for each round, and rounds.pdf, with whatever they hand out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from itertools import chain
from typing import Any

from sheets.constants import bundled
from sheets.materials.files import (
    EVERY_PAGE,
    Audience,
    File,
    FileRole,
    Whereabouts,
    citing_file,
)
from sheets.materials.lesson.plan import Lesson, plan_lesson
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.lesson.search import sheets_document
from sheets.materials.pack import Fact
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import naming_nothing
from sheets.model.colours import colours_of
from sheets.model.dealing import Sheet
from sheets.model.rounds import Classroom, Vocabulary
from sheets.options.groups import PassageOptions
from sheets.page.document import Document, LaidOutLater, Page, require_page_limit
from sheets.page.look import Look
from sheets.page.paper import Paper, desk_paper
from sheets.script.languages import base_of
from sheets.text.reading import read_texts
from sheets.wording.errors import SheetsError
from sheets.wording.language import language_codes, language_of
from sheets.wording.lists import all_of
from sheets.wording.messages import msg, plural, term

_WORDS = (
    term(
        "not shown: pairs of single words to compare for bias, the best first",
        "he/she his/her boy/girl boys/girls man/woman father/mother dad/mum king/queen "
        "brother/sister mr./mrs.",
    ),
    term(
        "single words from a child's life, which a story may well lack",
        "phone grandma rice football wheelchair music friend computer holiday bicycle hospital "
        "city pizza homework",
    ),
    term(
        "not shown: common words that a time or a number could follow, a time's first",
        "at until by was is for had got of in to said",
    ),
)

HAND_OUTS = "rounds.pdf"
TEACHERS_PAGES = "teacher/rounds.pdf"


class Rounds:
    """The rounds with these `names`. `found` has what each shows, or None if it cannot."""

    def __init__(self, lesson: Lesson, names: Sequence[str]) -> None:
        self._lesson, self._names = lesson, names
        self.found: dict[str, Any] = {
            name: import_module(f"sheets.model.rounds.{_module(name)}").work_out(self._room)
            for name in names
        }

    @cached_property
    def _second(self) -> Lesson | None:
        return (
            _second_stack(self._lesson)
            if any(ROUNDS[name].deals_again for name in self._names)
            else None
        )

    @cached_property
    def _room(self) -> Classroom:
        return replace(
            _classroom(self._lesson),
            words_to_compare=self._lesson.additions.compare,
            tuning_text=_tuning_text(self._lesson) if "fine-tuning" in self._names else (),
            second_stack=_classroom(self._second) if self._second else None,
        )

    @property
    def slips(self) -> Sequence[Sheet]:
        """Those of the fine-tuning round, if it is among them."""
        return found.slips if (found := self.found.get("fine-tuning")) else ()

    @cached_property
    def look(self) -> Look:
        """The sheets' words keep their colours, and the slips' are coloured after them."""
        look, found = self._lesson.look, self.found.get("fine-tuning")
        if not found:
            return look
        added = colours_of(found.text, self._room.passages, look.colours)
        return Look(look.colours | added, self._lesson.options, look.text_language)

    def facts(self) -> Iterator[Fact]:
        if shown := [ROUNDS[name].label for name in self._names if self.found[name]]:
            yield Fact(msg("Rounds"), all_of(shown))
        if others := [ROUNDS[name].label for name in self._names if not self.found[name]]:
            cannot = plural(
                "this text cannot show %(rounds)s, and its page says why",
                "this text cannot show %(rounds)s, and their pages say why",
                len(others),
                rounds=all_of(others),
            )
            yield Fact(msg("Note"), cannot)

    def files(self, names: Sequence[str]) -> Iterator[File]:
        """For some or all of its rounds."""
        lesson = self._lesson
        paper, desk = lesson.design.paper, desk_paper(lesson.options.paper)
        hand_outs = {name: pages for name in names if (pages := self._hand_out(name, paper))}
        made_from = names, lesson.additions.compare, lesson.additions.tuning_text

        def for_pupils(where: Whereabouts) -> Document:
            cover_at = next(iter(where.pages_of(HAND_OUTS)), 1)

            def cover_of(length: int) -> Sequence[Page]:
                spans = list(_spans(hand_outs, first=cover_at + length))
                values = self._values(spans=spans, where=where)
                return prose_pages("rounds/who-gets-what.xml", paper, self.look, values)

            cover = cover_of(1)
            parts = [cover if len(cover) == 1 else cover_of(len(cover)), *hand_outs.values()]
            require_page_limit(count := sum(map(len, parts)))
            pages = LaidOutLater(lambda: chain(*parts), count)
            return Document(msg("Hand-outs for the rounds"), paper, self.look, pages)

        def for_the_teacher(where: Whereabouts) -> Document:
            def lay_out() -> Iterator[Page]:
                for name in names:
                    first, *rest = self._pages(name, "guide", desk, where)
                    yield first._replace(bookmarks=[ROUNDS[name].label])
                    yield from rest

            return Document(msg("Rounds"), desk, self.look, LaidOutLater(lay_out))

        if hand_outs:
            advice = msg("print one-sided: page 1 says who gets what")
            yield citing_file(HAND_OUTS, for_pupils, advice, FileRole(), made_from)
        advice = msg("for you: a page for each round")
        role = FileRole(Audience.TEACHER, briefing=0 if lesson.options.mystery else EVERY_PAGE)
        mentions = *made_from, "board" in lesson.parts
        yield citing_file(TEACHERS_PAGES, for_the_teacher, advice, role, mentions)

    def _hand_out(self, name: str, paper: Paper) -> Sequence[Page]:
        if not self.found[name]:
            return []
        if ROUNDS[name].deals_again and self._second:
            return sheets_document(self._second, False, msg("second stack")).pages
        return self._pages(name, "hand-out", paper, Whereabouts())

    def _pages(self, name: str, part: str, paper: Paper, where: Whereabouts) -> Sequence[Page]:
        values = self._values(round=ROUNDS[name], found=self.found[name], part=part, where=where)
        return prose_pages(f"rounds/{name}.xml", paper, self.look, values)

    def _values(self, **values: object) -> dict[str, object]:
        lesson = self._lesson
        shared = {"lesson": lesson, "options": lesson.options, "room": self._room, "rounds": ROUNDS}
        own = bundled.in_language("questions.txt", base_of(lesson.look.text_language))
        shared["slips_are_english"] = own.name == "questions.txt"
        return {**shared, "back": lesson.options.context, **values}


def _module(name: str) -> str:
    return name.replace("-", "_")


def _spans(hand_outs: Mapping[str, Sequence[Page]], first: int) -> Iterator[tuple[str, int, int]]:
    """Each one's first page and last."""
    for name, pages in hand_outs.items():
        yield name, first, first + len(pages) - 1
        first += len(pages)


def _classroom(lesson: Lesson) -> Classroom:
    options, passages = lesson.options, [text.tokens for text in lesson.texts]
    language = lesson.look.text_language
    is_discreet = naming_nothing(lesson.texts) if options.mystery else bool
    return Classroom(
        passages,
        lesson.deal,
        lesson.look.colours,
        options.copies,
        options.seed,
        is_discreet,
        language,
        _vocabulary(language),
    )


def _vocabulary(language: str) -> Vocabulary:
    """From the catalogue of the text's language, if it has one."""
    if base_of(language) not in language_codes():
        return Vocabulary()
    say = language_of(base_of(language)).plain
    pairs, everyday, before_a_number = map(say, _WORDS)
    compared = [tuple(pair.split("/")) for pair in pairs.lower().split()]
    return Vocabulary(compared, tuple(everyday.split()), tuple(before_a_number.lower().split()))


def _second_stack(lesson: Lesson) -> Lesson | None:
    """The same passage with two boxed words, or with one if the sheets have more."""
    named = {word: colour.name for word, colour in lesson.look.colours.items()}
    texts = [replace(text, dealt_colours=named) for text in lesson.texts]
    options = replace(lesson.options, context=2 if lesson.options.context == 1 else 1)
    try:
        return plan_lesson(texts, options)
    except SheetsError:
        return None  # too short to go round, as its page says


def _tuning_text(lesson: Lesson) -> tuple[str, ...]:
    if lesson.additions.tuning_text:
        return lesson.additions.tuning_text
    ours = bundled.in_language("questions.txt", base_of(lesson.look.text_language))
    return read_texts([ours], PassageOptions())[0].tokens
