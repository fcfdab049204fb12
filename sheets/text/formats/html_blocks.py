"""A page's tree as a row of blocks, each with what its markup says about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sheets.text.formats import html_parts
from sheets.text.lines import Role, has_words

_LONGEST_LICENCE = 500  # characters in a block that links to one


@dataclass(slots=True)
class Block:
    heading: int = 0
    role: Role = Role.STORY
    language: str = ""
    is_indented: bool = False
    parts: list[str] = field(default_factory=list)
    unlinked: int = 0  # characters
    faces: frozenset[str] | None = None  # "bold" or "italic", if all its words are; None if none
    links_to_a_licence: bool = False

    @property
    def text(self) -> str:
        return "".join(self.parts)

    @property
    def is_story(self) -> bool:
        return self.role is Role.STORY and self.unlinked > 0 and not self.heading


class Container(NamedTuple):
    kind: str  # "main", "article" or "other"
    start: int
    end: int  # of its blocks


class Page(NamedTuple):
    blocks: list[Block]
    containers: list[Container]
    anchors: dict[str, int]  # the first block that begins at or after each id


class _Within(NamedTuple):
    """What an element passes down."""

    heading: int = 0
    role: Role = Role.STORY
    language: str = ""
    indented: bool = False
    link: bool = False
    preformatted: bool = False
    faces: frozenset[str] = frozenset()
    in_a_work: bool = False  # a book or an article, as against the site round one

    def block(self) -> Block:
        return Block(self.heading, self.role, self.language, self.indented)


def story_size(blocks: Iterable[Block]) -> int:
    """In characters."""
    return sum(block.unlinked for block in blocks if block.is_story)


def leave_out_blocks(blocks: Iterable[Block], role: Role) -> None:
    """A block that is already out keeps its first reason."""
    for block in blocks:
        if block.role is Role.STORY:
            block.role = role


def walk(tree: Any, is_a_book: bool = False, hidden: frozenset[int] = frozenset()) -> Page:
    """Not by recursion, since pages can nest deeply.

    `hidden` has the id() of each element that a style sheet hides. A script may show such a block,
    so it is listed as a panel, and can be brought back.
    """
    blocks, containers, anchors = page = Page([Block()], [], {})
    root = tree.query_one("body") or tree.root
    # An entry with a place closes the element whose blocks began there.
    waiting: list[tuple[Any, _Within, int | None]] = [(root, _Within(in_a_work=is_a_book), None)]
    while waiting:
        node, within, opened_at = waiting.pop()
        if opened_at is not None:
            if kind := html_parts.container_kind(node):
                containers.append(Container(kind, opened_at, len(blocks)))
            blocks.append(within.block())
            continue
        if node.name == "#text":
            _add_text(blocks[-1], node.data, within)
            continue
        is_begun = blocks[-1].faces is not None
        if anchor := html_parts.anchor_of(node):
            anchors.setdefault(anchor, len(blocks) if is_begun else len(blocks) - 1)
        if id(node) in hidden and not html_parts.is_block(node):
            continue
        if (stand_in := html_parts.stand_in_for(node)) == html_parts.EMPTY_PARAGRAPH:
            blocks += [Block(0, within.role, parts=[stand_in]), within.block()]
        elif stand_in is not None:
            blocks[-1].parts.append(stand_in)
            blocks[-1].unlinked += len(stand_in.strip())
        else:
            inner = _within(node, within)
            following = waiting[-1][0] if waiting else None
            if id(node) in hidden:
                inner = inner._replace(role=Role.MENU)
            elif inner.role is Role.SPEAKER and _is_in_a_sentence(node, blocks[-1], following):
                inner = inner._replace(role=within.role)
            if html_parts.is_block(node) or inner.role is not within.role:
                waiting.append((node, within, len(blocks)))
                blocks.append(inner.block())
            blocks[-1].links_to_a_licence |= html_parts.links_to_a_licence(node)
            waiting += [(child, inner, None) for child in reversed(node.children or ())]
    licences = (b for b in blocks if b.links_to_a_licence and len(b.text) < _LONGEST_LICENCE)
    leave_out_blocks(licences, Role.CREDIT)
    return page


def _add_text(block: Block, text: str, within: _Within) -> None:
    text = text if within.preformatted else re.sub(r"[ \t\r\n]+", " ", text)
    block.parts.append(text)
    block.unlinked += 0 if within.link else len(text.strip(" \u00a0|·•>»/,[]"))
    if has_words(text):
        block.faces = within.faces if block.faces is None else block.faces & within.faces


def _is_in_a_sentence(name: Any, block: Block, following: Any | None) -> bool:
    """A character's name is marked in the same way where it is only mentioned."""
    if html_parts.is_block(name):
        return False
    after = following.data.lstrip() if following and following.name == "#text" else ""
    runs_on = after[:1].islower() or after.startswith((",", "'s", "’s"))
    if runs_on and not html_parts.opening_of(name).endswith((":", "：")):
        return True
    last = next((part for part in reversed(block.parts) if part.strip(" ")), "\n")
    return block.faces is not None and not last.endswith("\n")


def _within(node: Any, outer: _Within) -> _Within:
    role = outer.role
    if role is Role.STORY or (role is Role.FRONT and html_parts.is_the_work_itself(node)):
        role = html_parts.role_of(node, outer.in_a_work)
    face = html_parts.FACES.get(node.name)
    return _Within(
        int(node.name[1]) if re.fullmatch("h[1-6]", node.name) else outer.heading,
        role,
        # Word gives a language to any few words, by whatever keyboard they were typed on.
        (html_parts.is_block(node) and html_parts.language_of(node)) or outer.language,
        outer.indented or node.name in ("blockquote", "dd"),
        outer.link or (node.name == "a" and "href" in node.attrs),
        outer.preformatted or node.name == "pre",
        outer.faces | {face} if face else outer.faces,
        outer.in_a_work or node.name in ("article", "section", "blockquote"),
    )
