"""Drawing on the pages of one PDF."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sheets.constants import limits
from sheets.options.groups import CHOOSE_A_PASSAGE
from sheets.page.paper import Frame, Paper
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.shapes import shape_code
from sheets.page.type.fonts import FONT_LOCK, main_font
from sheets.page.words import BLACK, GAP, MIDDLE, RULE, Look, rgb
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

rl_config.useA85 = 0  # the ASCII wrapping of streams only costs time and bytes

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Pdf(NamedTuple):
    data: bytes
    pages: int


def require_page_limit(pages: int) -> None:
    if pages > limits.PAGES:
        raise SheetsError(
            msg("That would be over the limit of %(most)s pages", most=limits.PAGES),
            msg("ask for less"),
            CHOOSE_A_PASSAGE,
            option="whole",
        )


class Pen:
    """One PDF being drawn. `title` goes in its metadata, so a hand-out's must name no text."""

    def __init__(self, paper: Paper, title: str, look: Look, duplex: bool = False) -> None:
        self.paper, self.look = paper, look
        self._pages = 0
        # By size: each word's operators, plain and in a box.
        self._words: dict[float, tuple[dict[str, str], dict[str, str]]] = defaultdict(
            lambda: ({}, {})
        )
        self.canvas = Canvas(
            BytesIO(),
            pagesize=(paper.width, paper.height),
            invariant=1,
            pageCompression=1,
            initialFontName=main_font(bold=True).pdf.fontName,  # type: ignore[arg-type]
        )
        self._encoder = GlyphCoder(self.canvas)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("sheets")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if duplex else "Simplex")

    def words(self, words: Sequence[str], boxed: int, x: float, y: float, size: float) -> None:
        """A row of words, the first `boxed` of them in boxes, on the baseline `y`.

        `x` is where reading starts: the right end, for a right-to-left text.
        """
        self.rows_of_words([(words, boxed, x, y, size)])

    def rows_of_words(self, rows: Iterable[tuple[Sequence[str], int, float, float, float]]) -> None:
        """Many calls of `words` at once, for pages that are full of them."""
        codes: list[str] = []
        add, current_size = codes.append, None
        for words, boxed, x, y, size in rows:
            if size != current_size:
                current_size, (plain, in_box) = size, self._words[size]
            add(f"q 1 0 0 1 {x:.1f} {y:.1f} cm")
            for word in words:
                built = in_box if boxed > 0 else plain
                add(
                    built.get(word)
                    or built.setdefault(word, self._build_word(word, boxed > 0, size))
                )
                boxed -= 1
            add(" Q\n")
        self.canvas.addLiteral("".join(codes))

    def word(
        self, word: str, x: float, y: float, size: float, boxed: bool = False, align: Align = "left"
    ) -> None:
        """One word, placed by its left end, centre or right end whichever way it reads."""
        width = self.look.width(word, boxed) * size
        left = x - width * _SHARE_BEFORE[align]
        self.words([word], int(boxed), left + width * self.look.right_to_left, y, size)

    def words_in(
        self, words: Sequence[str], boxed: int, frame: Frame, size: float, padding: float = 0
    ) -> None:
        """A row of words at the start of a frame's middle line, shrunk if it would not fit."""
        fitting = (frame.width - 2 * padding) / self.look.row_width(words, boxed)
        size = min(size, int(10 * fitting) / 10)
        start = frame.right - padding if self.look.right_to_left else frame.left + padding
        self.words(words, boxed, start, frame.bottom + frame.height / 2 - MIDDLE * size, size)

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator[None]:
        """Draw reading upward, from an origin at x, y."""
        self.canvas.addLiteral(f"q 0 1 -1 0 {x:.2f} {y:.2f} cm")
        yield
        self.canvas.addLiteral("Q")

    def _build_word(self, word: str, boxed: bool, size: float) -> str:
        """Each word is built once, and moves the origin on to where the next one starts."""
        code = self.look.code(self._encoder, word, boxed, size)
        width, gap = self.look.width(word, boxed) * size, GAP * size
        if self.look.right_to_left:
            return f" 1 0 0 1 {-width:.1f} 0 cm {code} 1 0 0 1 {-gap:.1f} 0 cm"
        return f" {code} 1 0 0 1 {width + gap:.1f} 0 cm"

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        bold: bool = False,
        colour: str = BLACK,
        align: Align = "left",
        within: float | None = None,
    ) -> None:
        """Plain lettering on one line, shrunk if it would be wider than `within`."""
        typeset = self.look.lettering.set(text, bold)
        if within is not None and typeset.width * size > within:
            size = within / typeset.width
        left, ink = x - typeset.width * size * _SHARE_BEFORE[align], rgb(colour)
        code = self._encoder.code(typeset, left, y, size, bold, ink)
        self.canvas.addLiteral(f"q {ink} rg {code} Q")

    def shape(self, shape: str, x: float, y: float, side: float, colour: str = BLACK) -> None:
        self.canvas.addLiteral(f"q {rgb(colour)} rg {shape_code(shape, x, y, side)} Q")

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        colour: str = RULE,
        weight: float = 0.5,
        dashed: bool = False,
    ) -> None:
        dash = " [4 3] 0 d" if dashed else ""
        self.canvas.addLiteral(
            f"q {rgb(colour)} RG {weight:.2f} w{dash} {x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l S Q"
        )

    def rectangle(
        self,
        frame: Frame,
        fill: str | None = None,
        outline: str | None = None,
        weight: float = 0.5,
        corner: float = 0,
    ) -> None:
        canvas, box = self.canvas, (frame.left, frame.bottom, frame.width, frame.height)
        canvas.saveState()
        canvas.addLiteral(f"{rgb(fill or BLACK)} rg {rgb(outline or BLACK)} RG {weight:.2f} w")
        if corner:
            canvas.roundRect(*box, corner, stroke=bool(outline), fill=bool(fill))
        else:
            canvas.rect(*box, stroke=bool(outline), fill=bool(fill))
        canvas.restoreState()

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.rectangle(Frame(x - radius, y - radius, 2 * radius, 2 * radius), fill, corner=radius)

    def bookmark(self, title: str) -> None:
        """List this page in the reader's outline."""
        key = f"{self.page_number} {title}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key)

    @property
    def page_number(self) -> int:
        return self._pages + 1

    def end_page(self) -> None:
        require_page_limit(self.page_number)
        self.canvas.showPage()
        self._pages += 1

    def finish(self) -> Pdf:
        with FONT_LOCK:
            return Pdf(self.canvas.getpdfdata(), self._pages)  # type: ignore[no-untyped-call]
