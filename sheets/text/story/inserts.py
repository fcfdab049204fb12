"""What was put into a text by other hands: pictures, notes, readings, addresses and numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sheets.text import shapes
from sheets.text.lexicon import any_of, is_listed, mentions
from sheets.text.lines import Line, Role, cut_out, leave_out, still_in
from sheets.text.tokens import MAY_HOLD_NOT_WORDS, NOT_WORDS

_REST = r"(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,3000}+\]"
_BRACKETED = {
    Role.PICTURE: rf"\[(?:illustration{_REST}|{any_of('picture')}\.? ?\d*(?:\]|[:.]{_REST}))",
    Role.NOTE: rf"\[(?!note\b[^:]){any_of('note')}{_REST}",
    Role.PAGE: rf"\[{any_of('page')}\.? ?[\divxlc]+\]",
}
_RAISED = "[⁰¹²³⁴-⁹]{1,3}"
_CALL = re.compile(r"\[(?<=[^\s\[]\[)[^\[\]\n]{1,40}\](?:: ?\d+[\d–-]*(?=\s))?(?!\w)")
_NOTE = re.compile(rf"\[\w{{1,3}}\](?= )|\[\*\]|{_RAISED}(?= )")
_KANA_OR_PINYIN = "[\u3041-\u30ff]+|[a-zü ]*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ][a-zü\u00e0-\u01dc ]*"
_READING = re.compile(
    f"[《(（](?<=[\u3005-\u9fff].)(?:{_KANA_OR_PINYIN})[》)）]|［＃[^］]*］|｜(?=.{{1,12}}《)"
)
_MARGIN = re.compile(r"^\(?(\d{1,4})\)?(\s+)(?=\D)"), re.compile(r"(?<=\D)(\s+)\(?(\d{1,4})\)?$")
_LIST_NUMBER = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")


def mark_brackets(lines: Sequence[Line]) -> None:
    if not any("[" in line.text for line in lines):
        return
    for role, pattern in _BRACKETED.items():
        cut_out(lines, re.compile(pattern, re.I), role)
    for line in lines:  # a chapter may open inside its picture's brackets
        if line.role is Role.PICTURE and shapes.CHAPTER.fullmatch(line.text[:40].rstrip("]")):
            line.role, line.text = Role.STORY, line.text.rstrip("]")


def mark_addresses(lines: Sequence[Line]) -> None:
    likely = [line for line in lines if MAY_HOLD_NOT_WORDS.search(line.text)]
    cut_out(likely, NOT_WORDS, Role.ADDRESS)


def mark_readings(lines: Sequence[Line]) -> None:
    if not all(line.text.isascii() for line in lines):
        cut_out(lines, _READING, Role.READING)


def mark_links(lines: Sequence[Line]) -> None:
    """To other articles, or to larger pictures."""
    rows = still_in(lines)
    labelled = (row for row in rows if ":" in row.text)
    leave_out((r for r in labelled if is_listed("see_also", r.text.partition(":")[0])), Role.NOTE)
    repeats = Counter(row.text for row in rows if len(row.text) < 40)
    often = (text for text, count in repeats.items() if count > 2)
    links = {text for text in often if shapes.is_unpunctuated(text) and mentions("picture", text)}
    leave_out((row for row in rows if row.text in links), Role.PICTURE)


def mark_notes(lines: Sequence[Line]) -> None:
    """A bracket stuck to a word is a call. A paragraph that begins with the same is its note."""
    whole = "\n".join(line.dealt for line in lines)
    calls = set(_CALL.findall(whole))
    if re.search(f"^{_RAISED} ", whole, re.M):
        raised = re.compile(f"(?<=[^\\s⁰¹²³⁴-⁹]){_RAISED}")
        calls.update(raised.findall(whole))
        cut_out(lines, raised, Role.NOTE)
    if not calls:
        return
    cut_out(lines, _CALL, Role.NOTE)
    runs_on = False
    for row in still_in(lines):
        if runs_on or ((found := _NOTE.match(row.text)) and found[0] in calls):
            row.role, runs_on = Role.NOTE, not row.gap and len(row.text) < 100
        elif any(is_listed("edit", piece) for piece, _ in row.cuts) and not shapes.is_long(
            row.text
        ):
            row.heading = row.heading or 2


def mark_margin_numbers(lines: Sequence[Line]) -> None:
    """Numbers that keep count of the lines, at either edge."""
    rows = still_in(lines)
    for pattern in _MARGIN:
        edged = (
            i
            for i, row in enumerate(rows)
            if row.text.strip("()")[:1].isdigit() or row.text.strip(")")[-1:].isdigit()
        )
        found = [(i, match) for i in edged if (match := pattern.search(rows[i].text))]
        counted = {i: int(match[0].strip().strip("()")) for i, match in found}
        fives = [(i, n) for i, n in counted.items() if n % 5 == 0 or n == 1]
        numbering = {
            place
            for (i, m), (j, n) in pairwise(fives)
            if 0 < n - m <= 20 and abs((n - m) - (j - i)) <= (n - m) // 5
            for place in (i, j)
        }
        if len(numbering) < max(0.6 * len(counted), len(rows) / 40):  # mere chance
            numbering = set()
        for i, match in found:
            # With no other to go by, or on every line, only a wide gap tells it from "5 hens".
            keeps_count = counted[i] - 1 == counted.get(i - 1) or counted[i] + 1 == counted.get(
                i + 1
            )
            is_apart = "\t" in match[0] or "  " in match[0]
            if i in numbering or (is_apart and (keeps_count or 0 <= i + 1 - counted[i] <= 3)):
                rows[i].cut([match.span()], Role.NUMBER)


def mark_list_numbers(lines: Sequence[Line]) -> None:
    """A word processor or a web page draws a list's numbers itself, so typed ones go too."""
    items = [(row, found) for row in still_in(lines) if (found := _LIST_NUMBER.match(row.text))]
    in_turn = (pair for pair in pairwise(items) if int(pair[0][1][1]) + 1 == int(pair[1][1][1]))
    for row, found in dict(item for pair in in_turn for item in pair).items():
        row.cut([found.span()], Role.NUMBER)
