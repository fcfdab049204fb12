"""The title and by-line at the top of a text that is no book."""

import re
from collections.abc import Sequence

from sheets.text import shapes
from sheets.text.lexicon import is_listed, opens_with
from sheets.text.lines import Line, Role
from sheets.text.story import credits

_REACH = 14  # lines


def mark_title(rows: Sequence[Line], known_title: str) -> tuple[str, str]:
    """Returns the title and the author, where they are printed."""
    top = _Top(rows)
    count = top.labelled()
    if all(map(top.is_credit, range(count))):  # the title is still to come
        count += _Top(rows[count:]).unlabelled(known_title)
    count += count == 1 and top.has_name_under_title()
    titles = []
    for index, (row, text) in enumerate(zip(rows[:count], top.texts, strict=False)):
        is_chapter = shapes.CHAPTER.fullmatch(text[:80])
        row.role = (
            Role.CREDIT if top.is_credit(index) else Role.HEADING if is_chapter else Role.TITLE
        )
        titles += [text] if row.role is Role.TITLE else []
    header = "\n".join(top.texts[:count])
    author = shapes.field(header, "author") or next(filter(None, map(top.byline, range(count))), "")
    if not author and len(titles) > 1:
        if credits.is_name(titles[0]) and not titles[0].isupper() and titles[1].isupper():
            author = titles.pop(0)
        elif top.has_name_under_title():
            author, rows[1].role = titles.pop(1).lstrip("~–—- "), Role.CREDIT
    if len(titles) > 1 and " ".join(titles[:2]).isupper() and len(titles[0].split()) <= 3:
        titles[0] += "" if top.byline(1) else f" {titles[1]}"  # one title on two lines
    title = shapes.field(header, "title") or "".join(titles[:1])
    title, author = (title, author) if author else credits.split_title(title)
    return re.sub(r'^["“]([^"“”]+)["”]$', r"\1", title), author


class _Top:
    def __init__(self, rows: Sequence[Line]) -> None:
        self.rows, self.all = rows[:_REACH], [row.text for row in rows[:2000]]
        self.texts = [shapes.bare(row.text) for row in self.rows]

    def _set_off(self, index: int) -> bool:
        """This line is unlike those below it, so it is not just the first of them."""
        rest = self.texts[index + 1 :]
        if not rest:
            return False
        this, below = self.rows[index : index + 2]
        if this.gap > below.gap or below.heading or shapes.CHAPTER.fullmatch(rest[0][:80]):
            return True
        # In verse a line runs on into the next; in prose each is long, or is whole sentences.
        whole = len(rest) > 2 and all(map(shapes.ends_sentence, rest))
        goes_on = shapes.starts_small(rest[0]) or opens_with("goes_on", rest[0])
        return not goes_on and (whole or shapes.is_long(rest[0]))

    def byline(self, index: int) -> str:
        """The name, if this line is a by-line or is the name under a lone "by"."""
        line = self.texts[index]
        line = f"by {line}" if index and is_listed("by", self.texts[index - 1]) else line
        name = credits.byline(line, set_off=index > 0 and self._set_off(index))
        if " " not in name and line.startswith("By ") and (not index or line.endswith(".")):
            return ""  # "By Jove"
        runs_on = shapes.starts_small("".join(self.texts[index + 1 : index + 2]))
        under_title = index > 0 and shapes.is_headline(self.texts[0])
        return "" if runs_on and not under_title and not self.rows[index].gap else name

    def is_credit(self, index: int) -> bool:
        line = self.texts[index]
        return bool(self.byline(index)) or credits.is_imprint(line) or is_listed("by", line)

    def has_name_under_title(self) -> bool:
        if len(self.texts) < 3 or self.rows[1].heading or self.texts[0] == self.texts[1]:
            return False
        name = self.texts[1].lstrip("~–—- ")
        if not credits.is_name(name) or (name.isupper() and self.texts[0].isupper()):
            return False
        # With more lines like it further down, it is a chapter's name.
        alike = any(len(line) < 40 and credits.is_name(line) for line in self.all[2:])
        is_apart = self._set_off(1) and (not alike or self.rows[1].gap > self.rows[0].gap)
        return name != self.texts[1] or is_apart

    def labelled(self) -> int:
        """How many lines run to the last that says what it is, before any that reads as story."""
        count = 0
        for index, line in enumerate(self.texts[:-1]):
            if is_listed("contents", line):
                return index
            dedicates = index > 1 and line[:3] in ("For", "To ", "Ded") and len(line.split()) < 6
            follows = index == count and (
                self.rows[index].heading
                or (dedicates and shapes.is_unpunctuated(line) and self._set_off(index))
            )
            over_a_byline = (
                not index and len(line) <= 80 and self.byline(1) and line[-1] not in ",;"
            )
            if is_listed("by", line) or (over_a_byline and not follows):
                continue
            if follows or self.is_credit(index):
                count = index + 1
            elif index > count + 2 or not _could_be_title(line):
                break
        return count

    def unlabelled(self, known_title: str) -> int:
        """How many lines are a heading by their shape alone."""
        if len(self.texts) < 2 or is_listed("contents", self.texts[0]):
            return 0
        first, gap = self.texts[0], self.rows[0].gap
        is_cry = shapes.is_speech(first) and ("," in first or not shapes.is_headline(first))
        if is_cry or opens_with("greeting", first) or (first in self.all[1:] and not gap):
            return 0
        if first.endswith(".") and first.lower().startswith(("the ", "a ")):
            old_style = shapes.is_headline(first) and 2 < len(first.split()) < 6
            return int(old_style and gap > 0 and not shapes.is_all_capitals(self.all))
        if shapes.gist(first) == shapes.gist(known_title) and self._set_off(0) and first[-1] != ".":
            return max(1, self._over_prose())
        if not _could_be_title(first):
            return 0
        if credits.is_name(first) and not first.isupper() and self.texts[1].isupper():
            return 2 + sum(map(str.isupper, self.texts[2:3]))  # the author, over the title
        return self._over_prose() or int(self._first_is_title())

    def _over_prose(self) -> int:
        """Up to three short lines that stand over a long one, or over the contents."""
        count = next(
            i
            for i, text in enumerate([*self.texts[:4][: len(self.texts) - 1], "."])
            if not _could_be_title(text) or is_listed("contents", text)
        )
        opening = self.texts[count]
        if is_listed("contents", opening):
            return count
        if count in (0, 4) or shapes.starts_small(opening) or not shapes.is_long(opening):
            return 0
        is_verse = (
            count > 1 and self.texts[0][0].isascii() and not shapes.is_title_case(self.texts[0])
        )
        is_shorter = not is_verse and 3 * shapes.length(self.texts[count - 1]) < 2 * shapes.length(
            opening
        )
        return (
            count if is_shorter or (self.rows[count - 1].gap and shapes.is_prose(self.all)) else 0
        )

    def _first_is_title(self) -> bool:
        first, second, *_ = self.texts
        if shapes.starts_small(second) and not shapes.is_title_case(first):
            return False
        if self.rows[0].gap and len(self.texts) > 2 and not self.rows[1].gap:
            return True  # over stanzas
        if shapes.is_all_capitals(self.all) or shapes.starts_small(second):
            return False
        stops = list(map(shapes.ends_sentence, self.texts[1:]))
        if not (shapes.is_headline(first) or credits.split_title(first)[1]):
            lacks_its_stop = first[:3] == second[:3] or re.search(r"\b(?:I|is|am|are|was)\b", first)
            return (
                len(first.split()) <= 5 and not lacks_its_stop and self._set_off(0) and all(stops)
            )
        whole = sum(stops) >= 0.8 * len(stops) or shapes.is_prose(self.all)
        return bool(
            credits.split_title(first)[1]
            or (whole and (self.rows[0].gap or len(stops) > 1))
            or (5 * len(first) < 3 * len(second) and opens_with("fresh_start", second))
            or (" " in first and first.isupper())
            or self.has_name_under_title()
        )


def _could_be_title(line: str) -> bool:
    if shapes.is_unpunctuated(line):
        return shapes.length(line) <= 80 and len(line.split()) <= 12
    # "Who Took the Pie?", but not a cry such as "Oh No!" or "Bang! Bang! Bang!"
    is_cry = len(line.split()) < 3 or line.count("!") > 1 or shapes.is_speech(line)
    return (
        len(line) <= 80
        and shapes.last_character(line) in "?!"
        and shapes.is_headline(line)
        and not is_cry
    )
