"""Web pages: every block as lines, with the article told from what stands round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from justhtml import JustHTML

from sheets.constants import limits
from sheets.text.document import Document
from sheets.text.formats import html_parts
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


def read(upload: Upload) -> Document:
    markup = decode(upload, is_markup=True)
    page = parse(markup)
    title = page.query_one("title")
    named = {(each.attrs.get("name") or "").lower(): each for each in page.query("meta")}
    author = named.get("author") or named.get("dc.creator")
    return Document(
        lines_of(page, whole="START OF TH" in markup),  # Project Gutenberg's marks lie outside main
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


@dataclass(slots=True)
class _Block:
    heading: int
    role: Role
    parts: list[str] = field(default_factory=list)
    unlinked: int = 0  # characters

    @property
    def text(self) -> str:
        return "".join(self.parts)


class _Within(NamedTuple):
    """What an element passes down."""

    heading: int = 0
    role: Role = Role.STORY
    link: bool = False
    preformatted: bool = False


class _Container(NamedTuple):
    kind: str  # "main", "article" or "other"
    start: int
    end: int  # of its blocks


def lines_of(page: Any, whole: bool = True) -> list[Line]:
    """Unless `whole`, what lies outside the page's article is left out."""
    blocks, containers = _walk(page.query_one("body") or page.root)
    links = [b for b in blocks if not (b.unlinked or b.heading) and b.text.strip()]
    outside = []
    if not whole:
        start, end = _article(blocks, containers, is_a_site=len(links) >= _A_SITES_LINKS)
        title = next((b for b in reversed(blocks[:start]) if b.heading == 1), None)
        outside = [block for block in blocks[:start] + blocks[end:] if block is not title]
    for block in (*links, *outside):
        if block.role is Role.STORY:
            block.role = Role.MENU
    return with_initials_joined([line for block in blocks for line in _lines(block)])


def _lines(block: _Block) -> Iterator[Line]:
    text = block.text
    if text == html_parts.EMPTY_PARAGRAPH:
        yield from (Line(""), Line(""))
    elif text.strip():
        text = " ".join(text.split()) if block.heading else re.sub(r"\n\s*\n", "\n\n", text.strip())
        yield from (Line(each, block.heading, block.role) for each in text.split("\n"))
        yield Line("")


def _walk(root: Any) -> tuple[list[_Block], list[_Container]]:
    """Not by recursion, since pages can nest deeply."""
    blocks, containers = [_Block(0, Role.STORY)], []
    # An entry with a place closes the element whose blocks began there.
    waiting: list[tuple[Any, _Within, int | None]] = [(root, _Within(), None)]
    while waiting:
        node, within, opened_at = waiting.pop()
        if opened_at is not None:
            if kind := html_parts.container_kind(node):
                containers.append(_Container(kind, opened_at, len(blocks)))
            blocks.append(_Block(within.heading, within.role))
        elif node.name == "#text":
            text = node.data if within.preformatted else re.sub(r"[ \t\r\n]+", " ", node.data)
            blocks[-1].parts.append(text)
            blocks[-1].unlinked += 0 if within.link else len(text.strip(" \u00a0|·•>»/,[]"))
        elif (stand_in := html_parts.stand_in_for(node)) is not None:
            if stand_in == html_parts.EMPTY_PARAGRAPH:
                blocks += [_Block(0, within.role, [stand_in]), _Block(within.heading, within.role)]
            else:
                blocks[-1].parts.append(stand_in)
                blocks[-1].unlinked += len(stand_in.strip())
        else:
            inner = _within(node, within)
            if html_parts.is_block(node) or inner.role is not within.role:
                waiting.append((node, within, len(blocks)))
                blocks.append(_Block(inner.heading, inner.role))
            waiting += [(child, inner, None) for child in reversed(node.children or ())]
    return blocks, containers


def _within(node: Any, outer: _Within) -> _Within:
    heading = int(node.name[1]) if re.fullmatch("h[1-6]", node.name) else outer.heading
    role = html_parts.role_of(node) if outer.role is Role.STORY else outer.role
    is_link = node.name == "a" and "href" in node.attrs
    return _Within(heading, role, outer.link or is_link, outer.preformatted or node.name == "pre")


def _article(
    blocks: list[_Block], containers: list[_Container], is_a_site: bool
) -> tuple[int, int]:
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
