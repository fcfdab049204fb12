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


SHORT = "Sam has a dog.\nIt is big.\nIt can run."
VERSE = "The moon is up, the sky is wide,\nThe boats are rocking on the tide\nAnd I am in bed."


def read(text):
    (found,) = sheets.read(typed(text))
    return found.title, found.author, " ".join(found.tokens).lower()


def plain(story):
    return " ".join(tokenise(story)).lower()


@pytest.mark.parametrize("story", [LONG, SHORT, VERSE])
@pytest.mark.parametrize(
    ("top", "title", "author"),
    [
        ("Tin Hen\nAda Moss\n", "Tin Hen", "Ada Moss"),
        ("Tin Hen\n— A. A. Moss", "Tin Hen", "A. A. Moss"),
        ("Tin Hen\n(by Ada Moss)", "Tin Hen", "Ada Moss"),
        ("Tin Hen\nby Ada Moss, age 9", "Tin Hen", "Ada Moss"),
        ("Tin Hen\nby ada moss\n", "Tin Hen", "ada moss"),
        ("Tin Hen\nby the Brothers Reed\n", "Tin Hen", "the Brothers Reed"),
        ("Tin Hen\nWritten and illustrated by Ada Moss", "Tin Hen", "Ada Moss"),
        ("Tin Hen\nby Ada Moss\n\nFor my mother\n", "Tin Hen", "Ada Moss"),
        ("“Tin Hen” by Ada Moss", "Tin Hen", "Ada Moss"),
        ("by Ada Moss\n\nTin Hen\n", "Tin Hen", "Ada Moss"),
        ("Where is my hat?\nby Ada Moss", "Where is my hat?", "Ada Moss"),
        ("Name: ____ Date: ____\n\nTin Hen\n", "Tin Hen", ""),
        ("The Tin Hen.\n", "The Tin Hen.", ""),
        ("By the Sea\n", "By the Sea", ""),
        ("Rain", "Rain", ""),
    ],
)
def test_kinds_of_title_and_byline(top, title, author, story):
    assert read(f"{top}\n{story}") == (title, author, plain(story))


@pytest.mark.parametrize("end", ["— Ada Moss", "The end.\n\nby Ada Moss\n© 2020 Ada Moss"])
def test_a_signature_gives_the_author(end):
    assert read(f"{VERSE}\n\n{end}")[1:] == ("Ada Moss", plain(VERSE))


@pytest.mark.parametrize(
    "story",
    [
        f"Bang! Bang! Bang!\n{LONG}",
        f"By Jove!\n\n{LONG}",
        f"Dear Mr Fox\n\n{LONG}",
        f"Once upon a time\n{LONG}",
        f"Rain on the roof\nRain on the tree\n{LONG}",
        f"Pictures by the door fell down.\n{SHORT}",
        f"I am Sam\n{SHORT}",
        "By Christmas Eve\nThe snow was deep,\nAnd we were all\nFast asleep.",
        "Down by the river\nBy Miller's Farm\nI met a hen\nWho meant no harm.",
        "Letter C\nis for cat.",
        "It was signed\nby Tom Brown",
    ],
)
def test_an_opening_or_ending_that_is_story_is_kept(story):
    assert read(story)[1:] == ("", plain(story))


@pytest.mark.parametrize(
    ("headings", "story"),
    [
        (("Chapter 1: Who is there?", "Chapter 2: It rains."), LONG),
        (("One", "Two"), LONG),
        (("Prologue", "Epilogue"), LONG),
        (("chapter 1", "Ch. 2"), SHORT),
        (("Page 1", "Page 2"), SHORT),
        (("I", "II"), VERSE),
        (("Contents\n1. Wind\n2. Rain\n\nChapter 1: Wind", "Chapter 2: Rain"), LONG),
    ],
)
def test_kinds_of_heading(headings, story):
    text = "".join(f"{heading}\n\n{story}\n\n" for heading in headings)
    assert read(f"Tin Hen\nby Ada Moss\n\n{text}")[2] == plain(f"{story} {story}")


def test_list_numbers_and_raised_footnotes_are_left_out():
    assert read("1. Wash up.¹\n2. Mix it.\n\n¹ With soap.")[2] == "wash up . mix it ."


@pytest.mark.parametrize(
    "story",
    [
        f"Once a boy had a first edition of a very rare book.\n\n{LONG}",
        f"Tom was dedicated to his hens, and fed them every day.\n\n{LONG}",
        "See the hen.\n\nSee Tom.\n\nThe hen can run to Tom.",
        "A was an Ant\n\nB was a Bee, who sat on my knee.",
        f"{LONG}\n\n" * 3 + "Books by the hundred lay on the floor.",
        f'{LONG}\n\nSOLD\n\n"The price is low," said he.\n\nThe price was paid.',
    ],
)
def test_a_gutenberg_story_keeps_both_its_ends(story):
    assert read(OPENS + story)[2] == plain(story)


@pytest.mark.parametrize(
    "front",
    [
        "To my children, who asked for this story every night.",
        "Transcriber's Note:\n\nSome errors have been put right in this copy.",
        "I. The wind gets up\nII. What the gate did next",
    ],
)
def test_more_gutenberg_front_matter(front):
    assert read(f"{OPENS}{front}\n\n{LONG}")[2] == plain(LONG)


def test_a_huge_contents_list_is_read_in_one_pass():
    entries = "".join(f"Chapter {n}\n" for n in range(1000, 60_000))
    assert read(f"Contents\n{entries}\n{LONG}")[2] == plain(LONG)


@pytest.mark.parametrize(
    ("name", "first_line", "opening"),
    [
        ("where-is-my-hat.txt", "Where is my hat?", "The"),
        ("Help.txt", "Help!", "The"),
        ("story.txt", "Help!", "Help"),
        ("There was a cat.txt", "There was a cat.", "There"),  # Word names files like this
    ],
)
def test_a_files_name_settles_whether_its_first_line_is_the_title(name, first_line, opening):
    (text,) = sheets.read(typed(f"{first_line}\n\n{LONG}\n\nIt rained.", name))
    assert text.tokens[0].lower() == opening.lower()
