"""Lines that say a mystery's title, author or file name again, wherever they stand."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from sheets.text import shapes
from sheets.text.lines import Line, Role, leave_out
from sheets.text.story import credits

_MOST_MENTIONS = 3  # a name in more sentences than this is a character's, and the story needs it
_ARTICLES = ("the", "a", "an")
_FILE_NAME_PARTS = re.compile(r" [-–—] |[ _-]by[ _-]|[(),]")


def mark_restatements(
    rows: Sequence[Line], titles: Iterable[str], authors: Iterable[str], file_name: str
) -> None:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", file_name)
    people = set(filter(None, map(_words, authors)))
    names = people | set(filter(None, map(_words, (*titles, *_FILE_NAME_PARTS.split(spaced)))))
    named_words = {word for name in names for word in name} | {*_ARTICLES, "by"}
    _mark_signed_headings(rows)
    lowered = [(row, row.text.lower()) for row in rows]
    for name in sorted(names):
        longest = max(name, key=len)
        holding = [row for row, text in lowered if longest in text]
        leave_out((row for row in holding if named_words.issuperset(_words(row.text))), Role.DOUBT)
        pattern = re.compile(r"(?<![^\W_])" + r"[\W_]+".join(name) + r"(?![^\W_])", re.I)
        _cut_sentences(holding, partial(_mentions, pattern), always=name in people)
    # One part of the author's name is enough, as in "Well done, Ida!"
    for part in sorted({word.capitalize() for name in people for word in name if len(word) > 2}):
        holding = [row for row in rows if part in row.text]
        _cut_sentences(holding, partial(_has_word, part))


def _mark_signed_headings(rows: Sequence[Line]) -> None:
    """A by-line and the title over it, such as a second story has."""
    for title, line in pairwise(rows):
        is_signed = len(line.text) < 60 and credits.is_name(
            credits.byline(line.text, set_off=False)
        )
        if is_signed and len(title.text) < 60 and shapes.is_title_case(title.text):
            leave_out((title, line), Role.DOUBT)


def _cut_sentences(
    rows: Sequence[Line], names_it: Callable[[str, bool], bool], always: bool = False
) -> None:
    """`names_it` is given a sentence, and whether that is its whole line."""
    found = {
        row: [
            s
            for s in shapes.sentences(row.dealt)
            if names_it(row.text[slice(*s)], s == (0, len(row.text)))
        ]
        for row in rows
    }
    different = {shapes.gist(row.text[slice(*span)]) for row in rows for span in found[row]}
    if always or len(different) <= _MOST_MENTIONS:
        for row, spans in found.items():
            row.cut(spans, Role.DOUBT)


def _has_word(word: str, sentence: str, is_whole: bool) -> bool:
    return bool(re.search(rf"\b{word}\b", sentence))


def _words(name: str) -> tuple[str, ...]:
    """Without numbers, or an article in front."""
    found = tuple(re.findall(r"[^\W\d_]+", name.lower()))
    return found[1:] if len(found) > 1 and found[0] in _ARTICLES else found


def _mentions(name: re.Pattern[str], sentence: str, is_whole: bool) -> bool:
    """As a name, with its capitals, or in a line such as "Rain (continued)"."""
    found = name.search(sentence)
    if not found:
        return False
    is_label = is_whole and len(_words(name.sub("", sentence))) <= 3
    has_capitals = sum(word[0].isupper() for word in shapes.words(found[0])) > 1
    return has_capitals or (is_label and shapes.is_unpunctuated(sentence))
