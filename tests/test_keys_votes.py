"""The voting worksheet, worked from the pupil's copy and compared with the key."""

from decimal import Decimal
from functools import cache
from itertools import count
from types import SimpleNamespace

import pytest
from counting import spelt
from paper import read_words

import sheets

PETS = "word,cat,dog,fish\npurr,2.5,0,-1\nbark,0,3,0\npet,1,1.5,0.5\nswim,-1,0.5,4\nfur,0.5,0,-2"
TENTHS = "word,sun,rain\nhot,0.9,0.1\nwet,0.2,0.8\nday,0.3,0.3"
TABLES = {
    "ours": (None, {}),
    "repeated word": (PETS, {"question": "Purr purr my pet fur", "set": "fur:dog=-0.5"}),
    "repeated word to swap": (PETS, {"question": "my pet pet purr"}),
    "tie": (TENTHS, {"question": "a hot wet day", "set": "wet:rain=1"}),
}
every_table = pytest.mark.parametrize("name", TABLES)


def numbers(words):
    return [Decimal(word.replace("−", "-")) for word in words]


def rows_of(section):
    return [band.words for band in section.bands() if band.words]


@cache
def worksheet(name):
    table, options = TABLES[name]
    pack = sheets.build("votes", sheets.Upload("t.csv", table.encode()) if table else (), **options)
    sheet, key = (read_words(pack[path].data) for path in ("votes.pdf", "teacher/votes-key.pdf"))
    (_, *answers), *rows = rows_of(sheet[0].section("Word", "1. Count"))
    weights = {word: dict(zip(answers, numbers(row), strict=True)) for word, *row in rows}
    asked = spelt(sheet[0].says("question is “(.+?)”")[1])
    spellings = {word.lower(): word for word in weights}
    question = [spellings.get(word, word) for word in asked if word.isalpha()]
    return SimpleNamespace(pack=pack, sheet=sheet, key=key, weights=weights, question=question)


def scores(weights, question):
    answers = next(iter(weights.values()))
    return {a: sum(weights[word][a] for word in question if word in weights) for a in answers}


def winner(weights, question):
    found = scores(weights, question)
    best = [answer for answer in found if found[answer] == max(found.values())]
    return best[0] if len(best) == 1 else "a tie"


def test_the_printed_weights_are_the_tables_with_any_changes():
    (_, *answers), *rows = (line.split(",") for line in PETS.splitlines())
    given = {word: dict(zip(answers, numbers(row), strict=True)) for word, *row in rows}
    given["fur"]["dog"] = Decimal("-0.5")
    assert worksheet("repeated word").weights == given


@every_table
def test_the_running_scores_and_the_answer(name):
    ws = worksheet(name)
    assert rows_of(ws.key[0].section("Word", "1. Count")) == rows_of(
        ws.sheet[0].section("Word", "1. Count")
    )
    blank, filled = (
        rows_of(p[0].section("Score after", "The model’s")) for p in (ws.sheet, ws.key)
    )
    assert blank[0] == filled[0] and blank[0][2:] == list(scores(ws.weights, []))
    assert [spelt(row) for row in blank[1:]] == [spelt(word) for word in ws.question]
    assert [numbers(row[1:]) for row in filled[1:]] == [
        list(scores(ws.weights, ws.question[: n + 1]).values()) for n in range(len(ws.question))
    ]
    answer = winner(ws.weights, ws.question)
    ws.key[0].says(f"answer is {answer} \\(")
    assert dict(ws.pack.summary)["Answer"].startswith(answer)


@every_table
def test_the_weight_that_changes_the_answer_is_the_smallest(name):
    ws = worksheet(name)
    word, rival, now = ws.sheet[1].says(r"(\S+) gives (\S+) (\S+)\. Change").groups()
    step = Decimal(ws.sheet[1].says(r"smallest (?:whole number|multiple of (\S+))")[1] or 1)
    assert numbers([now]) == [ws.weights[word][rival]] and winner(ws.weights, ws.question) != rival
    smallest = next(
        value
        for value in count(-100 * step, step)
        if winner(ws.weights | {word: ws.weights[word] | {rival: value}}, ws.question) == rival
    )
    assert numbers([ws.key[1].says(r"that works is (\S+)")[1]]) == [smallest]


def swaps_that_work(ws, leader):
    """Every word of the question in turn, replaced by every word on the pupil's page."""
    return {
        (old, new, answer)
        for at, old in enumerate(ws.question)
        for new in ws.weights
        if (answer := winner(ws.weights, [*ws.question[:at], new, *ws.question[at + 1 :]]))
        not in (leader, "a tie")
    }


@every_table
def test_the_key_lists_every_swap_that_works_and_no_other(name):
    ws = worksheet(name)
    leader, found = ws.sheet[1].says(r"other than (\S+) wins")[1], scores(ws.weights, ws.question)
    assert found[leader] == max(found.values())
    if not swaps_that_work(ws, leader):
        assert name == "repeated word" and ws.key[1].says("No single swap does it")
        return
    rows = ws.key[1].section("Swap any", "4. Train").table("Swap any", "for this", "and the answer")
    listed = [(old, new.prose, answer.prose) for olds, new, answer in rows for old in olds.words]
    assert len(listed) > 1 and sorted(listed) == sorted(swaps_that_work(ws, leader))


@every_table
def test_the_teachers_page_agrees_with_the_worksheet(name):
    ws = worksheet(name)
    (guide,) = read_words(ws.pack["teacher/votes-guide.pdf"].data)
    rows = guide.section("Step Say", "Where pupils").table("Step", "Say", "They should")
    word, rival = ws.sheet[1].says(r"(\S+) gives (\S+) \S+\. Change").groups()
    flip, leader = ws.key[1].says(r"that works is (\S+) .* when we want (\w+)").groups()
    n = len(swaps_that_work(ws, leader))
    assert [found.prose for *_, found in rows[:4]] == [
        f"The model’s answer is {winner(ws.weights, ws.question)}",
        f"{rival} wins when {word} gives it {flip}.",
        f"The key lists all {n} swaps that work."
        if n
        else "No single swap does it with this table.",
        f"{leader} wins again after {ws.key[1].prose.count('After nudge')} nudges.",
    ]


@every_table
def test_the_nudges_go_on_until_the_right_answer_wins(name):
    ws = worksheet(name)
    rival, leader = ws.sheet[1].says(r"question gets (\S+) when we want (\w+)").groups()
    step = Decimal(ws.sheet[1].says(r"nudge, add (\S+) to")[1])
    ws.sheet[1].says(f"for {leader} and take {step} from each weight for {rival}")
    blank, filled = (rows_of(p[1].section("Spoilt", "Did the nudges")) for p in (ws.sheet, ws.key))
    words = [word for word in ws.question if word in ws.weights]
    assert [row[0] for row in blank[2:]] == [*words, "Score"] and blank[-1] == ["Score"]
    spoilt = ws.weights | {
        word: ws.weights[word] | dict(zip((leader, rival), numbers(given), strict=True))
        for word, *given in blank[2:-1]
    }
    (changed,) = (word for word in spoilt if spoilt[word] != ws.weights[word])
    assert winner(spoilt, words) == rival
    rounds = [spoilt]
    while winner(last := rounds[-1], words) != leader:
        nudged = {w: {leader: last[w][leader] + step, rival: last[w][rival] - step} for w in words}
        rounds.append({word: row | nudged.get(word, {}) for word, row in last.items()})
    assert filled[1] == blank[1] == ["Word", *[leader, rival] * len(rounds)]
    assert [numbers(row[1:]) for row in filled[2:]] == [
        *([each[word][a] for each in rounds for a in (leader, rival)] for word in words),
        [scores(each, words)[a] for each in rounds for a in (leader, rival)],
    ]
    restored = last[changed][rival] == ws.weights[changed][rival]
    ws.key[1].says(f"as it was\\? {'Yes' if restored else 'No'}")
