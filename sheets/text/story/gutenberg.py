"""Project Gutenberg books, which are known to have matter before and after the story."""

import re
from collections.abc import Sequence
from itertools import groupby

from sheets.text import lines as looks
from sheets.text.story import credits

_START = re.compile(
    r"^[# ]{0,20}\*{3} ?START OF TH\w+ PROJECT GUTENBERG[^*]{0,300}\*+"
    r"|^\*END\*.{0,40}SMALL PRINT.*",
    re.M,
)
_END = re.compile(r"^[ \t*#]{0,40}END OF (?:TH\w+ )?PROJECT GUTENBERG", re.M | re.I)
_CREDITS = re.compile(
    r"produced by|prepared by|proofread|gutenberg|https?://|transcriber|^(?:\W*\w+){0,3} edition\b"
    r"|(?:^|\bis (?:\w+ )?)dedicat|\bI dedicate|^to my \w+",
    re.I,
)
_NOTE_HEADING = re.compile(r"[\W_]*transcriber\S* notes?[\W_]*", re.I)
_ENTRY = re.compile(r"(?:[IVXL]{1,7}|\d{1,3})\.? ")
_PREFACE = re.compile(r"[\W_]*(?:[\w'’]+ )?(?:preface|introduction|foreword)[\W_]*", re.I)
_BACK_MATTER = re.compile(
    r"[\W_]*(?:transcriber|uniform with|by the same author|advertisements|footnotes\b"
    r"|(?:a )?list of works|(?:other )?books by)",
    re.I,
)
_FOR_SALE = re.compile(
    r"\b(?:price|cents|cts|shillings?|cloth|quarto|\d+(?:to|vo|mo)|publish\w+|series)\b", re.I
)
_LONGEST_PREFACE = 40  # paragraphs


def unwrap(text: str) -> tuple[str, str] | None:
    """The header and the book, without the licence. None if this is no Gutenberg file."""
    if start := _START.search(text, 0, 50_000):
        return text[: start.start()], _END.split(text[start.end() :], maxsplit=1)[0]
    return None


def split_off_story(lines: Sequence[str], title: str) -> tuple[list[str], list[str]]:
    """The lines before the story, and the story's own, without the advertisements after it."""
    paragraphs = ["\n".join(group) for filled, group in groupby(lines, key=bool) if filled]
    if len(paragraphs) < len(lines) / 50:  # a word processor leaves no blank lines
        paragraphs = list(filter(None, lines))
    first = _first_of_story(paragraphs, title)
    story = paragraphs[first:]
    front = "\n".join([title, *paragraphs[:first]]).split("\n")
    return front, "\n\n".join(story[: _end_of_story(story)]).split("\n")


def _is_imprint(paragraph: str) -> bool:
    return len(paragraph) < 400 and bool(
        _CREDITS.search(paragraph) or looks.IMPRINT.search(paragraph)
    )


def _reads_as_story(paragraph: str) -> bool:
    found = looks.words(paragraph[:2000])
    lines = paragraph.split("\n")
    is_list = 2 * sum(
        bool(looks.CHAPTER.fullmatch(x[:80]) or (_ENTRY.match(x) and lines[1:])) or x[-1].isdigit()
        for x in lines
    ) > len(lines)
    running = sum(not word[0].isupper() for word in found) > 0.5 * len(found)
    in_capitals = paragraph.isupper() and len(found) > 25 and looks.ends_sentence(paragraph)
    substantial = len(found) > 12 or (len(found) > 4 and not looks.is_unpunctuated(paragraph))
    return (
        (running or in_capitals) and substantial and not is_list and not looks.is_marked(paragraph)
    )


def _is_title(paragraph: str, title: str) -> bool:
    return (
        bool(title) and len(paragraph) < 150 and looks.gist(paragraph).endswith(looks.gist(title))
    )


def _is_chapter(paragraph: str) -> bool:
    return bool(looks.CHAPTER.fullmatch(paragraph.split("\n")[0][:80]))


def _first_of_story(paragraphs: Sequence[str], title: str) -> int:
    start = 0
    while True:
        prose = (i for i in range(start, len(paragraphs)) if _reads_as_story(paragraphs[i]))
        first = next((i for i in prose if not _is_note(paragraphs, i)), None)
        if first is None:
            return _past_credits(paragraphs, start, title)
        after_preface = _past_preface(paragraphs, first, title)
        if after_preface is None:
            return _with_short_opening(paragraphs, start, first, title)
        start = after_preface


def _is_note(paragraphs: Sequence[str], index: int) -> bool:
    headed = index > 0 and _NOTE_HEADING.fullmatch(paragraphs[index - 1][:60])
    return bool(headed) or _is_imprint(paragraphs[index])


def _is_front(paragraph: str, title: str) -> bool:
    is_byline = credits.byline(paragraph[:100], set_off=False)
    return bool(is_byline) or _is_imprint(paragraph) or _is_title(paragraph, title)


def _past_credits(paragraphs: Sequence[str], start: int, title: str) -> int:
    rest = range(start, len(paragraphs))
    return next((i for i in rest if not _is_front(paragraphs[i], title)), start)


def _past_preface(paragraphs: Sequence[str], first: int, title: str) -> int | None:
    """Where the book starts afresh, if `first` opens a preface and there is such a place."""
    if not first or not _PREFACE.fullmatch(paragraphs[first - 1][:60]):
        return None
    for index in range(first + 1, min(first + _LONGEST_PREFACE, len(paragraphs) - 1)):
        each = paragraphs[index]
        imprint = _is_imprint(each) and not _reads_as_story(each)
        if (
            imprint
            or _is_title(each, title)
            or _is_chapter(each)
            or looks.CONTENTS.fullmatch(each[:60])
        ):
            return index
    return None


def _is_label(paragraph: str) -> bool:
    return "\n" in paragraph or looks.is_headline(paragraph) or paragraph[-1].isdigit()


def _with_short_opening(paragraphs: Sequence[str], start: int, first: int, title: str) -> int:
    """Go back over lines such as "Squeak!", which were too short to tell from a title page."""
    for index in range(first - 1, max(start, first - 8) - 1, -1):
        numeral = paragraphs[index] in ("I", "I.")
        if numeral or (_is_chapter(paragraphs[index]) and paragraphs[index].count("\n") < 2):
            return index
    for index in range(first - 1, start - 1, -1):
        above = paragraphs[index]
        if _is_front(above, title) or _is_note(paragraphs, index) or looks.is_marked(above):
            break
        if not looks.words(above) or (looks.is_unpunctuated(above) and _is_label(above)):
            break
        if looks.is_speech(above) or not looks.is_headline(above) or above[-1] in "!?":
            first = index
        elif above.isupper():
            break
    return first


def _is_for_sale(paragraph: str) -> bool:
    """A story may speak of prices too, but in speech or in the past tense."""
    narrated = looks.is_speech(paragraph) or re.search(r"\b(?:said|was|had)\b", paragraph)
    return bool(_FOR_SALE.search(paragraph)) and not narrated


def _end_of_story(paragraphs: Sequence[str]) -> int:
    end = len(paragraphs)
    size, total = 0, sum(map(len, paragraphs))
    for index in range(len(paragraphs) - 1, 0, -1):
        size += len(paragraphs[index])
        if size > min(0.4 * total, 20_000):
            break
        heading = paragraphs[index].split("\n")[0]
        is_story = _reads_as_story(heading) and not _is_imprint(heading)
        if _BACK_MATTER.match(heading) and not looks.starts_small(heading) and not is_story:
            end = index
    # A catalogue with no heading of its own: all that follows the last break after the story.
    last = end - 1
    while last > 0 and (_is_for_sale(paragraphs[last]) or not _reads_as_story(paragraphs[last])):
        last -= 1
    for index in range(last + 1, end):
        if paragraphs[index].isupper() or not looks.words(paragraphs[index]):
            tail = paragraphs[index:end]
            for_sale = sum(map(_is_for_sale, tail))
            return index if for_sale > 1 or any(map(_is_imprint, tail)) else end
    return end
