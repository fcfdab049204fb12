"""What others put round a story: Project Gutenberg, a chatbot, or whoever made the worksheet."""

import re
from collections.abc import Sequence

from sheets.text import shapes
from sheets.text.lexicon import is_listed, mentions, opens_with
from sheets.text.lines import Line, Role, leave_out, still_in

_START = re.compile(r"\*{3} ?START OF TH\w+ PROJECT GUTENBERG|\*END\*.{0,40}SMALL PRINT")
_END = re.compile(r"[\s*]{0,99}END OF (?:TH\w+ )?PROJECT GUTENBERG", re.I)
_ITEM = re.compile(r"\W{0,2}(?:Q ?)?(?:\d\d?|[a-hA-D])[.):]\W{0,2}\s")
_BLANK = re.compile(r"_{3}|\.{6}|…{3}")
_TOP = 6  # lines
_FOOT = 120  # lines


def mark_licence(lines: Sequence[Line]) -> str | None:
    """Returns the header, or None if this is no Gutenberg file."""
    start = next((i for i, line in enumerate(lines[:1000]) if _START.match(line.text)), None)
    if start is None:  # its header may have been cut off, or be in another language
        ending = (i for i in range(1, len(lines)) if _END.match(lines[i].text))
        leave_out(lines[next(ending, len(lines)) :], Role.LICENCE)
        return None
    start += 1 if lines[start].text.endswith("*") else 2  # a long title runs on
    end = next((i for i in range(start, len(lines)) if _END.match(lines[i].text)), len(lines))
    for line in (*lines[:start], *lines[end:]):
        line.role = Role.LICENCE
    return "\n".join(line.text for line in lines[:start])


def mark_chat(lines: Sequence[Line]) -> None:
    rows = still_in(lines)
    turns = [at for at, row in enumerate(rows[:_TOP]) if is_listed("chat_turn", row.text)]
    opening = turns[-1] + 1 if len(turns) > 1 else 0
    opening += len(rows) > opening + 2 and _greets(*rows[opening : opening + 2])
    leave_out(rows[:opening], Role.CHAT)
    for place in range(max(2, len(rows) - 8), len(rows)):
        above, text = rows[place - 1], rows[place].text
        is_set_off = above.gap > 1 or is_listed("the_end", above.text)
        if _is_said_to_the_reader("chat_sign_off", text) and (opening or is_set_off):
            leave_out(rows[place:], Role.CHAT)


def mark_tasks(lines: Sequence[Line]) -> None:
    rows = still_in(lines)
    tasks = [row for row in rows[:-1][:_TOP] if is_task(row.text) or _is_a_form(row.text)]
    leave_out(tasks, Role.TASK)
    leave_out(_questions(still_in(lines), is_worksheet=bool(tasks)), Role.TASK)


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


def _questions(rows: Sequence[Line], is_worksheet: bool) -> Sequence[Line]:
    """From a heading, an instruction or a first item, if the rest is mostly things to answer."""
    texts = [row.text for row in rows[-_FOOT:]]
    asks = [shapes.last_character(text) in "?？؟" or bool(_BLANK.search(text)) for text in texts]
    items = [bool(_ITEM.match(text)) for text in texts]
    for at in range(1, len(texts) - 1):
        things = sum(map(max, asks[at:], items[at:], strict=True))
        is_first = items[at] and not any(items[:at])
        # With no other sign of a worksheet, the questions must be the very last of it.
        is_sure = (
            is_listed("questions", texts[at]) or is_task(texts[at]) or (is_first and is_worksheet)
        )
        is_likely = is_first and sum(asks[at:]) >= max(2, things / 2) and (asks[-1] or items[-1])
        has_story = at > _TOP or not all(map(shapes.is_unpunctuated, texts[:at]))
        if (is_sure or is_likely) and has_story and 2 * things >= len(texts) - at - 1:
            return rows[at - len(texts) :]
    return ()
