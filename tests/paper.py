"""Reading our PDFs back with pdfplumber, which shares no code with what wrote them."""

import io
import json
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

import pdfplumber

MM = 72 / 25.4


@dataclass
class Printed:
    """A stretch of lettering. Distances are from the page's top left; `box` is the box round it."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    ink: str
    box: dict | None = None

    @property
    def colour(self):
        """A word in a solid box is white, and has the box's colour."""
        return hex_of(self.box["stroking_color"]) if self.box else self.ink


@dataclass
class Page:
    width: float
    height: float
    printed: list[Printed]
    lines: list[dict]
    shapes: list[dict]

    @property
    def text(self):
        return " ".join(each.text for each in self.printed)

    def between(self, left, right):
        """The part of the page between two verticals."""
        return Page(
            self.width,
            self.height,
            [each for each in self.printed if left <= each.left < right],
            [each for each in self.lines if left <= each["x0"] < right],
            [each for each in self.shapes if left <= each["x0"] < right],
        )


@dataclass
class DrawnGrid:
    counts: dict  # strokes by pair
    rows: list  # each row's label and total
    smallest_cell: float
    gates: int


def hex_of(colour):
    return "#" + "".join(f"{round(255 * part):02x}" for part in (tuple(colour) * 3)[:3])


def read_pages(data, first=None):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [_read(page) for page in pdf.pages[:first]]


def text_of(data):
    return " ".join(page.text for page in read_pages(data))


def metadata_of(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return pdf.metadata


def record_of(pack):
    return json.loads(pack["teacher/deal.json"].data)


def _read(page):
    printed = []
    for char in page.chars:
        baseline, last = page.height - char["matrix"][5], printed[-1] if printed else None
        if last and abs(char["x0"] - last.right) < 0.05 and abs(baseline - last.baseline) < 0.05:
            last.text, last.right = last.text + char["text"], char["x1"]
        else:
            ink = hex_of(char["non_stroking_color"])
            printed.append(
                Printed(char["text"], char["x0"], char["x1"], baseline, char["size"], ink)
            )
    shapes = page.rects + page.curves
    solid = [box for box in page.rects if box["stroke"] and box["fill"]]
    boxes = solid + [box for box in page.curves if box["stroke"] and not box["fill"]]
    for each in printed:
        middle = (each.left + each.right) / 2
        for box in boxes:
            reach = box["linewidth"] / 2
            snug = box["height"] < 1.5 * each.size
            level = box["top"] - reach < each.baseline < box["bottom"] + reach
            if snug and level and box["x0"] < middle < box["x1"]:
                each.box = box
    return Page(page.width, page.height, printed, page.lines, shapes)


def as_pairs(printed):
    """Boxed words and the word after them, from lettering in the order it was drawn."""
    pairs, words = [], []
    for each in printed:
        if each.box or words:
            words.append(each.text)
        if words and not each.box:
            pairs.append(words)
            words = []
    return pairs


def ink_bounds(page):
    """Left, top, right and bottom of everything on the page."""
    edges = [
        (each.left, each.baseline - 0.8 * each.size, each.right, each.baseline + 0.2 * each.size)
        for each in page.printed
    ]
    for shape in page.shapes + page.lines:
        reach = shape["linewidth"] / 2 if shape["stroke"] else 0
        edges.append(
            (
                shape["x0"] - reach,
                shape["top"] - reach,
                shape["x1"] + reach,
                shape["bottom"] + reach,
            )
        )
    left, top, right, bottom = zip(*edges, strict=True)
    return min(left), min(top), max(right), max(bottom)


def assert_within_margins(page, margin=10 * MM):
    left, top, right, bottom = ink_bounds(page)
    assert min(left, top, page.width - right, page.height - bottom) >= margin


def grid_on(page):
    """The page's tally grid, found from its rules."""
    long = [line for line in page.lines if max(line["width"], line["height"]) > 60]
    xs = sorted({round(line["x0"], 1) for line in long if line["width"] < 0.1})
    top = min(line["top"] for line in long if line["width"] < 0.1)
    bottom = max(line["bottom"] for line in long if line["width"] < 0.1)
    ys = sorted(
        {round(e["top"], 1) for e in long if e["height"] < 0.1 and top - 1 < e["top"] < bottom + 1}
    )

    def cell(x, y):
        return bisect(ys, y) - 1, bisect(xs, x) - 1

    labels = defaultdict(list)
    for each in page.printed:
        labels[cell((each.left + each.right) / 2, each.baseline - 1)].append(each.text)
    short = [line for line in page.lines if max(line["width"], line["height"]) < 25]
    strokes = Counter(cell((e["x0"] + e["x1"]) / 2, (e["top"] + e["bottom"]) / 2) for e in short)
    flipped = xs[1] - xs[0] < xs[-1] - xs[-2]
    side, total = (len(xs) - 2, 0) if flipped else (0, len(xs) - 2)
    counts = {(*labels[r, side], "".join(labels[0, c])): n for (r, c), n in strokes.items()}
    rows = [(tuple(labels[r, side]), "".join(labels[r, total])) for r in range(1, len(ys) - 1)]
    smallest = min(b - a for edges in (xs, ys) for a, b in pairwise(edges))
    return DrawnGrid(counts, rows, smallest, sum(bool(e["width"] and e["height"]) for e in short))
