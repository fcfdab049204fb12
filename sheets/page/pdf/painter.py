"""The one place where boxes become a PDF."""

import zlib
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from sheets.page.boxes import Box, Dice, Gap, Letters, Node, Rule, Words
from sheets.page.document import Document, Pdf, require_page_limit
from sheets.page.look import Look
from sheets.page.pdf.dice_code import DiceCoder
from sheets.page.pdf.drawing_code import gap_code, patch_code, rgb, rule_code
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.pdf.tagged_page import TaggedPage
from sheets.page.pdf.tagging import declare_tagged, with_structure
from sheets.page.pdf.word_code import WordCoder
from sheets.page.structure import Structure
from sheets.page.type.fonts import FONT_LOCK, main_font

rl_config.useA85 = 0  # the ASCII wrapping of streams only costs time and bytes


def paint(*documents: Document) -> Pdf:
    """Several make one PDF, which takes its title and its language from the last."""
    last = documents[-1]._replace(duplex=any(each.duplex for each in documents))
    canvas, tagged = _canvas_for(last), list[TaggedPage]()
    glyphs, pdf = GlyphCoder(canvas), vars(canvas)["_doc"]
    for document in documents:
        paper = document.paper
        painter = _Painter(glyphs, document.look.on(paper))
        canvas.setPageSize((paper.width * paper.zoom, paper.height * paper.zoom))
        structure = Structure(document.look, within=last.look.language.tag)
        for page in document.pages:
            require_page_limit(len(tagged) + 1)
            artifacts, tags = structure.of(page.contents)
            tagged.append(TaggedPage(tags, painter.code, paper.zoom))
            decoration = "\n".join(map(painter.code, artifacts))
            zoom = f"{paper.zoom:.4g} 0 0 {paper.zoom:.4g} 0 0 cm"
            # Some readers lose a last operator that no space follows.
            code = "\n".join([zoom, f"/Artifact BMC {decoration} EMC", *tagged[-1].codes, ""])
            tagged[-1].codes.clear()
            for title in map(document.look.language.plain, page.bookmarks):
                canvas.bookmarkPage(f"{len(tagged)} {title}")
                canvas.addOutlineEntry(title, f"{len(tagged)} {title}")
            canvas.showPage()
            pdf.Pages.pages[-1].Contents = _compressed(code)
    declare_tagged(pdf, last.look.language.plain(last.title))
    pdf.delayedFonts.append(glyphs)
    with FONT_LOCK:
        data = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return Pdf(with_structure(data, pdf, tagged), len(tagged), last.paper.name, last.duplex)


def _compressed(code: str) -> PDFStream:
    """reportlab would hold every page as it is to the end, and then take three times as long."""
    return PDFStream(
        PDFDictionary({"Filter": "/FlateDecode"}), zlib.compress(code.encode("latin-1"), 2)
    )


def _canvas_for(document: Document) -> Canvas:
    language = document.look.language
    canvas = Canvas(
        BytesIO(),
        pdfVersion=(1, 7),
        invariant=1,
        pageCompression=1,
        initialFontName=main_font(bold=True).pdf.fontName,  # type: ignore[arg-type]
        lang=language.tag,
    )
    canvas.setTitle(language.plain(document.title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("sheets")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if document.duplex else "Simplex")
    return canvas


class _Painter:
    def __init__(self, glyphs: GlyphCoder, look: Look) -> None:
        self._lettering, self._glyphs = look.lettering, glyphs
        self._words, self._dice = WordCoder(look, glyphs), DiceCoder(look.lettering, glyphs)
        self._at_origin: dict[tuple[object, ...], str] = {}

    def code(self, node: Node) -> str:
        if isinstance(node, Words):
            return self._words.code(node)
        if isinstance(node, Box):
            return "\n".join(map(self.code, node.children))
        if isinstance(node, Letters):
            return self._letters(node)
        if isinstance(node, Dice):
            return self._dice.code(node)
        if isinstance(node, Gap):
            return gap_code(node)
        return rule_code(node) if isinstance(node, Rule) else patch_code(node)

    def _letters(self, leaf: Letters) -> str:
        text, x, y, _, size, bold, colour, right_to_left, turned, runs_on = leaf
        if (key := (text, size, bold, colour, right_to_left, runs_on)) not in self._at_origin:
            typeset, ink = self._lettering.set(text, bold, right_to_left), rgb(colour)
            code = self._glyphs.code(typeset, 0, 0, size, bold, ink, not runs_on)
            self._at_origin[key] = f"{ink} rg {code}"
        turn = "0 1 -1 0" if turned else "1 0 0 1"
        return f"q {turn} {x:.2f} {y:.2f} cm {self._at_origin[key]} Q"
