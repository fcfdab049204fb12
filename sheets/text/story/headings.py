"""Chapter headings, page numbers and contents lists, wherever they stand in a text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from sheets.text import shapes
from sheets.text.lexicon import any_of, is_listed
from sheets.text.lines import Line, Role, leave_out, still_in

_LONGEST = 80  # characters
_FEWEST_CONTENTS = 3  # entries
_MOST_CONTENTS = 200  # entries
_NUMBERED = re.compile(r"([^\d\[(]{0,14}?)(\d{1,4}|\b[IVXL]{1,7}\b)(\D{0,3}| of \d+)")
_PAGE_MARK = re.compile(rf"{any_of('page')} \d+(?: of \d+)?|[-–—] ?\d+ ?[-–—]", re.I)


def mark_headings(lines: Sequence[Line]) -> None:
    rows = still_in(lines)
    text = _Text(rows)
    leave_out((rows[at] for at in text.contents()), Role.CONTENTS)
    # A line that the front of the text lists is a heading when it comes again.
    front = (each for each in lines if each.role in (Role.TITLE, Role.FRONT, Role.CONTENTS))
    listed = {key(line.text[:160]) for line in front for key in (shapes.gist, _entry)} - {""}
    for at in text.numbered():
        rows[at].role = Role.PAGE if _PAGE_MARK.fullmatch(text.at(at)) else Role.HEADING
    found = (*text.chapters(listed), *text.titles(listed))
    leave_out((*(row for row in rows if row.heading), *(rows[at] for at in found)), Role.HEADING)
    if (
        len(rows) - 1 in text.apart
        and is_listed("the_end", rows[-1].text)
        and not shapes.starts_small(rows[-1].text)
    ):
        leave_out(rows[1:][-1:], Role.BACK)


def mark_bare_numbers(lines: Sequence[Line]) -> None:
    """A number alone, over a heading or under one, is that chapter's."""
    rows = [line for line in lines if line.text]
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if len(row.text) < 5 and row.text.rstrip(".").isdigit():
            leave_out([row] if Role.HEADING in (above.role, below.role) else [], Role.HEADING)


def mark_unheaded_contents(lines: Sequence[Line]) -> None:
    """A run of short lines at the top, most of which come again alone in prose, as its headings."""
    rows = still_in(lines)
    listed = list(takewhile(lambda row: shapes.is_unpunctuated(row.text), rows[:_MOST_CONTENTS]))
    entries = {shapes.gist(row.text) for row in listed if not shapes.is_long(row.text)} - {""}
    if len(entries) < _FEWEST_CONTENTS or not shapes.is_prose([row.text for row in rows]):
        return
    later = (line for line in lines[lines.index(listed[-1]) + 1 :] if len(line.text) <= _LONGEST)
    again = [line for line in later if shapes.gist(line.text) in entries]
    if 2 * len({shapes.gist(line.text) for line in again}) >= len(entries):
        leave_out((row for row in listed if not shapes.is_long(row.text)), Role.CONTENTS)
        leave_out(again, Role.HEADING)


def _entry(line: str) -> str:
    """What a contents entry and its heading have in common."""
    chapter = shapes.CHAPTER.fullmatch(line)
    return shapes.gist(chapter["name"] if chapter else line)


class _Text:
    def __init__(self, rows: Sequence[Line]) -> None:
        self.rows, self.texts = rows, [row.text for row in rows]
        self.prose = shapes.is_prose(self.texts)
        short = (at for at, text in enumerate(self.texts) if len(text) <= _LONGEST)
        # No sentence runs into these lines or out of them.
        self.apart = dict.fromkeys(
            at
            for at in short
            if (self._gap(at - 1) or rows[at - 1].heading or shapes.ends_sentence(self.at(at - 1)))
            and (self._gap(at) or not shapes.starts_small(self.at(at + 1)))
        )

    def at(self, place: int) -> str:
        return self.texts[place] if 0 <= place < len(self.texts) else ""

    def _gap(self, at: int) -> bool:
        return not 0 <= at < len(self.rows) - 1 or self.rows[at].gap > 0

    def contents(self) -> range:
        """A contents heading near the top, with the entries under it."""
        top = next((at for at in range(40) if is_listed("contents", self.at(at))), len(self.texts))
        left = Counter(_entry(text) for text in self.texts[top:] if len(text) <= _LONGEST)
        end, seen = top + 1, set()
        while 0 < len(text := self.at(end)) <= 2 * _LONGEST:
            left[name := _entry(text)] -= 1
            key = text if text[-1].isdigit() else name or text
            if key in seen:  # the first chapter's own heading
                return range(top, end + 1)
            if not (left[name] > 0 or text[-1].isdigit() or shapes.CHAPTER.fullmatch(text)):
                break
            seen.add(key)
            end += 1
        return range(top, end if len(seen) > 1 else top)

    def chapters(self, listed: set[str]) -> Iterator[int]:
        """Lines such as "Chapter 2", and the chapter's name if it is on the next line."""
        bare = []
        for at, text in enumerate(self.texts):
            chapter = len(text) <= _LONGEST and shapes.CHAPTER.fullmatch(text)
            small = chapter and shapes.starts_small(text)
            if not chapter or (small and (chapter["everyday"] or at not in self.apart)):
                continue
            if chapter["name"].strip("_*.: "):
                is_sentence = shapes.ends_sentence(text) and not shapes.is_title_case(text)
                labelled = not chapter["everyday"] and chapter["name"].lstrip()[0] in ".:–—-"
                if at in self.apart and (labelled or not (is_sentence or small)):
                    yield at
            elif at in self.apart or shapes.is_unpunctuated(text):
                bare.append(at)
        # Where nearly every chapter has a short line to itself first, that is its name.
        short = {at + 1 for at in bare if self._gap(at + 1) and len(self.at(at + 1)) < 60}
        short = {at for at in short if not shapes.is_speech(self.at(at))}
        named = short if len(short) >= max(3, 0.8 * len(bare)) and self.prose else set()
        yield from (*bare, *named)
        yield from (at + 1 for at in bare if self._names_a_chapter(at + 1, listed))

    def _names_a_chapter(self, at: int, listed: set[str]) -> bool:
        text, below = self.at(at), self.at(at + 1)
        if not 0 < len(text) <= 60 or shapes.is_speech(text) or shapes.starts_small(below):
            return False
        if shapes.is_title_case(text) and not shapes.is_all_capitals([below]):
            asks = shapes.last_character(text) in "?!" and len(shapes.words(text)) > 2
            return (self.prose or self._gap(at)) and (shapes.is_unpunctuated(text) or asks)
        over_prose = self.prose and self._gap(at) and shapes.is_long(below)
        return shapes.gist(text) in listed or (shapes.is_unpunctuated(text) and over_prose)

    def numbered(self) -> Iterator[int]:
        """Short lines that differ only in a number: page numbers, "Article 7", "IV."."""
        series: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
        for at in self.apart:
            text = self.texts[at]
            if (found := _NUMBERED.fullmatch(text)) and "!" not in found[3]:
                series[found[1], found[3]][at] = found[2]
            elif (
                len(text) < 14
                and text[0].isupper()
                and text[-1].isalpha()
                and is_listed("one number", text)
            ):
                series["", "spelt"][at] = text
        for (label, _), numbers in series.items():
            different, first = set(numbers.values()), self.texts[min(numbers)]
            is_plain = _PAGE_MARK.fullmatch(first) or (not label and {"I", "II"} <= different)
            # Among short lines, a number may be what a counting book is about.
            near_prose = sum(
                any(shapes.is_long(self.at(at + i)) for i in (1, -1)) for at in numbers
            )
            in_prose = self.prose and not shapes.is_speech(first) and 2 * near_prose > len(numbers)
            if len(different) > 1 and (
                is_plain or (in_prose and len(different) > 1 + bool(shapes.words(label)))
            ):
                yield from numbers

    def titles(self, listed: set[str]) -> list[int]:
        """Lines in title case between paragraphs, if they are listed or there are several."""
        found = []
        for at in self.apart if self.prose and not shapes.is_all_capitals(self.texts) else ():
            text, above = self.texts[at], self.at(at - 1)
            is_led_into = (
                above and not shapes.ends_sentence(above) and not shapes.is_unpunctuated(above)
            )
            is_label = shapes.is_unpunctuated(text) and shapes.gist(text) in listed
            if (
                is_led_into
                or shapes.is_speech(text)
                or not (is_label or shapes.is_title_case(text))
            ):
                continue
            is_alone = self._gap(at - 1) and self._gap(at)
            is_named = shapes.gist(text) in listed and is_alone and len(shapes.words(text)) > 1
            if is_named or (
                shapes.is_unpunctuated(text) and (is_alone or shapes.is_long(self.at(at + 1)))
            ):
                found.append(at)
        # The one above the first paragraph has already been taken for the title.
        several = len({self.texts[at] for at in found if " " in self.texts[at]}) + bool(listed) >= 3
        return [
            at
            for at in found
            if shapes.gist(self.texts[at]) in listed
            or (several and shapes.is_long(self.at(at + 1)))
        ]
