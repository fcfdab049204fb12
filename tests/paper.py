"""Reading our PDFs back with pdfplumber, which shares no code with what wrote them."""

import io
import json
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

import pdfplumber

MM = 72 / 25.4
MARK_NAMES = {".": "full stop", ",": "comma", ";": "semicolon", ":": "colon", "…": "dots"}
MARK_NAMES |= {"。": "full stop", "，": "comma", "،": "comma", "、": "list comma", "।": "full stop"}
MARK_NAMES |= {"+": "plus", "×": "times"}
DIE = "#222222"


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
    name: str = ""  # printed after a mark
    dice: int = 0  # how many it is drawn on
    end: float = 0  # of any space after it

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
    chars, names = _without_names(page.chars)
    dice, chars = _dice_on(page, chars)
    printed, gap = [], 0.05
    if by_word:
        chars, gap = [char for char in chars if char["text"].strip()], 0.6
        chars.sort(key=lambda char: (round(char["matrix"][5], 1), char["x0"]))
    for char in chars:
        baseline, last = page.height - char["matrix"][5], printed[-1] if printed else None
        if last and abs(char["x0"] - last.end) < gap and abs(baseline - last.baseline) < 0.05:
            last.text, last.end = last.text + char["text"], char["x1"]
            last.right = last.end if char["text"].strip() else last.right
        else:
            ink = hex_of(char["non_stroking_color"])
            printed.append(
                Printed(char["text"], char["x0"], char["x1"], baseline, char["size"], ink)
            )
            printed[-1].end, printed[-1].name = char["x1"], names.get(id(char), "")
    for each in printed:  # the space after a word is only for a listener
        each.text = each.text.strip()
    printed = _with_dice([each for each in printed if each.text], dice)
    shapes, lines = (
        [each for each in drawn if not _is_die(each)]
        for drawn in (page.rects + page.curves, [e for e in page.lines if e["tag"] != "Span"])
    )
    solid = [box for box in page.rects if box["stroke"] and box["fill"]]
    boxes = solid + [
        box for box in page.curves if box["stroke"] and not (box["fill"] or _is_die(box))
    ]
    for each in printed:
        for box in boxes:
            reach = box["linewidth"] / 2
            snug = box["height"] < 1.5 * each.size
            level = box["top"] - reach < each.baseline < box["bottom"] + reach
            if snug and level and box["x0"] < each.middle < box["x1"]:
                each.box = box
    return Page(page.width, page.height, printed, lines, shapes)


def _without_names(chars):
    """The other characters, and each mark's name. A name is smaller than its mark, and not bold."""
    kept, names, at = [], {}, 0
    while at < len(chars):
        kept.append(mark := chars[at])
        name = MARK_NAMES.get(mark["text"], "")
        after = chars[at + 1 : at + 1 + len(name)]
        if name and "".join(c["text"] for c in after if "Bold" not in c["fontname"]) == name:
            names[id(mark)] = name
            at += len(name)
        at += 1
    return kept, names


def _is_die(drawn):
    return drawn["stroke"] and hex_of(drawn["stroking_color"]) == DIE


def _dice_on(page, chars):
    """Each die, read from the pips or the numeral inside its outline, and the other characters."""
    drawn = list(filter(_is_die, page.rects + page.curves + page.lines))
    numerals = [char for char in chars if hex_of(char["non_stroking_color"]) == DIE]
    inner = defaultdict(list)
    for each in [*numerals, *(each for each in drawn if each["width"] < 0.1)]:
        inner[int((each["top"] + each["bottom"]) / 2)].append(each)
    dice = []
    for die in (each for each in drawn if each["width"] > 1):
        level = (e for y in range(int(die["top"]), int(die["bottom"]) + 1) for e in inner[y])
        inside = [each for each in level if die["x0"] < each["x0"] < die["x1"]]
        face = "".join(each.get("text", "") for each in inside) or str(len(inside))
        size = die["height"]
        dice.append(Printed(face, die["x0"], die["x1"], die["bottom"] - 0.22 * size, size, DIE))
        dice[-1].dice = 1
    return dice, [char for char in chars if hex_of(char["non_stroking_color"]) != DIE]


def _with_dice(printed, dice):
    """A roll, or a range of them, becomes one `Printed`, such as 1·4–2·3."""
    dashes = [each for each in printed if each.text == "–"] if dice else []
    rolls = []
    for row in Page(0, 0, dice + dashes, [], []).rows:
        for before, each in pairwise([None, *row]):
            if not before or each.left - before.right > 2:
                rolls.append(replace(each, text="", dice=1))
            joint = "·" if each.dice and rolls[-1].text[-1:].isdigit() else ""
            rolls[-1].text, rolls[-1].right = rolls[-1].text + joint + each.text, each.right
    return [each for each in printed if each not in dashes] + rolls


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
