"""The manual's commands and programs run, its links lead somewhere, and its limits are true."""

import re
import shlex
import shutil
import sys
from pathlib import Path
from types import ModuleType

import docx
import pytest

import sheets
from sheets.constants import limits
from sheets.materials import MATERIALS, Material
from sheets.wording.messages import msg

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


def commands(page):
    lines = (
        line.removeprefix("uv run ") for block in blocks(page, "sh") for line in block.split("\n")
    )
    typed = [shlex.split(line, comments=True) for line in lines]
    return [words[1:] for words in typed if words[:1] == ["sheets"] and words[1] != "serve"]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.stem)
def test_the_commands_run(cli, page):
    shutil.copytree(ROOT / "examples", "examples")
    story = docx.Document()
    story.add_paragraph(" ".join(sheets.read("moon-bus")[0].tokens))
    story.save("story.docx")
    for arguments in commands(page):
        result = cli(*arguments)
        assert (result.status, result.err) == (0, ""), arguments


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks(ROOT / "docs/python.md", "python")[0])
    assert re.match(r"28 \d+ to 28 people.*\nTrue\npeople The text makes", capsys.readouterr().out)


def test_a_material_takes_one_module_and_one_line(cli, monkeypatch):
    module = ModuleType("sheets.materials.poster")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks(ROOT / "docs/source.md", "python")[0], module.__dict__)
    monkeypatch.setitem(MATERIALS, "poster", Material("poster", msg("Poster"), msg("A poster.")))
    assert cli("poster", "big-dog", "--size", "90").status == 0
    assert list(Path().glob("*-poster/poster.pdf"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("name", MATERIALS)
def test_every_option_is_in_the_manual(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [o.flag for o in MATERIALS[name].options.described() if o.flag not in manual] == []


def test_the_limits_are_those_of_the_code():
    unlisted = {name: value for name, value in vars(limits).items() if name.isupper()}
    del unlisted["CLASS"]  # a default

    def named(*names):
        return [unlisted.pop(name) for name in names]

    def most(name, *commands):
        kinds = [MATERIALS[command].options for command in commands] or [sheets.GenerateOptions]
        return [*{o.within[1] for kind in kinds for o in kind.described() if o.name == name}]

    def numbers(cell):
        found = re.findall(r"(\d+(?:,\d{3})*)( MB)?", cell)
        return [int(digits.replace(",", "")) * (1_000_000 if mb else 1) for digits, mb in found]

    rows = re.findall(r"^\| (.*) \| (.*) \|$", (ROOT / "docs/limits.md").read_text("utf-8"), re.M)
    assert {what: numbers(cell) for what, cell in rows[2:]} == {
        "a file": named("FILE_BYTES"),
        "a docx, pptx, odt, epub or xlsx, unpacked": named("UNPACKED_BYTES", "MARKUP_BYTES"),
        "a text": named("CHARACTERS", "LINES"),
        "texts in a set": named("TEXTS"),
        "a word": named("WORD_LENGTH"),
        "an html file's nesting": named("NESTING"),
        "people": named("PEOPLE"),
        "pairs on a sheet's page": named("PAIRS_A_SHEET"),
        "pages in a PDF, read or written": named("PAGES"),
        "a ledger": named("LEDGER_TOKENS"),
        "tables, for a workshop or cutouts": most("tables", "workshop", "cutouts"),
        "cards in a set of cutouts": most("cards", "cutouts"),
        "a booklet's volumes": most("volumes", "booklet"),
        "sentences from `generate`": most("count"),
        "a `--line`, or a sentence to trace": named("LINE_TOKENS"),
        "a jobs file": named("TABLE_ROWS", "TABLE_COLUMNS"),
        "a weights table": named("WEIGHT_ROWS", "ANSWERS", "WEIGHT"),
        "a question for `votes`": named("QUESTION_WORDS"),
        "on [the web page](web.md)": named("WEB_UPLOAD_BYTES", "WEB_COUNT", "WEB_CLASSES"),
    }
    assert unlisted == {}
