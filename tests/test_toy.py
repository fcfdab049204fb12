"""The toy attention model's experiments."""

import json
import math

import pytest
from paper import assert_within_margins, read_pages, text_of

import sheets
from sheets.materials.tiny.toy import ToyOptions, toy_from
from sheets.model.toy import VOCABULARY, rounded


def toy(**options):
    return toy_from(ToyOptions(**options))


def test_as_delivered_by_hand():
    model = toy()
    powers = [math.exp(10 * match) for match in (0.02, 0.36, 0.5)]
    assert model.attention.shares == pytest.approx([power / sum(powers) for power in powers])
    assert (model.attention.blend, model.prediction.vector) == ((0.7, 0.3, 0.1), (0.6, 0.7, 0.1))
    assert (model.prediction.ranking[0], model.trained.ranking[0]) == ("fluently", "with")
    assert len(VOCABULARY) == 12 and VOCABULARY["French"][1] == 0.2


def test_french_overtakes_fluently():
    assert toy(set="french:Speaking=0,8").prediction.ranking[:2] == ["French", "fluently"]


def test_sharpness_evens_or_concentrates_the_shares():
    soft, hard = toy(sharpness=2), toy(sharpness=30)
    assert max(soft.attention.shares) < 0.5 and max(soft.prediction.shares) < 0.2
    assert max(hard.attention.shares) > 0.98 and max(hard.prediction.shares) > 0.8


def test_without_the_correction_three_tokens_are_close():
    found = toy(correction="0, 0, 0").prediction
    assert set(found.ranking[:3]) == {"English", "fluently", "French"}
    assert found.share(found.ranking[2]) > 0.6 * found.share(found.ranking[0])


def test_a_step_moves_towards_the_answer_barely_or_too_far():
    def progress(step):
        """0 where the vector began, and 1 level with French."""
        model = toy(right_answer="French", step_size=step)
        start = model.prediction.vector
        way = [goal - at for goal, at in zip(VOCABULARY["French"], start, strict=True)]
        gone = [now - at for now, at in zip(model.trained.vector, start, strict=True)]
        return sum(a * b for a, b in zip(way, gone, strict=True)) / sum(a * a for a in way)

    assert 0 <= progress(0.1) < 0.2 < progress(0.5) < 1 and progress(2) > 1.5


def test_another_sentence_lands_elsewhere():
    usual, other = toy().attention, toy(sentence="I speak truth anto").attention
    assert other.ranking[0] == "speak" and math.dist(usual.blend, other.blend) > 0.5


def test_halves_round_away_from_zero():
    assert [rounded(x) for x in (0.25, -0.25, 0.35, 0.7 - 0.05, -0.04)] == [0.3, -0.3, 0.4, 0.7, 0]


def test_large_inputs_do_not_overflow(cli):
    huge = ["--sharpness", "1e6", "--set", "anto:language=1e6", "--set", "Esper:language=1e6"]
    data = json.loads(cli("toy", *huge, "--step-size", "1000", "--json").out)
    assert data["attention"]["shares"] == [0, 0, 1]
    assert sum(data["training"]["probabilities"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"sentence": "I speak Dutch anto"}, 'no "Dutch": use I, you'),
        ({"sentence": "I speak"}, "give four"),
        ({"set": "I:colour=1"}, 'no "colour": use language'),
        ({"correction": "1 2"}, "three numbers"),
        ({"sharpness": "nan"}, "a number from 0"),
    ],
)
def test_a_fault_is_named(options, says):
    with pytest.raises(sheets.SheetsError, match=says):
        toy(**options)


def test_a_variation_has_its_own_key():
    pack = sheets.build("toy", correction="0 0 0")
    pages = read_pages(pack["toy.pdf"].data)
    answer = "B: A + the correction 0.7 0.3 0.1"
    assert answer in text_of(pack["teacher/toy-key.pdf"].data) and answer not in pages[1].text
    assert len(pages) == 2 and "different in a real model" in pages[1].text
    for page in pages:
        assert_within_margins(page)
