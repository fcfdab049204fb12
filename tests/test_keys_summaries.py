"""The numbers in each pack's summary, counted again."""

import re

import pypdfium2
import pytest
from counting import all_pairs, dealt, followers_in, from_to, pairs_of, passages_of, spelt
from paper import read_words, record_of
from texts import invented_story

import sheets

LONG = invented_story(1200)


def lesson(texts, **options):
    pack = sheets.build("make", texts, **{"only": "board"} | options)
    return dict(pack.summary), record_of(pack)


def assert_names_the_ends(said, tokens):
    first, last = map(spelt, re.fullmatch('from "(.+)" to "(.+)"', said).groups())
    assert first == spelt(tokens)[: len(first)] and last == spelt(tokens)[-len(last) :]


def fewest_people(record):
    """One more than the most sheets, from the top, that have a dead end."""
    for people in range(len(record["sheets"]), 0, -1):
        pairs = dealt({"sheets": record["sheets"][:people]})
        if not {pair[1:] for pair in pairs} <= {pair[:-1] for pair in pairs}:
            return people + 1
    return 1


@pytest.mark.parametrize("options", [{"people": 7}, {"people": 13, "copies": 3, "context": 2}])
def test_a_lessons_summary_counts_the_deal(options):
    summary, record = lesson(LONG, **options)
    (whole,), tokens = passages_of(LONG), record["texts"][0]["tokens"]
    stack, copies = len(record["sheets"]), record["copies"]
    assert_names_the_ends(summary["Passage"], tokens)
    used = re.match(r"the first (\S+) of (\S+) words and marks \((\d+)%", summary["Used"])
    assert used.group(1, 2) == (f"{len(tokens):,}", f"{len(whole):,}")
    assert abs(int(used[3]) - 100 * len(tokens) / len(whole)) < 1
    sizes = from_to([len(sheet) for sheet in record["sheets"]])
    spare = stack * copies - options["people"]
    stacks = f", in {copies} identical stacks, with {spare} sheets to spare" * (copies > 1)
    assert summary["Sheets"] == f"{stack} sheets of {sizes} pairs{stacks}"
    assert re.findall(r"(\d+) to (\d+) people", summary["Works for"]) == [
        (str(fewest_people(record)), str(most)) for most in dict.fromkeys([stack * copies, stack])
    ]
    sample = pairs_of(spelt(summary["Sample"]), record["context"])
    assert sample and set(sample) <= set(dealt(record))


def test_the_head_count_for_all_of_a_text_is_the_least_that_holds_it():
    needed = int(re.search(r"would need (\d+) people", lesson(LONG, people=3)[0]["Used"])[1])
    (whole,) = passages_of(LONG)
    (summary, enough), (_, too_few) = (lesson(LONG, people=n) for n in (needed, needed - 1))
    assert enough["texts"][0]["tokens"] == whole != too_few["texts"][0]["tokens"]
    assert summary["Used"] == f"all {len(whole):,} words and marks"


def test_pages_each_are_the_pages_printed():
    pack = sheets.build("make", "goat-post", people=2, whole=True, only="sheets")
    each = int(re.search(r"on (\d+) pages each", dict(pack.summary)["Sheets"])[1])
    with pypdfium2.PdfDocument(pack["sheets.pdf"].data) as pdf:
        assert len(pdf) == 2 * each


@pytest.mark.parametrize(
    ("material", "options", "says"),
    [
        ("ledger", {"people": 3}, "{} rows for 3 people"),
        ("booklet", {"die": 10}, "{} entries, for 10-"),
    ],
)
def test_a_table_activitys_summary_counts_the_model(material, options, says):
    summary = dict(sheets.build(material, "frog-jump", context=2, **options).summary)
    passages = passages_of("frog-jump")
    assert_names_the_ends(summary["Passage"], passages[0])
    assert summary["Used"] == f"all {len(passages[0])} words and marks"
    rows = len(followers_in(all_pairs(passages, 2)))
    assert summary[material.title()].startswith(says.format(rows))


def test_the_cutouts_summary_measures_the_passage_that_is_on_the_cards():
    pack = sheets.build("cutouts", LONG, cards=36, tables=2)
    summary, (whole,) = dict(pack.summary), passages_of(LONG)
    used = int(re.match(rf"the first (\d+) of {len(whole):,} words", summary["Used"])[1])
    assert_names_the_ends(summary["Passage"], whole[:used])
    pages, cards = read_words(pack["cutouts.pdf"].data), all_pairs([whole[:used]])
    boxed = sorted(word for page in pages for word in page.boxed)
    assert boxed == sorted(first for first, _ in cards * 2)
    assert summary["Cards"].startswith(f"2 sets of {len(cards)} cards on {len(pages)} pages")


def test_the_terminal_gives_each_pdfs_true_length(cli, tmp_path):
    out = cli("make", "frog-jump", "--people", "5", "--out", "pack").out
    paths = list((tmp_path / "pack").rglob("*.pdf"))
    assert len(paths) > 3
    for path in paths:
        with pypdfium2.PdfDocument(path) as pdf:
            assert re.search(rf"{path.name} .*\b{len(pdf)} pages?\b", out)
