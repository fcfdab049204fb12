"""The PDF operators for everything but lettering."""

from functools import cache, lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

from sheets.page.boxes import Gap, Patch, Rule
from sheets.page.inks import BLACK
from sheets.page.shapes import shape_points

_UNDERLINE = 0.05  # ems thick
_UNDERLINE_DEPTH = 0.12  # ems


@cache
def rgb(colour: str) -> str:
    """A "#rrggbb" colour as PDF operands."""
    return " ".join(f"{part / 255:.3g}".replace("0.", ".") for part in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=1024)  # most are in the same place on every page
def rule_code(rule: Rule) -> str:
    x1, y1, x2, y2, colour, weight, dashed = rule
    dash = " [4 3] 0 d" if dashed else ""
    return f"q {rgb(colour)} RG {weight:.2f} w{dash} {x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l S Q"


def gap_code(gap: Gap) -> str:
    y = gap.y - _UNDERLINE_DEPTH * gap.size
    return rule_code(Rule(gap.x, y, gap.x + gap.width, y, gap.colour, _UNDERLINE * gap.size))


def patch_code(patch: Patch) -> str:
    frame, fill, outline, corner, shape = patch
    inks = f"{rgb(fill or BLACK)} rg {rgb(outline or BLACK)} RG .5 w"
    if shape:
        return f"q {inks} {shape_code(shape, frame.left, frame.bottom, frame.width)} Q"
    path = PDFPathObject()
    if corner:
        path.roundRect(*frame, corner)
    else:
        path.rect(*frame)
    operator = "B" if fill and outline else "f" if fill else "S"
    return f"q {inks} {path.getCode()} {operator} Q"


def shape_code(shape: str, x: float, y: float, side: float) -> str:
    """Fills the shape in the current colour, with its bottom left at x, y."""
    scale = f"{side / 100:.3f}".lstrip("0")
    return f"q {scale} 0 0 {scale} {x:.1f} {y:.1f} cm {_outline(shape)} f Q"


@cache
def _outline(shape: str) -> str:
    start, *edges = shape_points(shape)
    path = PDFPathObject()
    path.moveTo(*start)
    for edge in edges:
        if len(edge) == 2:
            path.lineTo(*edge)
        else:
            path.curveTo(*edge)
    return path.getCode().removeprefix("n ")
