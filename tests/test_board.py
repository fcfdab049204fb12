"""Games on the projector board, in a real browser."""

from collections import Counter
from fractions import Fraction

import pytest
from paper import record_of
from playwright.sync_api import expect
from texts import invented_story, typed

import sheets

HEN = typed("the hen sat . the hen ran . the fox sat down .", "Hen & Fox.txt")
OWL = typed("the owl sat up late .", "Owl.txt")


@pytest.fixture
def board(page, tmp_path):
    """Open a pack's board on a small projector, and give its deal.json."""
    page.set_viewport_size({"width": 1024, "height": 768})
    page.set_default_timeout(5000)

    def open_board(texts, people=4, **options):
        pack = sheets.build("make", texts, people=people, only="board", **options)
        page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
        return record_of(pack)

    return open_board


def say(page, words):
    page.fill("#word", words)
    page.press("#word", "Enter")


def click(page, *buttons):
    """Straight away, as a hand does: Playwright's own click waits several frames."""
    for button in buttons:
        box = page.locator(button).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)


def sentence(page, run=0):
    return " ".join(page.locator(".sentence").nth(run).locator("bdi").all_inner_texts())


def followers_by_sheet(record, word):
    held = ([after for before, after in sheet if before == word] for sheet in record["sheets"])
    return {number: words for number, words in enumerate(held, 1) if words}


def many(page, times, button, shown):
    """What `shown` says after each of many presses of `button`."""
    return page.evaluate(
        """([length, button, shown]) => Array.from({length}, () => {
            document.querySelector(button).click();
            const output = document.querySelector(shown);
            return output.value ?? output.textContent;
        })""",
        [times, button, shown],
    )


def style(page, selector, name):
    return page.locator(selector).evaluate_all(
        "(all, name) => all.map((each) => getComputedStyle(each)[name])", name
    )


def smallest(page, selector):
    return min(float(size.removesuffix("px")) for size in style(page, selector, "fontSize"))


def test_a_game(page, board):
    record = board(HEN)
    say(page, "SAT. the")
    colour = record["colours"]["the"]
    expect(page.locator("#call")).to_contain_text(f"the{colour} {record['shapes'][colour]}")
    page.get_by_role("button", name="Expected hands").click()
    assert page.locator("#bars > *").all_inner_texts() == ["hen", "2", "fox", "1"]

    say(page, "ran")
    expect(page.locator("#query")).to_contain_text("no sheet has “ran” after “the”")
    page.fill("#word", "f")
    page.locator("#choices").get_by_role("button", name="fox").click()
    page.get_by_role("button", name="Undo").click()
    say(page, "he")
    expect(page.locator(".verdict")).to_contain_text("word for word")
    say(page, "sat")
    expect(page.locator(".verdict")).to_contain_text("New!")
    page.get_by_role("button", name="Run again").click()
    page.reload()
    assert (sentence(page), sentence(page, 1)) == ("sat . the hen sat", "sat .")


def test_the_picker_reaches_every_hand_and_no_other(page, board):
    board(HEN)
    picks = page.evaluate(
        """() => Array.from({length: 60}, () => {
            document.getElementById("hands").value = 3;
            document.getElementById("picker").requestSubmit();
            return document.getElementById("picked").firstChild.textContent;
        })"""
    )
    assert set(picks) == {"Hand 1", "Hand 2", "Hand 3"}


@pytest.mark.parametrize("people", [60, 61])
def test_pick_names_each_sheet_that_has_the_call_once(page, board, people):
    record = board("goat-post", people)
    assert page.locator("#hands").count() == (people == 60)
    say(page, "the goat")
    holders = followers_by_sheet(record, "goat")
    picks = many(page, 2 * len(holders), "#picker button", "#picked")
    numbers = [int(pick.split()[1]) for pick in picks]
    first, second = numbers[: len(holders)], numbers[len(holders) :]
    assert sorted(first) == sorted(second) == list(holders) and first != second
    assert 10 < len(holders) < people
    assert "Pick again" in picks[-2] and "No hands" in picks[-1]


def test_no_hands_proposes_real_words_as_often_as_the_sheets_have_them(page, board):
    record = board(typed("the hen sat . " * 4 + "the fox ran ."))
    assert page.is_disabled("#no-hands")
    say(page, ". the")
    dealt = Counter(w for words in followers_by_sheet(record, "the").values() for w in words)
    proposed = Counter(many(page, 300, "#no-hands", "#word"))
    shares = {word: count / dealt.total() for word, count in dealt.items()}
    assert {w: count / 300 for w, count in proposed.items()} == pytest.approx(shares, abs=0.13)
    word = page.input_value("#word")
    page.keyboard.press("Enter")
    assert sentence(page) == f". the {word}"


@pytest.mark.parametrize(("call", "copies"), [("took the", 1), ("post .", 2)])
def test_the_chart_has_a_heading_and_whole_hands(page, board, call, copies):
    record = board("goat-post", 28, copies=copies)
    say(page, call)
    click(page, "#show-chart")
    hands = Counter()
    for words in followers_by_sheet(record, call.split()[-1]).values():
        for word in words:
            hands[word] += Fraction(copies, len(words))
    words = page.locator("#bars bdi").all_inner_texts()
    counts = [int(count) for count in page.locator(".bar").all_inner_texts()]
    assert [hands[word] for word in words] == sorted(hands.values(), reverse=True)[:5]
    assert all(abs(hands[word] - count) <= 0.5 for word, count in zip(words, counts, strict=True))
    assert page.inner_text(".rest") == f"and {len(hands) - 5} others"
    is_rough = any(count.denominator > 1 for count in hands.values())
    assert page.inner_text("#chart h2") == "Hands in a full room" + ", roughly" * is_rough
    assert smallest(page, "#chart h2, #bars > *") >= 20


def test_a_long_list_starts_with_the_commonest_and_says_what_it_leaves_out(page, board):
    record = board(invented_story(900), 30, whole=True)
    counts = Counter(pair[0] for sheet in record["sheets"] for pair in sheet)
    click(page, "#show-list")
    listed = page.locator("#choices bdi").all_inner_texts()
    assert [counts[word] for word in listed] == sorted(counts.values(), reverse=True)[:200]
    assert page.inner_text("#query").startswith(f"{len(counts) - 200} rarer words are not listed")


def test_the_call_and_the_newest_word_can_be_read_on_a_full_screen(page, board):
    record = board([invented_story(300, longest_word=14), OWL], 8, context=3)
    say(page, " ".join(record["texts"][0]["tokens"][:36]))
    click(page, "#show-chart", "#reveal", "#show-answer", "#picker button")
    assert smallest(page, ".box") >= 36 and smallest(page, ".sentence") >= 27
    for part in (page.locator(".step").last, *page.locator(".box, #chart, footer").all()):
        expect(part).to_be_in_viewport(ratio=0.98, timeout=500)


@pytest.mark.parametrize("mono", [False, True])
def test_a_full_stop_is_named_and_boxes_are_as_on_paper(page, board, mono):
    record = board(HEN, mono=mono)
    say(page, "sat.")
    assert page.locator(".step .name, .box .name").all_inner_texts() == ["full stop"] * 2
    assert smallest(page, ".box .mark") > smallest(page, ".box")
    ink = f"rgb{tuple(bytes.fromhex(record['palette'][record['colours']['.']][1:]))}"
    white, black = "rgb(255, 255, 255)", "rgb(0, 0, 0)"
    drawn = [style(page, ".box", name)[0] for name in ("color", "backgroundColor", "borderColor")]
    assert drawn == ([black, white, black] if mono else [white, ink, ink])


def test_a_mystery_is_named_only_after_reveal(page, board):
    board([HEN, OWL], mystery=True)
    say(page, "the fox sat up")
    click(page, "#reveal", "#reveal")
    page.keyboard.press("Enter")
    assert "Fox" not in page.title() + page.inner_text("body")
    click(page, "#reveal", "#show-answer")
    assert "The letters under a word are the stories" in page.inner_text("body")
    assert page.locator("#books bdi").all_inner_texts() == ["Hen & Fox", "Owl"]
    assert page.locator(".step small").all_inner_texts() == ["A B", "A", "A", "B"]
    page.reload()
    assert "Fox" not in page.inner_text("body")


def test_longer_contexts_run_right_to_left_and_markup_stays_text(page, board):
    title = "</script><script>alert(1)</script>"
    board(typed("א ב ג א ב ד </script> ה ו ז ח"), context=2, title=title)
    say(page, "ג א ב")
    assert page.title() == title
    assert page.locator("#call .box").all_inner_texts() == ["א", "ב"]
    first, second = (word.bounding_box()["x"] for word in page.locator(".step").all()[:2])
    assert first > second


def test_two_classes_with_the_same_pack_keep_their_own_sentences(page, tmp_path):
    pack = sheets.build("make", HEN, people=4, only="board")
    boards = {
        words: (sheets.save(pack, tmp_path / name) / "teacher/board.html").as_uri()
        for name, words in (("5A", "the hen ran"), ("5B", "the fox"))
    }
    for words, address in boards.items():
        page.goto(address)
        say(page, words)
    page.go_back()
    assert sentence(page) == "the hen ran"
    page.go_forward()
    page.reload()
    assert sentence(page) == "the fox"
