"""Games on the projector board, in a real browser."""

import pytest
from paper import record_of
from playwright.sync_api import expect
from texts import typed

import sheets

HEN = typed("the hen sat . the hen ran . the fox sat down .", "Hen & Fox.txt")
OWL = typed("the owl sat up late .", "Owl.txt")


@pytest.fixture
def board(page, tmp_path):
    def open_board(texts, **options):
        pack = sheets.build("make", texts, people=4, only="board", **options)
        page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
        return record_of(pack)

    return open_board


def say(page, words):
    page.fill("#word", words)
    page.press("#word", "Enter")


def sentence(page, run=0):
    return " ".join(page.locator(".sentence").nth(run).locator("bdi").all_inner_texts())


def test_a_game(page, board):
    record = board(HEN)
    say(page, "SAT. the")
    colour = record["colours"]["the"]
    expect(page.locator("#call")).to_contain_text(f"the{colour} {record['shapes'][colour]}")
    page.get_by_role("button", name="Expected hands").click()
    assert page.locator("#chart > *").all_inner_texts() == ["hen", "2", "fox", "1"]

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
    page.fill("#hands", "3")
    picks = page.evaluate(
        """() => Array.from({length: 200}, () => {
            document.getElementById("picker").requestSubmit();
            return document.getElementById("picked").firstChild.textContent;
        })"""
    )
    assert set(picks) == {"Hand 1", "Hand 2", "Hand 3"}


def test_a_mystery_is_named_only_after_reveal(page, board):
    board([HEN, OWL], mystery=True)
    say(page, "the fox sat up")
    assert "Fox" not in page.title() + page.inner_text("body")
    page.get_by_role("button", name="Reveal").click()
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
