"""What a listener hears of each PDF, and what copies out of it."""

import io
import re
import subprocess
from itertools import pairwise

import pdfplumber
import pypdfium2
import pytest
from listening import heard
from paper import MARK_NAMES, record_of
from texts import typed

import sheets
from sheets.web import work
from sheets.web.form import Order

NAMES = MARK_NAMES | {"?": "question mark", "!": "exclamation mark", "؟": "question mark"}
ARABIC = "ذهب الولد إلى السوق، وذهبت البنت إلى المدرسة. هل عاد الولد؟ لا، لم يَعُدْ."
FRENCH = (
    "Le petit lapin est déjà dans le jardin avec ses amis. Le chat regarde le lapin et ses amis."
)


def aloud(pair):
    *boxed, word = (NAMES.get(each, each) for each in pair)
    return f"box {' '.join(boxed)}, then {word}"


@pytest.mark.parametrize(
    ("text", "options", "language"),
    [
        ("big-dog", {}, "en"),
        ("frog-jump", {"context": 2, "two_up": True}, "en"),
        (typed(ARABIC), {}, "ar"),
        (typed(FRENCH), {"large": True}, "fr"),
        (typed("लड़की किताब पढ़ती है। लड़का खाना खाता है।"), {}, "hi"),
    ],
)
def test_a_sheet_is_its_number_its_rule_and_a_list_of_pairs(text, options, language):
    pack = sheets.build("make", text, people=2, only="sheets", **options)
    document, dealt = heard(pack["sheets.pdf"].data), record_of(pack)["sheets"]
    assert [kid.tag for kid in document.kids] == ["H1", "P", "L"] * 2
    assert document.said("H1") == ["Sheet 1", "Sheet 2"] and document.language == "en"
    assert document.kids[1].text.startswith("Find the called word")
    assert [each.said("LI") for each in document.every("L")] == [list(map(aloud, s)) for s in dealt]
    assert {item.language for item in document.every("LI")} == {language}


def test_the_guide_reads_in_order_with_its_words_apart():
    pack = sheets.build("make", "frog-jump", people=5, only="guide,grid")
    guide, dealt = heard(pack["teacher/guide.pdf"].data), record_of(pack)["sheets"]
    assert guide.said("H1", "H2")[:4] == [
        "Be the language model",
        "Before you start",
        "Play",
        "How a game could begin",
    ]
    example = re.search(
        r"A pair such as (.+) is a word in a box, and the word that came", guide.text
    )
    assert example[1] in [aloud(pair) for sheet in dealt for pair in sheet]
    steps = guide.every("L")[1]
    assert steps.said("Lbl") == list("12345")
    assert steps.said("LBody")[0].endswith("Write both words on the board, however odd.")
    assert "Print sheets.pdf one-sided on A4, in colour if you can. That is" in guide.text
    game = guide.every("Table")[0]
    assert game.kids[0].said("TH") == ["You call", "Hands", "You pick", "They read"]
    scopes = [[cell.attributes["Scope"].name for cell in row.every("TH")] for row in game.kids]
    assert scopes[:2] == [["Column"] * 4, ["Row"]]


def test_a_grids_marks_are_described_under_their_row_and_column():
    key = sheets.build("grid", line="the cat, the cat the dog")["teacher/grid-key.pdf"]
    (table,) = heard(key.data).every("Table")
    heading, the, *_ = ([cell.text for cell in row.kids] for row in table.kids)
    assert heading[1:] == ["cat", "comma", "the", "dog", "total"]
    assert the == ["the", "2 marks", "", "", "1 mark", "3"]
    assert table.kids[1].kids[0].attributes["Scope"].name == "Row"


def test_a_gap_is_one_word_and_a_line_to_tally_is_text_but_for_its_marks():
    grid = heard(sheets.build("grid", line="the cat, the cat the dog")["grid.pdf"].data)
    _, name, _, line, _ = grid.kids
    assert name.text == "Name blank"
    assert (line.text, line.said("Span")) == ("the cat comma the cat the dog", ["comma"])


def test_a_slip_is_a_list_of_pairs():
    pack = sheets.build("make", "frog-jump", people=2, only="rounds", rounds="fine-tuning")
    slips = heard(pack["rounds.pdf"].data).every("L")
    assert len(slips) == 2
    assert all(re.fullmatch("box [^,]+, then [^,]+", e) for s in slips for e in s.said("LI"))


def test_a_ledger_row_that_runs_on_keeps_its_word():
    text = typed("a hen a fox a cat a dog a pig a cow")
    (table,) = heard(sheets.build("ledger", text, fill="tallies").files[0].data).every("Table")
    assert [cell.split()[0] for cell in table.said("TH")[:3]] == ["a", "a", "cat"]


def test_a_booklet_says_its_dice_and_not_its_page_numbers():
    book = heard(sheets.build("booklet", typed("a hen a hen a fox"))["booklet.pdf"].data)
    assert book.kids[-1].tag == "L"
    assert book.kids[-1].kids[0].said("P") == [
        "a 1 die",
        "die 1 to 4 hen ×2",
        "die 5 to 6 fox ×1",
    ]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("make", {"people": 3, "only": "rounds"}),
        ("workshop", {"tables": 1}),
        ("cutouts", {"cards": 20}),
        ("ledger", {"people": 2}),
        ("votes", {}),
        ("toy", {}),
    ],
)
def test_headings_nest_tables_are_regular_and_drawings_are_described(command, options):
    pack = sheets.build(command, () if command in ("votes", "toy") else "frog-jump", **options)
    for document in (heard(file.data) for file in pack.files if file.pages):
        levels = [0, *(int(each.tag[1]) for each in document.every("H1", "H2", "H3"))]
        assert all(after <= before + 1 for before, after in pairwise(levels))
        assert all(figure.text for figure in document.every("Figure"))
        for table in document.every("Table"):
            widths = {sum(c.attributes.get("ColSpan", 1) for c in row.kids) for row in table.kids}
            assert len(widths) == 1 and table.every("TH")


def test_words_from_the_right_are_heard_forwards():
    guide = heard(sheets.build("make", typed(ARABIC), people=1, title="قصة الولد").files[3].data)
    assert guide.kids[1].text.startswith("قصة الولد")
    assert {"المدرسة", "يَعُدْ"} <= set(guide.said("TH"))


def test_emoji_and_words_from_the_right_copy_out(program):
    pack = sheets.build("make", typed(f"{ARABIC} שלום 🐸 👩‍🚀 🇬🇷 ❤️"), people=1, only="sheets")
    data, words = pack["sheets.pdf"].data, record_of(pack)["colours"]
    with pypdfium2.PdfDocument(data) as pdf:
        by_pdfium = pdf[0].get_textpage().get_text_range()
    command = [program("pdftotext"), "-", "-"]
    by_poppler = subprocess.run(command, input=data, capture_output=True).stdout.decode()
    for copied in (by_pdfium, by_poppler):  # both of which can misplace a word's vowel marks
        assert {word for word in words if word not in copied} <= {"يَعُدْ"}


def test_the_one_pdf_to_print_is_tagged_and_keeps_a_mystery():
    order = Order({"story": ["village"], "people": ["3"], "mystery": ["yes"], "large_for": ["2"]})
    data = work.download(order, "print").data
    titles = heard(data).said("H1")
    assert titles[:4] == ["Be the language model", "Sheet 1", "Sheet 2", "Sheet 3"]
    assert titles[4].startswith("Sheet 2 · page 1 of") and data.startswith(b"%PDF-1.7")
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        described = pdf.doc.catalog["Metadata"].resolve().get_data().decode()
        assert ">Search sheets<" in described and "<pdfuaid:part>1<" in described


def test_a_numbered_list_says_so_and_each_number_comes_before_its_item():
    guide = sheets.build("make", "big-dog", people=3, only="guide")["teacher/guide.pdf"]
    bullets, steps, *_ = heard(guide.data).every("L")
    assert steps.attributes["ListNumbering"].name == "Decimal" and not bullets.attributes
    assert [[kid.tag for kid in item.kids] for item in steps.kids] == [["Lbl", "LBody"]] * 5
    assert [item.text[:2] for item in steps.kids] == ["1 ", "2 ", "3 ", "4 ", "5 "]


def test_underscores_in_a_title_are_no_gap():
    pack = sheets.build("make", "big-dog", people=3, only="guide", title="Mind the ______")
    said = heard(pack["teacher/guide.pdf"].data).kids[1].text
    assert said.startswith("Mind the ______")


def test_a_range_that_shows_only_its_end_is_heard_as_one():
    text = typed(" ".join(f"a w{n}" for n in range(300)))
    book = heard(sheets.build("booklet", text)["booklet.pdf"].data)
    assert any(re.fullmatch(r"dice up to( \d){4}", said) for said in book.said("Figure"))
