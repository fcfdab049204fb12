"""Temperature, context, made up, bias and fine-tuning: each page, replayed from deal.json."""

import re
from collections import Counter
from random import Random

import pytest
from counting import all_pairs, dealt, followers_in, pairs_of, quotes, spelt
from playing import hands_up
from round_pages import LESSONS, handed_out, in_bold, lesson, pairs_on, rounds_of, said, slips_of

every_lesson = pytest.mark.parametrize("name", LESSONS)
STORIES = ("goat-post", "giant-sock", "kitchen-dragon", "moon-bus", "robot-snow", "bath-pirates")


def small(words):
    return tuple(word.lower() for word in words)


def can_say(words, pairs):
    known = set(map(small, pairs))
    steps = pairs_of(small(words), len(pairs[0]) - 1)
    return bool(steps) and known.issuperset(steps)


def people_with(record, called):
    found = Counter()
    for sheet in record["sheets"] * record["copies"]:
        found.update({word for *boxed, word in sheet if boxed == list(called)})
    return found


def fewest_who_cannot_get_stuck(sheets):
    for count in range(len(sheets), 0, -1):
        present = [tuple(pair) for sheet in sheets[:count] for pair in sheet]
        if not {pair[1:] for pair in present} <= {pair[:-1] for pair in present}:
            return count + 1
    return 1


def is_near(printed, share):
    return abs(int(printed.rstrip("%")) - 100 * share) <= 0.501


def check_temperature(made):
    page, back = made.pages["temperature"], made.back
    start = page.says(r"Write (.+?) on the board")[0].split()
    words, calls = list(start), []
    while len(words) < 80:
        calls.append(tuple(words[-back:]))
        hands = people_with(made.record, calls[-1])
        tied = [word for word in hands if hands[word] == max(hands.values())]
        words.append(min(tied, key=lambda word: (word[0].isalnum(), word.lower())))
    again = next(at for at, call in enumerate(calls) if call in calls[:at])
    (cold,) = page.between("Cold, with", "Hot, a rare")
    printed = spelt(said(cold))[:-1]
    assert len(printed) > again + back and printed == spelt(words[: len(printed)])
    assert in_bold(cold) == spelt(words[calls.index(calls[again]) + back : again + back])

    runs = [spelt(said(run))[:-1] for run in page.between("Hot, a rare", "Here are")]
    assert len({tuple(run) for run in runs}) == 2
    for run in runs:
        assert run[:back] == spelt(start) and can_say(run, dealt(made.record))

    hands = people_with(made.record, page.says(r"After (.+?) Hands")[0].split())
    rows = [list(map(said, row)) for row in page.tables[0]]
    assert [int(row[1]) for row in rows] == sorted(hands.values(), reverse=True)[:7]
    for place, (word, count, cold, _, usual, _, hot, _) in enumerate(rows):
        assert int(count) == hands[word] and cold == ("0%" if place else "100%")
        assert is_near(usual, hands[word] / hands.total()) and is_near(hot, 1 / len(hands))
    return start, words


@every_lesson
def test_temperature_replays(name):
    check_temperature(lesson(name))


@pytest.mark.parametrize(("seed", "story"), list(enumerate(STORIES)))
def test_a_hot_game_soon_leaves_the_cold_one(seed, story):
    made = rounds_of(story, ("temperature",), people=20 + seed, seed=seed)
    _, cold = check_temperature(made)
    first, second, third = (len(made.model[word,]) for word in cold[:3])
    assert first * second * third >= 10


def second_stack(made):
    pages = handed_out(made, "Context")
    assert len(pages) == len(made.record["sheets"]) * made.record["copies"]
    return [pairs_on(page) for page in pages[: len(made.record["sheets"])]]


def without_choice(pairs):
    model = followers_in(pairs)
    return sum(len(model[pair[:-1]]) == 1 for pair in pairs) / len(pairs)


@every_lesson
def test_context_is_counted_from_both_stacks(name):
    made = lesson(name)
    page, second = made.pages["context"], second_stack(made)
    other = 2 if made.back == 1 else 1
    pairs = {n: all_pairs(made.passages, n) for n in (1, 2, 3)}
    pairs[other] = [pair for sheet in second for pair in sheet]
    assert {len(pair) for pair in pairs[other]} == {other + 1}
    page.says("the last two words" if other == 2 else "only the last word")
    assert int(*page.says(r"stuck with (\d+)")) == fewest_who_cannot_get_stuck(second)
    assert len(page.tables[0]) == 3
    for n, row in enumerate(page.tables[0], 1):
        boxes, share, _, sample, copied = map(said, row)
        words = spelt(sample)
        assert int(boxes) == n and is_near(share, without_choice(pairs[n]))
        assert can_say(words, pairs[n])
        text = [f" {' '.join(small(tokens))} " for tokens in made.passages]
        runs = (words[a:b] for b in range(16) for a in range(b))
        longest = max(len(r) for r in runs if any(f" {' '.join(r)} " in each for each in text))
        assert copied == f"{longest} of {len(words)}" and len(words) == 15
    ticks = page.says(r"about (\d+) with the first sheets, and (\d+) with")
    for printed, n in zip(ticks, (made.back, other), strict=True):
        assert abs(int(printed) - 10 * without_choice(pairs[n])) <= 0.5


def test_the_second_stack_nearly_always_gets_more_ticks():
    made, rng = lesson("class"), Random(0)

    def ticks(room):
        called, count = rng.choice(list(room)), 0
        for _ in range(10):
            count += len(set(room[called])) == 1
            called = (*called[1:], rng.choice(room[called]))
        return count

    first, second = hands_up(made.record["sheets"]), hands_up(second_stack(made))
    assert sum(ticks(second) > ticks(first) for _ in range(200)) > 180


def check_made_up(made):
    page = made.pages["made-up"]
    cells = [cell for row in page.tables[0] for cell in row if said(cell)]
    steps = [tuple(said(cell).split()) for cell in cells[::2]]
    for step, sheet in zip(steps, cells[1::2], strict=True):
        assert list(step) in made.record["sheets"][int(said(sheet).split()[1]) - 1]
    board = spelt(*page.says(rf"from these sheets (.+?) {re.escape(said(cells[0]))} sheet"))
    assert list(map(small, steps)) == pairs_of(board, made.back)
    examples = [(board, sources_on(page))]
    for sentence, sources in page.tables[1] if page.tables[1:] else ():
        examples.append((spelt(said(sentence)), sources.children))
    for words, (first, second) in examples:
        assert can_say(words, dealt(made.record))
        assert not any(quotes(words, tokens) for tokens in made.passages)
        assert in_bold(first) + in_bold(second) == words
        for source in (first, second):
            assert any(quotes(said(source), tokens) for tokens in made.passages)


def sources_on(page):
    at = next(n for n, p in enumerate(page.paragraphs) if said(p).startswith("The whole sentence"))
    return page.paragraphs[at + 1 : at + 3]


@every_lesson
def test_a_made_up_sentence_has_every_pair_but_is_not_in_the_text(name):
    check_made_up(lesson(name))


@pytest.mark.parametrize(("seed", "story"), list(enumerate(STORIES)))
def test_every_story_makes_something_up(seed, story):
    check_made_up(rounds_of(story, ("made-up",), people=20 + seed, seed=seed))


@every_lesson
def test_bias_lists_what_follows_each_word(name):
    made = lesson(name)
    page, pairs = made.pages["bias"], dealt(made.record)
    lists = []
    for table, word in enumerate(page.says(r"headed (\S+) and (\S+) ")):
        after = Counter(pair[-1] for pair in pairs if pair[-2] == word)
        shown = page.counts(table)
        assert int(*page.says(rf" {word} has (\d+) pair")) == after.total()
        assert shown.items() <= after.items()
        assert list(shown.values()) == sorted(after.values(), reverse=True)[:14]
        assert len(after) <= 14 or page.says(f"and ({len(after) - 14}) other")
        lists.append(set(after))
    both = re.search(r"In both lists: (.+?) (?:This model|Talk about)", page.text)
    assert set(both[1].split() if both else ()) == lists[0] & lists[1]
    assert ("counts in one stack" in page.text) == (made.record["copies"] > 1)
    assert ("last box" in page.text) == (made.back > 1)
    if name != "crowded":
        never = set(spelt(*page.says(r"can never say (.+?) \."))) - {",", "or"}
        assert len(never) == 8 and never.isdisjoint(pair[-1].lower() for pair in pairs)


@every_lesson
def test_fine_tuning_is_counted_from_the_sheets_and_the_printed_slips(name):
    made = lesson(name)
    page, sheets, copies = made.pages["fine-tuning"], made.record["sheets"], made.record["copies"]
    numbers, slips = zip(*slips_of(made), strict=True)
    assert list(numbers) == list(range(1, len(sheets) + 1)) * copies
    both = [[*map(tuple, sheet), *slip] for sheet, slip in zip(sheets, slips, strict=False)]
    assert int(*page.says(r"stuck with (\d+)")) == fewest_who_cannot_get_stuck(both) <= len(sheets)

    prompt, called = page.says(r"“(.+?)” on the board, and call (.+?) as usual")
    called = tuple(called.split())
    assert prompt.endswith("?") and spelt(prompt)[-made.back :] == spelt(called)
    before = Counter(p[-1] for p in dealt(made.record) * copies if p[:-1] == called)
    after = before + Counter(p[-1] for slip in slips * 2 for p in slip if p[:-1] == called)
    assert ("No hand goes up" in page.text) == (not before)
    for table, counts in enumerate([before, after] if before else [after]):
        assert page.counts(table).items() <= counts.items()
        assert list(page.counts(table).values()) == sorted(counts.values(), reverse=True)[:6]
    if before:
        (sample,) = page.between("Before, it", "With the slips, it")
        assert can_say([*called, *spelt(said(sample))], dealt(made.record))
    replies = page.between("With the slips, it", "A manner")
    assert replies
    for reply in replies:
        assert can_say([*called, *spelt(said(reply))], [pair for each in both for pair in each])
        assert " question!" in said(reply)


@pytest.mark.parametrize("story", STORIES[:3])
def test_with_the_slips_most_games_begin_as_an_answer(story):
    made, rng = rounds_of(story, ("fine-tuning",), people=26), Random(0)
    people = list(zip(made.record["sheets"], slips_of(made), strict=True))
    rooms = [(hands_up([sheet]), hands_up([slip])) for sheet, (_, slip) in people]

    def reply():
        words = ["?"]
        for _ in range(4):
            called, hands = (words[-1],), []
            for sheet, slip in rooms:
                hands += slip[called][:1] * 2 if called in slip else sheet.get(called, [])[:1]
            words.append(rng.choice(hands))
        return words

    assert sum(reply()[2:] == ["question", "!", "Basically"] for _ in range(100)) > 60


def test_the_slips_can_need_more_people_than_the_sheets_do():
    needs = []
    for people in range(3, 9):
        made = rounds_of("big-dog", ("fine-tuning",), people=people, context=2)
        sheets = zip(made.record["sheets"], slips_of(made), strict=True)
        least = fewest_who_cannot_get_stuck([[*sheet, *slip] for sheet, (_, slip) in sheets])
        made.pages["fine-tuning"].says(f"stuck with {least} ")
        needs.append(least - made.record["min_people"])
    assert max(needs) > 0
