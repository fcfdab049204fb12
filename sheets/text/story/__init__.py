"""Finding the story among a file's lines, by the table in rules.py. When unsure, keep it.

Every format arrives as the same kind of lines, so one story gives the same tokens however it was
saved. A role that a reader gave a line, from its format's own marks, is never changed.
"""

from collections.abc import Sequence

from sheets.text.document import Document
from sheets.text.lines import Line, still_in
from sheets.text.story.finding import Finding
from sheets.text.story.rules import RULES

_NOBODY = ("anonymous", "anon", "unknown", "unknown author", "various")


def find_story(document: Document, file_name: str = "") -> Finding:
    """Gives the lines their roles. `file_name` has no ending."""
    _ignore_habitual_headings(still_in(document.lines))
    finding = Finding(document, file_name, document.title, document.author)
    for rule in RULES:
        if not rule.is_for_mysteries:
            rule.apply(finding)
    finding.author = "" if finding.author.lower() in _NOBODY else finding.author
    return finding


def keep_the_secret(finding: Finding, titles: Sequence[str], authors: Sequence[str]) -> None:
    """Leaves out what gives a mystery away. It is also known by these titles and authors."""
    finding.other_titles += titles
    finding.other_authors += authors
    for rule in RULES:
        if rule.is_for_mysteries:
            rule.apply(finding)


def _ignore_habitual_headings(lines: list[Line]) -> None:
    """A story that was typed in a heading style is still the story."""
    marked = [len(line.text) for line in lines if line.heading]
    if len(marked) > 2 and 3 * sum(marked) > 2 * sum(len(line.text) for line in lines):
        for line in lines:
            line.heading = 0
