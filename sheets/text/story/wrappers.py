"""What others put round a story: Project Gutenberg, a chatbot, or whoever made the worksheet."""

import re
from collections.abc import Sequence

from sheets.text import shapes
from sheets.text.lexicon import is_listed, mentions, opens_with
from sheets.text.lines import Line, Role, leave_out, still_in

_START = re.compile(r"\*{3} ?START OF TH\w+ PROJECT GUTENBERG|\*END\*.{0,40}SMALL PRINT")
_END = re.compile(r"[ *]{0,9}END OF (?:TH\w+ )?PROJECT GUTENBERG", re.I)
_ITEM = re.compile(r"\W{0,2}(?:Q ?)?(?:\d\d?|[a-hA-D])[.):]\W{0,2}\s")
_BLANK = re.compile(r"_{3}|\.{6}|…{3}")
_TOP, _FOOT = 6, 120  # lines


def mark_licence(lines: Sequence[Line]) -> str | None:
    """Returns the header, or None if this is no Gutenberg file."""
    start = next((i for i, line in enumerate(lines[:1000]) if _START.match(line.text)), None)
    if start is None:
        return None
    start += 1 if lines[start].text.endswith("*") else 2  # a long title runs on
    end = next((i for i in range(start, len(lines)) if _END.match(lines[i].text)), len(lines))
    for line in (*lines[:start], *lines[end:]):
        line.role = Role.LICENCE
    return "\n".join(line.text for line in lines[:start])


def mark_chat_and_tasks(lines: Sequence[Line]) -> None:
    rows = still_in(lines)
    is_chat = len(rows) > 2 and _greets(*rows[:2])
    leave_out(rows[:1] if is_chat else (), Role.CHAT)
    for place in range(max(2, len(rows) - 8), len(rows)):
        above, text = rows[place - 1], rows[place].text
        is_set_off = above.gap > 1 or is_listed("the_end", above.text)
        if _is_said_to_the_reader("chat_sign_off", text) and (is_chat or is_set_off):
            leave_out(rows[place:], Role.CHAT)
    rows = still_in(lines)
    leave_out(
        (row for row in rows[:-1][:_TOP] if is_task(row.text) or _is_a_form(row.text)), Role.TASK
    )
    leave_out(_questions(still_in(lines)), Role.TASK)


def _is_said_to_the_reader(openings: str, text: str) -> bool:
    return opens_with(openings, text) and not (
        shapes.is_speech(text) or mentions("narration", text)
    )


def _greets(first: Line, second: Line) -> bool:
    text = first.text
    if len(text) > 300 or not opens_with("chat_greeting", text) or not mentions("a_text", text):
        return False
    leads_in = text.endswith((":", "：")) or second.heading or second.text.startswith("**")
    return not shapes.is_speech(text) and bool(leads_in or first.gap > 1)


def is_task(text: str) -> bool:
    orders = _is_said_to_the_reader("task", text) and mentions("a_text", text[:70])
    is_objective = opens_with("objective", text) and (":" in text[:22] or text[:2].isupper())
    return len(text) < 300 and (orders or is_objective)


def _is_a_form(text: str) -> bool:
    return (
        bool(_BLANK.search(text)) and len(shapes.words(text)) < 8 and not shapes.ends_sentence(text)
    )


def _questions(rows: Sequence[Line]) -> Sequence[Line]:
    """From a heading, an instruction or a first item, if the rest is mostly things to answer."""
    for place in range(max(1, len(rows) - _FOOT), len(rows) - 1):
        text, rest = rows[place].text, [row.text for row in rows[place:]]
        is_announced = is_listed("questions", text) or is_task(text)
        if is_announced or (
            _ITEM.match(text) and not any(_ITEM.match(r.text) for r in rows[:place])
        ):
            asks = [shapes.last_character(t) in "?？؟" or bool(_BLANK.search(t)) for t in rest]
            items = sum(ask or bool(_ITEM.match(t)) for t, ask in zip(rest, asks, strict=True))
            enough = 1 if is_announced else max(2, items / 2)
            has_story = any(not shapes.is_unpunctuated(row.text) for row in rows[:place])
            if has_story and 2 * items >= len(rest) - 1 and (sum(asks) >= enough or is_announced):
                return rows[place:]
    return ()
