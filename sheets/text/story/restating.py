"""A mystery's whole sentences that say its title, its author or its file's name."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sheets.script.spelling import LEFT_OFF
from sheets.text import shapes
from sheets.text.lexicon import is_listed, mentions
from sheets.text.lines import Line, Role, leave_out, still_in
from sheets.text.story import credits
from sheets.text.story.finding import Finding

_MOST_MENTIONS = 3  # sentences; a name in more is a character's or a refrain, and is story
_END = 200  # characters between a paragraph and either end of its text
_SHORTEST_NAME = 3  # letters, or characters of a Chinese title
_LONGEST_HEADING = 60  # characters
_FILE_NAME_PARTS = re.compile(r" [-–—] |[ _-]by[ _-]|[(),]")
_QUOTED = re.compile(r"[«»“\"„《「]\s*([^«»“”\"„《》「」]{2,60}?)\s*[»«”\"“》」]")
_CAPITAL = re.compile(r"\b[A-ZÀ-Þ]\w")
_HAN = "\u3040-\u9fff"
_WORD = re.compile(rf"[{_HAN}]|[^\W\d_{_HAN}]+")
_ARABIC_PREFIX = "[وفبلك]?"


class _Sentence(NamedTuple):
    """`spans` are its parts of each line. `plain` is its words, between spaces."""

    spans: list[tuple[Line, tuple[int, int]]]
    text: str
    plain: str

    @property
    def is_about_the_text(self) -> bool:
        if shapes.is_speech(self.text) or mentions("narration", self.text):
            return False
        has_a_credit = mentions("about_it", self.text) or bool(re.search(r"\bby [A-Z]", self.text))
        return has_a_credit and mentions("a_work", self.text)

    def has_as_a_name(self, words: Sequence[str]) -> bool:
        capitalised = {_plainly(word) for word in shapes.words(self.text) if word[0].isupper()}
        return {words[0], words[-1]} <= capitalised or self.plain.split() == list(words)

    @property
    def is_a_label(self) -> bool:
        (line, span), *others = self.spans
        is_whole = not others and span == (0, len(line.text))
        return is_whole and shapes.is_unpunctuated(self.text) and not shapes.is_long(self.text)


def mark_talk_of_the_text(finding: Finding) -> None:
    """Whatever it quotes is taken for a title."""
    paragraphs = list(_paragraphs(still_in(finding.lines)))
    whole = " ".join(row.text for rows in paragraphs for row in rows)
    found = []
    for rows in _near_the_ends(paragraphs):
        sentences = list(_sentences(rows))
        strangers = [each for each in sentences if _names_a_stranger(each.text, whole)]
        if talk := [each for each in sentences if _introduces(each, each in strangers)]:
            found += talk + strangers
            finding.other_titles += (title for each in talk for title in _titles_in(each.text))
    _cut(found)


def _near_the_ends(paragraphs: Sequence[Sequence[Line]]) -> Iterator[Sequence[Line]]:
    edges = [0, *accumulate(sum(len(row.text) for row in rows) for rows in paragraphs)]
    for rows, (start, end) in zip(paragraphs, pairwise(edges), strict=True):
        if min(start, edges[-1] - end) < _END:
            yield rows


def _introduces(sentence: _Sentence, names_a_stranger: bool) -> bool:
    """A story may have someone read a book by the fire, so it must also name something."""
    text = sentence.text
    if shapes.is_speech(text):
        return False
    if _titles_in(text):
        return "《" in text or names_a_stranger or mentions("a_work writer", text)
    is_caseless = text.lower() == text.upper()
    if mentions("narration", text):
        return False
    if names_a_stranger:
        return mentions("a_work writer about_it", text)
    return sentence.is_about_the_text and (is_caseless or len(_CAPITAL.findall(text)) > 2)


def _titles_in(sentence: str) -> list[str]:
    """What is quoted without a stop of its own, and not after a colon or a comma, as speech is."""
    quoted = (found for found in _QUOTED.finditer(sentence) if shapes.is_unpunctuated(found[1]))
    leads_in = (",", ":", "：", "，")
    return [
        q[1]
        for q in quoted
        if "《" in q[0] or not sentence[: q.start()].rstrip().endswith(leads_in)
    ]


def _names_a_stranger(sentence: str, whole: str) -> bool:
    """By a full name, of which the story has no part."""
    pairs = (pair for pair in pairwise(shapes.words(sentence)) if " ".join(pair) in sentence)
    names = (pair for pair in pairs if credits.is_name(" ".join(pair)))
    return any(all(whole.count(word) == sentence.count(word) for word in name) for name in names)


def mark_restatements(finding: Finding) -> None:
    rows = still_in(finding.lines)
    _mark_signed_headings(rows)
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", finding.file_name)
    titles = (finding.title, *finding.other_titles, *_FILE_NAME_PARTS.split(spaced))
    people = dict.fromkeys(filter(_words, (finding.author, *finding.other_authors)))
    names = set(map(_words, titles)) - {()}
    keys = {max(words, key=len) for words in names} | {w for p in people for w in _words(p)}
    paragraphs = list(_paragraphs(still_in(finding.lines)))
    # Only those that could hold a name are cut into sentences, since a book has thousands.
    likely = (p for p in paragraphs if _has_any(keys, "\n".join(row.text for row in p)))
    sentences = [sentence for paragraph in likely for sentence in _sentences(paragraph)]
    inner = {row for paragraph in paragraphs[1:-1] for row in paragraph}
    found = [each for name in sorted(names) for each in _restating(name, sentences, inner)]
    for person in people:
        found += _naming(person, sentences, closing=paragraphs[-1] if paragraphs[1:] else ())
    _cut(found)


def _restating(
    whole_title: tuple[str, ...], sentences: Sequence[_Sentence], inner: Container[Line]
) -> list[_Sentence]:
    """One common word, or a phrase that the story keeps using, is left where it is story."""
    title = _without_an_article(whole_title)
    found = _holding(title, sentences)
    exact = _holding(whole_title, found)
    # Without its article it must be written as a name: "a very wet day" is not "The Wet Day".
    restating = [each for each in found if each in exact or each.has_as_a_name(title)]
    is_a_phrase = len(title) >= (_SHORTEST_NAME if re.match(f"[{_HAN}]", title[0]) else 2)
    within = {each.plain for each in found if each.spans[0][0] in inner}
    is_its_subject = len(found) > _MOST_MENTIONS or len(within) > 1
    if is_a_phrase and not is_its_subject:
        return restating
    is_brief = (each for each in found if len(each.plain.split()) <= len(title) + _SHORTEST_NAME)
    labels = [each for each in is_brief if each.is_a_label]
    return [each for each in found if each.is_about_the_text] + labels


def _naming(
    person: str, sentences: Sequence[_Sentence], closing: Sequence[Line]
) -> Iterator[_Sentence]:
    """A surname gives the author away. A first name may be the hero's too."""
    words = _words(person)
    if len(words) > 1:
        yield from _holding(words, sentences)
    if re.match(f"[{_HAN}]", words[0]):
        first, surname = words[1:], ""
    else:
        first, surname = words[:1], "".join(shapes.words(person)[1:][-1:])
    if len(surname) >= _SHORTEST_NAME and not surname.islower():
        written = (surname.capitalize(), surname.upper(), surname)
        found = [s for s in _holding(words[-1:], sentences) if any(w in s.text for w in written)]
        yield from found if len(found) <= _MOST_MENTIONS else ()
    found = _holding(first, sentences) if len("".join(first).encode()) >= _SHORTEST_NAME else []
    is_only_at_the_end = all(each.spans[0][0] in closing for each in found)
    yield from (each for each in found if is_only_at_the_end or each.is_about_the_text)


def _mark_signed_headings(rows: Sequence[Line]) -> None:
    """A by-line and the title over it, such as a second story has."""
    for title, line in pairwise(rows):
        is_short = max(len(title.text), len(line.text)) < _LONGEST_HEADING
        is_signed = is_short and credits.is_name(credits.byline(line.text, set_off=False))
        if is_signed and shapes.is_title_case(title.text):
            leave_out((title, line), Role.DOUBT)


def _paragraphs(rows: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Runs of lines that a sentence may be wrapped across. In verse, each line stands alone."""
    start = 0
    for end, row in enumerate(rows, 1):
        below = rows[end].text if end < len(rows) else ""
        is_half_empty = 2 * shapes.length(row.text) < shapes.length(below)
        stops = shapes.ends_sentence(row.text) or is_half_empty
        if row.gap or not below or (stops and not shapes.starts_small(below)):
            run, start = rows[start:end], end
            is_verse = not any(shapes.ends_sentence(each.text) for each in run) and not any(
                shapes.starts_small(each.text) for each in run[1:]
            )
            yield from ([each] for each in run) if is_verse else [run]


def _sentences(paragraph: Sequence[Line]) -> Iterator[_Sentence]:
    text = " ".join(row.text for row in paragraph)
    for start, end in shapes.sentences(text):
        spans, at = [], 0
        for row in paragraph:
            if start < at + len(row.text) and at < end:
                spans.append((row, (max(0, start - at), min(len(row.text), end - at))))
            at += len(row.text) + 1
        yield _Sentence(spans, text[start:end], f" {' '.join(_words(text[start:end]))} ")


def _cut(sentences: Iterable[_Sentence]) -> None:
    spans: dict[Line, set[tuple[int, int]]] = {}
    for line, span in (part for sentence in sentences for part in sentence.spans):
        spans.setdefault(line, set()).add(span)
    for line, own in spans.items():
        line.cut(sorted(own), Role.DOUBT)


def _plainly(text: str) -> str:
    """In any case, and without accents or vowel marks."""
    if text.isascii():
        return text.lower()
    return re.sub(LEFT_OFF, "", unicodedata.normalize("NFKD", text)).casefold()


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_plainly(text)))


def _without_an_article(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[1:] if len(words) > 1 and is_listed("article", words[0]) else words


def _has_any(keys: Iterable[str], text: str) -> bool:
    plain = _plainly(text)
    return any(key in plain for key in keys)


def _holding(words: Sequence[str], sentences: Iterable[_Sentence]) -> list[_Sentence]:
    pattern = re.compile(f" {_ARABIC_PREFIX}{' '.join(words)} ")
    return [sentence for sentence in sentences if pattern.search(sentence.plain)]
