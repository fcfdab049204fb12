"""Where a story begins and ends among the other things that a book holds.

Running text is front matter if the book then begins afresh, with its title, its contents or its
first chapter, and if that text was brief or under a heading such as "Preface".
"""

from collections.abc import Sequence
from itertools import pairwise

from sheets.text import shapes
from sheets.text.lexicon import is_listed, mentions, opens_with
from sheets.text.lines import Line, Role, leave_out
from sheets.text.story.blocks import Block, Kind, blocks_of

_A_PARAGRAPH = 300  # characters, which may be much of a picture book
_BRIEF = 2000  # characters
_LONG = 10_000  # characters
_FRONT_SHARE = 0.3  # of a book, at most
_BACK_SHARE = 0.4  # of a book, at most


def mark_ends(rows: Sequence[Line], title: str, author: str, is_known: bool) -> None:
    """Unless it `is_known` to be a book, it must look like one before its front is searched."""
    blocks = list(blocks_of(rows, title, author))
    size = sum(len(block.text) for block in blocks)
    chapter = _first_chapter(blocks, size)
    signs = {Kind.CONTENTS, Kind.PREFACE} if chapter else {Kind.CONTENTS}
    has_front = (b.kind in signs or opens_with("imprint", b.text) for b in blocks[:30])
    is_book = is_known or (size > _LONG and any(has_front))
    start, end = _start(blocks, size, chapter) if is_book else 0, _end(blocks, size, is_book)
    leave_out((row for block in blocks[:start] for row in block.rows), Role.FRONT)
    leave_out((row for block in blocks[max(end, start + 1) :] for row in block.rows), Role.BACK)
    is_prose = is_book and shapes.is_prose([row.text for row in rows])
    for above, block in pairwise(blocks[:1] + blocks if is_prose else ()):
        if _is_a_long_heading(above, block):
            leave_out(block.rows, Role.HEADING)


def _is_a_long_heading(above: Block, block: Block) -> bool:
    """A chapter's number with its name beside or under it, or its name in capitals."""
    if len(block.rows) > 4 or len(block.text) > 250:
        return False
    if len(block.rows) == 1:
        is_short = 8 < len(block.text) < 60 and not shapes.CHAPTER.fullmatch(block.text)
        return is_short and block.number.isupper()
    opening = block.rows[0].text
    is_numbered = block.number and (len(opening) < 8 or shapes.CHAPTER.fullmatch(opening))
    is_named = shapes.is_unpunctuated(block.text) or shapes.is_headline(block.text)
    return bool((is_numbered and is_named) or (above.number and block.text.isupper()))


def _first_chapter(blocks: Sequence[Block], size: int) -> Block | None:
    """Of a book that is numbered from near its front to past its middle."""
    numbered = [block for block in blocks if len(block.rows[0].text) <= 100 and block.number]
    for one, two in pairwise(numbered):
        if is_listed("one", one.number) and two.before - one.before - len(one.text) > 500:
            is_whole = one.before < _FRONT_SHARE * size and numbered[-1].before > size / 3
            return one if is_whole else None
    return None


def _start(blocks: Sequence[Block], size: int, chapter: Block | None) -> int:
    start, first = 0, None  # where the book last began afresh, and the running text since
    under, is_preface = Kind.LABEL, False
    for at, block in enumerate(blocks):
        kind = block.kind
        if first is not None:
            passed = block.before - blocks[first].before
            if block.before > _FRONT_SHARE * size and passed > (_LONG if is_preface else _BRIEF):
                break
            if not _begins_afresh(block, chapter, is_preface, passed < _BRIEF):
                continue
            start, first = at, None
        if block is chapter:
            return at
        if kind is Kind.RUNNING:
            is_note = under is Kind.PREFACE and mentions("colophon", blocks[at - 1].text)
            if under is Kind.CHAPTER:
                return _with_short_opening(blocks, start, at)
            if is_note or _is_epigraph(blocks[at : at + 200]):
                start, under = at + 1, Kind.LABEL
            else:
                first, is_preface = (
                    at,
                    under is Kind.PREFACE and (bool(chapter) or not block.is_verse),
                )
        elif kind is Kind.CHAPTER and not (chapter and block.number):
            start, under = at if under is not Kind.CHAPTER else start, kind
        elif kind is Kind.PREFACE or (
            kind is not Kind.SHORT and not (chapter and kind is Kind.LABEL)
        ):
            under = Kind.PREFACE if kind is Kind.PREFACE else Kind.LABEL
    if first is None:
        return next((i for i in range(start, len(blocks)) if blocks[i].kind is Kind.SHORT), start)
    return _with_short_opening(blocks, start, first)


def _begins_afresh(block: Block, chapter: Block | None, is_preface: bool, is_brief: bool) -> bool:
    if block is chapter:
        return is_preface or is_brief
    if block.kind in (Kind.CREDIT, Kind.PREFACE):
        return (is_preface or is_brief) and not mentions("narration", block.text)
    is_heading = block.kind in (Kind.LABEL, Kind.CHAPTER) and block.text[-1] not in ",:"
    if block.number and not is_listed("one", block.number):  # so the first was missed
        return False
    is_prologue = block.kind is Kind.CHAPTER and not block.number
    return block.kind is Kind.CONTENTS or (
        is_preface and is_heading and (is_prologue or not chapter)
    )


def _is_epigraph(blocks: Sequence[Block]) -> bool:
    """The first is indented where the book is not."""
    first, *later = blocks
    if len(later) < 20 or len(first.text) > 600:
        return False
    return first.is_indented and 4 * sum(b.is_indented for b in later) < len(later)


def _with_short_opening(blocks: Sequence[Block], start: int, first: int) -> int:
    """Go back to the first chapter's heading, or else over what was too short to tell."""
    for at in range(first - 1, max(start, first - 8) - 1, -1):
        if is_listed("one", blocks[at].number):
            return at
    for at in range(first - 1, start - 1, -1):
        block = blocks[at]
        if block.kind is Kind.SHORT and not (at and blocks[at - 1].kind is Kind.CONTENTS):
            first = at
        elif (
            block.kind is not Kind.LABEL
            or not shapes.ends_sentence(block.text)
            or block.text.isupper()
        ):
            break
    return first


def _end(blocks: Sequence[Block], size: int, is_book: bool) -> int:
    end, sells = len(blocks), False
    for at in range(len(blocks) - 1, 0, -1):
        block, opening = blocks[at], blocks[at].rows[0]
        if block.before < (1 - _BACK_SHARE) * size and size - block.before > _A_PARAGRAPH:
            break
        if (
            len(opening.text) > 100
            or shapes.starts_small(opening.text)
            or shapes.is_speech(opening.text)
        ):
            continue
        is_near = size - block.before < _LONG
        is_heading = is_book or opening.heading or opening is not blocks[-1].rows[-1]
        # Notes may follow any chapter, so they end a book only when little is left.
        if is_heading and is_listed("afterword", opening.text) and (is_near or opening.heading):
            end = at if block.kind is not Kind.RUNNING else end
        elif (is_near and is_listed("the_end", block.text)) or (
            is_book and is_near and block.is_signed and any(map(_is_for_sale, blocks[at:]))
        ):
            end, sells = at, True
    return _before_a_catalogue(blocks[:end], sells) if is_book else end


def _is_for_sale(block: Block) -> bool:
    """A story may speak of prices too, but in speech or in the past tense."""
    is_narrated = shapes.is_speech(block.text) or mentions("narration", block.text)
    return mentions("for_sale", block.text) and not is_narrated


def _before_a_catalogue(blocks: Sequence[Block], sells: bool) -> int:
    """One with no heading of its own is all that follows the last break after the story."""
    last = len(blocks) - 1
    while last > 0 and (_is_for_sale(blocks[last]) or blocks[last].kind is not Kind.RUNNING):
        last -= 1
    for at in range(last + 1, len(blocks)):
        if blocks[-1].before - blocks[at].before > _LONG:
            continue
        is_a_break = blocks[at].text.isupper() or blocks[at - 1].rows[-1].gap > 2
        if is_a_break and blocks[at].kind is not Kind.CHAPTER:
            sells = sells or sum(map(_is_for_sale, blocks[at:])) > 1
            return at if sells and not shapes.is_speech(blocks[at].text) else len(blocks)
    return len(blocks)
