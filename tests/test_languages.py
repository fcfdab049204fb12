"""In a made-up language, no English is left and every page still fits."""

import io
import pickle
import re
import runpy
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import openpyxl
import polib
import pseudo
import pytest
from in_greek import greek, greek_defaults
from playwright.sync_api import expect
from trees import faults_of, from_the_left, having, laid_out, lettering, text_of
from werkzeug.serving import make_server

import sheets
from sheets.constants import bundled
from sheets.model.toy import VOCABULARY
from sheets.page.boxes import Letters, Role, Words
from sheets.web import work
from sheets.web.app import create_app
from sheets.web.form import Order
from sheets.wording.language import language_codes, language_of
from sheets.wording.messages import plural

WEIGHTS = sheets.Upload("w.csv", "λέξη,γάτα,σκύλος\nνιάου,3,0\nγαβ,0,3\nζώο,1,1".encode())
# What is the same in every language: names of folders, stories, files and papers, a text's
# letter, and the toy's tokens.
NAMES = "|".join([r"\b\d-[a-z-]+", *(story.name for story in sheets.list_examples())])
NOT_WORDING = re.compile(
    rf"{NAMES}|{pseudo.FILE_NAME}|\b(?:A[345]|Letter|[A-Z]|{'|'.join(VOCABULARY)})\b", re.A
)

CASES = {
    "class": ("make", 1, {"people": 4}),
    "whole": ("make", 1, {"people": 2, "whole": True, "context": 3, "paper": "letter"}),
    "hall": ("make", 3, {"people": 70, "copies": 23, "mystery": True, "context": 2, "mono": True}),
    "small": ("make", 1, {"people": 4, "copies": 2, "paper": "a5", "two_up": True, "whole": True}),
    "rounds": ("make", 1, {"people": 4, "rounds": "all", "only": "rounds"}),
    "course": ("course", 1, {"people": 4}),
    "grid": ("grid", 1, {"paper": "a5"}),
    "blank grid": ("grid", 0, {"fill": "blank"}),
    "workshop": ("workshop", 1, {"tables": 1, "die": 10}),
    "small workshop": ("workshop", 1, {"tables": 1, "paper": "a5"}),
    "cutouts": ("cutouts", 2, {"tables": 2, "cards": 20, "duplex": True, "mystery": True}),
    "ledger": ("ledger", 1, {"people": 2, "die": 20}),
    "small ledger": ("ledger", 1, {"paper": "a5", "fill": "blank", "context": 2}),
    "booklet": ("booklet", 1, {"volumes": 2}),
    "small booklet": ("booklet", 1, {"paper": "a5", "die": 20, "context": 2}),
    "votes": ("votes", 0, {}),
    "small votes": ("votes", 0, {"paper": "a5"}),
    "toy": ("toy", 0, {}),
    "small toy": ("toy", 0, {"paper": "a5"}),
}


@pytest.fixture(scope="module", autouse=True)
def catalogues(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundled, "LOCALES", pseudo.write_catalogues(tmp_path_factory.mktemp("po")))
        language_codes.cache_clear()
        yield
    language_codes.cache_clear()
    language_of.cache_clear()


@cache
def made(case, lang):
    command, texts, options = CASES[case]
    sources = WEIGHTS if command == "votes" else greek(texts)
    with greek_defaults():
        return laid_out(command, sources, lang=lang, **options)


def english_in(texts):
    return sorted({w for t in texts for w in re.findall("[A-Za-z]+", NOT_WORDING.sub("", t))})


def test_the_list_of_messages_is_up_to_date():
    tool = runpy.run_path(str(Path(__file__).parents[1] / "tools/catalogue.py"))
    assert pseudo.TEMPLATE.read_text("utf-8") == tool["template"](), "run tools/catalogue.py"


@pytest.mark.parametrize("case", CASES)
def test_no_english_is_left_on_paper(case):
    pack, documents = made(case, "xl")
    language = language_of("xl")
    said = [language.plain(file.advice) for file in pack.files]
    summary = (text for line in pack.summary_in(language) for text in line)
    said += [re.sub(r'"sheets [^"]+"|--whole', "", text) for text in summary]
    said.append(pack.working)
    for document, pages in documents.values():
        said += map(
            language.plain, [document.title, *(b for p in document.pages for b in p.bookmarks)]
        )
        said += [
            text_of(leaf) for page in pages for leaf in lettering(page) if isinstance(leaf, Letters)
        ]
    assert len(said) > 10 and english_in(said) == []


@pytest.mark.parametrize("lang", ["en", *pseudo.LANGUAGES])
@pytest.mark.parametrize("case", CASES)
def test_every_page_fits(case, lang):
    for path, (document, pages) in made(case, lang)[1].items():
        english = made(case, "en")[1][path].pages
        if "booklet" in path and "guide" not in path:  # whose entries simply run on
            assert document.pages[1].bookmarks
        elif "ledger-text" not in path:
            assert len(pages) == len(english), path
        for page in pages[:6]:
            assert faults_of(page, document.paper.frame) == [], path
            assert not [
                e.shortened for e in lettering(page) if isinstance(e, Words) and e.shortened
            ]
            assert (page.language, page.right_to_left) == (lang, lang == "xr")


def test_a_right_to_left_page_is_mirrored_but_its_text_keeps_its_own_direction():
    documents = made("class", "xr")[1]
    guide, sheet = documents["teacher/guide.pdf"].pages[0], documents["sheets.pdf"].pages[0]
    for item in having(Role.ITEM, having(Role.LIST, guide)[1]):
        assert item.children[0].frame.left > max(
            e.frame.right for e in lettering(item.children[-1])
        )
    for row in having(Role.ROW, guide):
        lefts = [cell.frame.left for cell in row.children if cell.role is not Role.DECORATION]
        assert len(lefts) > 3 and lefts == sorted(lefts, reverse=True)
    assert having(Role.HEADING, sheet)[0].frame.left > sheet.frame.centre
    first, second, *_, last = having(Role.PAIR, sheet)
    assert first.x == second.x < last.x and first.y > second.y
    assert having(Role.LIST, sheet)[0].right_to_left is False


@pytest.mark.parametrize("command", ["votes", "toy"])
def test_no_english_is_left_in_a_workbook(command):
    pack = sheets.build(command, WEIGHTS if command == "votes" else (), lang="xr")
    book = openpyxl.load_workbook(io.BytesIO(pack[f"{command}.xlsx"].data))
    cells = [
        str(c) for sheet in book for row in sheet.iter_rows(values_only=True) for c in row if c
    ]
    formulas = " ".join(cell for cell in cells if cell.startswith("="))
    assert set(re.findall("'(.+?)'!", formulas)) <= set(book.sheetnames)
    quoted = re.findall('"(.*?)"', formulas)
    assert english_in([*book.sheetnames, *quoted, *(c for c in cells if c[0] != "=")]) == []
    assert all(sheet.sheet_view.rightToLeft for sheet in book)


def shown_on(page):
    """All its text, hidden or not, and what only a screen reader or an empty field shows."""
    return page.evaluate(
        """() => [document, ...[...document.querySelectorAll("template")].map((t) => t.content)]
          .flatMap((root) => [...root.querySelectorAll(":not(script, style, noscript, option)")])
          .flatMap((e) => [e.ariaLabel, e.placeholder, e.alt,
            ...[...e.childNodes].filter((n) => n.nodeType === 3).map((n) => n.data)])
          .filter(Boolean)"""
    )


def test_no_english_is_left_on_the_board(page, tmp_path):
    pack = sheets.build("make", greek(2), people=9, mystery=True, only="board", lang="xr")
    page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
    shown = shown_on(page)
    for words in (" ".join(sheets.read(greek(1))[0].tokens[:6]), "ζζζ"):
        page.fill("#word", words)
        page.press("#word", "Enter")
        shown += shown_on(page)
    page.fill("#hands", "3")
    picks = ["#picker button"] * 2  # one of the three hands, then a sheet
    for button in (*picks, "#no-hands", "#show-chart", "#reveal", "#show-answer", "#again"):
        page.click(button)
        shown += shown_on(page)
    assert english_in(shown) == [] and page.evaluate("document.dir") == "rtl"


def test_no_english_is_left_on_the_page(page):
    server = make_server("127.0.0.1", 0, create_app(), threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        page.goto(f"http://127.0.0.1:{server.port}/?lang=xl")
        page.check("[name=from][value=pasted]")
        page.fill("[name=pasted]", greek(1)[0].data.decode())
        expect(page.locator("#status")).to_have_text(pseudo.translated("Preview ready.", "xl"))
        shown = shown_on(page)
        page.fill("#people", "1999")
        expect(page.locator("#people-error")).to_contain_text("1.999")
        shown += shown_on(page)
    finally:
        server.shutdown()
        server.server_close()
    # The program's name, and the made-up languages' codes in the switch.
    assert english_in(shown) == ["sheets", "xh", "xl", "xr"]


def test_a_script_chooses_the_plural_that_python_does(page):
    language, counts = language_of("xl"), [0, 1, 2, 5, 12, 22, 101, 112, 222, 1001, 1012, 1024]
    others = [plural("and %(count)s other", "and %(count)s others", n) for n in counts]
    page.set_content('<html lang="de"><script id="wording" type="application/json"></script>')
    table = language.for_script({"others": others[0]})
    page.evaluate("table => { wording.textContent = JSON.stringify(table) }", table)
    page.add_script_tag(path=bundled.SAY_SCRIPT)
    said = page.evaluate("counts => counts.map((count) => say('others', { count }))", counts)
    assert said == list(map(language.say, others)) and said[2][-1] != said[3][-1]


def test_packs_in_two_languages_can_be_made_at_once():
    def guide(lang):
        return sheets.build("make", "big-dog", people=3, only="guide", lang=lang).files[0].data

    asked = ["en", "xr", "xl"] * 2
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(guide, asked))
    assert together == list(map(guide, asked)) and len(set(together)) == 3


def write_catalogue(code, translations):
    catalogue = polib.pofile(str(pseudo.TEMPLATE))
    for english, translation in translations.items():
        catalogue.find(english).msgstr = translation
    catalogue.save(str(bundled.LOCALES / f"{code}.po"))
    language_codes.cache_clear()
    language_of.cache_clear()


@pytest.mark.parametrize(
    ("english", "slip"),
    [
        *[("Sheet %(number)s", s) for s in ("Hoja %(número)s", "Hoja %(number)", "Hoja")],
        *[("Sheet %(number)s", s) for s in ("100% %(number)s", "<b>Hoja</b> %(number)s")],
        ("Before you start", "Antes & después"),
        ("<b>distribution</b> over next tokens", "<b>distribución"),
        ("ltr", "RTL"),
    ],
)
def test_a_translators_slip_is_refused_by_its_line(cli, english, slip):
    write_catalogue("es", {english: slip})
    result = cli("make", "big-dog", "--lang", "es")
    assert result.status == 1 and re.match(rf'es.po, line \d+: "{re.escape(slip)}"', result.err)


def test_a_regions_code_is_taken_however_it_is_typed():
    write_catalogue("pt_BR", {"Sheet %(number)s": "Folha %(number)s"})
    page = laid_out("make", "big-dog", lang="PT-br", only="sheets")[1]["sheets.pdf"].pages[0]
    assert (page.language, text_of(lettering(page)[0])) == ("pt-BR", "Folha 1")


def test_english_that_a_right_to_left_catalogue_lacks_stays_in_order():
    write_catalogue("he", {"ltr": "rtl"})
    page = laid_out("toy", lang="he")[1]["toy.pdf"].pages[0]
    lines = [" ".join(from_the_left(line)) for line in having(Role.LINE, page)]
    assert any(line.startswith("anto looks back at the tokens before it. To") for line in lines)


def test_each_interface_words_an_error_in_its_own_terms(cli):
    Path("hen.txt").write_text("The hen sat. The hen ran. The fox sat.")
    Path("jobs.csv").write_text("name,text,people\na,hen.txt,30")
    order = Order({"pasted": [Path("hen.txt").read_text()]})
    with pytest.raises(sheets.SheetsError) as raised:
        work.preview(order)
    error = pickle.loads(pickle.dumps(raised.value))
    assert "at most --people 11, or print identical stacks with --copies 3." in str(error)
    assert 'stacks with 3 in column "copies".' in cli("batch", "jobs.csv").out
    explained = work.explain(error, order)
    assert (
        explained["error"] == "The text makes 11 pairs, too few for 30 people: use a longer text."
    )
    assert [tuple(button.values()) for button in explained["buttons"]] == [
        ("Set “Head count” to 11", "people", "11"),
        ("Print 3 identical stacks", "copies", "3"),
    ]
    assert english_in([cli("make", "hen.txt", "--lang", "xl").err]) == ["copies", "people"]


def test_the_page_leaves_out_a_remedy_that_it_cannot_offer():
    order = Order({"pasted": ["an aཀa sat"]})
    with pytest.raises(sheets.SheetsError, match="--font") as raised:
        work.preview(order)
    assert work.explain(raised.value, order)["error"].endswith('in "aཀa": take it out.')


def test_a_users_own_dashes_and_placeholders_stay_as_they_are():
    order = Order({"story": ["big-dog"], "people": ["--seed %(setting)s"]})
    with pytest.raises(sheets.SheetsError) as raised:
        work.preview(order)
    assert work.explain(raised.value, order)["error"].startswith(
        '“Head count” cannot be "--seed %(setting)s"'
    )
