"""teacher/rounds.pdf, with a page for each round, and rounds.pdf, with whatever they hand out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from itertools import chain
from typing import Any

from sheets.constants import bundled
from sheets.materials.lesson.plan import Lesson, plan_lesson
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.lesson.search import sheets_document
from sheets.materials.pack import Fact, File
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import naming_nothing
from sheets.model.colours import colours_of
from sheets.model.dealing import Sheet
from sheets.model.rounds import Classroom, Vocabulary
from sheets.options.groups import PassageOptions
from sheets.page.document import Document, Page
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
        return _second_stack(self._lesson) if "context" in self._names else None

    @cached_property
    def _room(self) -> Classroom:
        return replace(
            _classroom(self._lesson),
            words_to_compare=self._lesson.options.compared,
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
        options = self._lesson.options
        paper, desk = self._lesson.design.paper, desk_paper(options.paper)
        hand_outs = {name: pages for name in names if (pages := self._hand_out(name, paper))}
        if hand_outs:
            values = self._values(spans=_spans(hand_outs))
            cover = prose_pages("rounds/who-gets-what.xml", paper, self.look, values)
            title = msg("Hand-outs for the rounds")
            document = Document(title, paper, self.look, chain(cover, *hand_outs.values()))
            yield pdf_file(
                "rounds.pdf", document, msg("print one-sided: page 1 says who gets what")
            )
        guide = [
            page._replace(bookmarks=[] if number else [ROUNDS[name].label])
            for name in names
            for number, page in enumerate(self._pages(name, "guide", desk))
        ]
        yield pdf_file(
            "teacher/rounds.pdf",
            Document(msg("Rounds"), desk, self.look, guide),
            msg("for you: a page for each round"),
            briefing=0 if options.mystery else len(guide),
        )

    def _hand_out(self, name: str, paper: Paper) -> list[Page]:
        if not self.found[name]:
            return []
        if name == "context" and self._second:
            return list(sheets_document(self._second, False, msg("second stack")).pages)
        return list(self._pages(name, "hand-out", paper))

    def _pages(self, name: str, part: str, paper: Paper) -> Iterator[Page]:
        values = self._values(round=ROUNDS[name], found=self.found[name], part=part)
        return prose_pages(f"rounds/{name}.xml", paper, self.look, values)

    def _values(self, **values: object) -> dict[str, object]:
        lesson = self._lesson
        shared = {"lesson": lesson, "options": lesson.options, "room": self._room, "rounds": ROUNDS}
        own = bundled.in_language("questions.txt", base_of(lesson.look.text_language))
        shared["slips_are_english"] = own.name == "questions.txt"
        return {**shared, "back": lesson.options.context, **values}


def _module(name: str) -> str:
    return name.replace("-", "_")


def _spans(hand_outs: dict[str, list[Page]]) -> Iterator[tuple[str, int, int]]:
    """Each one's first page and last, after the cover."""
    last = 1
    for name, pages in hand_outs.items():
        first, last = last + 1, last + len(pages)
        yield name, first, last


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
    sources = lesson.options.tune_on or [
        bundled.in_language("questions.txt", base_of(lesson.look.text_language))
    ]
    texts = read_texts(sources, PassageOptions())
    return tuple(token for text in texts for token in text.tokens)
