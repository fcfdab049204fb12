"""Reading grids, ledgers and panels off a page that paper.py has read."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise


@dataclass
class DrawnGrid:
    counts: dict  # strokes by pair
    rows: list  # each row's label and total
    smallest_cell: float
    gates: int
    columns: list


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
        page = page.part(
            bottom=max((e["bottom"] for e in page.lines if e["height"] > 25), default=0) + 1
        )
        for band in page.bands()[1:]:
            label, *slots = (band.between(a, b) for a, b in pairwise(edges))
            if label.boxed:
                row = rows.setdefault(label.boxed, LedgerRow({}, []))
            if (dice := re.search(r"(\d) dic?e", label.prose)) and not row.dice:
                row.dice = int(dice[1])
            for slot in slots:
                spans = [each.text for each in slot.printed if each.dice]
                if "roll again" in slot.prose:
                    row.ranges += [(span, None) for span in spans]
                elif slot.words:
                    word, *numeral = (e.text for line in slot.rows for e in line if not e.dice)
                    assert word not in row.marks
                    strokes = sum(0 < line["height"] < 25 for line in slot.lines)
                    row.marks[word] = strokes or int("".join(numeral) or 0)
                    row.ranges += [(span, word) for span in spans]
    return rows


def panel_on(page):
    """What is on the page's widest tinted panel."""
    panel = max((shape for shape in page.shapes if shape["fill"]), key=lambda shape: shape["width"])
    return page.part(panel["x0"], panel["top"], panel["x1"], panel["bottom"])
