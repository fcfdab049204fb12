"""The board keeps up with someone who types in a hurry and does not look."""

import pytest
import test_board
from test_board import HEN, OWL, click, say, sentence
from texts import typed

board = test_board.board


def keys(page, words=""):
    """Type wherever the cursor happens to be, and press Enter."""
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def test_typing_goes_to_the_word_whatever_was_clicked(page, board):
    board([HEN, OWL])
    keys(page, "the hen")
    clicked = ["#picker button", "#show-list", "#show-chart", "#hands", "h1", "#reveal"]
    words = ["ran", ".", "the", "fox", "sat", "up"]
    for target, word in zip(clicked, words, strict=True):
        click(page, target)
        keys(page, word)
        assert sentence(page).endswith(word) and not page.inner_text("#picked"), target
    assert page.is_hidden("#answer")


def test_a_click_in_the_middle_of_a_word_loses_no_key(page, board):
    board(HEN)
    for target, word in (("h1", "the"), ("#show-list", "fox")):
        page.keyboard.type(f"{word}x")
        click(page, target)
        page.keyboard.press("Backspace")
        click(page, target)
        keys(page)
    assert sentence(page) == "the fox"


def test_each_count_of_hands_starts_afresh(page, board):
    board(HEN)
    for count in "72":
        click(page, "#hands")
        keys(page, count)
        assert page.inner_text("#picked small") == f"of {count}, counting along"
        assert page.input_value("#hands") == ""


@pytest.mark.parametrize(
    ("button", "correction"), [("h1", "sat"), ("#undo", "sat"), ("#no-hands", "")]
)
def test_a_refused_word_is_replaced_and_the_words_after_it_wait(page, board, button, correction):
    board(HEN)
    keys(page, "the fox slept down.")
    assert sentence(page) == "the fox" and "“slept” after “fox”" in page.inner_text("#query")
    click(page, button)
    keys(page, correction)
    assert sentence(page) == "the fox sat down ."


def test_after_a_dead_end_a_new_pair_is_asked_for_and_taken(page, board):
    board(HEN, context=2)
    say(page, "the hen flew")
    page.get_by_role("button", name="Add it anyway").click()
    assert "No sheet carries on" in page.inner_text("#call")
    for word in ("the", "fox"):
        keys(page, word)
        assert "add each of its words" in page.inner_text("#call")
    keys(page, "sat")
    assert sentence(page) == "the hen flew the fox sat"
    assert page.locator(".box").all_inner_texts() == ["fox", "sat"]


def test_too_many_completions_are_not_cut_short_in_silence(page, board):
    letters = "bdfghklmnprstvw"
    record = board(typed(" ".join(f"a{x}o{y}" for x in letters for y in letters)), whole=True)
    keys(page, "a")
    unlisted = len({pair[0] for sheet in record["sheets"] for pair in sheet}) - 200
    assert page.inner_text("#query").startswith(f"Which of these was it? {unlisted} rarer words")


@pytest.mark.parametrize(
    ("text", "hurried", "count"),
    [
        ("أَكَلَ الأرنبُ جزرةً، ثم ذهب إلى البيت.", "اكل الارنب جزره, ثم ذهب الي", 7),
        ("小猫喜欢吃鱼，小狗喜欢吃肉。", "小猫喜欢吃鱼,小狗喜欢吃肉.", None),
        ("The hen sat, then ran.", "ＴＨＥ hen sat，then", 5),
        ("Le garçon a été là.", "le garcon a ete", 4),
    ],
    ids=["arabic", "chinese", "full-width", "accents"],
)
def test_loose_spelling_finds_the_words_on_the_sheets(page, board, text, hurried, count):
    record = board(typed(text), 2)
    say(page, hurried)
    assert sentence(page).split() == record["texts"][0]["tokens"][:count]


def test_a_spelling_that_fits_two_words_is_asked_about(page, board):
    board(typed("قال أن الولد نام . قال إن البنت نامت ."), 2)
    say(page, "قال ان البنت")
    assert sorted(page.locator("#choices bdi").all_inner_texts()) == ["أن", "إن"]
    page.get_by_role("button", name="إن").click()
    assert sentence(page) == "قال إن البنت"
