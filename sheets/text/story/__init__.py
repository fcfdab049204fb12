"""Leaving out what is not the story. When unsure, keep it.

Every format arrives here as plain lines, with "# " before those that it knows to be headings,
so one story gives the same tokens however it was saved.
"""

import re
from typing import NamedTuple
from unicodedata import normalize

from sheets.text.document import Document
from sheets.text.lines import field, gist, is_marked, unmarked
from sheets.text.story import credits, gutenberg
from sheets.text.story.headings import without_headings
from sheets.text.story.title_page import read_title_page

_INSERT = re.compile(
    r"\[(?:(?:Illustration|Footnote|Sidenote|Transcriber)|(?:Picture|Image|Photo|Figure) ?\d*[:\]]"
    r"|(?:Pg|Page|p\.) ?[\divxlc]+(?=\]))(?:(?<=\])|(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,3000}+\])",
    re.I,
)
_NOTE_CALL = re.compile(r"\[(?<=[^\s\[]\[)(\d{1,3}|[A-Z*])\]")
_NOTE = re.compile(r"^ *+\[(\d{1,3}|[A-Z*])\] (?:.{1,99}+\n(?!\n)){0,20}+.*+", re.M)
_RAISED = re.compile("[⁰¹²³⁴-⁹]{1,3}")
_RAISED_NOTE = re.compile(f"^{_RAISED.pattern} ", re.M)
_NOBODY = ("anonymous", "anon", "unknown", "unknown author", "various")
_GAP = "\n\n* * *\n\n"


class _Found(NamedTuple):
    """`front` is what stood above the story, and `headings` what its format marked near the top."""

    lines: list[str]
    title: str
    author: str
    front: list[str]
    headings: list[str]


def find_story(document: Document, file_name: str = "") -> Document:
    """`document` has the title and author that its file declared, if any.

    `file_name`, without its ending, can confirm that a doubtful first line is the title.
    """
    found = _find(document, file_name)
    return Document("\n".join(found.lines), found.title, found.author)


def find_mystery(
    document: Document, file_name: str, given_title: str, given_author: str
) -> Document:
    """As `find_story`, but without any line that might give the text away."""
    from sheets.text.story.doubts import TASK, without_doubtful_ends
    from sheets.text.story.restating import without_restatements

    found = _find(document, file_name)
    lines, top, bottom = without_doubtful_ends(found.lines, bool(found.front or found.headings))
    title, author = credits.named_in([*found.front, *found.headings[:1], *top], bottom)
    is_schoolwork = TASK.match(found.title) or credits.heads_schoolwork(found.title, top)
    if found.title and not (title and is_schoolwork):
        title = found.title
    author = next((name for name in (found.author, author) if gist(name) not in gist(title)), "")
    titles = (found.title, title, given_title, document.title, *found.headings[:1])
    authors = (found.author, author, given_author, document.author)
    return Document(
        "\n".join(without_restatements(lines, titles, authors, file_name)),
        title,
        author,
    )


def _find(document: Document, file_name: str) -> _Found:
    title, author = document.title, document.author
    if book := gutenberg.unwrap(document.body):
        header, text = book
        title, author = field(header, "title") or title, field(header, "author") or author
        front, lines = gutenberg.split_off_story(_without_inserts(text, _GAP), title)
    else:
        page = read_title_page(_without_inserts(document.body, " "), title or file_name)
        front, (lines, signed) = page.front, credits.without_signature(page.story)
        # A first heading may be only a chapter's, so it overrules the file's own title only if
        # it has a by-line, or is that title without a web site's name.
        if page.title and (not title or page.author or page.title in title):
            title = page.title
        author = page.author or signed or author
    headings = [unmarked(line) for line in lines[:12] if is_marked(line)]
    author = "" if author.lower() in _NOBODY else author
    return _Found(without_headings(lines, front), title, author, front, headings)


def _without_inserts(text: str, gap: str) -> list[str]:
    """The lines, without illustration marks, page marks and footnotes."""
    text = _INSERT.sub(lambda found: gap if found[0][1] in "Ii" else "", text)
    if _RAISED_NOTE.search(text):
        text = _RAISED.sub(lambda number: f"[{normalize('NFKC', number[0])}]", text)
    if called := set(_NOTE_CALL.findall(text)):
        text = _NOTE.sub(lambda note: "" if note[1] in called else note[0], text)
        text = _NOTE_CALL.sub("", text)
    lines = [line.strip() for line in text.split("\n")]
    headings = [line for line in lines if is_marked(line)]
    if len(headings) > 2 and 3 * sum(map(len, headings)) > 2 * sum(map(len, lines)):
        return list(map(unmarked, lines))  # a story typed in a heading style is still the story
    return lines
