"""The screen sheet's answer to every call, and its use when much enlarged."""

import pytest
from paper import record_of
from playwright.sync_api import expect
from texts import typed

import sheets

TWINS = typed(
    "We saw Mother and a mother duck. The mother saw Mother, and Mother saw a comma. "
    "We saw el gato and él saw el pez. A mother saw Mother go in to bed, and a duck go into bed."
)
ASK = """(calls) => calls.map((call) => {
  called.value = call;
  document.getElementById("search").requestSubmit();
  return answer.textContent.replace(/[\\u2066-\\u2069]/g, "");
})"""


def opened(page, folder, number):
    page.goto((folder / f"sheet-{number}.html").as_uri())


@pytest.mark.parametrize(
    ("text", "people", "context"),
    [(TWINS, 9, 1), (TWINS, 9, 2), ("es", 28, 1), ("ar", 8, 1), ("zh", 8, 2), ("de", 8, 1)],
)
def test_every_call_is_answered_rightly_by_every_sheet(page, tmp_path, text, people, context):
    everyone = {"people": people, "screen_for": f"1-{people}"}
    pack = sheets.build("make", text, context=context, only="board", **everyone)
    folder, dealt = sheets.save(pack, tmp_path), record_of(pack)["sheets"]
    calls = sorted({tuple(pair[:-1]) for sheet in dealt for pair in sheet})
    for number, sheet in enumerate(dealt, 1):
        opened(page, folder, number)
        answers = page.evaluate(ASK, [" ".join(call) for call in calls])
        said_yes = {
            call for call, said in zip(calls, answers, strict=True) if said.startswith("Yes")
        }
        assert said_yes == {tuple(pair[:-1]) for pair in sheet}


def test_loose_typing_is_forgiven_unless_it_could_be_another_word(page, tmp_path):
    pack = sheets.build("make", TWINS, people=1, screen_for=1, only="board")
    opened(page, sheets.save(pack, tmp_path), 1)
    calls = ["DUCK", ". full stop", "Full Stop", ", comma", "MOTHER", "hen"]
    answers = page.evaluate(ASK, calls)
    assert [said[:3] for said in answers] == ["Yes"] * 4 + ["No."] * 2
    assert "spelt differently" in answers[4] and "not on your sheet" in answers[5]
    assert set(page.evaluate(ASK, ["comma"] * 20)) == {
        "Yes! Put your hand up. Your next word is “full stop”."
    }


@pytest.mark.parametrize("lang", ["en", "de"])
def test_at_400_per_cent_the_box_has_the_focus_and_the_answer_is_in_sight(page, tmp_path, lang):
    pack = sheets.build("make", "big-dog", people=2, screen_for=1, only="board", lang=lang)
    page.set_viewport_size({"width": 320, "height": 170})
    opened(page, sheets.save(pack, tmp_path), 1)
    expect(page.locator("#called")).to_be_focused()
    page.keyboard.type("dog\n")
    for part in ("#called", "#answer span"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
