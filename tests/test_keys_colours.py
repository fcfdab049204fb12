"""A word has the same colour in every material as it has on the search sheets."""

from functools import cache

import pytest
from counting import passages_of
from paper import read_words, record_of

import sheets

STORY = "goat-post"


@cache
def inks():
    record = record_of(sheets.build("make", STORY, only="board"))
    assert [text["tokens"] for text in record["texts"]] == passages_of(STORY)
    return {word: record["palette"][name] for word, name in record["colours"].items()}


@pytest.mark.parametrize(
    ("material", "options"),
    [("workshop", {"tables": 1}), ("cutouts", {}), ("ledger", {}), ("booklet", {}), ("grid", {})],
)
def test_words_have_the_search_sheets_colours(material, options):
    palette = set(inks().values())
    for file in sheets.build(material, STORY, **options).files:
        if file.path != "teacher/ledger-text.pdf":  # which is plain, for reading out
            (page,) = read_words(file.data, -1 if material == "booklet" else 0)
            # Column headings are on their sides, and so are read here a letter at a time.
            heading = page.bands()[1].printed if "boxed word ↓" in page.prose else []
            words = [w for w in page.printed if (w.box or w.ink in palette) and w not in heading]
            assert len(words) > 3, file.path
            assert [(w.text, w.colour) for w in words] == [(w.text, inks()[w.text]) for w in words]
