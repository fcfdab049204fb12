"""Leaving out what is not the story. When unsure, keep it.

Every format arrives here as plain lines, with "# " before those that it knows to be headings,
so one story gives the same tokens however it was saved.
"""

import re

from sheets.text.sources import Story
from sheets.text.story import gutenberg
from sheets.text.story.headings import without_headings
from sheets.text.story.lines import field
from sheets.text.story.title_page import read_title_page

_YAML = re.compile(
    r"\s*+---[ \t]*+\n([\w-]++:.*+\n(?:[\w-]++:.*+\n|[ \t#].*+\n|- .*+\n|\n){0,99}?)"
    r"(?:---|\.\.\.) *\n"
)
_INSERT = re.compile(
    r"\[(?:(?:Illustration|Footnote|Sidenote|Transcriber)|(?:Picture|Image|Photo|Figure) ?\d*[:\]]"
    r"|(?:Pg|Page|p\.) ?[\divxlc]+(?=\]))(?:(?<=\])|(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,3000}+\])",
    re.I,
)
_NOTE_CALL = re.compile(r"\[(?<=[^\s\[]\[)(\d{1,3}|[A-Z*])\]")
_NOTE = re.compile(r"^ *+\[(\d{1,3}|[A-Z*])\] (?:.{1,99}+\n(?!\n)){0,20}+.*+", re.M)
_NOBODY = ("anonymous", "unknown", "various")
_GAP = "\n\n* * *\n\n"


def split_yaml(text: str) -> Story:
    """Take off a YAML block, keeping its title and author."""
    text = "\n".join(text.lstrip("\ufeff").splitlines()) + "\n"
    if block := _YAML.match(text):
        return Story(text[block.end() :], field(block[1], "title"), field(block[1], "author"))
    return Story(text)


def find_story(document: Story) -> Story:
    """`document` has the title and author that its file declared, if any."""
    below_yaml = split_yaml(document.body)
    title, author = below_yaml.title or document.title, below_yaml.author or document.author
    if book := gutenberg.unwrap(below_yaml.body):
        header, text = book
        title, author = field(header, "title") or title, field(header, "author") or author
        front, lines = gutenberg.split_off_story(_without_inserts(text, _GAP), title)
    else:
        page = read_title_page(_without_inserts(below_yaml.body, " "), title)
        front, lines = page.front, page.story
        # A first heading may be only a chapter's, so it overrules the file's own title only if
        # it has a by-line, or is that title without a web site's name.
        if page.title and (not title or page.author or page.title in title):
            title = page.title
        author = page.author or author
    body = "\n".join(without_headings(lines, front))
    return Story(body, title, "" if author.lower() in _NOBODY else author)


def _without_inserts(text: str, gap: str) -> list[str]:
    """The lines, without illustration marks, page marks and footnotes."""
    text = _INSERT.sub(lambda found: gap if found[0][1] in "Ii" else "", text)
    if called := set(_NOTE_CALL.findall(text)):
        text = _NOTE.sub(lambda note: "" if note[1] in called else note[0], text)
        text = _NOTE_CALL.sub("", text)
    return [line.strip() for line in text.split("\n")]
