"""Reading pages as trees of boxes, with no PDF in between."""

from itertools import combinations
from typing import NamedTuple

from sheets.api.building import unpainted
from sheets.page.boxes import SMALLEST_SIZE, Box, Dice, Letters, Role, Words, walk
from sheets.page.document import Document
from sheets.script.directions import without_isolates

_SLACK = 0.6  # points


class Laid(NamedTuple):
    document: object
    pages: list  # of trees


def laid_out(command, sources=(), **options):
    """The pack, and each of its PDFs by path."""
    pack = unpainted(command, sources, **options)
    documents = {f.path: f.content for f in pack.files if isinstance(f.content, Document)}
    return pack, {path: Laid(d, list(map(d.tree, d.pages[:]))) for path, d in documents.items()}


def having(role, box):
    return [node for node in walk(box) if node.role is role]


def lettering(box):
    return [node for node in walk(box) if isinstance(node, Letters | Words | Dice)]


def text_of(leaf):
    if isinstance(leaf, Dice):
        ends = (leaf.start, leaf.faces) if leaf.is_range else (leaf.faces,)
        return "–".join("·".join(map(str, faces)) for faces in ends)
    return without_isolates(leaf.text) if isinstance(leaf, Letters) else " ".join(leaf.words)


def from_the_left(box):
    return [text_of(leaf) for leaf in sorted(lettering(box), key=lambda leaf: leaf.x)]


def is_within(inner, outer):
    return (
        outer.left - _SLACK <= inner.left
        and inner.right <= outer.right + _SLACK
        and outer.bottom - _SLACK <= inner.bottom
        and inner.top <= outer.top + _SLACK
    )


def _overlap(a, b):
    across = min(a.right, b.right) - max(a.left, b.left)
    return across > _SLACK and min(a.top, b.top) - max(a.bottom, b.bottom) > _SLACK


def faults_of(page, margins):
    """Lettering that is too small, off the page, outside its box, or on other lettering."""
    leaves = lettering(page)
    faults = [f"tiny: {text_of(leaf)}" for leaf in leaves if leaf.size < SMALLEST_SIZE]
    faults += [f"off the page: {text_of(e)}" for e in leaves if not is_within(e.frame, margins)]
    for box in (
        node for node in walk(page) if isinstance(node, Box) and node.role is not Role.PAGE
    ):
        outside = (leaf for leaf in lettering(box) if not is_within(leaf.frame, box.frame))
        faults += [f"outside its {box.role.name}: {text_of(leaf)}" for leaf in outside]
    framed = [(leaf.frame, leaf) for leaf in leaves]
    for (one, a), (other, b) in combinations(framed, 2):
        if one.bottom < other.top and other.bottom < one.top and _overlap(one, other):
            faults.append(f"overlap: {text_of(a)} and {text_of(b)}")
    return faults
