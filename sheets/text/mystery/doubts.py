"""A mystery's doubtful ends. A lost line is harmless and a leak is not, so when unsure, drop it.

Headings, credits and instructions are unlike the middle of the text. So a sign such as "has no
full stop" counts against a line only if the middle does not make a habit of it, as verse does.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from sheets.text import shapes
from sheets.text.lines import Line, Role, has_words
from sheets.text.story import credits

_REACH = 20  # passages looked at from either end
_MOST_SWEPT = 300  # characters of ordinary text that go with a doubtful line further in
_END = 600  # characters that are too near an end to count as the middle
_HABIT = 0.1  # of the middle
_ADDRESS = re.compile(r"https?:|www\.|\w@\w|\w\.(?:com|org|net|edu|gov|co\.\w\w|pdf|docx?)\b", re.I)
TASK = re.compile(
    r"\W*(?:LO|LI|L\.[OI]|WALT|WILF)\b|.{0,60}\b(?:(?:re)?read|answer|underline|highlight|listen)"
    r"\b.{0,30}\b(?:(?:th(?:e|is|ese)|following) (?:story|text|passage|extract|poem|question)s?"
    r"|below)\b",
    re.I,
)
_ABOUT_A_BOOK = re.compile(
    r"\b(?:story|book|novel|poem|tale|extract|excerpt|passage|author|writer|wrote|written|retold"
    r"|published|adapted|taken from|source|permission)\b|^\W*(?:from|by)\b",
    re.I,
)
_LABEL = re.compile(r"[^.,:!?]{1,30}[:：] ?[^\s\d\"“‘']")
_LIST_ITEM = re.compile(r"(?:Q ?)?(?:\d\d?|[a-h])[.):] |[•▪*-] I can ")
_SIGN_OFF = re.compile(r"\W*(?:by|from|love|par|por|von)(?: [\w.]+){1,3}\W*", re.I)


class Passage(NamedTuple):
    """A line, or one sentence of a long line."""

    line: int
    text: str
    is_whole: bool
    span: tuple[int, int]


def mark_doubtful_ends(lines: Sequence[Line], has_title: bool) -> tuple[list[str], list[str]]:
    """Returns what was taken from the top, and from the foot."""
    passages = list(_passages(lines))
    if len(passages) < 2:
        return [], []
    middle = _Middle(passages)
    top, bottom = middle.ends()
    dropped_top = middle.doubtful(top, needs_title=not has_title)
    dropped_bottom = middle.doubtful(bottom, needs_title=False)
    dropped = (passages[index] for index in sorted({*dropped_top, *dropped_bottom}))
    for line, group in groupby(dropped, key=lambda passage: passage.line):
        lines[line].cut([passage.span for passage in group], Role.DOUBT)
    return (
        [passages[index].text for index in dropped_top if middle.is_early(index)],
        [passages[index].text for index in reversed(dropped_bottom)],
    )


def _passages(lines: Sequence[Line]) -> Iterator[Passage]:
    for number, text in enumerate(line.dealt for line in lines):
        if shapes.length(text) > 100:
            yield from (
                Passage(number, text[a:b], False, (a, b)) for a, b in shapes.sentences(text)
            )
        elif has_words(text):
            yield Passage(number, text, True, (0, len(text)))


class _Middle:
    """What the middle of a text is like, and so what is out of place at its ends."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        edges = [0, *accumulate(len(each.text) for each in passages)]
        self._centres = [(start + end) / 2 / edges[-1] for start, end in pairwise(edges)]
        margin = min(0.25, _END / edges[-1])
        inside = [i for i, centre in enumerate(self._centres) if margin <= centre <= 1 - margin]
        self._inside = dict.fromkeys(inside)
        self._words = Counter(shapes.words(" ".join(passages[i].text for i in inside).lower()))
        sample = inside[:: 1 + len(inside) // 400]
        size = sum(len(passages[i].text) for i in sample)
        later_words = [word for i in sample for word in shapes.words(passages[i].text)[1:]]
        self._capitalises_nouns = 5 * sum(map(str.istitle, later_words)) > len(later_words)

        def is_habit(sign: Callable[[int], bool]) -> bool:
            showing = [len(passages[i].text) for i in sample if sign(i)]
            return sum(showing) > _HABIT * size and (len(showing) > 1 or len(sample) < 4)

        signs = (self._lacks_a_stop, self._is_headline, self._is_label, self._names_a_stranger)
        self._signs = [sign for sign in signs if not is_habit(sign)]
        self._has_short_lines = is_habit(self._is_short)

    def is_early(self, index: int) -> bool:
        return self._centres[index] < 0.6

    def ends(self) -> tuple[list[int], list[int]]:
        """The passages near the top, and near the bottom, each from the outside in."""
        count = len(self._passages)
        first, last = range(min(count - 1, _REACH)), range(count - 1, max(0, count - _REACH), -1)
        top = takewhile(lambda i: self.is_early(i) or self._is_short(i), first)
        bottom = takewhile(lambda i: self._centres[i] > 0.4 or self._is_short(i), last)
        return list(top), list(bottom)

    def doubtful(self, end: Sequence[int], needs_title: bool) -> list[int]:
        """Each passage that is out of place, with the little that lies outside it."""
        found: list[int] = []
        outside: list[int] = []
        for index in end:
            size = sum(len(self._passages[i].text) for i in outside)
            is_near = size <= _MOST_SWEPT
            is_odd = is_near and self._is_out_of_place(index)
            if is_odd or self._is_credit(index) or self._is_heading(index):
                sweeps = is_near and not any(i in self._inside for i in outside[1:])
                found += [*outside, index] if sweeps else [index]
                outside = [] if sweeps else outside
                needs_title = needs_title or TASK.match(self._passages[index].text) is not None
            else:
                outside.append(index)
        # A title may end as a sentence does, and then only its place tells.
        for index in outside[: 1 if self._has_short_lines else 3]:
            if not self._is_short(index) or not (needs_title or self._is_unfamiliar(index)):
                break
            found.append(index)
            needs_title = False
        return sorted(found, key=end.index)

    def _is_out_of_place(self, index: int) -> bool:
        around = self._passages[max(0, index - 1) : index + 1]
        in_a_sentence = any(shapes.last_character(each.text) in tuple(",;—-") for each in around)
        return not in_a_sentence and any(sign(index) for sign in self._signs)

    def _is_heading(self, index: int) -> bool:
        """Enough by itself, however much stands outside it."""
        text = self._passages[index].text
        is_rare = self._is_headline in self._signs
        return is_rare and shapes.is_unpunctuated(text) and self._is_headline(index)

    def _is_short(self, index: int) -> bool:
        """Short, and not a piece of a paragraph that was wrapped."""
        _, text, is_whole, _ = self._passages[index]
        is_wrapped = self._wraps(index) or (self._wraps(index - 1) and shapes.starts_small(text))
        return is_whole and not shapes.is_long(text) and not is_wrapped

    def _wraps(self, index: int) -> bool:
        """Whether it fills its line and goes on in the next."""
        if not 0 <= index < len(self._passages) - 1:
            return False
        this, below = self._passages[index : index + 2]
        is_full = below.line == this.line + 1 and len(this.text) > 45
        return is_full and shapes.starts_small(below.text) and not _SIGN_OFF.fullmatch(below.text)

    def _is_credit(self, index: int) -> bool:
        text = self._passages[index].text[:300]
        if _ADDRESS.search(text) or credits.is_imprint(text) or "©" in text:
            return True
        if index == len(self._passages) - 1 and _SIGN_OFF.fullmatch(text):
            return True
        if shapes.is_speech(text) and not self._is_short(index):
            return False
        return bool(
            credits.byline(text, set_off=index not in self._inside)
            or TASK.match(text)
            or (_ABOUT_A_BOOK.search(text) and self._strangers(index))
        )

    def _lacks_a_stop(self, index: int) -> bool:
        text = self._passages[index].text
        is_last = index == len(self._passages) - 1
        below = "" if is_last else self._passages[index + 1].text
        runs_on = shapes.starts_small(below) and not below.startswith("by ")
        return self._is_short(index) and not shapes.ends_sentence(text) and not runs_on

    def _is_headline(self, index: int) -> bool:
        text = self._passages[index].text
        is_cry = shapes.is_speech(text) and index in self._inside
        return len(text) <= 100 and shapes.is_headline(text) and not is_cry

    def _is_label(self, index: int) -> bool:
        _, text, is_whole, _ = self._passages[index]
        return is_whole and bool(_LABEL.match(text) or _LIST_ITEM.match(text))

    def _names_a_stranger(self, index: int) -> bool:
        """One strange name in a short line, or a strange full name in a long one or in speech."""
        strangers = self._strangers(index)
        text = self._passages[index].text
        # Where every noun has a capital, a new one in a line of dialogue is seldom a name.
        is_whole = shapes.ends_sentence(text) if self._capitalises_nouns else text.endswith(".")
        if self._is_short(index) and not (shapes.is_speech(text) and is_whole):
            return bool(strangers)
        found = shapes.words(text)[1:] if self._capitalises_nouns else shapes.words(text)
        pairs = (each for each in pairwise(found) if strangers.issuperset(each))
        return any(" ".join(pair) in text for pair in pairs)

    def _strangers(self, index: int) -> set[str]:
        """Capitalised words that the middle does not otherwise have."""
        strangers = set()
        text = self._passages[index].text[:1000]
        for sentence in (text[start:end] for start, end in shapes.sentences(text)):
            named = [word for word in shapes.words(sentence) if word[0].isupper() and word[1:]]
            opening = "".join(shapes.words(sentence)[:1])
            new = {word for word in named if self._is_new(word, index)}
            strangers |= new if len(new) > 1 else new - {opening}
        return strangers

    def _is_new(self, word: str, index: int) -> bool:
        plain = re.sub("['’].*", "", word.lower())
        return max(self._words[plain], self._words[word.lower()]) <= (index in self._inside)

    def _is_unfamiliar(self, index: int) -> bool:
        text = self._passages[index].text
        found = shapes.words(text)
        is_new = 2 * sum(self._is_new(word, index) for word in found) >= len(found)
        return is_new and self._stands_apart(index) and not shapes.is_speech(text)

    def _stands_apart(self, index: int) -> bool:
        line = self._passages[index].line
        near = (each.line for each in self._passages[max(0, index - 1) : index + 2])
        return not self._has_short_lines or all(abs(other - line) != 1 for other in near)
