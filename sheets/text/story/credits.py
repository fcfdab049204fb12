"""Lines that say who made a text: by-lines, bare names and imprints."""

import re
from collections.abc import Sequence

from sheets.text import shapes
from sheets.text.lexicon import any_of, is_listed, mentions, opens_with
from sheets.text.lines import Line, Role, leave_out

_BYLINE = re.compile(
    rf"[(\[~–—\- ]{{0,4}}(?:(?:an? (?:\w+ ){{0,2}})?{any_of('writing')}\b[\w &]{{0,30}}? )??"
    rf"(?:{any_of('by')}|(?:author|автор)(?=:)):? +"
    r"(?P<name>[^,(]{2,60}?)(?:, [^,]{1,40}(?<![,;:!?])| \(.{1,30})?[.)\]~ ]{0,4}",
    re.I,
)
# In scripts with no capitals to tell a name by, only the word before it can.
_CASELESS_BYLINE = re.compile(
    r"[(（—\- ]{0,4}(?:(?:بقلم|تأليف|كتبها|كتبتها|المؤلفة?|الكاتبة?)[:： ]|(?:作者|文)[:：/ ])"
    r" ?(?P<name>[^\s,،，.。(（][^,،，.。(（)）]{1,30})[.。)）]?"
)
_LABELLED = re.compile(r"[\W_]{0,4}([^:：/]{1,30}?)[*_ ]*[:：/]\s*(\S.*)")
_LONGEST_CREDIT = 300  # characters
_FOOT = 30  # lines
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
    if caseless := _CASELESS_BYLINE.fullmatch(line):
        return caseless["name"].strip()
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
    label, _, value = line.replace("：", ":").partition(":")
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


def mark_closing_credits(rows: Sequence[Line]) -> str:
    """A by-line, licence or source under the story, and all below it. Returns any author."""
    foot = rows[1:][-_FOOT:]
    start, names = len(foot), list[str]()
    for at in reversed(range(len(foot))):
        above = foot[at - 1] if at else rows[0]
        name = _closing_credit(
            foot[at], is_apart=bool(shapes.ends_sentence(above.text) or above.gap)
        )
        if name is not None:
            start, names = at, [name, *names]
        elif above.gap or start - at > 1:  # or else it may be the second line of a credit
            break
    leave_out(foot[start:], Role.CREDIT)
    return next(filter(None, names), "")


def _closing_credit(row: Line, is_apart: bool) -> str | None:
    """None if it is no credit, and otherwise any author that it names."""
    line = shapes.bare(row.text)
    signed = line[1:].strip("- ") if line[:1] in tuple("~–—-") else ""
    name = signed if is_name(signed) and shapes.is_unpunctuated(line) else byline(line, False)
    is_bare_by = opens_with("by", line) and shapes.ends_sentence(line) and not is_name(name)
    if name and is_apart and not is_bare_by and (is_name(name) or not name.isascii()):
        return name
    if len(line) > _LONGEST_CREDIT or shapes.is_speech(line):
        return None
    if (labelled := _LABELLED.fullmatch(line)) and is_listed("credit", labelled[1]):
        if shapes.is_speech(labelled[2]):
            return None
        is_the_writers = is_listed("writing", labelled[1]) or opens_with("field", labelled[1])
        return labelled[2] if is_the_writers and is_name(labelled[2]) else ""
    had_an_address = any(role is Role.ADDRESS and "<" not in cut for cut, role in row.cuts)
    points_away = had_an_address and is_apart and shapes.is_unpunctuated(line)
    is_made_by = opens_with("made_by", line) and shapes.is_unpunctuated(line)
    is_notice = is_made_by or (
        "©" in line or mentions("rights", line) or (is_imprint(line) and ":" not in line[:8])
    )
    return "" if is_notice or points_away else None
