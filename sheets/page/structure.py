"""A page as a listener hears it: its tree of boxes, as the tags of an accessible PDF."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from typing import NamedTuple, cast

from sheets.page.boxes import TEXTS_OWN, Box, Dice, Form, Lettered, Letters, Node, Role, Words
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.script.directions import without_isolates
from sheets.script.languages import UNKNOWN, base_of
from sheets.wording.marks import MARK_NAMES
from sheets.wording.messages import msg, plural, term

_PAIR = term("a pair, as a screen reader says it", "box %(boxed)s, then %(next)s")
_PLACEHOLDER = re.compile(r"%\(\w+\)s")
END_OF_ITEM = "\0"
_GAP = term("a gap to write in, as a screen reader says it", "blank")
_GAP_MARK = "____"
_UNDERSCORES = re.compile(f"{_GAP_MARK}+")


class Tag(NamedTuple):
    """`name` is a PDF structure type. `alt` describes it, and `text` is what it spells.

    A list of pairs has `spoken`: what is said for each of its `kids`, and then `END_OF_ITEM`.
    """

    name: str
    kids: Sequence[Tag | Node]
    language: str = ""
    alt: str = ""
    text: str = ""
    scope: str = ""
    span: int = 1
    frame: Frame | None = None
    spoken: str = ""


class Structure:
    """One document's, since a heading's level depends on those before it."""

    def __init__(self, look: Look) -> None:
        self._look, self._levels, self._artifacts = look, list[int](), list[Node]()
        self._names = {mark: look.language.plain(name) for mark, name in MARK_NAMES.items()}
        self._pair, self._roll_said = look.language.pattern(_PAIR), cache(self._faces)
        self._is_in_turn = _PLACEHOLDER.findall(self._pair) == ["%(boxed)s", "%(next)s"]
        self._pair_in_turn = _PLACEHOLDER.sub("%s", self._pair) + END_OF_ITEM
        is_other = base_of(look.text_language) not in (UNKNOWN, base_of(look.language.tag))
        self._text_language = look.text_language if is_other else ""
        self._marks = frozenset(self._names)

    def of(self, contents: Sequence[Node]) -> tuple[list[Node], list[Tag]]:
        """What is only decoration, in the order of painting, and the rest in that of reading."""
        self._artifacts = []
        tags = self._blocks(contents, "")
        return self._artifacts, tags

    def _blocks(self, nodes: Iterable[Node], language: str) -> list[Tag]:
        tags: list[Tag] = []
        for node in nodes:
            if node.role is Role.DECORATION:
                self._artifacts.append(node)
            else:
                tags += self._block(node, language)
        return tags

    def _block(self, node: Node, language: str) -> list[Tag]:
        if not isinstance(node, Box):
            return self._paragraph("P", [node], language)
        if node.language == TEXTS_OWN:
            language = self._text_language
        if node.alt:
            alt = self._look.language.plain(node.alt)
            return [Tag("Figure", node.children, alt=alt, frame=node.frame)]
        match node.role:
            case Role.GROUP:  # the commonest, so it is spared the other cases
                pass
            case Role.HEADING:
                return self._paragraph(self._heading(node.level), node.children, language)
            case Role.PARAGRAPH | Role.LINE | Role.PAIR:
                return self._paragraph("P", node.children, language)
            case Role.LIST if node.children:
                return [self._list(node.children, language)]
            case Role.TABLE:
                return self._table(node, language)
        return self._blocks(node.children, language)

    def _heading(self, level: int) -> str:
        """No level is skipped, whatever size a page's designer chose."""
        self._levels[bisect_left(self._levels, level) :] = [level]
        return f"H{len(self._levels)}"

    def _list(self, items: Sequence[Node], language: str) -> Tag:
        if isinstance(table := items[0], Box) and table.role is Role.TABLE:  # set out in columns
            parts = [e for row in table.children if isinstance(row, Box) for e in row.children]
            self._artifacts += (part for part in parts if part.role is Role.DECORATION)
            items = [part for part in parts if isinstance(part, Box) and part.children]
        if items[0].role is Role.PAIR:
            return Tag("L", items, language, spoken=self._all_said(items))
        return Tag("L", [self._item(item, language) for item in items if isinstance(item, Box)])

    def _item(self, item: Box, language: str) -> Tag:
        heard = self._heard(item.children)
        if not any(isinstance(child, Box) for child in heard):
            return Tag("LI", self._paragraph("LBody", heard, language))
        number = heard[:1] if isinstance(heard[0], Letters) else []
        body = Tag("LBody", *self._inside(heard[len(number) :], language))
        return Tag("LI", [*self._paragraph("Lbl", number, language), body])

    def _heard(self, nodes: Sequence[Node]) -> list[Node]:
        """Sets the decoration aside."""
        heard: list[Node] = []
        for node in nodes:
            (self._artifacts if node.role is Role.DECORATION else heard).append(node)
        return heard

    def _table(self, table: Box, language: str) -> list[Tag]:
        """Without a header it is only a way to line things up, and is read a row at a time."""
        rows = [row for row in table.children if isinstance(row, Box)]
        if not any(cell.role is Role.HEADER_CELL for row in rows for cell in row.children):
            return self._blocks(
                (
                    row._replace(role=Role.LINE) if isinstance(row, Box) else row
                    for row in table.children
                ),
                language,
            )
        self._heard(table.children)
        cells = cast("list[list[Box]]", [self._heard(row.children) for row in rows])
        centres = [cell.frame.centre for cell in max(cells, key=len)]
        # Among several rows, the first cell is how a listener knows which this is, bold or not.
        first_heads = sum(row[-1].role is Role.CELL for row in cells) > 1
        return [Tag("Table", [self._row(row, centres, first_heads, language) for row in cells])]

    def _row(
        self, cells: Sequence[Box], centres: Sequence[float], heads: bool, language: str
    ) -> Tag:
        """If it `heads`, the first cell is a header whatever its role."""
        scope = "Column" if cells[-1].role is Role.HEADER_CELL else "Row"
        tags = []
        for cell in cells:
            kids, spoken_in = self._inside(cell.children, language)
            alt = self._look.language.plain(cell.alt) if cell.alt else ""
            if heads or cell.role is Role.HEADER_CELL:
                tags.append(Tag("TH", kids, spoken_in, alt, "", scope))
            else:
                tags.append(Tag("TD", kids, spoken_in, alt))
            heads = False
        if len(cells) < len(centres):
            spans = _spans(cells, centres)
            tags = [tag._replace(span=span) for tag, span in zip(tags, spans, strict=True)]
        return Tag("TR", tags)

    def _inside(self, nodes: Sequence[Node], language: str) -> tuple[Sequence[Tag | Node], str]:
        """A cell's or an item's kids and language. One paragraph needs no tag of its own."""
        if len(nodes) == 1 and self._speaks_for_itself(nodes[0]):
            return nodes, language
        blocks = self._blocks(nodes, language)
        if len(blocks) == 1 and blocks[0].name == "P":
            return blocks[0].kids, blocks[0].language
        return blocks, ""

    def _speaks_for_itself(self, node: Node) -> bool:
        """Whether it is a leaf that needs no tag, as most are."""
        if type(node) is Words:
            is_foreign = self._text_language or self._look.right_to_left
            is_spelt_out = not node.shortened and self._marks.isdisjoint(node.words)
            return is_spelt_out and not (node.boxed or is_foreign)
        return type(node) is Letters and not node.right_to_left and _GAP_MARK not in node.text

    def _paragraph(self, name: str, nodes: Sequence[Node], language: str) -> list[Tag]:
        leaves = self._leaves(nodes)
        if all(map(self._speaks_for_itself, leaves)):
            return [Tag(name, leaves, language)] if leaves else []
        kids: list[Tag | Node] = []
        for kind, run in groupby(
            self._with_rolls(leaves) if Dice in map(type, leaves) else leaves, type
        ):
            if kind is Words:
                kids += self._coloured([each for each in run if isinstance(each, Words)], language)
            elif kind is Letters:
                kids += self._plain([each for each in run if isinstance(each, Letters)])
            else:
                kids += run
        return [Tag(name, kids, language)]

    def _leaves(self, nodes: Sequence[Node]) -> list[Lettered]:
        leaves: list[Lettered] = []
        for node in nodes:
            if isinstance(node, Lettered):
                leaves.append(node)
            elif isinstance(node, Box) and node.role is not Role.DECORATION:
                leaves += self._leaves(node.children)
            else:
                self._artifacts.append(node)
        return leaves

    def _coloured(self, rows: Sequence[Words], language: str) -> Iterator[Tag | Node]:
        """A pair may be several leaves: its boxes, and then a word with its shape."""
        language, start = "" if language else self._text_language, 0
        for end, row in enumerate(rows, 1):
            ends_a_pair = row.boxed < len(row.words) and rows[start].boxed
            if ends_a_pair and (row.boxed or row.form is Form.CUED):
                words = [word for each in rows[start:end] for word in each.words]
                yield Tag("Span", rows[start:end], language, alt=self._said(words))
                start = end
            elif row.boxed < len(row.words) or end == len(rows):
                yield from self._loose(rows[start:end], language)
                start = end

    def _loose(self, rows: Sequence[Words], language: str) -> Iterator[Tag | Node]:
        """A mark is named, or it is passed over in silence. The words round it stay as text, so
        that a listener can step through them."""
        for has_marks, group in groupby(rows, lambda row: any(map(self._names.get, row.words))):
            run = list(group)
            words = [word for row in run for word in row.words]
            if has_marks:
                is_ours = self._text_language and all(map(self._names.get, words))
                spoken_in = self._look.language.tag if is_ours else language
                yield Tag("Span", run, spoken_in, alt=self._aloud(words))
            elif self._look.right_to_left or any(row.shortened for row in run):
                yield Tag("Span", run, language, text=" ".join([*words, ""]))
            else:
                yield from [Tag("Span", run, language)] if language else run

    def _plain(self, leaves: Sequence[Letters]) -> Iterator[Tag | Node]:
        """Lettering from the right is drawn backwards, so its text goes with it."""
        for has_gaps, group in groupby(leaves, lambda leaf: _GAP_MARK in leaf.text):
            run = list(group)
            if has_gaps:
                gap = self._look.language.plain(_GAP)
                yield Tag("Span", run, alt=gap.join(_UNDERSCORES.split(_text_of(run))))
            elif any(leaf.right_to_left for leaf in run):
                yield Tag("Span", run, text=_text_of(run))
            else:
                yield from run

    def _aloud(self, words: Sequence[str]) -> str:
        return " ".join([self._names.get(word, word) for word in words])

    def _said(self, pair: Sequence[str]) -> str:
        return self._pair % {"boxed": self._aloud(pair[:-1]), "next": self._aloud(pair[-1:])}

    def _all_said(self, pairs: Sequence[Node]) -> str:
        """A hall has a hundred thousand, so a page of the usual kind is filled in at once."""
        rows = [pair.words if type(pair) is Words else _words_of(pair) for pair in pairs]
        words = list(chain.from_iterable(rows))
        if self._is_in_turn and len(words) == 2 * len(rows):
            return (
                self._pair_in_turn
                * len(rows)
                % tuple(map(self._names.get, words, words, strict=True))
            )
        return "".join(self._said(row) + END_OF_ITEM for row in rows)

    def _with_rolls(self, leaves: Sequence[Lettered]) -> Iterator[Tag | Lettered]:
        """A roll is a figure, and so is a range of them, since its dash would not be said."""
        at = 0
        while at < len(leaves):
            match leaves[at : at + 3]:
                case [Dice(), Letters(text="–"), Dice()]:
                    yield self._roll(leaves[at : at + 3])
                    at += 2
                case [Dice() as dice, *_]:
                    yield self._roll([dice])
                case _:
                    yield leaves[at]
            at += 1

    def _roll(self, leaves: Sequence[Lettered]) -> Tag:
        alt = self._roll_said(*[leaf.faces for leaf in leaves if isinstance(leaf, Dice)])
        return Tag("Figure", leaves, alt=alt, frame=Frame.around([each.frame for each in leaves]))

    def _faces(self, *rolls: Sequence[int]) -> str:
        low, *high = (" ".join(map(str, faces)) for faces in rolls)
        faces = msg("%(low)s to %(high)s", low=low, high=high[0]) if high else low
        said = plural("die %(faces)s", "dice %(faces)s", len(rolls[0]), faces=faces)
        return self._look.language.plain(said)


def _words_of(pair: Node) -> Sequence[str]:
    if isinstance(pair, Box):
        return [word for row in pair.children for word in _words_of(row)]
    return pair.words if isinstance(pair, Words) else ()


def _text_of(leaves: Sequence[Letters]) -> str:
    return without_isolates("".join(leaf.text + ("" if leaf.runs_on else " ") for leaf in leaves))


def _spans(cells: Sequence[Box], centres: Sequence[float]) -> list[int]:
    """How many of the columns with those centres each cell covers."""
    spans = [max(1, sum(c.frame.left < x < c.frame.right for x in centres)) for c in cells]
    spans[spans.index(max(spans))] += len(centres) - sum(spans)
    return spans
