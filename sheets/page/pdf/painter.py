"""The one place where boxes become a PDF."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sheets.page.boxes import Box, Dice, Letters, Node, Rule, Words
from sheets.page.document import Document, require_page_limit
from sheets.page.look import Look
from sheets.page.pdf.dice_code import DiceCoder
from sheets.page.pdf.drawing_code import patch_code, rgb, rule_code
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.pdf.word_code import WordCoder
from sheets.page.type.fonts import FONT_LOCK, main_font

rl_config.useA85 = 0  # the ASCII wrapping of streams only costs time and bytes


class Pdf(NamedTuple):
    data: bytes
    pages: int


def paint(document: Document) -> Pdf:
    canvas, say = _canvas_for(document), document.look.language.plain
    painter, number = _Painter(canvas, document.look), 0
    for number, page in enumerate(document.pages, 1):
        require_page_limit(number)
        canvas.addLiteral(painter.code(document.tree(page).children))
        for title in map(say, page.bookmarks):
            canvas.bookmarkPage(f"{number} {title}")
            canvas.addOutlineEntry(title, f"{number} {title}")
        canvas.showPage()
    with FONT_LOCK:
        return Pdf(canvas.getpdfdata(), number)  # type: ignore[no-untyped-call]


def _canvas_for(document: Document) -> Canvas:
    language = document.look.language
    canvas = Canvas(
        BytesIO(),
        pagesize=(document.paper.width, document.paper.height),
        invariant=1,
        pageCompression=1,
        initialFontName=main_font(bold=True).pdf.fontName,  # type: ignore[arg-type]
        lang=language.tag,
    )
    canvas.setTitle(language.plain(document.title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("sheets")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if document.duplex else "Simplex")
    return canvas


class _Painter:
    def __init__(self, canvas: Canvas, look: Look) -> None:
        self._lettering, self._glyphs = look.lettering, GlyphCoder(canvas)
        self._words = WordCoder(look, self._glyphs)
        self._dice = DiceCoder(look.lettering, self._glyphs)

    def code(self, nodes: Iterable[Node]) -> str:
        codes = []
        for node in nodes:
            if isinstance(node, Words):
                codes.append(self._words.code(node))
            elif isinstance(node, Box):
                codes.append(self.code(node.children))
            elif isinstance(node, Letters):
                codes.append(self._letters(node))
            elif isinstance(node, Rule):
                codes.append(rule_code(node))
            elif isinstance(node, Dice):
                codes.append(self._dice.code(node))
            else:
                codes.append(patch_code(node))
        return "\n".join(codes)

    def _letters(self, leaf: Letters) -> str:
        typeset, ink = (
            self._lettering.set(leaf.text, leaf.bold, leaf.right_to_left),
            rgb(leaf.colour),
        )
        x, y, turn = leaf.x, leaf.y, ""
        if leaf.turned:
            x, y, turn = 0, 0, f"0 1 -1 0 {x:.2f} {y:.2f} cm "
        return f"q {turn}{ink} rg {self._glyphs.code(typeset, x, y, leaf.size, leaf.bold, ink)} Q"
