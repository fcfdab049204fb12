"""Web pages: every block as lines, with the article told from what stands round it."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from justhtml import JustHTML

from sheets.constants import limits
from sheets.text.document import Document
from sheets.text.formats import html_parts
from sheets.text.formats.html_blocks import (
    Block,
    Container,
    Page,
    leave_out_blocks,
    story_size,
    walk,
)
from sheets.text.formats.html_plays import cut_asides, mark_play
from sheets.text.formats.html_styles import Rules, hidden_by_styles
from sheets.text.formats.html_twins import translations
from sheets.text.formats.initials import with_initials_joined
from sheets.text.formats.plain import decode
from sheets.text.lines import Line, Role
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

# Every tag but those that need no closing.
_NESTING_TAG = re.compile(
    r"<(/?)(?!(?:[bh]r|img|input|meta|link|wbr|p|li|d[td]|t[rdh]|option)\b)[a-z]", re.I
)
_RUNNING_TEXT = 80  # characters in a block
_A_SITES_LINKS = 8  # blocks that are nothing but links
_LEAST_SHOWN = 0.1  # of a page's text


def read(upload: Upload) -> Document:
    markup = decode(upload, is_markup=True)
    tree = parse(markup)
    title = tree.query_one("title")
    named = {(each.attrs.get("name") or "").lower(): each for each in tree.query("meta")}
    author = named.get("author") or named.get("dc.creator")
    page = page_of(tree)
    if "START OF TH" not in markup:  # Project Gutenberg's marks lie outside main
        leave_out_blocks(_outside_the_article(page), Role.MENU)
    body, root = (html_parts.language_of(tree.query_one(tag)) for tag in ("body", "html"))
    leave_out_blocks(translations(page.blocks, body or root), Role.MENU)
    return Document(
        lines_of_blocks(page.blocks),
        title.to_text() if title else "",
        (author.attrs.get("content") or "") if author else "",
    )


def parse(markup: str) -> Any:
    depths = accumulate(-1 if closes else 1 for closes in _NESTING_TAG.findall(markup))
    if max(depths, default=0) > limits.NESTING:
        raise SheetsError(
            msg("The page nests its elements over the limit of %(most)s deep", most=limits.NESTING),
            msg("copy its words into a text file"),
        )
    return JustHTML(markup, sanitize=False)  # nothing of it is ever shown as markup


def lines_of(tree: Any) -> list[Line]:
    """All of it, as for a page that has no site round it."""
    return lines_of_blocks(page_of(tree).blocks)


def page_of(tree: Any, linked_styles: Iterable[Rules] = (), is_a_book: bool = False) -> Page:
    """A style sheet that hides nearly all of a web page is waiting for a script to show it."""
    page = walk(tree, is_a_book)
    if not (hidden := hidden_by_styles(tree, linked_styles)):
        return page
    seen = walk(tree, is_a_book, frozenset(map(id, hidden)))
    is_waiting = story_size(seen.blocks) < _LEAST_SHOWN * story_size(page.blocks)
    return page if is_waiting and not is_a_book else seen


def lines_of_blocks(blocks: list[Block]) -> list[Line]:
    leave_out_blocks(_links(blocks), Role.MENU)
    is_a_play = mark_play(blocks)
    lines = with_initials_joined([line for block in blocks for line in _lines(block)])
    if is_a_play:
        cut_asides(lines)
    return lines


def _links(blocks: list[Block]) -> list[Block]:
    return [b for b in blocks if not (b.unlinked or b.heading) and b.text.strip()]


def _outside_the_article(page: Page) -> list[Block]:
    blocks = page.blocks
    start, end = _article(blocks, page.containers, len(_links(blocks)) >= _A_SITES_LINKS)
    title = next((b for b in reversed(blocks[:start]) if b.heading == 1), None)
    return [block for block in blocks[:start] + blocks[end:] if block is not title]


def _lines(block: Block) -> Iterator[Line]:
    text = block.text
    if text == html_parts.EMPTY_PARAGRAPH:
        yield from (Line(""), Line(""))
    elif text.strip():
        text = " ".join(text.split()) if block.heading else re.sub(r"\n\s*\n", "\n\n", text.strip())
        yield from (Line(each, block.heading, block.role) for each in text.split("\n"))
        yield Line("")


def _article(blocks: list[Block], containers: list[Container], is_a_site: bool) -> tuple[int, int]:
    """The part that the page marks as its content, or on a site the part with the running text."""
    running = (
        b.unlinked if b.role is Role.STORY and b.unlinked > _RUNNING_TEXT else 0 for b in blocks
    )
    prose = [0, *accumulate(running)]
    text = [0, *accumulate(b.unlinked if b.role is Role.STORY else 0 for b in blocks)]
    start, end = next(((c.start, c.end) for c in containers if c.kind == "main"), (0, len(blocks)))
    inside = [c for c in containers if start <= c.start and c.end <= end]  # innermost first
    if articles := [c for c in inside if c.kind == "article"]:
        largest = max(articles, key=lambda c: text[c.end] - text[c.start])
        others = [c for c in articles if c.end <= largest.start or largest.end <= c.start]
        if text[largest.end] - text[largest.start] > 2 * sum(
            text[c.end] - text[c.start] for c in others
        ):
            return largest.start, largest.end
    all_prose = prose[end] - prose[start]
    if is_a_site and all_prose > 3 * _RUNNING_TEXT:
        for container in inside:
            if prose[container.end] - prose[container.start] >= 0.9 * all_prose:
                return container.start, container.end
    return start, end
