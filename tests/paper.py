"""Reading our PDFs back with pdfplumber, which shares no code with what wrote them."""

import io
import json
import re
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import inf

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

    @property
    def middle(self):
        return (self.left + self.right) / 2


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

    @property
    def rows(self):
        """The lettering line by line, each from the left. Marks sit a little off their line."""
        rows = []
        for each in sorted(self.printed, key=lambda each: each.baseline):
            last = rows[-1][-1] if rows else None
            if not last or each.baseline - last.baseline > 0.4 * min(each.size, last.size):
                rows.append([])
            rows[-1].append(each)
        return [sorted(row, key=lambda each: each.left) for row in rows]

    @property
    def words(self):
        """In reading order, whatever order they were drawn in."""
        return [word for row in self.rows for each in row for word in each.text.split()]

    @property
    def prose(self):
        return " ".join(self.words)

    @property
    def boxed(self):
        return tuple(each.text for row in self.rows for each in row if each.box)

    def says(self, pattern):
        """The match of a pattern that the page must have."""
        found = re.search(pattern, self.prose)
        assert found, f"{pattern!r} is not in {self.prose!r}"
        return found

    def find(self, phrase):
        """The word that begins a phrase, where it first appears on one line."""
        for row in self.rows:
            for at, each in enumerate(row):
                if " ".join(word.text for word in row[at:]).startswith(phrase):
                    return each
        raise AssertionError(f"{phrase!r} is not in {self.prose!r}")

    def part(self, left=-inf, top=-inf, right=inf, bottom=inf):
        def inside(drawn):
            return [e for e in drawn if left <= e["x0"] < right and top <= e["top"] < bottom]

        printed = [e for e in self.printed if left <= e.left < right and top <= e.baseline < bottom]
        return Page(self.width, self.height, printed, inside(self.lines), inside(self.shapes))

    def between(self, left, right):
        """The part of the page between two verticals."""
        return self.part(left=left, right=right)

    def section(self, first, following=None):
        """From the line with one phrase, down to but without the next line with another."""
        start = self.find(first)
        below = self.part(top=start.baseline - start.size)
        if not following:
            return below
        end = below.find(following)
        return below.part(bottom=end.baseline - end.size)

    def bands(self):
        """What lies above each horizontal rule, up to the one before."""
        ys = {round(e["top"], 1) for e in self.lines if e["height"] < 0.1 and e["width"] > 30}
        return [self.part(top=a, bottom=b) for a, b in pairwise([-inf, *sorted(ys)])]

    def verticals(self):
        """Where the vertical rules are. A tally mark is too short to be one."""
        return sorted(
            {round(e["x0"], 1) for e in self.lines if e["width"] < 0.1 and e["height"] > 25}
        )

    def table(self, *headings):
        """The cells under left-aligned headings, for each ruled row from there to the last."""
        head, *rows = self.section(headings[0]).bands()
        edges = [head.find(heading).left - 2 for heading in headings]
        return [[row.between(a, b) for a, b in pairwise([*edges, inf])] for row in rows]


@dataclass
class DrawnGrid:
    counts: dict  # strokes by pair
    rows: list  # each row's label and total
    smallest_cell: float
    gates: int
    columns: list


def hex_of(colour):
    return "#" + "".join(f"{round(255 * part):02x}" for part in (tuple(colour) * 3)[:3])


def read_pages(data, first=None):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [_read(page) for page in pdf.pages[:first]]


def read_words(data, *places):
    """All the pages, or those at `places`, with a `Printed` for each word however it was drawn."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        chosen = [pdf.pages[place] for place in places] or pdf.pages
        return [_read(page, by_word=True) for page in chosen]


def text_of(data):
    return " ".join(page.text for page in read_pages(data))


def metadata_of(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return pdf.metadata


def record_of(pack):
    return json.loads(pack["teacher/deal.json"].data)


def _read(page, by_word=False):
    printed, chars, gap = [], page.chars, 0.05
    if by_word:
        chars, gap = [char for char in chars if char["text"].strip()], 0.6
        chars.sort(key=lambda char: (round(char["matrix"][5], 1), char["x0"]))
    for char in chars:
        baseline, last = page.height - char["matrix"][5], printed[-1] if printed else None
        if last and abs(char["x0"] - last.right) < gap and abs(baseline - last.baseline) < 0.05:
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
        for box in boxes:
            reach = box["linewidth"] / 2
            snug = box["height"] < 1.5 * each.size
            level = box["top"] - reach < each.baseline < box["bottom"] + reach
            if snug and level and box["x0"] < each.middle < box["x1"]:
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
    flipped = xs[1] - xs[0] < xs[-1] - xs[-2]
    for each in page.printed:
        labels[cell(each.middle, each.baseline - 1)].append(each)
    for (row, _), label in labels.items():  # a column's label reads upward
        label.sort(key=lambda e: (-e.left if flipped else e.left) if row else -e.baseline)
        label[:] = [each.text for each in label]
    short = [line for line in page.lines if max(line["width"], line["height"]) < 25]
    strokes = Counter(cell((e["x0"] + e["x1"]) / 2, (e["top"] + e["bottom"]) / 2) for e in short)
    side, total = (len(xs) - 2, 0) if flipped else (0, len(xs) - 2)
    counts = {(*labels[r, side], "".join(labels[0, c])): n for (r, c), n in strokes.items()}
    rows = [(tuple(labels[r, side]), "".join(labels[r, total])) for r in range(1, len(ys) - 1)]
    smallest = min(b - a for edges in (xs, ys) for a, b in pairwise(edges))
    gates = sum(bool(e["width"] and e["height"]) for e in short)
    columns = ["".join(labels[0, c]) for c in range(1, len(xs) - 2)]
    return DrawnGrid(counts, rows, smallest, gates, columns[::-1] if flipped else columns)


@dataclass
class LedgerRow:
    marks: dict  # by next word
    ranges: list  # of rolls, each with its word, as `rolling.chances` takes them
    dice: int = 0


def ledger_rows(pages):
    """Each row of a ledger, by its boxed words. A row may run on over lines and pages."""
    rows = {}
    for page in pages:
        edges = page.verticals()
        for band in page.bands()[1:]:
            label, *slots = (band.between(a, b) for a, b in pairwise(edges))
            if label.boxed:
                row = rows.setdefault(label.boxed, LedgerRow({}, []))
            if (dice := re.search(r"(\d) dic?e", label.prose)) and not row.dice:
                row.dice = int(dice[1])
                row.ranges += [(span, None) for span in re.findall(r"again on (\S+)", label.prose)]
            for slot, (left, right) in zip(slots, pairwise(edges[1:]), strict=True):
                if slot.words:
                    (word,), *_ = slot.rows
                    assert word.text not in row.marks
                    under, middle = slot.part(top=word.baseline + 5), (left + right) / 2
                    strokes = sum(0 < line["height"] < 25 for line in slot.lines)
                    row.marks[word.text] = strokes or int(under.part(right=middle).prose or 0)
                    row.ranges += [(span, word.text) for span in under.part(left=middle).words]
    return rows


def panel_on(page):
    """What is on the page's widest tinted panel."""
    panel = max((shape for shape in page.shapes if shape["fill"]), key=lambda shape: shape["width"])
    return page.part(panel["x0"], panel["top"], panel["x1"], panel["bottom"])
