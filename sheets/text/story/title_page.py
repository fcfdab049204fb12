"""The title, by-line and imprint at the top of an ordinary document."""

import re
from dataclasses import dataclass

from sheets.text import lines as looks
from sheets.text.story import credits

_REACH = 14  # lines
_STOCK_OPENING = re.compile(r"(?:Dear|Dearest|Hi|Hello|Once upon|Long ago)\b")
_DEDICATION = re.compile(r"(?:For|Dedicated to|To(?= my)) (?:my \w+|[A-Z]\w+)(?:,? \w+){0,2}")
# Every line of verse has a capital, so only its first word tells if it goes on from the last.
_GOES_ON = re.compile(r"(?:And|Is|Was|Were|Has|Had|Went|Sat|Lived|Came)\b")
_FRESH_START = re.compile(r"(?:The|An?|I|My|We|There|It|Once|When|One|In)\b")


@dataclass(frozen=True)
class TitlePage:
    front: list[str]
    story: list[str]
    title: str
    author: str


def read_title_page(lines: list[str], declared_title: str) -> TitlePage:
    top = _Top(lines)
    count = top.labelled()
    if all(map(top.is_credit, range(count))):  # the title is still to come
        count += _Top(top.below(count)).unlabelled(declared_title)
    if count == 1 and top.has_name_under_title():
        count = 2
    front = top.bare[:count]
    titles = [
        line
        for index, line in enumerate(front)
        if not top.is_credit(index) and not looks.CHAPTER.fullmatch(line[:80])
    ]
    header = "\n".join(front)
    author = looks.field(header, "author") or next(filter(None, map(top.byline, range(count))), "")
    if not author and len(titles) > 1:
        if credits.is_name(titles[0]) and not titles[0].isupper() and titles[1].isupper():
            author = titles.pop(0)
        elif top.has_name_under_title():
            author = titles.pop(1).lstrip("~–—- ")
    if len(titles) > 1 and " ".join(titles[:2]).isupper() and len(titles[0].split()) <= 3:
        titles[0] += "" if top.byline(1) else f" {titles[1]}"  # one title on two lines
    title = looks.field(header, "title") or "".join(titles[:1])
    if not author:
        title, author = credits.split_title(title)
    return TitlePage(front, top.below(count), re.sub(r'^["“]([^"“”]+)["”]$', r"\1", title), author)


class _Top:
    """The first lines that have words in them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.places = [i for i, x in enumerate(lines[:400]) if any(map(str.isalnum, x))][:_REACH]
        self.bare = [looks.unmarked(lines[i]) for i in self.places]

    def below(self, count: int) -> list[str]:
        return self.lines[self.places[count - 1] + 1 :] if count else self.lines

    def _marked(self, index: int) -> bool:
        return looks.is_marked(self.lines[self.places[index]])

    def _gap(self, index: int) -> int:
        """The blank lines under this one."""
        pair = self.places[index : index + 2]
        return pair[1] - pair[0] - 1 if len(pair) == 2 else 0

    def _set_off(self, index: int) -> bool:
        """This line is unlike those below it, so it is not just the first of them."""
        rest = self.bare[index + 1 :]
        if not rest:
            return False
        if self._gap(index) > self._gap(index + 1) or self._marked(index + 1):
            return True
        if looks.CHAPTER.fullmatch(rest[0][:80]):
            return True
        # In verse a line runs on into the next; in prose each is long, or is whole sentences.
        whole = len(rest) > 2 and all(map(looks.ends_sentence, rest))
        goes_on = looks.starts_small(rest[0]) or _GOES_ON.match(rest[0])
        return not goes_on and (whole or looks.is_long(rest[0]))

    def byline(self, index: int) -> str:
        """The name, if this line is a by-line or is the name under a lone "by"."""
        line = self.bare[index]
        if index and self.bare[index - 1].lower() == "by":
            line = f"by {line}"
        name = credits.byline(line, set_off=index > 0 and self._set_off(index))
        if " " not in name and line.startswith("By ") and (not index or line.endswith(".")):
            return ""  # "By Jove"
        runs_on = looks.starts_small("".join(self.bare[index + 1 : index + 2]))
        under_title = index > 0 and looks.is_headline(self.bare[0])
        return "" if runs_on and not under_title and not self._gap(index) else name

    def is_credit(self, index: int) -> bool:
        line = self.bare[index]
        return bool(self.byline(index)) or credits.is_imprint(line) or line.lower() == "by"

    def has_name_under_title(self) -> bool:
        if len(self.bare) < 3 or self._marked(1) or self.bare[0] == self.bare[1]:
            return False
        name = self.bare[1].lstrip("~–—- ")
        if not credits.is_name(name) or (name.isupper() and self.bare[0].isupper()):
            return False
        # With more lines like it further down, it is a chapter's name or a speaker's.
        alike = any(len(line) < 40 and credits.is_name(line) for line in self.below(2)[:2000])
        return name != self.bare[1] or (
            self._set_off(1) and (not alike or self._gap(1) > self._gap(0))
        )

    def labelled(self) -> int:
        """How many lines run to the last that says what it is, before any that reads as story."""
        count = 0
        for index, line in enumerate(self.bare[:-1]):
            if looks.CONTENTS.fullmatch(line[:60]):
                return index
            follows = index == count
            dedicates = follows and index > 1 and _DEDICATION.fullmatch(line)
            if line.lower() == "by":
                continue
            if (
                self.is_credit(index)
                or (follows and self._marked(index))
                or (dedicates and self._set_off(index))
            ):
                count = index + 1
            elif not index and len(line) <= 80 and self.byline(1) and line[-1] not in ",;":
                continue  # whatever stands over a by-line is the title
            elif index > count + 2 or not _could_be_title(line):
                break
        return count

    def unlabelled(self, declared_title: str) -> int:
        """How many lines are a heading by their shape alone."""
        if len(self.bare) < 2:
            return 0
        first = self.bare[0]
        if _STOCK_OPENING.match(first) or (first in self.below(1) and not self._gap(0)):
            return 0  # a letter's greeting, a refrain or a speaker in a play
        if looks.is_speech(first) and ("," in first or not looks.is_headline(first)):
            return 0
        if first.endswith(".") and first.lower().startswith(("the ", "a ")):
            old_style = looks.is_headline(first) and 2 < len(first.split()) < 6
            return int(old_style and self._gap(0) > 0 and not looks.is_all_capitals(self.lines))
        count = 0
        while count < min(4, len(self.bare) - 1) and _could_be_title(self.bare[count]):
            if looks.CONTENTS.fullmatch(self.bare[count]):
                return count
            count += 1
        named = looks.gist(first) == looks.gist(declared_title) and self._set_off(0)
        if not count and named and first.endswith(("?", "!")):
            return 1
        if not count or self._stands_over_prose(count):
            return count
        in_capitals = [i for i in range(1, count) if self.bare[i].isupper()]
        if in_capitals[:1] == [1] and credits.is_name(first) and not first.isupper():
            return in_capitals[-1] + 1  # the author, over the title
        return int(self._first_is_title(declared_title))

    def _stands_over_prose(self, count: int) -> bool:
        opening = self.bare[count]
        if count == 4 or looks.starts_small(opening) or not looks.is_long(opening):
            return False
        if self._gap(count - 1) and looks.is_prose(self.lines):
            return True
        is_verse = count > 1 and self.bare[0][0].isascii() and not looks.is_title_case(self.bare[0])
        return not is_verse and 3 * looks.length(self.bare[count - 1]) < 2 * looks.length(opening)

    def _first_is_title(self, declared_title: str) -> bool:
        first, second = self.bare[:2]
        if looks.starts_small(second) and not looks.is_title_case(first):
            return False
        if self._gap(0) and len(self.bare) > 2 and not self._gap(1):
            return True  # over stanzas
        if looks.gist(first) == looks.gist(declared_title) and self._set_off(0):
            return True
        if looks.is_all_capitals(self.lines) or looks.starts_small(second):
            return False
        if credits.split_title(first)[1]:
            return True
        if not looks.is_headline(first):
            lacks_its_stop = first[:3] == second[:3] or re.search(r"\b(?:I|is|am|are|was)\b", first)
            is_label = len(first.split()) <= 5 and not lacks_its_stop
            return is_label and self._set_off(0) and all(map(looks.ends_sentence, self.bare[1:]))
        rest = self.bare[1:]
        whole = sum(map(looks.ends_sentence, rest)) >= 0.8 * len(rest) or looks.is_prose(self.lines)
        too_short_for_verse = 5 * len(first) < 3 * len(second) and _FRESH_START.match(second)
        return bool(
            (whole and (self._gap(0) or len(rest) > 1))
            or too_short_for_verse
            or (" " in first and second.lower().startswith(f"{first.lower()} "))
            or (first.isupper() and " " in first and looks.is_unpunctuated(first))
            or self.has_name_under_title()
        )


def _could_be_title(line: str) -> bool:
    if looks.length(line) > 80:
        return False
    if looks.is_unpunctuated(line):
        return len(line.split()) <= 12
    # "Who Took the Pie?", but not a cry such as "Oh No!" or "Bang! Bang! Bang!"
    is_cry = len(line.split()) < 3 or line.count("!") > 1 or looks.is_speech(line)
    return looks.last_character(line) in "?!" and looks.is_headline(line) and not is_cry
