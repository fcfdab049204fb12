"""The toy's worksheet, worked from the pupil's copy and compared with the key."""

import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from math import dist
from types import SimpleNamespace

import pytest
from paper import hex_of, read_words

import sheets

TOYS = {
    "as delivered": {},
    "varied": {
        "sentence": "you speak the truth",
        "sharpness": 5,
        "correction": "0.6 -0.2 -0.3",
        "right_answer": "badly",
        "step_size": 1.5,
        "set": ["French:language=1.4", "the:speaking=-0.2"],
    },
    "short guess": {"correction": "-0.3 0.4 0"},
}
every_toy = pytest.mark.parametrize("name", ["as delivered", "varied"])


def numbers(text):
    return [Decimal(n.replace("−", "-")) for n in re.findall(r"−?\d+(?:\.\d+)?", text)]


def rounded(value, places=1):
    return value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def match(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def points(gap):
    return 100 * (-gap).exp()


def weighed(vector, others, sharpness):
    """Matches, gaps, shares and the blend."""
    matches = [match(vector, other) for other in others]
    gaps = [sharpness * (max(matches) - each) for each in matches]
    shares = [points(gap) / sum(map(points, gaps)) for gap in gaps]
    return matches, gaps, shares, [rounded(match(x, shares)) for x in zip(*others, strict=True)]


def rows_of(page, first, following):
    """A table's rows, without its headings."""
    return [band.prose for band in page.section(first, following).bands() if band.words][1:]


def last_three(rows):
    return [numbers(row)[-3:] for row in rows]


def token_table(page):
    top = page.section("language speaking", "1. Match")
    return top.part(right=min(top.lines, key=lambda line: line["x0"])["x1"])


@cache
def worked(name):
    """The pages, and every vector worked out from what the pupil's copy gives."""
    pack = sheets.build("toy", **TOYS[name])
    sheet, key = (read_words(pack[path].data) for path in ("toy.pdf", "teacher/toy-key.pdf"))
    toy = SimpleNamespace(pack=pack, sheet=sheet, key=key)
    rows = token_table(sheet[0]).bands()[1:]
    toy.vectors = {row.words[0]: numbers(row.prose) for row in rows}
    *toy.earlier, toy.asking = sheet[0].says("has read (.+?) and you")[1].split()
    (toy.sharpness,) = numbers(sheet[0].says(r"times (\S+) \(the sharpness")[1])
    toy.right = sheet[1].says("really “(.+?)”")[1]
    toy.correction = numbers(sheet[1].says(r"rounded the correction (\S+ \S+ \S+)")[1])
    (toy.step,) = numbers(sheet[1].says(r"× (\S+), the step size")[1])
    earlier = [toy.vectors[token] for token in toy.earlier]
    toy.matches, toy.gaps, toy.shares, toy.a = weighed(
        toy.vectors[toy.asking], earlier, toy.sharpness
    )
    toy.b = [x + y for x, y in zip(toy.a, toy.correction, strict=True)]
    toy.expected = weighed(toy.b, toy.vectors.values(), toy.sharpness)[-1]
    toy.error = [x - y for x, y in zip(toy.vectors[toy.right], toy.expected, strict=True)]
    toy.c = [rounded(x + toy.step * y) for x, y in zip(toy.b, toy.error, strict=True)]
    return toy


def percent(toy, vector, token):
    shares = weighed(vector, toy.vectors.values(), toy.sharpness)[2]
    return f"{100 * shares[list(toy.vectors).index(token)]:.0f}%"


def working(a, b):
    """The numbers in a written-out match."""
    return [x for pair in zip(a, b, strict=True) for x in pair]


def test_the_sheet_prints_the_options_that_it_was_given():
    toy = worked("varied")
    assert (toy.earlier, toy.asking, toy.right) == (["you", "speak", "the"], "truth", "badly")
    assert [toy.sharpness, toy.step, *toy.correction] == numbers("5 1.5 0.6 −0.2 −0.3")
    assert toy.vectors["French"] + toy.vectors["the"] == numbers("1.4 0.2 0.1 0.2 −0.2 0.1")
    assert len(toy.vectors) == 12
    assert token_table(toy.key[0]).words == token_table(toy.sheet[0]).words


def test_the_points_table_is_the_exponential_up_to_where_it_rounds_to_nothing():
    toy = worked("as delivered")
    for page in (toy.sheet[0], toy.key[0]):
        rows = [numbers(row.prose) for row in page.section("gap 0 ", "Any bigger").bands()]
        gaps, printed = ([n for row in rows[first::2] for n in row] for first in (0, 1))
        assert gaps == [Decimal(tenths) / 10 for tenths in range(len(gaps))]
        assert printed == [rounded(points(gap), 0) for gap in gaps]
        assert rounded(points(gaps[-1] + Decimal("0.1")), 0) == 0


@every_toy
def test_the_attention_and_its_blend(name):
    toy = worked(name)
    places = int(toy.sheet[0].says(r"to (\d) decimal place")[1])
    shares = [rounded(share, places) for share in toy.shares]
    earlier = [toy.vectors[token] for token in toy.earlier]
    rows = [
        [*working(vector, toy.vectors[toy.asking]), found, gap, rounded(points(gap), 0), share]
        for vector, found, gap, share in zip(earlier, toy.matches, toy.gaps, shares, strict=True)
    ]
    blank, filled = (rows_of(pages[0], "Token Its", "2. Share") for pages in (toy.sheet, toy.key))
    assert [row.split()[0] for row in filled] == toy.earlier
    assert list(map(numbers, filled)) == rows
    assert list(map(numbers, blank)) == [rows[0][:7], [], []]
    toy.key[0].says(f"most attention to {toy.earlier[toy.gaps.index(0)]}$")
    parts = [[x * share for x in vector] for vector, share in zip(earlier, shares, strict=True)]
    blend = rows_of(toy.key[1], "language speaking", "Match B")
    assert last_three(blend) == [*parts, toy.a, toy.correction, toy.b]
    assert [rounded(sum(column)) for column in zip(*parts, strict=True)] == toy.a


@every_toy
def test_the_next_token_is_the_best_match_of_all(name):
    toy = worked(name)
    best = max(toy.vectors, key=lambda token: match(toy.vectors[token], toy.b))
    rows = {row.split()[0]: row for row in rows_of(toy.key[1], "Token Its", "4. Learn")}
    assert list(rows) == rows_of(toy.sheet[1], "Token Its", "4. Learn") and toy.right in rows
    for token, row in rows.items():
        vector = toy.vectors[token]
        assert numbers(row) == [*working(vector, toy.b), match(vector, toy.b)]
    assert [token for token, row in rows.items() if row.endswith("best")] == [best]
    assert dict(toy.pack.summary)["Next token"] == f"{best} ({percent(toy, toy.b, best)})"


@every_toy
def test_the_training_step(name):
    toy = worked(name)
    right, moved = toy.vectors[toy.right], [toy.step * x for x in toy.error]
    blank, filled = (
        rows_of(pages[1].section("4. Learn"), "language speaking", "B’s match")
        for pages in (toy.sheet, toy.key)
    )
    assert last_three(filled) == [right, toy.expected, toy.error, moved, toy.c]
    assert list(map(numbers, blank)) == [right, toy.expected, [], [toy.step], []]
    said = toy.key[1].says(r"right answer was (\S+ and C’s is \S+) \(its chance (.+?)\)")
    assert numbers(said[1]) == [match(right, toy.b), match(right, toy.c)]
    change = f"goes from {percent(toy, toy.b, toy.right)} to {percent(toy, toy.c, toy.right)}"
    assert said[2] == change and dict(toy.pack.summary)["Training"] == f"{toy.right} {change}"


def map_on(page):
    """The map, its discs, and where its axes' own numbers say that a vector belongs."""
    table_ends = token_table(page).lines[0]["x1"]
    drawn = page.section("language speaking", "Tokens that are alike")
    drawn = page.part(
        table_ends,
        page.find("language speaking").baseline - 12,
        bottom=drawn.find("language →").baseline,
    )
    left = min(line["x0"] for line in drawn.lines)
    bottom = max(line["bottom"] for line in drawn.lines)
    ticks = [word for word in drawn.printed if re.fullmatch(r"[-−]?[\d.]+", word.text)]
    across = [(w, w.middle) for w in ticks if w.baseline > bottom + 5]
    up = [
        (w, w.baseline - 0.3 * w.size) for w in ticks if w.right < left and w.baseline < bottom + 5
    ]

    def along(axis, value):
        marked = sorted((float(word.text.replace("−", "-")), at) for word, at in axis)
        (low, start), *_, (high, end) = marked
        scale = (end - start) / (high - low)
        assert all(abs(start + (n - low) * scale - at) < 1 for n, at in marked)
        return start + (float(value) - low) * scale

    discs = [s for s in drawn.shapes if s["width"] == pytest.approx(s["height"], abs=0.01)]
    discs = [s for s in discs if any(step[0] == "c" for step in s["path"])]
    return drawn, discs, lambda vector: (along(across, vector[0]), along(up, vector[1]))


def centre(disc):
    return (disc["x0"] + disc["x1"]) / 2, (disc["top"] + disc["bottom"]) / 2


@every_toy
def test_the_map_puts_each_token_and_each_answer_where_its_numbers_say(name):
    toy = worked(name)
    for page, answers in ((toy.sheet[0], {}), (toy.key[0], {"A": toy.a, "B": toy.b, "C": toy.c})):
        drawn, discs, place = map_on(page)
        assert len(discs) == len(toy.vectors) + len(answers)
        widths = {}
        for token, vector in toy.vectors.items():
            (label,) = (word for word in drawn.printed if word.text == token)
            near = (disc for disc in discs if dist(centre(disc), place(vector)) < 1)
            (dot,) = (disc for disc in near if hex_of(disc["non_stroking_color"]) == label.ink)
            assert dist((label.middle, label.baseline), centre(dot)) < 25
            widths[vector[2]] = round(dot["width"], 1)
        assert [widths[person] for person in sorted(widths)] == sorted(set(widths.values()))
        for letter, vector in answers.items():
            (label,) = (word for word in drawn.printed if word.text == letter)
            assert dist((label.middle, label.baseline - 0.35 * label.size), place(vector)) < 1.5


def nearest(toy, vector):
    first, second, *_ = by_distance = sorted(
        (dist(each[:2], vector[:2]), token) for token, each in toy.vectors.items()
    )
    assert second[0] - first[0] > 0.02, by_distance
    return first[1]


def test_as_delivered_the_map_agrees_with_the_arithmetic_and_the_pieces_are_explained():
    toy = worked("as delivered")
    assert (nearest(toy, toy.b), nearest(toy, toy.c)) == ("fluently", "with")
    assert "is nearer" not in toy.key[1].prose
    toy.sheet[0].says(r"Esperanto is Esper \+ anto")


def test_the_key_says_when_the_nearest_dot_is_not_the_best_match():
    toy = worked("short guess")
    best = max(toy.vectors, key=lambda token: match(toy.vectors[token], toy.b))
    toy.key[1].says(f"Here {nearest(toy, toy.b)} is nearer, but {best} wins")
    assert "is nearer" not in toy.sheet[1].prose
    toy.sheet[1].says("not always the nearest dot")


@every_toy
def test_the_teachers_page_has_the_pupils_figures(name):
    toy = worked(name)
    (guide,) = read_words(toy.pack["teacher/toy-guide.pdf"].data)
    rows = guide.section("Step Say", "Where pupils").table("Step", "Say", "They should")
    heard = toy.earlier[toy.gaps.index(0)]
    best = max(toy.vectors, key=lambda token: match(toy.vectors[token], toy.b))
    before, after = (percent(toy, vector, toy.right) for vector in (toy.b, toy.c))
    assert [found.prose for *_, found in rows[1:4]] == [
        f"{heard} gets {100 * max(toy.shares):.0f}% of the attention.",
        f"{best} is likeliest, with a chance of {percent(toy, toy.b, best)}.",
        f"{toy.right} goes from {before} to {after}",
    ]
