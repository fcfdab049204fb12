"""What a page's style sheets hide. Only plain selectors are followed: when unsure, it is shown."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from sheets.text.formats.html_parts import HIDING, descendants, is_shown_another_way

_MOST_TRIES = 500_000  # of a selector on an element
_FURTHEST = 30  # ancestors of an element, to try a selector on
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_PIECE = re.compile(r"([^{}]*+)([{}]|\Z)")
_SHOWING = re.compile(r"(?<![\w-])(?:display\s*:\s*+(?!none)|visibility\s*:\s*visible)", re.I)
_ALWAYS = re.compile(r"@media\s+(?:only\s+)?(?:screen|all)\s*|@layer\b.*", re.I)
_PLACE = re.compile(r":(?:(?:first|last|nth)-[\w-]+(?:\([^()]*+\))?|target)")
_A_PAGE = re.compile(r"(?:^|[\s_-])(?:page|slide|spread|scene|chapter)(?:\s|$)", re.I)
_NAME = re.compile(r"[.#]?[\w-]++")
_COMPOUND = rf"(?:{_NAME.pattern})++"
_PLAIN = re.compile(rf"{_COMPOUND}(?:(?:\s*+>\s*+|\s++){_COMPOUND}){{0,5}}")

# Each step's tag, .classes and #id, from the outermost, and whether it must be a child of the last.
type _Selector = tuple[tuple[frozenset[str], bool], ...]


class Rules(NamedTuple):
    hiding: set[_Selector]
    showing: set[_Selector]


def rules_of(sheet: str) -> Rules:
    """What is shown on any screen counts as shown."""
    rules = Rules(set(), set())
    for selectors, settings, is_always in _rules(sheet):
        if is_always and HIDING.search(settings):
            rules.hiding.update(_parsed(selectors))
        elif _SHOWING.search(settings):
            rules.showing.update(_parsed(_PLACE.sub("", selectors)))
    return rules


def hidden_by_styles(tree: Any, linked: Iterable[Rules] = ()) -> list[Any]:
    """The elements that the page's own sheets hide, or the `linked` ones."""
    own = (
        "".join(child.data for child in style.children)
        for style in tree.query("style")
        if _ALWAYS.fullmatch(f"@media {style.attrs.get('media') or 'all'}")
        if all(child.name == "#text" for child in style.children)
    )
    sheets = (*linked, *map(rules_of, own))
    hiding = {selector for sheet in sheets for selector in sheet.hiding}
    showing = (selector for sheet in sheets for selector in sheet.showing)
    if not hiding:
        return []
    finder = _Finder(tree)
    groups = {selector: finder.find(selector) for selector in hiding}
    named = {name for selector, found in groups.items() if found for name in selector[-1][0]}
    # A rule for all of a tag, such as "div", yields to one that hides a class.
    rivals = (s for s in showing if any(name in named or name[0] in ".#" for name in s[-1][0]))
    shown = {id(node) for selector in rivals for node in finder.find(selector)} if named else set()
    if finder.tries_left <= 0:
        return []
    return [
        node
        for group in groups.values()
        if not _take_turns(group, shown)
        for node in group
        if not (is_shown_another_way(node) or _A_PAGE.search(node.attrs.get("class") or ""))
    ]


def _take_turns(group: list[Any], shown: set[int]) -> bool:
    """One of them is on view, as when a picture book shows a page at a time."""
    return any(
        id(node) in shown or _SHOWING.search(node.attrs.get("style") or "") for node in group
    )


def _rules(sheet: str) -> Iterator[tuple[str, str, bool]]:
    """Selectors, their settings, and whether they hold on every screen."""
    opened: list[tuple[str, bool]] = []
    for text, brace in _PIECE.findall(_COMMENT.sub("", sheet)):
        if brace == "{":
            is_always = not opened or (opened[-1][1] and bool(_ALWAYS.fullmatch(opened[-1][0])))
            opened.append((text.rpartition(";")[2].strip(), is_always))
        elif brace and opened:
            selectors, is_always = opened.pop()
            yield selectors, text, is_always


def _parsed(selectors: str) -> Iterator[_Selector]:
    for selector in map(str.strip, re.sub(r"\([^()]*+\)", "()", selectors).split(",")):
        if _PLAIN.fullmatch(selector):
            steps = re.findall(rf"(>?)\s*+({_COMPOUND})", selector)
            yield tuple((frozenset(_NAME.findall(step)), bool(sign)) for sign, step in steps)


class _Finder:
    def __init__(self, tree: Any) -> None:
        self.tries_left = _MOST_TRIES
        self._names: dict[int, set[str]] = {}
        self._by_name: dict[str, list[Any]] = defaultdict(list)
        for node in descendants(tree.query_one("body") or tree.root):
            if node.name[0] not in "#!":
                self._names[id(node)] = _names(node)
                for name in self._names[id(node)]:
                    self._by_name[name].append(node)

    def find(self, selector: _Selector) -> list[Any]:
        fewest = min((self._by_name[name] for name in selector[-1][0]), key=len)
        return [node for node in fewest[: max(0, self.tries_left)] if self._fits(node, selector)]

    def _fits(self, node: Any, selector: _Selector) -> bool:
        self.tries_left -= 1
        names, is_a_child = selector[-1]
        if self.tries_left <= 0 or not names <= (self._names.get(id(node)) or _names(node)):
            return False
        above = islice(_ancestors(node), 1 if is_a_child else _FURTHEST)
        return len(selector) == 1 or any(self._fits(each, selector[:-1]) for each in above)


def _names(node: Any) -> set[str]:
    attributes = node.attrs or {}
    classes = (attributes.get("class") or "").split()
    return {node.name, f"#{attributes.get('id') or ''}", *(f".{each}" for each in classes)}


def _ancestors(node: Any) -> Iterator[Any]:
    while (node := node.parent) is not None:
        yield node
