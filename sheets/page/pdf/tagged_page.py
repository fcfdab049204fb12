"""One page's tags, as marked content and the structure elements that lead to it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sheets.page.boxes import Node
from sheets.page.paper import Frame
from sheets.page.pdf.objects import string
from sheets.page.structure import Tag


class _Element(NamedTuple):
    """Elements go by their places on the page, until the file gives them numbers."""

    entries: str
    parent: int | None  # or else it is the document's
    kids: list[_Kid]


class _Kid(NamedTuple):
    """The `place` of an element, or else of some marked content."""

    place: int
    is_element: bool = False


class PageObjects(NamedTuple):
    """The last of the `objects` leads back from marked content. The `top` ones are in no other."""

    objects: list[str]
    top: list[int]


class TaggedPage:
    """`codes` paints it. `draw` gives the operators for a node, and `zoom` enlarges the page."""

    def __init__(self, tags: Iterable[Tag], draw: Callable[[Node], str], zoom: float) -> None:
        self._draw, self._zoom = draw, zoom
        self._elements: list[_Element] = []
        self._owners: list[int] = []  # the element of each marked content
        # A list's items are too many for an `_Element` each: its first content, and their speech.
        self._pair_lists: dict[int, tuple[int, Iterable[str]]] = {}
        self.codes: list[str] = []
        self._top = [self._add(tag, None) for tag in tags]

    def _add(self, tag: Tag, parent: int | None) -> int:
        place, kids = len(self._elements), list[_Kid]()
        entries = _entries(tag.name, tag.language, tag.alt, tag.text) + self._attributes(tag)
        self._elements.append(_Element(entries, parent, kids))
        if tag.spoken:
            self._add_pairs(tag, place)
            return place
        for are_tags, run in groupby(tag.kids, _is_tag):
            if are_tags:
                kids += [_Kid(self._add(kid, place), True) for kid in run if isinstance(kid, Tag)]
                continue
            code = "\n".join([self._draw(kid) for kid in run if not isinstance(kid, Tag)])
            kids.append(_Kid(len(self._owners)))
            self.codes.append(f"/{tag.name}<</MCID {len(self._owners)}>>BDC {code} EMC")
            self._owners.append(place)
        return place

    def _add_pairs(self, tag: Tag, place: int) -> None:
        first, draw = len(self._owners), self._draw
        self.codes += [
            f"/LI<</MCID {number}>>BDC {draw(pair)} EMC"
            for number, pair in enumerate(tag.kids, first)
            if not isinstance(pair, Tag)
        ]
        self._owners += [place] * len(tag.kids)
        self._pair_lists[place] = first, tag.spoken

    def _attributes(self, tag: Tag) -> str:
        if tag.frame:
            return _bounds(tag.frame, self._zoom)
        if tag.numbered:
            return "/A<</O/List/ListNumbering/Decimal>>"
        scope = f"/Scope/{tag.scope}" if tag.scope else ""
        span = f"/ColSpan {tag.span}" if tag.span > 1 else ""
        return f"/A<</O/Table{scope}{span}>>" if scope or span else ""

    def objects(self, first: int, page: int, document: int) -> PageObjects:
        """Numbered from `first`. `page` and `document` are the numbers of those objects."""
        after, on_page = first + len(self._elements), f"/Pg {page} 0 R/K"
        refs = [f"{number} 0 R" for number in range(first, after)]
        owners = [refs[owner] for owner in self._owners]
        made, items = list[str](), list[str]()
        for place, (entries, parent, kids) in enumerate(self._elements):
            inside = [refs[kid.place] if kid.is_element else str(kid.place) for kid in kids]
            if place in self._pair_lists:
                start, spoken = self._pair_lists[place]
                head, number = f"<</S/LI/P {refs[place]}{on_page} ", after + len(items)
                items += [f"{head}{n}/Alt{string(alt)}>>" for n, alt in enumerate(spoken, start)]
                inside = [f"{n} 0 R" for n in range(number, after + len(items))]
                owners[start : start + len(inside)] = inside
            above = f"{document} 0 R" if parent is None else refs[parent]
            made.append(f"<<{entries}/P {above}{on_page}[{' '.join(inside)}]>>")
        top = [first + place for place in self._top]
        return PageObjects([*made, *items, f"[{' '.join(owners)}]"], top)


def _is_tag(kid: Tag | Node) -> bool:
    return type(kid) is Tag


@lru_cache(maxsize=4096)
def _entries(name: str, language: str, alt: str, text: str) -> str:
    named = (("Lang", language), ("Alt", alt), ("ActualText", text))
    return f"/S/{name}" + "".join(f"/{key}{string(value)}" for key, value in named if value)


def _bounds(box: Frame, zoom: float) -> str:
    left, bottom, right, top = (round(zoom * e) for e in (box.left, box.bottom, box.right, box.top))
    return f"/A<</O/Layout/BBox[{left} {bottom} {right} {top}]>>"
