"""Every number and figure in the search sheets' guide, counted again from deal.json."""

import re
from collections import Counter
from functools import cache
from statistics import mean
from types import SimpleNamespace

import pytest
from counting import (
    dealt,
    followers_in,
    from_to,
    hands,
    listed_pairs,
    number,
    pairs_of,
    passages_of,
    quotes,
    spelt,
)
from paper import hex_of, read_words, record_of
from tallied import grid_on, panel_on
from texts import invented, invented_story, typed

import sheets

LESSONS = {
    "class": (typed(" ".join([*invented(230), "fin"])), {"people": 14}),
    "stacks": (
        [invented_story(300, seed, name=f"{seed}.txt") for seed in (1, 2)],
        {"people": 11, "copies": 2, "context": 2, "per_sheet": 20, "seed": 1},
    ),
    "hall": (invented_story(3500), {"people": 140, "copies": 2, "seed": 2}),
}
every_lesson = pytest.mark.parametrize("name", LESSONS)


@cache
def guide_for(name):
    texts, options = LESSONS[name]
    pack = sheets.build("make", texts, only="guide", **options)
    guide = pack["teacher/guide.pdf"]
    running, talking = read_words(guide.data, 0, guide.role.briefing)
    record = record_of(pack)
    return SimpleNamespace(
        running=running,
        talking=talking,
        record=record,
        model=followers_in(dealt(record)),
        whole=passages_of(texts),
        room=len(record["sheets"]) * record["copies"],
    )


def shape_of(drawn):
    """Named from its outline alone."""
    xs = sorted(x - drawn["x0"] for x, _ in {(round(x, 1), round(y, 1)) for x, y in drawn["pts"]})
    if any(step[0] == "c" for step in drawn["path"]):
        mirrored = [xs[0] + xs[-1] - x for x in reversed(xs)]
        return "heart" if xs == pytest.approx(mirrored, abs=0.3) else "moon"
    if len(xs) == 4:
        return "square" if xs[1] - xs[0] < 0.3 else "diamond"
    return {3: "triangle", 7: "lightning", 10: "star", 12: "cross"}[len(xs)]


def test_the_colour_key_draws_each_colour_and_shape_over_its_name():
    guide = guide_for("class")
    for colour, ink in guide.record["palette"].items():
        shape = guide.record["shapes"][colour]
        name = guide.running.find(f"{colour} {shape}")
        above = guide.running.part(name.left - 5, name.baseline - 40, name.left + 35, name.baseline)
        (drawn,) = above.shapes
        assert (shape_of(drawn), hex_of(drawn["non_stroking_color"]), name.ink) == (shape, ink, ink)


@every_lesson
def test_the_instructions_count_the_sheets_and_the_people(name):
    guide = guide_for(name)
    record, stack = guide.record, len(guide.record["sheets"])
    example = guide.running.says(r"A pair such as (.+?) is (?:a word|\d words) in")[1]
    assert tuple(example.split()) in dealt(record)
    before = guide.running.part(right=guide.running.find("Play").left - 2)
    before.says(f"That is {stack} sheets of {from_to(list(map(len, record['sheets'])))} pairs")
    before.says(f"stuck with {record['min_people']} to {guide.room} people")


@every_lesson
def test_the_worked_game_calls_the_right_colours_and_ends_with_what_was_read(name):
    guide = guide_for(name)
    record, context = guide.record, guide.record["context"]
    rounds = guide.running.section("You call", "The board now").table(
        "You call", "Hands", "You pick", "They read"
    )
    board = []
    for call, raised, pick, read in rounds:
        if board:
            colour = record["colours"][board[-context]]
            assert call.words == [*board[-context:], colour, record["shapes"][colour]]
            assert number(raised.prose) == hands(record, board[-context:])
        board += read.words
        assert board[-context - 1 :] in record["sheets"][int(pick.words[1]) - 1]
    said, verdict = guide.running.says("board now says “(.+?)”, (which is nowhere|and)").groups()
    assert spelt(said) == spelt(board) and len(rounds) >= 4
    assert (verdict == "and") == any(quotes(board, tokens) for tokens in guide.whole)


def random_rows(guide):
    rows = (band.words for band in guide.running.section("up to").bands())
    return {number(top): list(map(int, numbers)) for _, _, top, *numbers in rows}


@pytest.mark.parametrize("name", ["class", "stacks"])
def test_the_random_numbers_are_fair_and_reach_every_hand(name):
    guide = guide_for(name)
    rows = random_rows(guide)
    assert list(rows) == sorted(rows) and min(rows) <= 3 and max(rows) == guide.room
    assert set(rows[min(rows)]) == set(range(1, min(rows) + 1))
    for top, numbers in rows.items():
        assert len(numbers) >= 15 and 1 <= min(numbers) <= top / 2 < max(numbers) <= top
        assert len(set(numbers)) > min(top, len(numbers)) / 2
    # With a hundred fair numbers, this is four standard deviations.
    places = [(n - 0.5) / top for top, numbers in rows.items() for n in numbers]
    assert mean(places) == pytest.approx(0.5, abs=0.12)


def test_another_seed_has_other_random_numbers():
    assert random_rows(guide_for("class"))[4] != random_rows(guide_for("stacks"))[4]


@every_lesson
def test_the_charts_bars_are_as_long_as_their_counts(name):
    guide = guide_for(name)
    record, page = guide.record, guide.talking
    chart = page.part(left=page.width / 2).part(bottom=page.find("The real names").baseline - 12)
    heading, *rows = chart.rows
    boxed = tuple(word.text for word in heading if word.box)
    left = Counter({word: n * record["copies"] for word, n in guide.model[boxed].items()})
    assert (heading[1].text == "hands") == (left.total() == hands(record, boxed))
    units = []
    for word, count in (row for row in rows if len(row) == 2):
        assert number(count.text) == max(left.values()) == left.pop(word.text)
        level = chart.part(word.right, count.baseline - 10, count.left, count.baseline)
        bar = max(level.shapes, key=lambda shape: shape["x0"])
        assert hex_of(bar["non_stroking_color"]) == record["palette"][record["colours"][word.text]]
        units.append((bar["x0"], bar["width"] / number(count.text)))
    assert len(units) > 1 and units == [pytest.approx(units[0], abs=0.1)] * len(units)
    others = [f"and {len(left)} others, with {from_to(left.values())} each"] if left else []
    assert re.findall("and .* each", chart.prose) == others
    assert left or name != "hall"


@every_lesson
def test_the_talking_points_count_the_pairs(name):
    guide = guide_for(name)
    record, page = guide.record, guide.talking
    why = page.says(r"Why did (.+?) raise (\S+) hands and (.+?) only (\S+)\?")
    uses = page.says(r"first is boxed (.+?) in the texts? and the second (.+?)\.")
    for words, raised, used in ((why[1], why[2], uses[1]), (why[3], why[4], uses[2])):
        assert number(raised) == hands(record, words.split())
        assert number(used) == guide.model[tuple(words.split())].total()
    page.says(f"This room holds {len(dealt(record)):,} pairs")
    most = max(counts.total() for counts in guide.model.values())
    aside = page.part(right=page.width / 2).section("After a pick", "The real names")
    assert bool(aside.boxed) == (most > len(record["sheets"]))
    if aside.boxed:
        assert number(aside.says(r"comes (\S+) times")[1]) == most
        assert guide.model[aside.boxed].total() == most


@every_lesson
def test_the_sheets_can_make_both_sentences_from_one_start(name):
    guide = guide_for(name)
    context = guide.record["context"]
    rows = guide.talking.section("these:", "What did looking").rows[1:]
    first, second = (spelt([word.text for word in row]) for row in rows)
    assert first != second and first[:context] == second[:context]
    assert {*pairs_of(first, context), *pairs_of(second, context)} <= set(dealt(guide.record))


@every_lesson
def test_the_small_print_says_how_much_was_dealt_and_what_was_added(name):
    guide = guide_for(name)
    passages, context = [text["tokens"] for text in guide.record["texts"]], guide.record["context"]
    used, whole = (sum(map(len, each)) for each in (passages, guide.whole))
    amount = f"all {used:,}" if used == whole else f"the first {used:,} of {whole:,}"
    guide.talking.says(f"The sheets hold {amount} words")
    added = Counter(dealt(guide.record))
    added.subtract(pair for tokens in passages for pair in pairs_of(tokens, context))
    named = re.findall("that we added: (.+) The activity", guide.talking.prose)
    assert Counter(listed_pairs("".join(named), context)) == +added
    assert +added or name != "class"


@pytest.mark.parametrize("context", [1, 2])
def test_the_grids_answer_is_a_tally_of_the_line_on_the_hand_out(context):
    pack = sheets.build("make", "frog-jump", people=4, context=context, only="grid,guide")
    (sheet,) = read_words(pack["grid.pdf"].data)
    (page,) = read_words(pack["teacher/guide.pdf"].data, -1)
    line = panel_on(sheet).words
    assert panel_on(page).words == line and quotes(line, record_of(pack)["texts"][0]["tokens"])
    answer, model = grid_on(page), followers_in(pairs_of(line))
    assert answer.counts == Counter(pairs_of(line))
    assert answer.rows == [(boxed, str(counts.total())) for boxed, counts in model.items()]
    assert [row for row, _ in grid_on(sheet).rows] == list(model)
    assert grid_on(sheet).columns == answer.columns
    word, total, shares = page.says(r"Here (\S+) raises (\d+) hands: ((\d+ for \S+( · )?)+)").group(
        1, 2, 3
    )
    assert {w: int(n) for n, w in re.findall(r"(\d+) for (\S+)", shares)} == model[word,]
    assert int(total) == model[word,].total()
