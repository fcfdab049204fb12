"""Lines that say a mystery's title, author or file name again, wherever they stand."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from sheets.text import lines as looks
from sheets.text.story import credits

_MOST_MENTIONS = 3  # a name in more sentences than this is a character's, and the story needs it
_ARTICLES = ("the", "a", "an")
_FILE_NAME_PARTS = re.compile(r" [-–—] |[ _-]by[ _-]|[(),]")


def without_restatements(
    lines: Sequence[str], titles: Iterable[str], authors: Iterable[str], file_name: str
) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", file_name)
    people = set(filter(None, map(_words, authors)))
    names = people | set(filter(None, map(_words, (*titles, *_FILE_NAME_PARTS.split(spaced)))))
    named_words = {word for name in names for word in name} | {*_ARTICLES, "by"}
    kept = _without_signed_headings(lines)
    lowered = [line.lower() for line in lines]
    for name in sorted(names):
        longest = max(name, key=len)
        holding = [index for index, line in enumerate(lowered) if longest in line]
        pattern = re.compile(r"(?<![^\W_])" + r"[\W_]+".join(name) + r"(?![^\W_])", re.I)
        mentions = {
            sentence
            for index in holding
            for sentence in looks.sentences(kept[index])
            if _mentions(sentence, pattern, is_whole=sentence == kept[index])
        }
        if name not in people and len(set(map(looks.gist, mentions))) > _MOST_MENTIONS:
            mentions = set()
        for index in holding:
            if named_words.issuperset(_words(kept[index])):
                kept[index] = ""
            elif not mentions.isdisjoint(sentences := looks.sentences(kept[index])):
                kept[index] = " ".join(each for each in sentences if each not in mentions)
    for part in sorted({word for name in people for word in name if len(word) > 2}):
        kept = _without_rare_name(kept, part)
    return kept


def _without_signed_headings(lines: Sequence[str]) -> list[str]:
    """A by-line and the title over it, such as a second story has."""
    kept = list(lines)
    filled = [index for index, line in enumerate(lines) if line]
    for above, index in pairwise(filled):
        title, line = lines[above], lines[index]
        is_signed = len(line) < 60 and credits.is_name(credits.byline(line, set_off=False))
        if is_signed and len(title) < 60 and looks.is_title_case(title):
            kept[above] = kept[index] = ""
    return kept


def _without_rare_name(lines: list[str], name: str) -> list[str]:
    """Without the sentences that hold one part of the author's name, as "Well done, Ida!" does."""
    capitalised = name.capitalize()
    pattern = re.compile(rf"\b{capitalised}\b")
    holding = {line: looks.sentences(line) for line in lines if capitalised in line}
    mentions = [each for found in holding.values() for each in found if pattern.search(each)]
    if len(mentions) > _MOST_MENTIONS:
        return lines
    return [
        " ".join(each for each in holding[line] if each not in mentions)
        if line in holding
        else line
        for line in lines
    ]


def _words(name: str) -> tuple[str, ...]:
    """Without numbers, or an article in front."""
    found = tuple(re.findall(r"[^\W\d_]+", name.lower()))
    return found[1:] if len(found) > 1 and found[0] in _ARTICLES else found


def _mentions(sentence: str, name: re.Pattern[str], is_whole: bool) -> bool:
    """As a name, with its capitals, or in a line such as "Rain (continued)"."""
    found = name.search(sentence)
    if not found:
        return False
    is_label = is_whole and len(_words(name.sub("", sentence))) <= 3
    has_capitals = sum(word[0].isupper() for word in looks.words(found[0])) > 1
    return has_capitals or (is_label and looks.is_unpunctuated(sentence))
