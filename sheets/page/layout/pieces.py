"""Cutting a paragraph into pieces that each run one way, and filling lines with them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheets.page.boxes import Dice, Form, Gap, Lettered, Letters, Words
from sheets.page.dice import dice_at
from sheets.page.layout.markup import DICE, FORMS, Atom, Style
from sheets.page.layout.placing import fitted_size, words_at
from sheets.page.look import Look
from sheets.script.breaks import breaks_without_spaces, clusters
from sheets.script.directions import CLOSE, OPEN, levels_of, without_isolates

_SPACE = 0.27  # ems
_BETWEEN_COLOURED = 0.42  # ems
_HOLDS_ITS_OWN_SPACE = ("。", "！", "？")
_COLOURED = "\uffff"  # stands for a coloured word, and can be in no markup
_COLOURED_RUN = re.compile(f"{_COLOURED}(?: *{_COLOURED})*")
_AFTER_A_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")
_STAND_INS = dict.fromkeys(FORMS, _COLOURED) | dict.fromkeys(DICE, "1") | {"gap": "_"}


class Piece(NamedTuple):
    """A leaf yet to be placed, with the `space` before it. Levels are those of directions.py."""

    leaf: Lettered
    level: int
    may_begin_a_line: bool
    space: float = 0
    space_level: int = 0


def cut_up(atoms: Sequence[Atom], look: Look, right_to_left: bool) -> list[Piece]:
    text = "".join(_STAND_INS.get(each.kind, each.text) for each in atoms)
    # Coloured words side by side are a quotation, which runs as their text does.
    text = _COLOURED_RUN.sub(lambda run: f"{OPEN}{run[0]}{CLOSE}", text)
    text = text.replace(_COLOURED, "א" if look.right_to_left else "a")
    levels = levels_of(text, right_to_left)
    breaks = breaks_without_spaces(without_isolates(text))
    cuts = (
        breaks | {at for at, (a, b) in enumerate(pairwise(levels), 1) if a != b}
        if any(levels)
        else breaks
    )
    pieces: list[Piece] = []
    space_at = None
    for at, atom in _placed_and_cut(atoms, cuts):
        if atom.kind == "space":
            space_at = at
            continue
        leaf = _leaf(atom, look, levels[at])
        if space_at is None or not pieces:
            pieces.append(Piece(leaf, levels[at], at in breaks))
        else:
            space = _space_between(pieces[-1].leaf, leaf) * leaf.size
            pieces.append(Piece(leaf, levels[at], True, space, levels[space_at]))
        space_at = None
    return pieces


def _placed_and_cut(atoms: Iterable[Atom], cuts: set[int]) -> Iterator[tuple[int, Atom]]:
    """Each with its place among the paragraph's characters. A coloured word counts as one."""
    at = 0
    for atom in atoms:
        if atom.kind != "text":
            yield at, atom
            at += 1
            continue
        text = without_isolates(atom.text)
        inside = [i for i in range(1, len(text)) if at + i in cuts] if cuts else []
        for start, end in pairwise([0, *inside, len(text)] if text else []):
            yield at + start, Atom("text", text[start:end], atom.style)
        at += len(text)


def _leaf(atom: Atom, look: Look, level: int) -> Lettered:
    if atom.kind == "text":
        return _letters(atom.text, atom.style, level % 2 == 1, look)
    if atom.kind in DICE:
        written = [each for each in (atom.attributes.get("from"), atom.text) if each]
        ends = [tuple(map(int, each.split())) for each in written]
        dice = dice_at(look, ends, DICE[atom.kind], 0, 0, atom.style.size)
        return dice._replace(right_to_left=look.language.right_to_left)
    if atom.kind == "gap":
        size = atom.style.size
        return Gap(0, 0, float(atom.attributes["ems"]) * size, size, atom.style.colour)
    form = FORMS[atom.kind]
    return words_at(look, [atom.text], int(form is Form.BOXED), 0, 0, atom.style.size, form=form)


def _letters(text: str, style: Style, right_to_left: bool, look: Look) -> Letters:
    width = look.lettering.width(text, style.bold, right_to_left) * style.size
    return Letters(text, 0, 0, width, *style, right_to_left)


def _space_between(before: Lettered, after: Lettered) -> float:
    if isinstance(before, Words):
        return _BETWEEN_COLOURED if isinstance(after, Words) else _SPACE
    is_spaced = isinstance(before, Letters) and before.text.endswith(_HOLDS_ITS_OWN_SPACE)
    return 0 if is_spaced else _SPACE


def width_of(pieces: Iterable[Piece]) -> float:
    return sum(piece.space + piece.leaf.width for piece in pieces)


def fill_lines(pieces: Sequence[Piece], width: float, look: Look) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    used = 0.0
    for whole in _unbreakable(pieces):
        for group in _no_wider_than(width, whole, look):
            if not lines or used + width_of(group) > width:
                lines.append([])
                used, group[0] = 0, group[0]._replace(space=0)
            lines[-1] += group
            used += width_of(group)
    return lines


def _unbreakable(pieces: Sequence[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for piece in pieces:
        if piece.may_begin_a_line or not groups:
            groups.append([])
        groups[-1].append(piece)
    return groups


def _no_wider_than(width: float, group: list[Piece], look: Look) -> list[list[Piece]]:
    """What is too wide for any line is shrunk if it stays readable, and otherwise broken."""
    needed = width_of(group) - group[0].space
    if needed <= width:
        return [group]
    if isinstance(gap := group[0].leaf, Gap) and len(group) == 1:
        return [[group[0]._replace(leaf=gap._replace(width=width))]]
    size = group[0].leaf.size
    smaller = fitted_size(look, size, needed / size, width)
    scale = smaller / size
    if needed * scale <= width:
        shrunk = (p.leaf._replace(size=smaller, width=p.leaf.width * scale) for p in group)
        return [[piece._replace(leaf=leaf) for piece, leaf in zip(group, shrunk, strict=True)]]
    return [[bit] for piece in group for bit in _broken(piece, width, look)]


def _broken(piece: Piece, width: float, look: Look) -> Iterator[Piece]:
    leaf = piece.leaf
    if isinstance(leaf, Words):
        fitted = words_at(
            look, leaf.words, leaf.boxed, 0, 0, leaf.size, within=width, form=leaf.form
        )
        yield piece._replace(leaf=fitted)
        return
    if isinstance(leaf, Dice) and leaf.start:
        for ends in ([leaf.start], [(), leaf.faces]):
            part = dice_at(look, ends, leaf.sides, 0, 0, leaf.size)
            yield piece._replace(leaf=part._replace(right_to_left=leaf.right_to_left))
        return
    if isinstance(leaf, Dice | Gap):
        yield piece
        return
    style, taken = Style(leaf.size, leaf.bold, leaf.colour), ""

    def fits(text: str) -> bool:
        return _letters(text, style, leaf.right_to_left, look).width <= width

    parts = _AFTER_A_HYPHEN.split(leaf.text)
    for cluster in (bit for part in parts for bit in ([part] if fits(part) else clusters(part))):
        if taken and not fits(taken + cluster):
            yield piece._replace(leaf=_letters(taken, style, leaf.right_to_left, look))
            piece, taken = piece._replace(space=0), ""
        taken += cluster
    yield piece._replace(leaf=_letters(taken, style, leaf.right_to_left, look))
