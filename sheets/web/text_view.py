"""The teacher's own text, line by line, with what was left out and what was dealt."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sheets.text.lines import Line, Role
from sheets.text.texts import Text
from sheets.wording.language import Language

_ENOUGH_TO_FIND = 4  # tokens at a passage's end

type Span = tuple[int, int]


def rows_of(
    text: Text, passages: Sequence[Sequence[str]], language: Language
) -> list[dict[str, object]]:
    """Each line that is not blank, in `parts`: [its characters, "out", "dealt" or ""]."""
    dealt = {place: span for passage in passages for place, span in _spans(text, passage)}
    return [
        {
            "number": place + 1,
            "role": line.role.name.lower(),
            "parts": list(_parts(line, dealt.get(place, (0, 0)))),
            "why": [language.say(role.reason) for role in _reasons(line)],
        }
        for place, line in enumerate(text.lines)
        if line.text
    ]


def _reasons(line: Line) -> list[Role]:
    return list(dict.fromkeys(role for _, role in line.parts() if role is not Role.STORY))


def _spans(text: Text, passage: Sequence[str]) -> Iterator[tuple[int, Span]]:
    """The lines that a passage lies on, each with the characters that it takes."""
    whole = f" {' '.join(text.tokens)} "
    if not text.lines or (at := whole.find(f" {' '.join(passage)} ")) < 0:
        return
    start = whole.count(" ", 0, at)
    end = start + len(passage)
    first, last = text.line_of[start], text.line_of[end - 1]
    for place in range(first, last + 1):
        printed = text.lines[place].printed
        left, right = 0, len(printed)
        if place == first and start and text.line_of[start - 1] == first:
            left = (_find(passage[:_ENOUGH_TO_FIND], printed) or (0, 0))[0]
        if place == last and end < len(text.tokens) and text.line_of[end] == last:
            on_it = [
                t for t, line in zip(passage, text.line_of[start:], strict=False) if line == last
            ]
            at_least = left + len("".join(on_it[:-_ENOUGH_TO_FIND]))
            right = (_find(on_it[-_ENOUGH_TO_FIND:], printed, at_least) or (0, right))[1]
        yield place, (left, right)


def _find(tokens: Sequence[str], printed: str, start: int = 0) -> Span | None:
    pattern = r"\W*?".join(re.escape(token).replace("'", "['’]") for token in tokens)
    found = re.compile(pattern, re.I).search(printed, start)
    return found.span() if found else None


def _parts(line: Line, dealt: Span) -> Iterator[tuple[str, str]]:
    printed = line.printed
    if line.role is not Role.STORY:
        yield printed, "out"
        return
    kinds = ["dealt" if dealt[0] <= at < dealt[1] else "" for at in range(len(printed))]
    for piece, _ in line.cuts:
        for found in re.finditer(re.escape(piece), printed):
            if kinds[found.start()] != "out":
                kinds[found.start() : found.end()] = ["out" for _ in piece]
                break
    at = 0
    for kind, run in groupby(kinds):
        length = len(list(run))
        yield printed[at : at + length], kind
        at += length
