"""A page as a tree: what each thing is, and where. Layout makes it and page/pdf paints it.

A `Box` holds other boxes and leaves, in reading order. Every place is on the page itself, and not
within a parent.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple, cast

from sheets.page.inks import BLACK, RULE
from sheets.page.paper import Frame
from sheets.wording.messages import Wording

SMALLEST_SIZE = 7.0  # points; nothing is shrunk below this
MIDDLE = 0.3  # of a line of lettering, in ems above its baseline
TEXTS_OWN = "und"  # as a box's language: whichever the user's text is in


class Role(Enum):
    PAGE = auto()
    GROUP = auto()
    HEADING = auto()
    PARAGRAPH = auto()
    LINE = auto()
    LIST = auto()
    ITEM = auto()
    TABLE = auto()
    ROW = auto()
    HEADER_CELL = auto()
    CELL = auto()
    FIGURE = auto()
    PAIR = auto()
    TEXT = auto()
    DECORATION = auto()


class Form(IntEnum):
    """How a word is drawn. Only those that someone searches or calls by have a shape."""

    RUNNING = auto()  # in a sentence, where a mark needs no name
    ALONE = auto()
    CUED = auto()  # followed by its shape
    BOXED = auto()  # in a box, after its shape


def _em_box(leaf: Lettered, turned: bool = False) -> Frame:
    below = (0.5 - MIDDLE) * leaf.size
    if turned:
        return Frame(leaf.x + below - leaf.size, leaf.y, leaf.size, leaf.width)
    return Frame(leaf.x, leaf.y - below, leaf.width, leaf.size)


class Letters(NamedTuple):
    """One line of plain lettering, with its baseline's left end at x, y. `turned` reads upward."""

    text: str
    x: float
    y: float
    width: float
    size: float
    bold: bool = False
    colour: str = BLACK
    right_to_left: bool = False
    turned: bool = False
    runs_on: bool = False  # into the next leaf, with no space between

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def frame(self) -> Frame:
        return _em_box(self, self.turned)


class Words(NamedTuple):
    """A row of coloured words, placed as `Letters` are: `boxed` of them, then the rest in `form`.

    Words too long for their place even in the smallest type are `shortened`.
    """

    words: Sequence[str]
    boxed: int
    x: float
    y: float
    width: float
    size: float
    form: Form = Form.ALONE
    shortened: Sequence[str] = ()
    turned: bool = False

    @property
    def role(self) -> Role:
        return Role.PAIR if 0 < self.boxed < len(self.words) else Role.TEXT

    @property
    def frame(self) -> Frame:
        return _em_box(self, self.turned)


class Dice(NamedTuple):
    """A roll of dice with so many `sides`, placed as `Letters` are. Its faces run from the left.

    A range of rolls ends at `faces`. Its `start` is left empty where the range above implies it.
    """

    faces: tuple[int, ...]
    sides: int
    x: float
    y: float
    width: float
    size: float
    is_range: bool = False
    start: tuple[int, ...] = ()
    right_to_left: bool = False

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def frame(self) -> Frame:
        return _em_box(self)


class Gap(NamedTuple):
    """A line to write on within a sentence, placed as `Letters` are."""

    x: float
    y: float
    width: float
    size: float
    colour: str = BLACK

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def frame(self) -> Frame:
        return _em_box(self)


class Rule(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    colour: str = RULE
    weight: float = 0.5
    dashed: bool = False

    @property
    def role(self) -> Role:
        return Role.DECORATION

    @property
    def frame(self) -> Frame:
        return Frame.around([Frame(self.x1, self.y1, 0, 0), Frame(self.x2, self.y2, 0, 0)])


class Patch(NamedTuple):
    """A rectangle with round `corner`s, or one of the `shape`s in shapes.py."""

    frame: Frame
    fill: str | None = None
    outline: str | None = None
    corner: float = 0
    shape: str = ""

    @property
    def role(self) -> Role:
        return Role.DECORATION


class Box(NamedTuple):
    """Without a `language` or a direction it has its parent's. A heading has a `level`,
    and a list may be `numbered`.

    A drawing has an `alt`, which a listener hears instead. Nobody hears a `DECORATION`.
    """

    role: Role
    frame: Frame
    children: Sequence[Node] = ()
    language: str | None = None
    right_to_left: bool | None = None
    level: int = 0
    alt: Wording = ""
    numbered: bool = False


Lettered = Letters | Words | Dice | Gap
type Node = Box | Lettered | Rule | Patch


def holding(role: Role, *children: Node) -> Box:
    """A box that is just large enough."""
    return Box(role, Frame.around(child.frame for child in children), children)


def disc(x: float, y: float, radius: float, fill: str) -> Patch:
    return Patch(Frame(x - radius, y - radius, 2 * radius, 2 * radius), fill, corner=radius)


def moved(box: Box, across: float, up: float) -> Box:
    return cast(Box, _moved(box, across, up)) if across or up else box


def _moved(node: Node, across: float, up: float) -> Node:
    """Every node is moved several times, and `_replace` takes five times as long as this."""
    fields: tuple[object, ...]
    if type(node) is Box:
        children = [_moved(child, across, up) for child in node.children]
        fields = node.role, node.frame.moved(across, up), children, *node[3:]
    elif type(node) is Letters:
        fields = node.text, node.x + across, node.y + up, *node[3:]
    elif type(node) is Words or type(node) is Dice:
        fields = *node[:2], node.x + across, node.y + up, *node[4:]
    elif type(node) is Gap:
        fields = node.x + across, node.y + up, *node[2:]
    elif isinstance(node, Rule):
        fields = node.x1 + across, node.y1 + up, node.x2 + across, node.y2 + up, *node[4:]
    else:
        fields = node.frame.moved(across, up), *node[1:]
    return tuple.__new__(type(node), fields)


def facing(box: Box, right_to_left: bool) -> Box:
    """`box` was laid out from the left. For the other direction, mirror it within its frame."""
    if right_to_left:
        box = box._replace(children=[_mirrored(each, box.frame.centre) for each in box.children])
    return box._replace(right_to_left=right_to_left)


def _mirrored(node: Node, axis: float) -> Node:
    if isinstance(node, Rule):
        return node._replace(x1=2 * axis - node.x1, x2=2 * axis - node.x2)
    across = 2 * (axis - node.frame.centre)
    if isinstance(node, Dice):
        return node._replace(x=node.x + across, right_to_left=True)
    # What has a direction of its own is in order already.
    if isinstance(node, Box) and node.right_to_left is None:
        children = [_mirrored(child, axis) for child in node.children]
        return node._replace(frame=node.frame.moved(across, 0), children=children)
    return _moved(node, across, 0)


def walk(box: Box) -> Iterator[Node]:
    """It and all within it, in reading order. Each box has been told its language and direction."""
    yield box
    for child in box.children:
        if not isinstance(child, Box):
            yield child
            continue
        direction = box.right_to_left if child.right_to_left is None else child.right_to_left
        language = child.language or box.language
        yield from walk(child._replace(language=language, right_to_left=direction))
