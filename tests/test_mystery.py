"""Mystery sets keep their secret, and `trace` explains a sentence."""

from itertools import pairwise
from pathlib import Path

import pytest
from paper import metadata_of, read_pages, record_of, text_of

import sheets

SECRETS = ("quangle", "zibble", "fourth", "xylo", "classified", "hushhush")


def test_nothing_outside_teacher_gives_a_name_away(cli):
    for name, story, top in (
        ("classified.txt", "goat-post", "The Quangle Affair\nby The Fourth Form\n\n"),
        ("hushhush.txt", "moon-bus", "ZIBBLE AND XYLO\n\n"),
    ):
        Path(name).write_text(top + " ".join(sheets.read(story)[0].tokens).capitalize(), "utf-8")
    result = cli("make", "classified.txt", "hushhush.txt", "--mystery", "--people", "4")
    (folder,) = (path for path in Path().iterdir() if path.is_dir())
    hand_outs = [path.read_bytes() for path in folder.glob("*.pdf")]
    seen = [result.out, *map(str, folder.rglob("*"))]
    seen += [f"{text_of(pdf)} {metadata_of(pdf)}" for pdf in hand_outs]
    assert len(hand_outs) == 3 and not any(b"/Outlines" in pdf for pdf in hand_outs)
    assert not [secret for secret in SECRETS if secret in " ".join(seen).lower()]
    reveal = text_of((folder / "teacher/reveal.pdf").read_bytes())
    assert all(name in reveal for name in ("The Quangle Affair", "Fourth Form", "ZIBBLE AND XYLO"))


@pytest.fixture(scope="module")
def village():
    return sheets.build("make", "village", mystery=True, people=12)


def test_texts_get_equal_shares_and_are_mixed_on_every_sheet(village):
    record = record_of(village)
    lengths = [len(text["tokens"]) for text in record["texts"]]
    assert len(lengths) == 3 and max(lengths) < 1.15 * min(lengths)
    spaced = [" ".join(text["tokens"]) for text in record["texts"]]
    for sheet in record["sheets"]:
        sources = {tuple(" ".join(pair) in text for text in spaced) for pair in sheet}
        assert len([each for each in sources if sum(each) == 1]) == 3


def test_the_guide_warns_of_names_and_the_grid_avoids_them(village):
    warning = read_pages(village["teacher/guide.pdf"].data)[-1].text
    for word in ("giant", "goat", "dragon"):
        assert word in warning.split("Words that give it away")[1].split("A sorted round")[0]
        assert word not in text_of(village["grid.pdf"].data)


def test_each_step_of_the_drifting_sentence_is_marked_with_its_source(village):
    spaced = [f" {' '.join(text['tokens'])} " for text in record_of(village)["texts"]]
    page = read_pages(village["teacher/reveal.pdf"].data)[-1]
    printed = [each.text for each in page.printed]
    marked = printed[printed.index("start") - 1 : -3]  # the key to the letters comes last
    steps = [
        [word, *caption.split()] for word, caption in zip(marked[::2], marked[1::2], strict=True)
    ]
    for (before, *_), (word, *letters) in pairwise(steps):
        assert letters == [
            n for n, t in zip("ABC", spaced, strict=True) if f" {before} {word} " in t
        ]
    assert len({tuple(step[1:]) for step in steps if len(step) == 2}) > 1


def test_trace_names_sources_flags_strays_and_finds_the_longest_quotation(cli):
    out = cli("trace", "The GOAT looked at the dragon zoomed", "village").out
    rows = {line.split("  ")[0]: line for line in out.splitlines()}
    assert "The Goat Who" in rows["the > goat"] and "Dragon" not in rows["the > goat"]
    assert rows["looked > at"].count(";") == 2
    assert "IN NO TEXT" in rows["dragon > zoomed"]
    assert "is new" in out and '4 words: "looked at the dragon"' in out
    assert "not new" in cli("trace", "The hat is flat!", "big-dog").out


def test_trace_reads_the_passages_from_a_deal(cli):
    Path("a.txt").write_text("red hen sat down")
    cli("make", "a.txt", "--people", "2", "--out", "pack")
    steps = sheets.trace("sat down red", "pack/teacher/deal.json").steps
    assert [(step.sources, step.closing) for step in steps] == [((0,), False), ((), True)]
    cli("make", "a.txt", "--people", "2", "--context", "2", "--out", "pack")
    assert sheets.trace("red hen sat", "pack/teacher/deal.json").steps[0].pair == (
        "red",
        "hen",
        "sat",
    )
