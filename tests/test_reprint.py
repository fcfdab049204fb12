"""A pupil's own sheet again, and large print for every hand-out."""

import json
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from paper import as_pairs, assert_within_margins, hex_of, read_pages, record_of
from playwright.sync_api import expect
from texts import invented_story, typed
from trees import faults_of, having, laid_out, lettering, text_of

import sheets
from sheets.cli import run
from sheets.page.boxes import Role, Words


@cache
def pack(**options):
    return sheets.build("make", "village", **{"people": 12, "only": "sheets", "seed": 3} | options)


def reprint(record, **options):
    deal = sheets.Upload("deal.json", json.dumps(record).encode())
    return sheets.build("reprint", deal, **options).files


def placed(page):
    return [(each.text, each.left, each.baseline, each.colour) for each in page.printed]


def words_under_the_rule(page):
    rule = min(line["top"] for line in page.lines if line["width"] > 100)
    return [each for each in page.printed if each.baseline > rule]


@pytest.mark.parametrize("options", [{}, {"context": 2, "mono": True, "paper": "letter"}])
def test_a_lost_sheet_comes_back_as_it_was(options):
    original = read_pages(pack(**options)["sheets.pdf"].data, 4)
    (file,) = reprint(record_of(pack(**options)), sheet="4, 2")
    for again, before in zip(read_pages(file.data), original[1::2], strict=True):
        assert placed(again) == placed(before)


def test_a_deal_of_the_first_release_is_never_dealt_again():
    """Its sheets are fuller than today's would be, and its colours are its own."""
    tokens = list(sheets.read(invented_story(145))[0].tokens)
    pairs = [[*tokens, *tokens[:2]][at : at + 3] for at in range(len(tokens))]
    record = {
        **{"format": 1, "people": 2, "min_people": 2, "copies": 1, "pages_each": 1, "context": 2},
        **{"seed": 0, "mono": False, "mystery": False, "closing_pairs": pairs[-2:]},
        "texts": [{"title": "Old", "author": "", "tokens": tokens}],
        "colours": dict.fromkeys(tokens, "green"),
        "sheets": [pairs[::2], pairs[1::2]],
    }
    (file,) = reprint(record, sheet=2)
    words = [word for page in read_pages(file.data) for word in words_under_the_rule(page)]
    assert as_pairs(words) == pairs[1::2] and {word.colour for word in words} == {"#12812f"}


@pytest.mark.parametrize(
    ("options", "size"), [({"style": "large"}, 24), ({"size": 40}, 40), ({"style": "plain"}, 16)]
)
def test_large_and_plain_sheets_have_the_same_pairs_in_order_and_in_black(options, size):
    record = record_of(pack())
    pages = read_pages(reprint(record, sheet=7, **options)[0].data)
    words = [word for page in pages for word in words_under_the_rule(page)]
    assert Counter(map(tuple, as_pairs(words))) == Counter(map(tuple, record["sheets"][6]))
    boxed = [word.text.lower() for word in words if word.box and word.text.isalpha()]
    assert boxed == sorted(boxed) and {word.ink for word in words} == {"#000000"}
    for word in (word for word in words if word.box):
        assert not word.box["fill"]
        assert hex_of(word.box["stroking_color"]) == record["palette"][record["colours"][word.text]]
    for number, page in enumerate(pages, 1):
        assert min(each.size for each in page.printed) >= size - 0.05
        assert page.prose.startswith(f"Sheet 7 · page {number} of {len(pages)}")
        assert_within_margins(page)


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("goat-post", {"sheet": 1}, "never dealt again"),
        (None, {}, "--sheet cannot be blank"),
        (None, {"sheet": "seven"}, '--sheet cannot be "seven"'),
        (None, {"sheet": "3,13"}, "There is no sheet 13: give a whole number from 1 to 12"),
        (None, {"sheet": 1, "size": 72, "paper": "a5"}, "too long for type of that size"),
    ],
)
def test_what_cannot_be_reprinted_says_why(source, options, cause):
    deal = sheets.Upload("deal.json", pack()["teacher/deal.json"].data)
    with pytest.raises(sheets.SheetsError, match=cause):
        sheets.build("reprint", source or deal, **options)


def test_a_jobs_file_asks_for_them_and_they_match_a_reprint(cli):
    Path("jobs.csv").write_text(
        'name,text,people,Large print for sheets,plain for,screen for\n5A,big-dog,9,"2, 4",3,5\n'
    )
    assert cli("batch", "jobs.csv", "--out", "packs").status == 0
    (deal,) = Path("packs").glob("*/teacher/deal.json")
    for style, numbers, name in (
        ("large", "2,4", "large-sheets.pdf"),
        ("plain", "3", "plain-sheets.pdf"),
        ("screen", "5", "sheet-5.html"),
    ):
        assert cli("reprint", deal, "--sheet", numbers, "--style", style, "-o", style).status == 0
        assert Path(style, name).read_bytes() == (deal.parents[1] / name).read_bytes()


def test_the_screen_sheet_is_a_table_of_one_sheet_that_answers_a_call(page, tmp_path):
    texts = [typed("The hen sat. Où <i> est-elle? The hen ran far.", "Secret Hen.txt"), "big-dog"]
    made = sheets.build("make", texts, people=3, mystery=True, only="board", screen_for="1-3")
    folder, record = sheets.save(made, tmp_path), record_of(made)
    names = {".": "full stop", ",": "comma", "?": "question mark", "!": "exclamation mark"}
    for number, sheet in enumerate(record["sheets"], 1):
        path, own = folder / f"sheet-{number}.html", {word for pair in sheet for word in pair}
        others = (word for word in record["colours"].keys() - own if word.isalpha())
        source = path.read_text("utf-8")
        assert not any(
            f'"{word}"' in source.split('id="sheet"')[1].split("</")[0] for word in others
        )
        assert "Secret" not in source and record["texts"][1]["title"] not in source
        page.goto(path.as_uri())
        rows = [row.split("\t")[:2] for row in page.locator("tbody tr").all_inner_texts()]
        assert sorted(rows) == sorted([names.get(word, word) for word in pair] for pair in sheet)
        for call in ("hen", "HEN", ".", "Full stop", "ou", "zebra"):
            page.fill("#called", call)
            page.press("#called", "Enter")
            meant = {"HEN": "hen", "Full stop": ".", "ou": "Où"}.get(call, call)
            nexts = [names.get(word, word) for boxed, word in sheet if boxed == meant]
            expect(page.get_by_role("status")).to_contain_text("Yes!" if nexts else "No.")
            said = (
                page.get_by_role("status").inner_text().replace("\u2068", "").replace("\u2069", "")
            )
            assert not nexts or any(f"“{word}”" in said for word in nexts)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("make", {"people": 4, "rounds": "context,fine-tuning,tools"}),
        ("make", {"people": 4, "context": 2, "paper": "letter"}),
        ("grid", {}),
        ("workshop", {"tables": 1}),
        ("cutouts", {"tables": 2, "cards": 20}),
        ("ledger", {"people": 9}),
        ("ledger", {"fill": "tallies", "paper": "a3"}),
        ("booklet", {"die": 20}),
        ("votes", {}),
        ("toy", {}),
    ],
)
def test_large_print_has_nothing_under_18_points_and_loses_nothing(command, options):
    text = () if command in ("votes", "toy") else "frog-jump"
    documents = laid_out(command, text, large=True, **options)[1]
    for path, (document, pages) in documents.items():
        for page in pages if "teacher/" not in path else ():
            leaves = lettering(page)
            assert min(leaf.size for leaf in leaves) * document.paper.zoom >= 17.99, path
            assert not any(leaf.shortened for leaf in leaves if isinstance(leaf, Words))
            assert faults_of(page, document.paper.frame) == []


def test_large_votes_break_no_name_and_head_every_table():
    answers = "Australia Brazil Canada Denmark Ethiopia Finland Guatemala Hungary India Madagascar"
    words = "which country has kangaroos or snow and grows coffee beans".split()
    rows = [[word, *(str((7 * i + 3 * j) % 9) for j in range(10))] for i, word in enumerate(words)]
    table = "\n".join(map(",".join, [["word", *answers.split()], *rows]))
    weights = sheets.Upload("w.csv", table.encode())
    _, documents = laid_out("votes", weights, large=True, question=" ".join(words))
    pages = documents["votes.pdf"].pages
    leaves = [leaf for page in pages for leaf in lettering(page)]
    assert not any(leaf.shortened for leaf in leaves if isinstance(leaf, Words))
    tables = [table for page in pages for table in having(Role.TABLE, page)]
    headings = [text_of(leaf) for table in tables for leaf in lettering(table.children[0])]
    assert all(headings.count(answer) >= 2 for answer in answers.split())
    assert all(having(Role.HEADER_CELL, table.children[0]) for table in tables)


@pytest.mark.parametrize("options", [{}, {"large": True}, {"paper": "a5", "context": 2}])
def test_a_pair_on_a_slip_has_one_line(options):
    documents = laid_out("make", "frog-jump", people=4, rounds="fine-tuning", **options)[1]
    cells = [cell for page in documents["rounds.pdf"].pages[1:] for cell in having(Role.CELL, page)]
    assert max(len(having(Role.LINE, cell)) for cell in cells) == 1


def test_large_print_is_large_on_the_paper_itself():
    page = read_pages(sheets.build("grid", "frog-jump", large=True)["grid.pdf"].data)[0]
    assert round(page.width) == 595 and min(each.size for each in page.printed) >= 17.9


@pytest.mark.parametrize("command", ["toy", "votes", "booklet", "ledger"])
def test_a3_enlarges_the_page(command):
    text = () if command in ("votes", "toy") else "frog-jump"
    a4, a3 = (
        read_pages(sheets.build(command, text, paper=p).files[0].data, 1)[0] for p in ("a4", "a3")
    )
    sizes = [min(each.size for each in page.printed) for page in (a4, a3)]
    assert round(a3.width) == 842 and sizes[1] > 1.4 * sizes[0]


def type_size(file):
    with pdfplumber.open(BytesIO(file.data)) as pdf:
        page = pdf.pages[0]
        rule = min(line["top"] for line in page.lines if line["width"] > 100)
        sizes = Counter(
            round(c["size"]) for c in page.chars if c["top"] > rule and c["text"].isalpha()
        )
    return sizes.most_common(1)[0][0]


@pytest.mark.parametrize(
    "options", [{"people": 28}, {"people": 40}, {"people": 40, "large": True}, {"people": 9}]
)
def test_large_print_is_half_as_big_again_as_the_sheet_that_it_replaces(options):
    own = {"large_for": "1", "plain_for": "1"}
    made = sheets.build("make", "goat-post", only="sheets", **own, **options)
    ordinary, large, plain = (
        type_size(made[f"{style}sheets.pdf"]) for style in ("", "large-", "plain-")
    )
    assert large >= max(24, 1.45 * ordinary) and plain >= max(16, ordinary)


def test_a_marks_name_is_as_large_as_the_words_in_large_print():
    made = sheets.build("make", "goat-post", people=9, only="sheets", large_for="1", large=True)
    for path, least in (("sheets.pdf", 18), ("large-sheets.pdf", 24)):
        with pdfplumber.open(BytesIO(made[path].data)) as pdf:
            chars = [char for page in pdf.pages[:3] for char in page.chars]
        text = "".join(char["text"] for char in chars)
        at = text.index("full stop")
        words = Counter(round(c["size"], 1) for c in chars if "Bold" in c["fontname"])
        assert round(chars[at]["size"], 1) >= max(least, words.most_common(1)[0][0])


def test_a_reprint_has_the_label_of_its_stack():
    original = read_pages(pack(copies=3)["sheets.pdf"].data)
    record = record_of(pack(copies=3))
    for asked, page in (({}, original[1]), ({"stack": 3}, original[9])):
        (again,) = read_pages(reprint(record, sheet=2, **asked)[0].data)
        assert placed(again) == placed(page)
    assert (
        "stack 2" in read_pages(reprint(record, sheet=2, stack=2, style="large")[0].data)[0].prose
    )
    with pytest.raises(sheets.SheetsError, match="no stack 4: give a whole number from 1 to 3"):
        reprint(record, sheet=2, stack=4)


def test_reprints_from_two_deals_of_one_text_get_a_folder_each(cli):
    for seed in (3, 4, 3):
        Path(f"{seed}.json").write_bytes(pack(seed=seed)["teacher/deal.json"].data)
        assert cli("reprint", f"{seed}.json", "--sheet", 2).status == 0
    folders = sorted(path.parent.name for path in Path().glob("*/reprinted-sheets.pdf"))
    assert folders == ["sheet-2-reprint", "sheet-2-reprint-2"]


def test_large_print_steps_down_from_ordinary_type_that_is_too_large_for_it():
    made = sheets.build("make", "big-dog", people=14, only="sheets", large_for="7", lang="de")
    assert made["large-sheets.pdf"].pages


def test_a_sheet_comes_back_in_its_own_language():
    (file,) = reprint(record_of(pack(lang="es")), sheet="2")
    assert "Hoja 2" in pdfplumber.open(BytesIO(file.data)).pages[0].extract_text()


def test_a_sheet_of_a_two_up_pack_can_be_large():
    assert reprint(record_of(pack(two_up=True)), sheet="2", large=True)[0].pages


@pytest.mark.parametrize(
    "later",
    [
        {"large_for": "3", "only": "sheets"},
        {"rounds": "echo", "only": "rounds", "paper": "a5", "mono": True},
    ],
)
def test_adding_to_a_pack_leaves_its_record_true_to_its_sheets(later):
    deal = sheets.Upload("deal.json", pack()["teacher/deal.json"].data)
    record = record_of(sheets.build("make", deal, **later))
    assert (record.pop("large_for", 0), record.pop("rounds", 0)) in (([3], 0), (0, ["echo"]))
    assert record == record_of(pack())


def test_an_option_typed_at_its_default_overrules_the_pack(tmp_path):
    stored = pack(paper="letter", lang="es")["teacher/deal.json"].data
    (deal := tmp_path / "deal.json").write_bytes(stored)
    for flags, expected in (
        ([], (612, "Hoja")),
        (["--paper", "a4", "--lang", "en"], (595, "Sheet")),
    ):
        with pytest.raises(SystemExit, match="0"):
            run(["reprint", str(deal), "--sheet", "2", "--out", str(tmp_path / "out"), *flags])
        with pdfplumber.open(tmp_path / "out/reprinted-sheets.pdf") as pdf:
            assert (int(pdf.pages[0].width), pdf.pages[0].extract_text().split()[0]) == expected


def test_the_usual_head_count_is_no_excuse_to_ignore_it():
    deal = sheets.Upload("deal.json", pack()["teacher/deal.json"].data)
    with pytest.raises(sheets.SheetsError, match="already dealt, so --people cannot change"):
        sheets.build("make", deal, people=sheets.LessonOptions().people, large_for=2, only="board")


def test_a_run_of_sheets_is_named_by_its_ends():
    deal = sheets.Upload("deal.json", pack()["teacher/deal.json"].data)
    again = sheets.build("reprint", deal, sheet="1-9,12")
    assert again.folder == "sheet-1-to-9-12-reprint"
    assert again.files[0].note.endswith("sheets 1 to 9 and 12")


@pytest.mark.parametrize("was_large, style", [(False, "Large"), (True, "As it was")])
def test_large_print_of_one_sheet_is_the_large_style(was_large, style):
    deal = sheets.Upload("deal.json", pack(large=was_large)["teacher/deal.json"].data)
    assert dict(sheets.build("reprint", deal, sheet=2, large=True).summary)["Style"] == style
