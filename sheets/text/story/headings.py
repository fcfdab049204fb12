"""Chapter headings, page numbers and contents lists, wherever they stand in a text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from sheets.text import lines as looks

_LONGEST = 80
_NUMBERED = re.compile(r"([^\d\[(]{0,14}?)(\d{1,4}|\b[IVXL]{1,7}\b)(\D{0,3}| of \d+)")
_SPELT_NUMBER = re.compile(rf"(?=(?-i:[A-Z])(?![IVXLC]*$)){looks.NUMBER}", re.I)
_PAGE_MARK = re.compile(r"page \d+(?: of \d+)?|[-–—] ?\d+ ?[-–—]", re.I)
_LIST_NUMBER = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
_THE_END = re.compile(r"[\W_]*(?:THE END|The [Ee]nd|FINIS|FIN|ENDE|КОНЕЦ)[\W_]*")


def without_headings(lines: Sequence[str], front: Sequence[str]) -> list[str]:
    """`front` is what stood before the story: a line that it lists is a heading when it recurs."""
    filled = [index for index, line in enumerate(lines) if any(map(str.isalnum, line))]
    text = _Text(lines, filled)
    marked = {i for i in filled if looks.is_marked(lines[i])}
    contents = text.contents()
    named = (*front, *(lines[i] for i in contents))
    listed = {key(line[: 2 * _LONGEST]) for line in named for key in (looks.gist, _entry)} - {""}
    dropped = marked | contents | text.chapters(listed) | text.numbered()
    if text.prose:
        dropped |= text.titles(listed)
    if filled and _THE_END.fullmatch(lines[filled[-1]]) and filled[-1] in text.apart:
        dropped.add(filled[-1])
    return _without_list_numbers([line for i, line in enumerate(lines) if i not in dropped])


def _without_list_numbers(lines: list[str]) -> list[str]:
    """A word processor or a web page draws a list's numbers itself, so typed ones go too."""
    items = [(i, found) for i, line in enumerate(lines) if (found := _LIST_NUMBER.match(line))]
    for (above, one), (below, two) in pairwise(items):
        if int(one[1]) + 1 == int(two[1]):
            lines[above], lines[below] = one.string[one.end() :], two.string[two.end() :]
    return lines


def _entry(line: str) -> str:
    """What a contents entry and its heading have in common."""
    chapter = looks.CHAPTER.fullmatch(line)
    return looks.gist(chapter["name"] if chapter else line)


class _Text:
    def __init__(self, lines: Sequence[str], filled: list[int]) -> None:
        self.lines, self.filled = lines, filled
        self.prose = looks.is_prose(lines)
        self._next = dict(pairwise(filled))
        self._previous = {after: before for before, after in self._next.items()}
        self.apart = dict.fromkeys(
            i for i in filled if len(lines[i]) <= _LONGEST and self._apart(i)
        )

    def _before(self, index: int) -> str:
        return self.lines[self._previous[index]] if index in self._previous else ""

    def _after(self, index: int) -> str:
        return self.lines[self._next[index]] if index in self._next else ""

    def _apart(self, index: int) -> bool:
        """No sentence runs into this line or out of it."""
        opens = index - 1 not in self._next or looks.ends_sentence(self._before(index))
        return opens and (
            index + 1 not in self._previous or not looks.starts_small(self._after(index))
        )

    def _alone(self, index: int) -> bool:
        return index - 1 not in self._next and index + 1 not in self._previous

    def contents(self) -> set[int]:
        """A contents heading near the top, with the entries under it."""
        top = next(
            (i for i in self.filled[:40] if looks.CONTENTS.fullmatch(self.lines[i][:60])), None
        )
        if top is None:
            return set()
        left = Counter(_entry(line) for line in self.lines if len(line) <= _LONGEST)
        entries, seen = set(), set()
        index = self._next.get(top)
        while index is not None and len(line := self.lines[index]) <= 2 * _LONGEST:
            left[name := _entry(line)] -= 1
            key = line if line[-1].isdigit() else name or line
            is_entry = left[name] > 0 or line[-1].isdigit() or looks.CHAPTER.fullmatch(line)
            if is_entry or key in seen:
                entries.add(index)
            if not is_entry or key in seen:  # the story, or its first chapter's own heading
                break
            seen.add(key)
            index = self._next.get(index)
        return entries | {top} if len(entries) > 1 else set()

    def chapters(self, listed: set[str]) -> set[int]:
        """Lines such as "Chapter 2", and the chapter's name if it is on the next line."""
        found = set()
        for index in self.filled:
            line = self.lines[index]
            chapter = len(line) <= _LONGEST and looks.CHAPTER.fullmatch(line)
            if not chapter:
                continue
            small = looks.starts_small(looks.unmarked(line))
            if small and (chapter["everyday"] or index not in self.apart):
                continue
            if chapter["name"].strip("_*.: "):
                is_sentence = looks.ends_sentence(line) and not looks.is_title_case(line)
                labelled = not chapter["everyday"] and chapter["name"].lstrip()[0] in ".:–—-"
                if index in self.apart and (labelled or not (is_sentence or small)):
                    found.add(index)
            elif index in self.apart or looks.is_unpunctuated(line):
                found.add(index)
                if index in self._next and self._names_a_chapter(self._next[index], listed):
                    found.add(self._next[index])
        return found

    def _names_a_chapter(self, index: int, listed: set[str]) -> bool:
        line = self.lines[index]
        if len(line) > 60 or looks.is_speech(line) or looks.starts_small(self._after(index)):
            return False
        if not (self.prose or index + 1 not in self._previous):
            return False
        if looks.is_title_case(line) and not looks.is_all_capitals([self._after(index)]):
            ending = looks.last_character(line)
            return looks.is_unpunctuated(line) or (ending in "?!" and len(looks.words(line)) > 2)
        return looks.gist(line) in listed or (
            looks.is_unpunctuated(line)
            and (self.prose and index + 1 not in self._previous)
            and looks.is_long(self._after(index))
        )

    def numbered(self) -> set[int]:
        """Short lines that differ only in a number: page numbers, "Article 7", "IV."."""
        series: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
        for index in self.apart:
            line = self.lines[index]
            if _SPELT_NUMBER.fullmatch(line):
                series["", "spelt"][index] = line
            elif (found := _NUMBERED.fullmatch(line)) and "!" not in found[3]:
                series[found[1], found[3]][index] = found[2]
        return {
            index
            for (label, _), members in series.items()
            if self._is_series(label, members)
            for index in members
        }

    def _is_series(self, label: str, numbers: dict[int, str]) -> bool:
        different = set(numbers.values())
        first = self.lines[min(numbers)]
        if _PAGE_MARK.fullmatch(first) or (not label and {"I", "II"} <= different):
            return len(different) > 1
        # Among short lines, a number may be what a counting book is about.
        near_prose = sum(
            looks.is_long(self._after(i)) or looks.is_long(self._before(i)) for i in numbers
        )
        return (
            self.prose
            and not looks.is_speech(first)
            and len(different) >= (3 if looks.words(label) else 2)
            and 2 * near_prose > len(numbers)
        )

    def titles(self, listed: set[str]) -> set[int]:
        """Lines in title case between paragraphs, if they are listed or there are several."""
        if looks.is_all_capitals(self.lines):
            return set()
        found = set()
        for index in self.apart:
            line, before = self.lines[index], self._before(index)
            if looks.is_speech(line) or not looks.is_title_case(line):
                continue
            led_into = (
                before and not looks.ends_sentence(before) and not looks.is_unpunctuated(before)
            )
            named = looks.gist(line) in listed and self._alone(index) and len(looks.words(line)) > 1
            opens_prose = looks.is_long(self._after(index)) or self._alone(index)
            if not led_into and (named or (looks.is_unpunctuated(line) and opens_prose)):
                found.add(index)
        # The one above the first paragraph has already been taken for the title.
        several = len({self.lines[i] for i in found if " " in self.lines[i]}) + bool(listed) >= 3
        return {
            i
            for i in found
            if looks.gist(self.lines[i]) in listed or (several and looks.is_long(self._after(i)))
        }
