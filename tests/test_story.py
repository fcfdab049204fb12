"""Leaving out what is not the story, and nothing else."""

import pytest
from texts import tokens_of, typed

import sheets

BOOK = """The Project Gutenberg eBook of The Tin Hen

Title: The Tin Hen

Author: Anonymous

*** START OF THE PROJECT GUTENBERG EBOOK THE TIN HEN ***

Produced by a team of volunteers from scans of the first printing.

[Illustration: a hen
on a wall]

THE TIN HEN

Copyright 1901

CONTENTS

Chapter 1
Chapter 2

CHAPTER I. The Wall

A tin hen sat on a wall and would not come down.

[Illustration]

CHAPTER II.

She rusted.

THE END

*** END OF THE PROJECT GUTENBERG EBOOK THE TIN HEN ***

The licence follows.
"""


def test_a_gutenberg_book_is_only_its_story():
    (text,) = sheets.read(typed(BOOK.replace("\n", "\r\n")))
    assert (text.title, text.author) == ("The Tin Hen", "")
    assert " ".join(text.tokens) == "a tin hen sat on a wall and would not come down . She rusted ."


@pytest.mark.parametrize(
    "top",
    ['---\ntitle: "Tin Hen"\nauthor: Class Four\n---\n', "Tin Hen\nby Class Four\n\n"],
)
def test_title_and_author_come_from_the_top(top):
    (text,) = sheets.read(typed(top + "She sat on a wall."))
    assert (text.title, text.author, text.tokens[0]) == ("Tin Hen", "Class Four", "She")


@pytest.mark.parametrize(
    "story",
    [
        "The rain is here\nBy the old gate\nwe stand and wait",
        "THE HEN SAT\nTHE FOX RAN\nTHE SUN SET",
        "one fish\n\ntwo fish\n\nno fish",
    ],
)
def test_short_lines_lose_nothing(story):
    assert " ".join(tokens_of(story)).lower() == " ".join(story.split()).lower()


def test_bundled_stories_are_the_promised_lengths():
    for example in sheets.list_examples():
        words = sum(token[0].isalpha() for token in example.text.tokens)
        assert 50 <= words <= 70 if example.group == "starters" else 300 <= words <= 1200
        assert example.text.title != example.name
