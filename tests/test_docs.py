"""The manual's commands and programs run, and its links lead somewhere."""

import re
import shlex
import shutil
import sys
from pathlib import Path
from types import ModuleType

import docx
import pytest

import sheets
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", MATERIALS)
def test_every_option_is_in_the_manual(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [o.flag for o in MATERIALS[name].options.described() if o.flag not in manual] == []
