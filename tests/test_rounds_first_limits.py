"""The first five rounds with awkward texts, a teacher's own words, and a mystery."""

import pytest
from counting import passages_of, spelt
from round_pages import NAMES, lesson, rounds_of, said, slips_of
from texts import typed
from trees import faults_of

from sheets.materials.lesson.round_list import ROUNDS

CANNOT = "This text cannot show it"


def tuned_on(tmp_path, text, story="goat-post", **options):
    (path := tmp_path / "second.txt").write_text(text, encoding="utf-8")
    return rounds_of(story, ("fine-tuning",), people=6, tune_on=[str(path)], **options)


def words_on_slips(made):
    return {word for _, slip in slips_of(made) for pair in slip for word in pair}


@pytest.mark.parametrize("name", ["stacks", "three boxes"])
def test_each_round_fits_its_page(name):
    for page in lesson(name).pages.values():
        assert not faults_of(page.tree, lesson(name).frame)


@pytest.mark.parametrize("name", NAMES)
def test_the_suggested_story_shows_the_round(name):
    assert CANNOT not in rounds_of(str(ROUNDS[name].story), (name,), people=12).pages[name].text


@pytest.mark.parametrize("text", ["one two three four five six.", "go go go go"])
def test_a_text_with_no_choices_says_so_and_shows_no_example(text):
    made = rounds_of(typed(text), NAMES[:4], people=2)
    assert not made.hand_outs
    for name, page in made.pages.items():
        assert CANNOT in page.text and str(ROUNDS[name].story) in page.text
        assert not page.tables and "What to expect" not in page.text


def test_context_needs_a_difference_that_ten_calls_would_show():
    text = " ".join(f"w{n}" for n in range(60)) + " w7 end."
    assert CANNOT in rounds_of(typed(text), ("context",), people=3).pages["context"].text


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("GOAT,baker", "headed goat and baker"),
        ("he,she,he", "headed he and she"),
        ("He,he", CANNOT),
        ("he,zebra", "he and zebra"),
    ],
)
def test_the_teachers_own_words_to_compare(words, expected):
    assert (
        expected in rounds_of("goat-post", ("bias",), people=14, compare=words).pages["bias"].text
    )


def test_a_word_is_not_called_missing_when_its_plural_is_there():
    text = "He saw the phones and she ran. He sat and she sang. He hid and she won."
    (never,) = rounds_of(typed(text), ("bias",), people=2).pages["bias"].says("never say (.+)")
    assert "rice" in never and "phone" not in never


def test_a_second_text_loses_its_title_and_needs_no_question(tmp_path):
    made = tuned_on(tmp_path, "Pirate Talk\n\nby Ann Lee\n\nArr, hoist it! Arr, that be gold.\n")
    assert "hoist" in words_on_slips(made) and words_on_slips(made).isdisjoint({"Pirate", "Lee"})
    made.pages["fine-tuning"].says("“Arr, hoist it!”")


def test_three_words_are_enough_to_tune_on_until_a_pair_takes_four(tmp_path):
    assert words_on_slips(tuned_on(tmp_path, "aye aye captain")) == {"aye", "captain"}
    made = tuned_on(tmp_path, "aye aye captain", context=3)
    assert not made.hand_outs
    made.pages["fine-tuning"].says(f"{CANNOT} .+ Give a longer one")


def test_slips_are_spelt_as_the_sheets_are_but_replies_as_they_were_written(tmp_path):
    story = typed("Gold is rare. We dig all day, and we sleep all night.")
    made = tuned_on(tmp_path, "What now? Find more gold! What next? Find more gold!", story)
    assert "Gold" in words_on_slips(made) and "gold" not in words_on_slips(made)
    made.pages["fine-tuning"].says("Find more gold")


@pytest.mark.parametrize("seed", range(3))
def test_a_mystery_is_not_named(seed):
    story = " ".join(passages_of("goat-post")[0]).replace("the goat", "Zed Quill")
    made = rounds_of(
        typed(f"Zed Quill\n\nby Ann Lee\n\n{story}"), people=8, mystery=True, seed=seed
    )
    for page in made.pages.values():
        assert {"zed", "quill", "lee"}.isdisjoint(spelt(page.text))
    assert sum(CANNOT in page.text for page in made.pages.values()) <= 1
    assert "Lee" not in " ".join(map(said, made.hand_outs))
