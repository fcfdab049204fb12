"""The one PDF to print: all that the lesson needs, on the right leaves, and cited by page."""

import re

import pypdfium2
import pytest
from listening import heard

import sheets
from sheets.materials import MATERIALS
from sheets.web import work
from sheets.web.form import Order


def pages_of(data):
    with pypdfium2.PdfDocument(data) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def one_pdf(material, files=(), **answers):
    order = Order({k: [str(v)] for k, v in {"material": material, **answers}.items()}, files)
    return work.download(order, "print").data


def cited(said, pattern):
    """The pages that a sentence names, counted from 0."""
    first, last = re.search(pattern.format(r"pages? (\d+)(?: to (\d+))?"), said).groups()
    return slice(int(first) - 1, int(last or first))


def test_each_two_sided_card_has_its_own_back_and_each_table_its_own_rules():
    asked = {"tables": 2, "cards": 30, "duplex": "yes"}
    data, pack = (
        one_pdf("cutouts", story="big-dog", **asked),
        sheets.build("cutouts", "big-dog", **asked),
    )
    pages = pages_of(data)
    cards, rules = cited(pages[0], "Print {} two-sided"), cited(pages[0], "rules, from {}")
    assert pages[cards] == pages_of(pack["cutouts.pdf"].data) and cards.start % 2 == 0
    assert pages[rules][::2] == pages_of(pack["cutouts-card.pdf"].data) and rules.start % 2 == 0
    assert pages[rules][1::2] == ["", ""] and b"DuplexFlipLongEdge" in data


def test_the_ledgers_has_the_passage_to_read_aloud():
    pages, pack = pages_of(one_pdf("ledger", story="big-dog")), sheets.build("ledger", "big-dog")
    assert pages[cited(pages[0], "Keep {} to read")] == pages_of(
        pack["teacher/ledger-text.pdf"].data
    )
    assert pages[cited(pages[0], "Print {} one-sided")] == pages_of(pack["ledger.pdf"].data)


def test_the_rounds_pages_say_where_their_hand_outs_are():
    pages = pages_of(one_pdf("make", story="goat-post", people=4, rounds="context,tools"))
    assert [page[:7] for page in pages[cited(pages[0], "Print {} one")]][::3] == [
        "Sheet 1",
        "Sheet 4",
    ]
    cover, *_ = pages[cited(pages[1], "second stack from {}")]
    first, last = map(int, re.search(r"Context (\d+) to (\d+)", cover).groups())
    assert [at for at, page in enumerate(pages, 1) if "second stack" in page[:30]] == [
        *range(first, last + 1)
    ]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in MATERIALS if name not in ("reprint", "course")),
        ("make", {"people": 70, "mystery": "yes"}),
        ("make", {"people": 4, "rounds": "all"}),
    ],
)
def test_no_page_names_a_file_without_saying_where_it_is(name, options):
    story = {"story": "goat-post"} if "texts" in MATERIALS[name].takes else {}
    said = " ".join(pages_of(one_pdf(name, **story, **options)))
    assert re.findall(r"\S+\.(?:pdf|html|xlsx)(?! \(in the zip)|word index|last page", said) == []


def test_many_classes_have_one_too_which_begins_with_where_each_class_is():
    table = b"class,pupils,language,paper\n4A,3,,\n4B,2,es,letter"
    data = one_pdf("batch", [sheets.Upload("a.csv", table)])
    slip, *_ = pages = pages_of(data)
    assert [p[:7] for p in pages[cited(slip, r"4A/sheets\.pdf {}")]] == [
        f"Sheet {n}" for n in "123"
    ]
    assert [p[:6] for p in pages[cited(slip, r"4B/sheets\.pdf {}")]] == ["Hoja 1", "Hoja 2"]
    assert "Be the language model" in pages[cited(slip, r"4A/teacher/guide\.pdf {}")][0]
    assert f"In all {len(pages) - 1} " in slip
    languages = {each.text: each.language for each in heard(data).every("H1")}
    assert (languages["Sheet 1"], languages["Hoja 1"]) == ("en", "es")
