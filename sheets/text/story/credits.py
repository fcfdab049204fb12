"""Lines that say who made a text: by-lines, bare names and imprints."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sheets.text import lines as looks

_BYLINE = re.compile(
    r"[(\[~–—\- ]{0,4}(?:(?:written|(?:re)?told|adapted)\b[\w &]{0,30}? |(?:words|story|text) "
    r"|an? (?:\w+ ){0,2}(?:story|poem|tale|fable|play|novel) (?:written |(?:re)?told )?)?"
    r"(?:by|par|von|por|door|(?:author|автор)(?=:)):? +"
    r"(?P<name>[^,(]{2,60}?)(?:, [^,]{1,40}(?<![,;:!?])| \(.{1,30})?[.)\]~ ]{0,4}",
    re.I,
)
_LABELLED = re.compile(
    r"(?:title|author): .{1,80}|(?:year|date|name|class):.{0,80}(?<![.!?])", re.I
)
_TEACHER = re.compile(r"(?:Mrs?|Ms|Miss|Dr)\b\.? \w+$")
_CLASS = re.compile(r"\b(?:\d\d?[A-Z]|(?:Year|Grade|Class|Week) \d\d?)\b")
_PARTICLES = re.compile("and|&|und|et|y|d[aeiu]|de[lnr]|l[ae]|v[ao]n|al|bin")
# Words that open a heading or a phrase such as "By Christmas Eve", and are in nobody's name.
_NO_NAME = re.compile(
    r"\b(?:the|an?(?= )|my|our|his|her|your|of|in|on|at|to|is|all|dear|chapter|part|contents|now"
    r"|then|(?:mid)?night|\w{3,6}(?:light|time|day)|morning|christmas)\b|\w['’]s\b",
    re.I,
)


def is_name(text: str) -> bool:
    """Two or more words, such as "A. A. Moss" or "Ada de la Mare"."""
    parts = text.split()
    return (
        2 <= len(parts) <= 5
        and all(part[0].isupper() or _PARTICLES.fullmatch(part) for part in parts)
        and len(set(looks.words(text))) > 1
        and parts[-1][0].isupper()
        and not re.search(r"[^\w .'’&-]|\d|\.$", text)
        and not _NO_NAME.search(text)
    )


def byline(line: str, set_off: bool) -> str:
    """The name in a by-line. One that is `set_off` from the story may be less like a name."""
    found = _BYLINE.fullmatch(line)
    if not found or found["name"][-1] in ";:!?":
        return ""
    name = found["name"]
    if looks.is_title_case(name) and len(name.split()) <= 8 and not _NO_NAME.search(name):
        return name
    if not set_off or name.isupper():
        return ""
    group = name.removeprefix("the ")  # "the Brothers Grimm", "Mr Reed's Class"
    uncapitalised = name.islower() and 2 <= len(name.split()) <= 3 and is_name(name.title())
    return name if uncapitalised or (looks.is_title_case(group) and " " in group) else ""


def is_imprint(line: str) -> bool:
    """A copyright notice, an illustrator's credit or a line such as "Class: 4B"."""
    if len(line) >= 100:
        return False
    is_sentence = looks.ends_sentence(line) and not re.search(r"\d|©|reserved| [A-Z]\w+\.$", line)
    return bool(_LABELLED.fullmatch(line) or (looks.IMPRINT.match(line) and not is_sentence))


def heads_schoolwork(line: str, below: Sequence[str]) -> bool:
    """A pupil's name over a teacher's, or a line that gives a class."""
    over_a_teacher = is_name(line) and any(map(_TEACHER.match, below[:2]))
    return over_a_teacher or bool(_CLASS.search(line))


def split_title(line: str) -> tuple[str, str]:
    """The two halves of "The Tin Hen by Ada Moss". Any other line is all title."""
    title, _, name = line.rpartition(" by ")
    title = title.rstrip(" ,–—-")
    is_split = looks.is_headline(title) and is_name(name) and not looks.IMPRINT.match(line)
    return (title, name) if is_split else (line, "")


def named_in(above: Sequence[str], below: Sequence[str]) -> tuple[str, str]:
    """The likeliest title and author in the lines that were taken from round a story."""
    signed = (
        byline(line, set_off=True) or split_title(line.rstrip(". "))[1] for line in (*above, *below)
    )
    author = next(filter(None, signed), "")
    headings = [
        split_title(line.rstrip(":"))[0]
        for line in above
        if 0 < len(line) <= 80
        and (looks.is_title_case(line) or line[-1] in "?!" or looks.is_unpunctuated(line))
        and not (byline(line, set_off=True) or is_imprint(line) or re.search(r": |\d", line))
        and not looks.CHAPTER.fullmatch(line)
    ]
    people = [line for line in headings if is_name(line) and not _TEACHER.match(line)]
    others = [line for line in headings if line not in people and not _TEACHER.match(line)]
    # A line in title case is likelier than one that only lacks a full stop.
    others = list(filter(looks.is_title_case, others)) or ([] if people[1:] else others)
    if not others and people[1:]:
        is_pupils = any(map(_TEACHER.match, headings))  # whose name comes before the title
        title, name = (people[-1], people[0]) if is_pupils else people[:2]
        return title, author or name
    return (others[-1], author or "".join(people[:1])) if others else ("".join(people[:1]), author)


def without_signature(lines: list[str]) -> tuple[list[str], str]:
    """The lines above a closing by-line or copyright notice, and the name that it gives."""
    filled = [index for index, line in enumerate(lines) if line]
    author, end = "", len(lines)
    for above, last in reversed(list(pairwise(filled[-4:]))):
        line = looks.unmarked(lines[last])
        signed = line[1:].strip("- ") if line[:1] in tuple("~–—-") else ""
        name = signed if is_name(signed) else byline(line, set_off=False)
        notice = is_imprint(line) and looks.IMPRINT.match(line)
        apart = looks.ends_sentence(lines[above]) or end < len(lines) or last > above + 1
        if not (notice or (is_name(name) and apart and looks.is_unpunctuated(line))):
            break
        author, end = name or author, last
    return lines[:end], author
