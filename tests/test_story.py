"""Leaving out what is not the story, and nothing else."""

import pytest
from texts import tokens_of, typed

import sheets
from sheets.text.tokens import tokenise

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


LONG = "The wind blew all night long across the marsh, and the old gate banged on its hinge."
OPENS = "*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\nTHE GATE\n\nCopyright 1901\n\n"


@pytest.mark.parametrize(
    ("text", "story"),
    [
        (f"The gate at night\n{LONG}", LONG),
        (f"{LONG}\n\n12\n\n{LONG}\n\n13\n\n{LONG}", f"{LONG} {LONG} {LONG}"),
        (f"CHAPTER ONE\nA Windy Night\n\n{LONG}", LONG),
        (f"Contents\nWind 3\nRain 9\n\nWind\n\n{LONG}", LONG),
        (f"{LONG[:-1]}.[1]\n\n[1] It was oak.\n\n{LONG} [Pg 4]", f"{LONG} {LONG}"),
        ("".join(f"THE {n} NIGHT\n\n{LONG}\n\n" for n in ("DARK", "WET", "LAST")), f"{LONG} " * 3),
        (f'{OPENS}"Bang!"\n\nNo answer.\n\n{LONG}', f"Bang! No answer. {LONG}"),
        (f"{OPENS}PREFACE\n\nI wrote this for you, one wet week.\n\nChapter 1\n\n{LONG}", LONG),
        (f"{OPENS}{LONG}\n\n* * *\n\nNEW SERIES\n\nPrice Ten Cents.\n\nThe Gate.", LONG),
    ],
)
def test_what_is_not_story_is_left_out(text, story):
    assert " ".join(tokens_of(text)).lower() == " ".join(tokenise(story)).lower()


@pytest.mark.parametrize(
    "story",
    [
        "Little Tilly Tucket\nFell into a bucket,\nAnd stayed there.",
        "Little Tilly Tucket\n\nFell into a bucket\n\nAnd stayed there",
        "3 fat hens\n\n2 fat hens\n\n1 fat hen",
        f"{LONG} The sign said:\n\nKEEP OUT\n\n{LONG}",
        f"{LONG}\n\nPart 2 of the plan was worse.\n\n{LONG}",
        f"Bang!\n\n{LONG} [She was right.] And that was\nthe end",
    ],
)
def test_what_only_looks_like_a_heading_is_kept(story):
    assert " ".join(tokens_of(story)).lower() == " ".join(tokenise(story)).lower()
