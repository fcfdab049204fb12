"""The commands, as typed."""

import os
import subprocess
import sys
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import pytest

import sheets


def in_a_process(*arguments, stdin=b"", flags=(), **environment):
    command = [sys.executable, *flags, "-m", "sheets", *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, check=True, env=os.environ | environment
    )


def test_make_writes_a_pack_and_says_what_to_print(cli):
    result = cli("make", "big-dog", "--people", "12")
    assert result.status == 0
    for name in ("sheets.pdf", "sorted.pdf", "teacher/guide.pdf", "teacher/deal.json"):
        assert name in result.out
        assert Path("big-dog-small-dog-sheets", name).stat().st_size > 0
    assert "12 pages" in result.out and "to 12 people" in result.out
    assert "sorted.pdf" in cli("make", "big-dog", "--only", "sheets").out.splitlines()[-1]


@pytest.mark.parametrize(
    ("data", "arguments", "says"),
    [
        (None, [], "no file or bundled story"),
        (b"", [], "no words"),
        (bytes(range(256)) * 9, [], "save it as"),
        (b"Hello.", [], "only 1 word"),
        (b"a b c", ["--people", "0"], "from 1 to 20,000"),
        (b"a b c", ["--people", "1000000"], "from 1 to 20,000"),
        (b"a b c", ["--people", "lots"], "whole number"),
        (b"a b c", ["--people", ""], "cannot be blank"),
        (b"a b c", ["--people", "1.000"], "whole number"),
        (b"a b c", ["--people", "1,200"], "too few for 1,200"),
        (b"a b c", ["--people", "7"], "--copies 3"),
        (b"a b c", ["--people", "2", "--copies", "3"], "lower --copies"),
        (b"a b c", ["--paper", "b9"], "a4, letter, a5 or a3"),
        (b"a b c", ["--only", "sheets,hats"], '"hats"'),
        (b"a b c", ["--people", "2", "--out", "story.txt/pack"], "another folder"),
        ("a b 𓀀c".encode(), ["--people", "2"], "U+13000"),
    ],
)
def test_bad_input_gets_one_sentence_and_writes_nothing(cli, data, arguments, says):
    if data is not None:
        Path("story.txt").write_bytes(data)
    result = cli("make", "story.txt", *arguments)
    assert result.status == 1
    assert says in result.err and result.err.count("\n") == 1
    assert {path.name for path in Path().iterdir()} <= {"story.txt"}


def test_generated_sentences_use_only_the_texts_pairs(cli):
    pairs = set(pairwise(cli("tokens", "frog-jump").out.split()))
    sentences = cli("generate", "frog-jump", "--count", "4").out.splitlines()
    assert len(sentences) == 4
    for sentence in sentences:
        words = sentence.replace(".", " .").replace(",", " ,").replace("!", " !").split()
        assert len(words) >= 8 and set(pairwise(words)) <= pairs


def test_examples_gives_the_title_and_length_that_a_pack_would_have(cli):
    rows = {line.split()[0]: line.split(None, 3) for line in cli("examples").out.split("\n")[1:-3]}
    for example in sheets.list_examples():
        *_, words, title = rows[example.name]
        assert title == example.text.title
        counted = sum(token[0].isalnum() for token in example.text.tokens)
        assert int(words) == pytest.approx(counted, rel=0.02)


def test_examples_lists_names_and_groups(cli):
    assert ["goat-post", "village"] in [
        line.split()[:2] for line in cli("examples").out.split("\n")
    ]


def test_tokens_reads_standard_input_in_any_locale():
    result = in_a_process("tokens", "-", stdin="Ёж спит.".encode(), LC_ALL="C", PYTHONUTF8="0")
    assert result.stdout.decode().split() == ["Ёж", "спит", "."]


def test_a_title_that_the_locale_cannot_spell_still_gets_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story = "---\ntitle: Ёж 2\n---\nЁж спит.".encode()
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    in_a_process("make", "-", "--people", "1", stdin=story, **ascii_only)
    assert list(tmp_path.glob("*2-sheets/sheets.pdf"))


def test_the_same_options_give_the_same_bytes(tmp_path):
    packs = []
    for hash_seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        out = tmp_path / hash_seed
        in_a_process("make", "village", "--out", out, PYTHONHASHSEED=hash_seed, LC_ALL=locale)
        packs.append({path.name: path.read_bytes() for path in out.rglob("*.*")})
    assert "sheets.pdf" in packs[0] and packs[0] == packs[1]


def test_tokens_loads_nothing_that_draws():
    imported = in_a_process("tokens", "big-dog", flags=("-X", "importtime")).stderr.decode()
    assert "nltk" in imported and "reportlab" not in imported and "jinja2" not in imported


def test_help_loads_neither_nltk_nor_reportlab():
    imported = in_a_process("--help", flags=("-X", "importtime")).stderr.decode()
    assert "typer" in imported and "nltk" not in imported and "reportlab" not in imported


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_gets_one_sentence(tmp_path, unbuffered):
    command = [
        sys.executable,
        "-m",
        "sheets",
        "make",
        "big-dog",
        "--only",
        "sheets",
        "-o",
        tmp_path,
    ]
    with Path("/dev/full").open("w") as full:
        environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=environment)
    assert result.returncode == 1 and result.stderr.count(b"\n") == 1
    assert b"No space left" in result.stderr and (tmp_path / "sheets.pdf").exists()


def test_a_later_deal_names_the_right_distribution(cli):
    Path("deal.json").write_text('{"format": 99}')
    assert '"search-sheets"' in cli("booklet", "deal.json").err
    assert cli("--version").out == f"sheets {version('search-sheets')}\n"
