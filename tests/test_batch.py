"""Jobs files as people save them, and the packs that come out."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest

import sheets
from sheets.batch import running
from sheets.batch.jobs import read_jobs
from sheets.materials import MATERIALS
from sheets.materials.lesson.round_list import ROUNDS
from sheets.web.form import fields_of

CLEAN = (
    "name,text,people,per_sheet,mono\nÉlan 7/B,big-dog,28,9,yes\nOwls,sub/a.txt; frog-jump,5,,\n"
)


@pytest.fixture
def jobs(tmp_path):
    (tmp_path / "in/sub").mkdir(parents=True)
    (tmp_path / "in/sub/a.txt").write_text("the hen sat on the mat and the cat sat on the hen.")
    return tmp_path / "in/jobs.csv"


def as_read(path):
    return [
        (job.folder, [text.name for text in job.texts], job.options, job.problems)
        for job in read_jobs(path).jobs
    ]


EXPECTED = [
    ("Élan 7-B", ["big-dog.txt"], sheets.LessonOptions(people=28, per_sheet=9, mono=True), ()),
    ("Owls", ["a.txt", "frog-jump.txt"], sheets.LessonOptions(people=5), ()),
]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(";", " |").replace(",", ";").replace("28", "28,0").encode("cp1252"),
        ("Spring term, all classes\n\n" + CLEAN.replace("\n", "\n,,,,\n")).encode(),
        CLEAN.replace("name,text,people,per_sheet", " NAME , Text,Pupils,Per sheet").encode(),
        CLEAN.replace("people", "No. of pupils").replace("mono", "B&W").encode() + b"Total,,33",
        CLEAN.replace("frog-jump", "Frog jump").replace("big-dog", '"Big Dog, Small Dog"').encode(),
        CLEAN.replace("28", "28.0").replace("yes", "TRUE").replace("sub/", "sub\\").encode(),
    ],
)
def test_a_jobs_file_reads_the_same_however_it_was_saved(jobs, data):
    jobs.write_bytes(data)
    assert as_read(jobs) == EXPECTED


def test_a_workbook_reads_the_same(jobs):
    book = openpyxl.Workbook()
    for row in (
        ["Timetable"],
        [],
        [None, "Name", "Text", "Text 2", "People", "Per-sheet", "Mono", "Room"],
        [None, "Élan 7/B", "big-dog", None, 28.0, 9, True, 4],
        [None, "Owls", "sub/a.txt", "frog-jump", 5],
    ):
        book.active.append(row)
    book.save(path := jobs.with_suffix(".xlsx"))
    assert as_read(path) == EXPECTED
    assert list(map(str, read_jobs(path).notes)) == ['Columns not used: "Room".']


def test_a_timetables_own_columns_are_left_alone(jobs):
    jobs.write_text("Class,Start,Content,Story,Pupils,Paper size\n7A,9:00,AI,big-dog,4,Letter")
    assert list(map(str, read_jobs(jobs).notes)) == ['Columns not used: "Start" and "Content".']
    assert as_read(jobs)[0][2:] == (sheets.LessonOptions(people=4, paper="letter"), ())


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("name,text,size\na,big-dog,3", "no column headed people"),
        ("name,text,people,mistery\na,big-dog,3,yes", 'call the column "mystery"'),
        ("name,text,people,People\na,big-dog,3,4", "two columns"),
        ("name,text,people,Mysteries\na,big-dog,3,Y", 'call the column "mystery"'),
        ("name,text,people,Keep it secret\na,big-dog,3,yes", 'call the column "mystery"'),
        ("name,text,people,Mystery,Mystery set\na,big-dog,3,,yes", 'call the column "mystery"'),
        ("name,text,people,Type size\na,big-dog,3,14", "Normal, Large or Largest"),
        ("name,text,people,Make\na,big-dog,3,Cutouts", "only search sheets"),
        ("name,text,people", "only its headings"),
    ],
)
def test_a_fault_in_the_headings_is_named(jobs, text, says):
    jobs.write_text(text)
    with pytest.raises(sheets.SheetsError, match=says):
        read_jobs(jobs)


def test_bad_rows_are_all_reported_and_do_not_stop_good_ones(cli, jobs, tmp_path):
    jobs.write_text(
        "name,text,people,paper\nok,big-dog,4,\n\nworse,lost.txt,none,b9\n../up,big-dog,4,\n"
        f"OK,big-dog,4,\ncrowd,big-dog,900,\n{tmp_path}/abs,big-dog,4,\nnul,big-dog,4,\nshy,big-dog\n"
    )
    result = cli("batch", jobs, "--out", "out/packs", "--json")
    report = json.loads(result.out)
    assert result.status == 1
    problems = {pack["row"]: len(pack["problems"]) for pack in report["packs"]}
    assert problems == {2: 0, 4: 3, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1}
    assert result.err.count("Row 4:") == 3 and "Row 6: Row 2 already" in result.err
    assert report["pages"]["sheets.pdf"] == 4
    assert {path.parent for path in tmp_path.rglob("sheets.pdf")} == {tmp_path / "out/packs/ok"}


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights on Windows")
def test_a_link_cannot_lead_a_pack_outside(cli, jobs, tmp_path):
    jobs.write_text("name,text,people\nlink,big-dog,4")
    Path("out").mkdir()
    Path("out/link").symlink_to(jobs.parent)
    assert "FAILED" in cli("batch", jobs, "--out", "out").out
    assert not list(tmp_path.rglob("*.pdf"))


def test_the_template_runs_and_a_rows_pack_is_the_same_as_make(cli):
    assert cli("batch", "--template").status == 0
    assert cli("batch", "--template").status == 1
    result = cli("batch", "jobs.csv", "--out", "packs")
    assert result.status == 0 and result.out.splitlines()[-3].split()[:2] == ["Total", "203"]
    make = ["make", "moon-bus", "robot-snow", "--people", "31", "--mystery", "--out", "alone"]
    subprocess.run([sys.executable, "-m", "sheets", *make], check=True, capture_output=True)
    made, alone = (
        {path.name: path.read_bytes() for path in Path(folder).rglob("*.*")}
        for folder in ("packs/Year 6", "alone")
    )
    assert "reveal.pdf" in made and made == alone


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C the POSIX way")
def test_ctrl_c_leaves_only_whole_packs(jobs, tmp_path):
    jobs.write_text("name,text,people\n" + "".join(f"{n},big-dog,9\n" for n in range(500)))
    command = [sys.executable, "-m", "sheets", "batch", jobs, "--out", tmp_path / "out"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a runner may ignore it
    ) as process:
        while process.poll() is None and not list(tmp_path.glob("out/*/sheets.pdf")):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1]
    packs = [sorted(p.name for p in folder.rglob("*")) for folder in (tmp_path / "out").iterdir()]
    assert process.returncode != 0 and 0 < len(packs) < 500
    assert all(pack == packs[0] and "deal.json" in pack for pack in packs)


@pytest.mark.parametrize("heading", ["Mystery set", "Mystery (y/n)", "MYSTERY? Y/N", "Mystery?"])
def test_ways_to_head_the_mystery_column(jobs, heading):
    jobs.write_text(f"name,text,people,{heading}\na,big-dog,3,y")
    assert as_read(jobs)[0][2].mystery


def test_a_language_column_takes_names_and_refuses_only_the_row_it_cannot_do(jobs):
    typed = ["es", "Spanish", "Español", "es-ES", "INGLÉS", "", "Latin"]
    rows = [f"c{n};big-dog;3;{each};Sí" for n, each in enumerate(typed)]
    jobs.write_text("\n".join(["Class;Story;Pupils;Language;B&W", *rows]), "utf-8")
    *good, latin = read_jobs(jobs).jobs
    assert [job.options.lang for job in good] == ["es"] * 4 + ["en"] * 2
    assert all(job.options.mono and not job.problems for job in good)
    assert '"Latin"' in str(*latin.problems)


def test_a_column_that_only_shares_a_later_options_name_is_the_users_own(jobs):
    jobs.write_text("name,text,people,Language,First line\na,big-dog,3,Latin,Once upon a time")
    assert list(map(str, read_jobs(jobs).notes)) == [
        'Columns not used: "Language" and "First line".'
    ]
    assert as_read(jobs)[0][2:] == (sheets.LessonOptions(people=3), ())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("6ème A", "1ère S", "1º A", "El niño", "Größe")),
        ("Dvořák", "cp1250"),
        ("三年一組", "shift_jis"),
        ("1º A", "utf-16-le"),
    ],
)
def test_a_short_windows_file_keeps_its_accents(jobs, name, encoding):
    jobs.write_bytes(f"name,text,people\r\n{name},goat-post,28\r\n".encode(encoding))
    assert read_jobs(jobs).jobs[0].name == name


@pytest.mark.parametrize(
    ("heading", "cell", "rounds"),
    [
        ("Rounds", "Temperature and Bias", ("temperature", "bias")),
        ("Rounds", "echo; Made up + finetuning", ("made-up", "fine-tuning", "echo")),
        ("Rounds (y/n)", "Yes", tuple(ROUNDS)),
        ("Rounds", "none", ()),
        ("Rounds", "3", ()),
        ("Words to compare", "he vs. she", ("bias",)),
        ("Fine-tune on", "frog-jump", ("fine-tuning",)),
    ],
)
def test_rounds_as_people_type_them(jobs, heading, cell, rounds):
    jobs.write_text(f"name,text,people,{heading}\n7B,big-dog,9,{cell}\n")
    (job,) = read_jobs(jobs).jobs
    assert (job.name, job.problems, job.options.chosen_rounds) == ("7B", (), rounds)
    assert job.options.compared in ((), ("he", "she"))
    assert all(Path(path).is_file() for path in job.options.tune_on)


def test_every_label_on_the_page_is_a_heading(jobs):
    asked = {
        **dict.fromkeys(("mono", "mystery", "two_up", "whole"), "yes"),
        **dict.fromkeys(("large_for", "plain_for", "screen_for"), "1"),
        **dict.fromkeys(("context", "copies", "seed"), "2"),
        "people": "8",
        **dict.fromkeys(("title", "author", "start", "end"), "dog"),
        **dict.fromkeys(("keep_lines", "drop_lines", "first_line", "last_line"), "3"),
        **{"keep_all": "yes", "paper": "A5", "per_sheet": "Large", "only": "guide"},
        **{"rounds": "Made up", "compare": "he she", "large": "no", "text_lang": "fr"},
    }
    options = [field.option for field in fields_of(MATERIALS["make"])]
    rows = ["name", "text", *(str(o.label) for o in options)], ["a", "big-dog"]
    rows[1].extend(asked[option.name] for option in options)
    jobs.write_text("\n".join(map(",".join, rows)))
    assert as_read(jobs)[0][2:] == (sheets.LessonOptions(**asked | {"per_sheet": 36}), ())


@contextmanager
def batch_under_way(jobs, out, rows):
    """The process, once its first pack is written, and its workers' numbers."""
    jobs.write_text("name,text,people\n" + "".join(f"{n},big-dog,9\n" for n in range(rows)))
    command = [sys.executable, "-m", "sheets", "batch", jobs, "--out", out, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None and not list(out.glob("*/sheets.pdf")):
            time.sleep(0.02)
        yield process, [pid for server in children(process.pid) for pid in children(server)]


def children(parent):
    lists = Path(f"/proc/{parent}/task").glob("*/children")
    return [int(pid) for each in lists for pid in each.read_text().split()]


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers the Linux way")


@on_linux
def test_a_killed_worker_costs_no_row(jobs, tmp_path):
    with batch_under_way(jobs, tmp_path / "out", 16) as (process, workers):
        os.kill(workers[0], signal.SIGKILL)
        assert json.loads(process.communicate()[0])["made"] == 16
    assert len(list(tmp_path.glob("out/*/teacher/deal.json"))) == 16
    assert not list(tmp_path.rglob(".writing*"))


@on_linux
def test_workers_end_with_a_killed_parent(jobs, tmp_path):
    with batch_under_way(jobs, tmp_path / "out", 500) as (process, workers):
        process.kill()
        # The output ends only when the last worker has let go of it.
        assert workers and process.communicate(timeout=60)[0] == b""
    assert not list(tmp_path.rglob(".writing*"))


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_worker_is_warm_however_it_is_started(method):
    program = f"""
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from sheets.batch import worker
asked = "[(gc := __import__('gc')).get_threshold()[0], gc.get_freeze_count() > 10_000]"
with ProcessPoolExecutor(1, get_context({method!r}), worker.start) as pool:
    print(*pool.submit(eval, asked).result())
    print(pool.submit(eval, "{{'nltk', 'reportlab'}} <= {{*__import__('sys').modules}}").result())
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert said.stdout.split() == ["1000000", "True", "True"], said.stderr


def make_or_die(job, out, force):
    if job.name == "fatal":
        os._exit(1)
    return running.Outcome(job)


def test_a_row_that_kills_its_worker_fails_alone(jobs, tmp_path, monkeypatch):
    names = ["a", "b", "fatal", *"cdefghij"]
    jobs.write_text("name,text,people\n" + "".join(f"{name},big-dog,9\n" for name in names))
    monkeypatch.setattr(running, "_make_one", make_or_die)
    outcomes = list(running.run_jobs(read_jobs(jobs).jobs, tmp_path))
    assert sorted(each.job.name for each in outcomes) == sorted(names)
    assert [each.job.name for each in outcomes if each.problems] == ["fatal"]
