"""The pages of the feedback, tools, alike, echo and pieces rounds, with the deal that they suit."""

from functools import cache
from typing import NamedTuple

import pytest
from counting import dealt
from paper import record_of
from texts import invented_story
from trees import having, laid_out, lettering, text_of

from sheets.page.boxes import Box, Role, Words

NAMES = ("feedback", "tools", "alike", "echo", "pieces")
CANNOT = "This text cannot show it"
LESSONS = {
    "class": ("goat-post", {"people": 24}),
    "few": ("kitchen-dragon", {"people": 7, "seed": 1, "mono": True, "paper": "a5"}),
    "copies": ("robot-snow", {"people": 12, "seed": 2, "copies": 2, "two_up": True}),
    "two boxes": ("bath-pirates", {"people": 16, "seed": 3, "context": 2}),
    "three boxes": ("moon-bus", {"people": 20, "seed": 4, "context": 3}),
    "several": ("voyages", {"people": 30, "seed": 5}),
    "mystery": ("village", {"people": 24, "seed": 6, "mystery": True}),
    "invented": (invented_story(700, 7), {"people": 20, "seed": 7}),
}
every_lesson = pytest.mark.parametrize("lesson", LESSONS)


class Played(NamedTuple):
    record: dict
    pages: dict  # by round
    pdfs: dict

    @property
    def pairs(self):
        return dealt(self.record)

    @property
    def passages(self):
        return [text["tokens"] for text in self.record["texts"]]

    def hands(self, called):
        """The next words on each sheet that has a match. `called` may be just the last box."""
        ending = slice(-1 - len(called), -1)
        sheets = self.record["sheets"]
        matches = ([pair[-1] for pair in sheet if pair[ending] == list(called)] for sheet in sheets)
        return [each for each in matches if each]


def play(texts, names=NAMES, **options):
    pack, pdfs = laid_out("make", texts, rounds=",".join(names), only="guide", **options)
    pages = dict(zip(names, pdfs["teacher/rounds.pdf"].pages, strict=True))
    return Played(record_of(pack), pages, pdfs)


@cache
def played(lesson):
    texts, options = LESSONS[lesson]
    return play(texts, **options)


def said(box):
    return " ".join(" ".join(map(text_of, lettering(box))).split())


def coloured(box):
    return [word for leaf in lettering(box) if isinstance(leaf, Words) for word in leaf.words]


def steps(page):
    return having(Role.ITEM, page)


def tables(page):
    """As rows of cells."""
    return [
        [
            [cell for cell in row.children if isinstance(cell, Box)]
            for row in having(Role.ROW, table)
        ]
        for table in having(Role.TABLE, page)
    ]
