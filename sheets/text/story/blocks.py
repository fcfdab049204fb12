"""A book's paragraphs, each of one kind by its shape."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from sheets.text import shapes
from sheets.text.lexicon import is_listed, mentions, opens_with
from sheets.text.lines import Line
from sheets.text.story import credits

_NUMERAL = re.compile(
    r"[_*]*([IVXL]{1,7}|\d{1,3})(?:[._*]*$|(?:[.:] +|--|—)[^a-z]|(?<!\bI) +[A-Z]{2})"
)


class Kind(Enum):
    RUNNING = auto()  # text that reads as a story does
    SHORT = auto()  # too short to tell, such as "Squeak!"
    LABEL = auto()  # a heading, a list or a line of a title page
    CHAPTER = auto()  # a heading, as are the next two
    PREFACE = auto()
    CONTENTS = auto()
    CREDIT = auto()  # says what the book is, who made it or who it is for


@dataclass
class Block:
    """`before` counts the characters above it. `names` are the book's title and author."""

    rows: Sequence[Line]
    text: str
    before: int
    names: tuple[str, str]

    @cached_property
    def number(self) -> str:
        """Of the chapter that it heads. A list of chapters heads none."""
        first, *others = (_number_of(row.text) for row in self.rows[:4])
        is_a_paragraph = len(self.text) > 100 and not shapes.is_title_case(self.rows[0].text)
        return "" if any(others) or (is_a_paragraph and self.text[0].isdigit()) else first

    @cached_property
    def kind(self) -> Kind:
        text, opening = self.text[:2000], self.rows[0]
        if self.number or (len(self.rows) < 3 and shapes.CHAPTER.fullmatch(opening.text[:80])):
            return Kind.CHAPTER
        if is_listed("contents", opening.text) and shapes.is_title_case(opening.text[:4]):
            return Kind.CONTENTS
        if _heads_a_preface(text):
            return Kind.PREFACE
        if self._is_credit():
            return Kind.CREDIT
        entries = sum(row.text[-1].isdigit() or bool(_number_of(row.text)) for row in self.rows)
        if opening.heading or 2 * entries > len(self.rows):
            return Kind.LABEL
        words, has_no_stop = shapes.words(text), shapes.is_unpunctuated(text)
        is_small = 2 * sum(not word[0].isupper() for word in words) > len(words)
        is_shouted = text.isupper() and len(words) > 25 and shapes.ends_sentence(text)
        if (is_small or is_shouted) and shapes.length(text) > (70 if has_no_stop else 20):
            return Kind.RUNNING
        is_cry = shapes.is_speech(text) or (text[-1] in "!?" and len(self.rows) == 1)
        is_label = shapes.is_headline(text) or (has_no_stop and len(self.rows) > 1)
        return Kind.LABEL if is_label and not is_cry else Kind.SHORT

    def _is_credit(self) -> bool:
        text, title = self.text, shapes.gist(self.names[0])
        if len(text) > 400:
            return opens_with("colophon", text)
        return bool(
            (title and len(text) < 150 and shapes.gist(text).endswith(title))
            or mentions("colophon imprint", text)
            or opens_with("dedication", text)
            or re.match(r".*©|(?:\W*\w+){0,3} edition\b", text, re.I)
            or credits.byline(text, set_off=False)
            or self.is_signed
        )

    @property
    def is_signed(self) -> bool:
        """It is someone's initials, or little more than the author's name."""
        if re.fullmatch(r"_?(?:[A-Z]\. ?){2,4}_?", self.text):
            return True
        surname = "".join(shapes.words(self.names[1].lower())[-1:])
        is_named = len(self.text) < 100 and surname in shapes.words(self.text.lower())
        words = shapes.words(self.text) if is_named and not shapes.is_speech(self.text) else []
        return len(surname) > 2 and 2 * sum(word[0].isupper() for word in words) > len(words)

    @property
    def is_verse(self) -> bool:
        return len(self.rows) > 1 and not any(shapes.is_long(row.text) for row in self.rows)

    @property
    def is_indented(self) -> bool:
        return all(row.printed.startswith("   ") for row in self.rows)


def blocks_of(rows: Sequence[Line], title: str, author: str) -> Iterator[Block]:
    has_gaps = sum(row.gap > 0 for row in rows) > len(rows) / 50  # a word processor leaves none
    start = before = 0
    for end, row in enumerate(rows, 1):
        if row.gap or row.heading or not has_gaps or end == len(rows):
            text = "\n".join(each.text for each in rows[start:end])
            yield Block(rows[start:end], text, before, (title, author))
            start, before = end, before + len(text)


def _number_of(line: str) -> str:
    if len(line) > 100:
        return ""
    if chapter := shapes.CHAPTER.fullmatch(line):
        return chapter["number"] or chapter["han"] or ""
    return numeral[1] if (numeral := _NUMERAL.match(line)) else ""


def _heads_a_preface(text: str) -> bool:
    """As in "Preface", "Author's Note" or "Preface to the Second Edition"."""
    words = shapes.words(text) if len(text) < 80 and not shapes.is_speech(text) else []
    is_named = any(is_listed("preface", " ".join(part)) for part in (words, words[:1], words[-1:]))
    return is_named and (len(words) < 3 or shapes.is_title_case(text))
