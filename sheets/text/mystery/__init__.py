"""Leaving out, after the story has been found, any line that might give it away."""

import re
from collections.abc import Sequence

from sheets.text import shapes
from sheets.text.document import Document
from sheets.text.lines import Role, still_in
from sheets.text.mystery.doubts import TASK, mark_doubtful_ends
from sheets.text.mystery.restating import mark_restatements
from sheets.text.story.credits import byline, is_imprint, is_name, split_title

_TEACHER = re.compile(r"(?:Mrs?|Ms|Miss|Dr)\b\.? \w+$")
_CLASS = re.compile(r"\b(?:\d\d?[A-Z]|(?:Year|Grade|Class|Week) \d\d?)\b")


def keep_the_secret(
    found: Document, file_name: str, other_titles: Sequence[str], other_authors: Sequence[str]
) -> Document:
    """`found` is from `find_story`. What is taken from round the story may name it better."""
    lines = found.lines
    front = [shapes.bare(e.text) for e in lines[:400] if e.role in (Role.TITLE, Role.CREDIT)]
    heading = [shapes.bare(e.text) for e in lines[:24] if e.heading and e.role is Role.HEADING][:1]
    is_titled = bool(front or heading) or any(e.role is Role.FRONT for e in lines[:1000])
    is_tasked = any(e.role in (Role.TASK, Role.CHAT) for e in lines[:12]) and not front
    top, bottom = mark_doubtful_ends(lines, has_title=is_titled and not is_tasked)
    title, author = _named_in([*front, *heading, *top], bottom)
    is_schoolwork = TASK.match(found.title) or _heads_schoolwork(found.title, top)
    if found.title and not (title and is_schoolwork):
        title = found.title
    names = (name for name in (found.author, author) if shapes.gist(name) not in shapes.gist(title))
    titles = (found.title, title, *other_titles, *heading)
    authors = (found.author, author, *other_authors)
    mark_restatements(still_in(lines), titles, authors, file_name)
    return Document(lines, title, next(names, ""))


def _heads_schoolwork(line: str, below: Sequence[str]) -> bool:
    """A pupil's name over a teacher's, or a line that gives a class."""
    over_a_teacher = is_name(line) and any(map(_TEACHER.match, below[:2]))
    return over_a_teacher or bool(_CLASS.search(line))


def _named_in(above: Sequence[str], below: Sequence[str]) -> tuple[str, str]:
    """The likeliest title and author in the lines that were taken from round a story."""
    signed = (
        byline(line, set_off=True) or split_title(line.rstrip(". "))[1] for line in (*above, *below)
    )
    author = next(filter(None, signed), "")
    headings = [
        split_title(line.rstrip(":"))[0]
        for line in above
        if 0 < len(line) <= 80
        and (shapes.is_title_case(line) or line[-1] in "?!" or shapes.is_unpunctuated(line))
        and not (byline(line, set_off=True) or is_imprint(line) or re.search(r": |\d", line))
        and not shapes.CHAPTER.fullmatch(line)
    ]
    people = [line for line in headings if is_name(line) and not _TEACHER.match(line)]
    others = [line for line in headings if line not in people and not _TEACHER.match(line)]
    # A line in title case is likelier than one that only lacks a full stop.
    others = list(filter(shapes.is_title_case, others)) or ([] if people[1:] else others)
    if not others and people[1:]:
        is_pupils = any(map(_TEACHER.match, headings))  # whose name comes before the title
        title, name = (people[-1], people[0]) if is_pupils else people[:2]
        return title, author or name
    return (others[-1], author or "".join(people[:1])) if others else ("".join(people[:1]), author)
