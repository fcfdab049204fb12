"""The title, by-line and imprint at the top of an ordinary document."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.text.story import lines as looks

_BYLINE = re.compile(
    r"(?:(?:(?:written|told|a \w+) )?by|par|von|por|door|(?:author|автор)(?=:)):? +(.{2,60})", re.I
)
_LABELLED = re.compile(r"(?:title|author|year|date|name|class): .{1,80}", re.I)
_REACH = 14  # lines


@dataclass(frozen=True)
class TitlePage:
    front: list[str]
    story: list[str]
    title: str
    author: str


def read_title_page(lines: list[str], declared_title: str) -> TitlePage:
    places = [i for i, line in enumerate(lines[:400]) if any(map(str.isalnum, line))][: _REACH + 1]
    top = [lines[i] for i in places]
    count = _labelled_lines(top) or _unlabelled_lines(lines, places, declared_title)
    if not count:
        return TitlePage([], lines, "", "")
    front = [looks.unmarked(line) for line in top[:count]]
    header = "\n".join(front)
    named = [i for i in range(count) if _author_at(top, i)]
    author = looks.field(header, "author") or (_author_at(top, named[0]) if named else "")
    if not author and count > 1 and _is_name(front[0]) and front[1].isupper():
        author = front.pop(0)
    titles = [line for line in front if not _is_credit(line) and not looks.CHAPTER.fullmatch(line)]
    short_capitals = len(titles) > 1 and titles[0].isupper() and len(titles[0].split()) <= 3
    if short_capitals and titles[1].isupper() and named[:1] != [1]:  # one title on two lines
        titles[0] += " " + titles[1]
    title = looks.field(header, "title") or "".join(titles[:1])
    return TitlePage(front, lines[places[count - 1] + 1 :], title, author)


def _is_name(text: str) -> bool:
    return looks.is_title_case(text) and len(text.split()) <= 6 and not text.isupper()


def _is_credit(line: str) -> bool:
    short = len(line) < 100 and (not looks.is_long(line) or not looks.ends_sentence(line))
    imprint = short and looks.IMPRINT.match(line)
    return bool(imprint or _LABELLED.fullmatch(line) or _BYLINE.fullmatch(line))


def _author_at(top: Sequence[str], index: int) -> str:
    """The name, if this line is a by-line or is the name under a lone "by"."""
    line = looks.unmarked(top[index])
    if index and looks.unmarked(top[index - 1]).lower() == "by":
        line = f"by {line}"
    found = _BYLINE.fullmatch(line)
    if not found or looks.starts_small("".join(top[index + 1 : index + 2])):
        return ""
    name = found[1].rstrip(".")
    credited = name.split(",")[0]
    is_name = looks.is_title_case(credited) and len(credited.split()) <= 6
    # "By The Sea" in a story of capitals, or "By Monday," in any, is not a by-line.
    opens_a_phrase = name.split()[0] in ("THE", "A", "HIS", "HER") or name[-1] in ",;:!?"
    return name if is_name and not opens_a_phrase else ""


def _labelled_lines(top: Sequence[str]) -> int:
    """How many lines run to the last that says what it is, before any that reads as story."""
    count = 0
    for index, line in enumerate(top[:-1]):
        bare = looks.unmarked(line)
        is_byline = bool(_author_at(top, index))
        says_so = _is_credit(bare) and not _BYLINE.fullmatch(bare)
        if looks.CONTENTS.fullmatch(bare[:60]):
            return index
        if is_byline or says_so or (looks.is_marked(line) and index == count):
            count = index + 1
        elif len(bare) > 80 or index > count + 2 or not _could_be_title(bare):
            break
    return count


def _could_be_title(line: str) -> bool:
    if looks.is_unpunctuated(line):
        return len(line.split()) <= 12 and looks.length(line) <= 80
    return looks.last_character(line) in "?!" and looks.is_title_case(line) and " " in line


def _unlabelled_lines(lines: Sequence[str], places: Sequence[int], declared_title: str) -> int:
    """How many lines at the top are a heading by their shape alone."""
    top = [lines[i] for i in places]
    count = 0
    while count < min(4, len(top) - 1) and _could_be_title(top[count]):
        if looks.CONTENTS.fullmatch(top[count]):
            return count
        count += 1
    if not count or looks.is_speech(top[0]):
        return 0
    capitals = looks.is_all_capitals(lines)
    opening = top[count]
    if count < 4 and not looks.starts_small(opening) and (looks.is_long(opening)):
        set_off = places[count] > places[count - 1] + 1 and looks.is_prose(lines)
        if set_off or 3 * looks.length(top[count - 1]) < 2 * looks.length(opening):
            return count
    in_capitals = [i for i in range(1, count) if top[i].isupper()]
    if in_capitals[:1] == [1] and _is_name(top[0]) and " " in top[0] and not capitals:
        return in_capitals[-1] + 1
    return int(_first_line_is_title(lines, places, declared_title, capitals))


def _first_line_is_title(
    lines: Sequence[str], places: Sequence[int], declared_title: str, capitals: bool
) -> bool:
    first, second = lines[places[0]], lines[places[1]]
    if looks.starts_small(second) and not looks.is_title_case(first):
        return False
    set_off = places[1] > places[0] + 1
    in_stanzas = len(places) > 2 and places[2] == places[1] + 1
    if set_off and in_stanzas:
        return True
    named = looks.gist(first) == looks.gist(declared_title)
    unlike_story = named or (looks.is_title_case(first) and not capitals)
    # In verse the first line runs on into the second; in prose every line is whole sentences.
    rest = [lines[i] for i in places[1:]]
    whole = sum(map(looks.ends_sentence, rest)) >= 0.8 * len(rest) or looks.is_prose(lines)
    return (
        unlike_story
        and whole
        and not looks.starts_small(second)
        and (set_off or len(rest) > 1 or named)
    )
