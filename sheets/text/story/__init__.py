"""Leaving out what is not the story. When unsure, keep it.

Every format arrives here as plain lines, with "# " before those that it knows to be headings,
so one story gives the same tokens however it was saved.
"""

import re
from unicodedata import normalize

from sheets.text.sources import Story
from sheets.text.story import credits, gutenberg
from sheets.text.story.headings import without_headings
from sheets.text.story.lines import field, is_marked, unmarked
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
_RAISED = re.compile("[⁰¹²³⁴-⁹]{1,3}")
_RAISED_NOTE = re.compile(f"^{_RAISED.pattern} ", re.M)
_NOBODY = ("anonymous", "anon", "unknown", "unknown author", "various")
_GAP = "\n\n* * *\n\n"


def split_yaml(text: str) -> Story:
    """Take off a YAML block, keeping its title and author."""
    text = "\n".join(text.lstrip("\ufeff").splitlines()) + "\n"
    if block := _YAML.match(text):
        return Story(text[block.end() :], field(block[1], "title"), field(block[1], "author"))
    return Story(text)


def find_story(document: Story, file_name: str = "") -> Story:
    """`document` has the title and author that its file declared, if any.

    `file_name`, without its ending, can confirm that a doubtful first line is the title.
    """
    below_yaml = split_yaml(document.body)
    title, author = below_yaml.title or document.title, below_yaml.author or document.author
    if book := gutenberg.unwrap(below_yaml.body):
        header, text = book
        title, author = field(header, "title") or title, field(header, "author") or author
        front, lines = gutenberg.split_off_story(_without_inserts(text, _GAP), title)
    else:
        page = read_title_page(_without_inserts(below_yaml.body, " "), title or file_name)
        front, (lines, signed) = page.front, credits.without_signature(page.story)
        # A first heading may be only a chapter's, so it overrules the file's own title only if
        # it has a by-line, or is that title without a web site's name.
        if page.title and (not title or page.author or page.title in title):
            title = page.title
        author = page.author or signed or author
    body = "\n".join(without_headings(lines, front))
    return Story(body, title, "" if author.lower() in _NOBODY else author)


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
