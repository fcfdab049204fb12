"""A page as a listener hears it: its tree of boxes, as the tags of an accessible PDF."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple, cast

from sheets.page.boxes import TEXTS_OWN, Box, Dice, Form, Gap, Lettered, Letters, Node, Role, Words
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.script.directions import without_isolates
from sheets.script.languages import UNKNOWN, base_of
from sheets.wording.marks import MARK_NAMES
from sheets.wording.messages import Wording, msg, plural, term

_PAIR = term("a pair, as a screen reader says it", "box %(boxed)s, then %(next)s")
_GAP = term("a gap to write in, as a screen reader says it", "blank")


class Tag(NamedTuple):
    """`name` is a PDF structure type. `alt` describes it, and `text` is what it spells.

    A list of pairs has `spoken`: what is said for each of its `kids`.
    """

    name: str
    kids: Sequence[Tag | Node]
    language: str = ""
    alt: str = ""
    text: str = ""
    scope: str = ""
    span: int = 1
    frame: Frame | None = None
    spoken: Sequence[str] = ()
    numbered: bool = False


class Structure:
    """One document's, since a heading's level depends on those before it.

    It is `within` a PDF in that language.
    """

    def __init__(self, look: Look, within: str) -> None:
        self._own_language = "" if look.language.tag == within else look.language.tag
        self._look, self._levels, self._artifacts = look, list[int](), list[Node]()
        self._names = {mark: look.language.plain(name) for mark, name in MARK_NAMES.items()}
        self._pair, self._roll_said = look.language.pattern(_PAIR), cache(self._faces)
        is_other = base_of(look.text_language) not in (UNKNOWN, base_of(look.language.tag))
        self._text_language = look.text_language if is_other else ""
        self._marks = frozenset(self._names)

    def of(self, contents: Sequence[Node]) -> tuple[list[Node], list[Tag]]:
        """What is only decoration, in the order of painting, and the rest in that of reading."""
        self._artifacts = []
        tags = self._blocks(contents, "")
        if self._own_language and tags:
            tags = [Tag("Sect", tags, self._own_language)]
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
                return [self._list(node.children, language)._replace(numbered=node.numbered)]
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
            return Tag("L", items, language, spoken=[self._said(_words_of(pair)) for pair in items])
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
        return type(node) is Letters and not node.right_to_left

    def _paragraph(self, name: str, nodes: Sequence[Node], language: str) -> list[Tag]:
        leaves = self._leaves(nodes)
        if all(map(self._speaks_for_itself, leaves)):
            return [Tag(name, leaves, language)] if leaves else []
        kids: list[Tag | Node] = []
        for kind, run in groupby(leaves, type):
            if kind is Words:
                kids += self._coloured([each for each in run if isinstance(each, Words)], language)
            elif kind is Letters:
                kids += self._plain([each for each in run if isinstance(each, Letters)])
            else:
                kids += [self._drawn(each) for each in run if isinstance(each, Dice | Gap)]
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

    def _plain(self, leaves: Sequence[Letters]) -> Sequence[Tag | Node]:
        """Lettering from the right is drawn backwards, so its text goes with it."""
        if any(leaf.right_to_left for leaf in leaves):
            return [Tag("Span", leaves, text=_text_of(leaves))]
        return leaves

    def _aloud(self, words: Sequence[str]) -> str:
        return " ".join([self._names.get(word, word) for word in words])

    def _said(self, pair: Sequence[str]) -> str:
        """A hall has a hundred thousand, nearly all of two words."""
        name = self._names.get
        boxed = name(pair[0], pair[0]) if len(pair) == 2 else self._aloud(pair[:-1])
        return self._pair % {"boxed": boxed, "next": name(pair[-1], pair[-1])}

    def _drawn(self, leaf: Dice | Gap) -> Tag:
        if isinstance(leaf, Gap):
            return Tag("Span", [leaf], alt=self._look.language.plain(_GAP))
        alt = self._roll_said(leaf.start if leaf.is_range else None, leaf.faces)
        return Tag("Figure", [leaf], alt=alt, frame=leaf.frame)

    def _faces(self, start: Sequence[int] | None, end: Sequence[int]) -> str:
        faces: Wording = " ".join(map(str, end))
        if start:
            faces = msg("%(low)s to %(high)s", low=" ".join(map(str, start)), high=faces)
        elif start is not None:
            faces = msg("up to %(most)s", most=faces)
        said = plural("die %(faces)s", "dice %(faces)s", len(end), faces=faces)
        return self._look.language.plain(said)


def _words_of(pair: Node) -> Sequence[str]:
    if type(pair) is Words:
        return pair.words
    rows = pair.children if isinstance(pair, Box) else ()
    return [word for row in rows for word in _words_of(row)]


def _text_of(leaves: Sequence[Letters]) -> str:
    return without_isolates("".join(leaf.text + ("" if leaf.runs_on else " ") for leaf in leaves))


def _spans(cells: Sequence[Box], centres: Sequence[float]) -> list[int]:
    """How many of the columns with those centres each cell covers."""
    spans = [max(1, sum(c.frame.left < x < c.frame.right for x in centres)) for c in cells]
    spans[spans.index(max(spans))] += len(centres) - sum(spans)
    return spans
