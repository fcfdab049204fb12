"""Lines that say who made a text: by-lines, bare names and imprints."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sheets.text import shapes
from sheets.text.lexicon import any_of, is_listed, mentions, opens_with
from sheets.text.lines import Line, Role

_BYLINE = re.compile(
    rf"[(\[~–—\- ]{{0,4}}(?:(?:an? (?:\w+ ){{0,2}})?{any_of('writing')}\b[\w &]{{0,30}}? )??"
    rf"(?:{any_of('by')}|(?:author|автор)(?=:)):? +"
    r"(?P<name>[^,(]{2,60}?)(?:, [^,]{1,40}(?<![,;:!?])| \(.{1,30})?[.)\]~ ]{0,4}",
    re.I,
)
_TIME_OR_OWNER = re.compile(r"\b\w{3,6}(?:light|time|day)\b|\w['’]s\b", re.I)


def _is_no_name(text: str) -> bool:
    return mentions("no_name", re.sub(r"\b\w\.", "", text)) or bool(_TIME_OR_OWNER.search(text))


def is_name(text: str) -> bool:
    """Two or more words, such as "A. A. Moss" or "Ada de la Mare"."""
    parts = text.split()
    return (
        2 <= len(parts) <= 5
        and all(part[0].isupper() or is_listed("name_particle", part) for part in parts)
        and len(set(shapes.words(text))) > 1
        and parts[-1][0].isupper()
        and not re.search(r"[^\w .'’&-]|\d|\.$", text)
        and not _is_no_name(text)
    )


def byline(line: str, set_off: bool) -> str:
    """The name in a by-line. One that is `set_off` from the story may be less like a name."""
    found = _BYLINE.fullmatch(line)
    if not found or found["name"][-1] in ";:!?":
        return ""
    name = found["name"]
    if shapes.is_title_case(name) and len(name.split()) <= 8 and not _is_no_name(name):
        return name
    if not set_off or name.isupper():
        return ""
    group = name.removeprefix("the ")  # "the Brothers Grimm", "Mr Reed's Class"
    uncapitalised = name.islower() and 2 <= len(name.split()) <= 3 and is_name(name.title())
    return name if uncapitalised or (shapes.is_title_case(group) and " " in group) else ""


def is_imprint(line: str) -> bool:
    """A copyright notice, an illustrator's credit or a line such as "Class: 4B"."""
    label, _, value = line.partition(":")
    is_sentence = shapes.ends_sentence(line) and not re.search(r"\d|reserved| [A-Z]\w+\.$", line)
    is_field = (
        value
        and is_listed("field", label)
        and (not shapes.ends_sentence(line) or label.lower() in ("title", "author"))
    )
    return len(line) < 100 and bool(
        is_field or "©" in line[:2] or (opens_with("imprint", line) and not is_sentence)
    )


def split_title(line: str) -> tuple[str, str]:
    """The two halves of "The Tin Hen by Ada Moss". Any other line is all title."""
    title, _, name = line.rpartition(" by ")
    title = title.rstrip(" ,–—-")
    is_split = shapes.is_headline(title) and is_name(name) and not opens_with("imprint", line)
    return (title, name) if is_split else (line, "")


def mark_signature(rows: Sequence[Line]) -> str:
    """A closing by-line or copyright notice. Returns the name that it gives."""
    author, is_below = "", False
    for above, last in reversed(list(pairwise(rows[-4:]))):
        line = shapes.bare(last.text)
        signed = line[1:].strip("- ") if line[:1] in tuple("~–—-") else ""
        name = signed if is_name(signed) else byline(line, set_off=False)
        is_apart = shapes.ends_sentence(above.text) or is_below or above.gap
        is_notice = is_imprint(line) and ":" not in line[:8]
        if not (is_notice or (is_name(name) and is_apart and shapes.is_unpunctuated(line))):
            break
        author, is_below, last.role = name or author, True, Role.CREDIT
    return author
