"""A heading is never left at the foot of a page without what it heads."""

from paper import read_words
from texts import typed

import sheets

TITLES = [f"Tale{letter}" for letter in "abcdefghijklmnopqr"]


def read_out(extra_lines):
    """One-line texts, pushed down the page by a first one that is longer."""
    wide = "w" * 30 + " "  # two do not fit on a line
    texts = [typed(wide * (extra_lines + 1) + "hen sat", f"{TITLES[0]}.txt")]
    texts += [typed("hen sat hen", f"{title}.txt") for title in TITLES[1:]]
    return read_words(sheets.build("ledger", texts)["teacher/ledger-text.pdf"].data)


def test_a_title_to_read_out_moves_to_the_page_with_its_text():
    # A title with its text is about three lines deep, so one of these meets the foot between them.
    for extra_lines in range(4):
        pages = read_out(extra_lines)
        assert len(pages) > 1
        assert [word for page in pages for word in page.words if word in TITLES] == TITLES
        assert not [page.words[-1] for page in pages if page.words[-1] in TITLES]
