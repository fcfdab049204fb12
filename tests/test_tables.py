"""The table activities, with the model rebuilt from what is on the paper."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from counting import spelt
from listening import heard
from paper import as_pairs, assert_within_margins, read_pages, read_words
from tallied import panel_on
from texts import invented_story, typed
from trees import laid_out, lettering

import sheets
from sheets.page.boxes import Form, Words

STORY = typed(
    "red hen sat , red hen ran , red fox sat , old fox ran , old red fox hid . " * 3 + "fin"
)
ACTIVITIES = ("workshop", "cutouts", "ledger", "booklet")


def pages_of(pack, path):
    pages = read_pages(pack[path].data)
    for page in pages:
        assert_within_margins(page)
    return pages


def model_of(text, context=1):
    """Every pair, with the end joined to the start if it needs to be."""
    tokens = list(sheets.read(text)[0].tokens)
    tokens += tokens[:context] if tokens[-1] == "fin" else []
    return Counter(tuple(tokens[i : i + context + 1]) for i in range(len(tokens) - context))


def assert_no_dead_end(pairs):
    assert {pair[1:] for pair in pairs} <= {pair[:-1] for pair in pairs}


def test_a_text_without_choices_is_refused_for_a_workshop():
    with pytest.raises(sheets.SheetsError, match="offer a choice"):
        sheets.build("workshop", typed("one two three four five six"))


@pytest.mark.parametrize("context", [1, 2])
def test_each_set_of_cards_is_the_model_and_backs_line_up(context):
    pack = sheets.build("cutouts", STORY, tables=2, duplex=True, context=context)
    pages = pages_of(pack, "cutouts.pdf")
    sets = defaultdict(Counter)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        cards = as_pairs(front.printed)
        assert as_pairs(back.printed) == cards
        (mark,) = set(re.findall(r"set (\d)", front.text))
        sets[mark].update(map(tuple, cards))
        cuts = sorted(line["x0"] for line in front.lines if line["width"] < 0.1)
        assert len({(line["x0"], line["x1"]) for line in front.lines if line["width"]}) == 1
        for a, b in zip(
            *([w for w in p.printed if w.size > 9] for p in (front, back)), strict=True
        ):
            assert (
                bisect(cuts, a.left) == bisect(cuts, a.right) == bisect(cuts, back.width - b.left)
            )
            assert a.baseline == b.baseline and a.size >= 16
    assert sets == {"1": model_of(STORY, context), "2": model_of(STORY, context)}
    assert f"{sets['1'].total()} cards on {len(pages)} pages" in dict(pack.summary)["Cards"]


def test_cards_are_few_and_shuffled_unless_asked():
    text = invented_story(900)
    shuffled, ordered = (
        [
            tuple(c)
            for p in pages_of(sheets.build("cutouts", text, in_order=o), "cutouts.pdf")
            for c in as_pairs(p.printed)
        ]
        for o in (False, True)
    )
    assert 60 < len(ordered) <= 120 and shuffled != ordered and sorted(shuffled) == sorted(ordered)
    assert all(a[1] == b[0] for a, b in pairwise(ordered))
    assert_no_dead_end(ordered)


@pytest.mark.parametrize("name", ACTIVITIES)
def test_each_guide_is_one_page_with_an_example_from_the_text(name):
    pack = sheets.build(name, "giant-sock", **{"fill": "tallies"} if name == "ledger" else {})
    (guide,) = pages_of(pack, f"teacher/{name}-guide.pdf")
    words = spelt(guide.says("we have written “(.+?)”")[1])
    known = {(a.lower(), b.lower()) for a, b in model_of("giant-sock")}
    if name == "workshop":  # its passage may be several sentences put together
        passage = spelt(guide.says("Its passage is “(.+?)”")[1])
        known = set(pairwise([*passage, passage[0]]))
    assert len(words) == 5 and set(pairwise(words)) <= known


@pytest.mark.parametrize("name", ACTIVITIES)
def test_no_example_starts_with_a_mark(name):
    # Only the full stop has an uneven row, so it would make the liveliest example.
    text = typed("hen sat . hen ran . hen hid . fox dug . hen ate .")
    options = {"workshop": {"tables": 1}, "ledger": {"fill": "tallies"}}.get(name, {})
    for seed in range(3):
        pack = sheets.build(name, text, seed=seed, **options)
        (guide,) = read_words(pack[f"teacher/{name}-guide.pdf"].data)
        assert guide.section("Row Its" if name == "workshop" else "We ").boxed[0].isalpha()
        assert guide.says("we have written “(.)")[1].isalpha()


@pytest.mark.parametrize("name", ["grid", "workshop", "ledger", "cutouts", "votes", "toy"])
def test_a_worksheet_has_a_name_line_and_its_key_has_none(name):
    pack = sheets.build(name, () if name in ("votes", "toy") else "frog-jump")
    sheet = "cutouts-card.pdf" if name == "cutouts" else f"{name}.pdf"
    assert re.search("Names? blank", heard(pack[sheet].data).text)
    assert "Name" not in read_words(pack[f"teacher/{name}-key.pdf"].data, 0)[0].prose


@pytest.mark.parametrize("name", ["votes", "toy"])
def test_the_tiny_models_words_have_no_shapes(name):
    _, files = laid_out(name)
    leaves = [leaf for file in files.values() for page in file.pages for leaf in lettering(page)]
    words = [leaf for leaf in leaves if isinstance(leaf, Words)]
    assert words and not any(leaf.boxed or leaf.form >= Form.CUED for leaf in words)


def test_running_text_has_no_shapes_but_the_boxed_words_below_it_do():
    (grid,) = read_words(sheets.build("grid", "goat-post")["grid.pdf"].data)
    (kit,) = read_words(sheets.build("workshop", "goat-post")["workshop.pdf"].data, 0)
    grid_top = min(line["top"] for line in kit.lines)
    passage = kit.part(top=kit.find("1 2 3").baseline - 28, bottom=grid_top)
    for page, text in ((grid, panel_on(grid)), (kit, passage)):
        assert len(text.words) > 8 and not [each for each in text.shapes if each["width"] < 20]
        assert sum(each["width"] < 20 for each in page.shapes) >= len(page.boxed) > 4


@pytest.mark.parametrize("name", ACTIVITIES)
@pytest.mark.parametrize("words", ["η γάτα τρώει το ψάρι σήμερα", "قطة تأكل سمكة في بيت كبير"])
def test_each_activity_prints_other_scripts_on_small_paper(name, words):
    a, b, c, d, e, f = words.split()
    text = typed(f"{a} {b} {a} {c} . {d} {e} {d} {f} {d} {e} . {a} {f} {a} {b} .")
    pack = sheets.build(
        name, text, paper="a5", mono=True, **{"tables": 2} if name == "workshop" else {}
    )
    assert any(each.box for page in pages_of(pack, f"{name}.pdf") for each in page.printed)
