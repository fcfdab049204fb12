"""Every material's PDFs pass PDF/UA-1, as veraPDF judges it. It is slow, so only .ci/run asks."""

import os
import subprocess

import pytest
from texts import typed

import sheets
from sheets.constants import bundled
from sheets.materials import MATERIALS
from sheets.web import work
from sheets.web.form import Order

VERAPDF = os.environ.get("SHEETS_VERAPDF")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not VERAPDF, reason="set SHEETS_VERAPDF to that program"),
]

_ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz,?", "ابتثجحخدذرزسشصضطظعغفقكلمنه،؟")
STORY = (bundled.EXAMPLES / "village/goat-post.txt").read_text("utf-8")
TEXTS = {"ltr": typed(f"{STORY} 🐸 老师 किताब"), "rtl": typed(STORY.lower().translate(_ARABIC))}
WEIGHTS = sheets.Upload("w.csv", "كلمة,قطة,كلب\nمياو,3,0\nهاو,0,3".encode())
OPTIONS = {
    "make": [
        {"people": 5, "rounds": "all", "large_for": "1", "plain_for": "2"},
        {"people": 64, "mystery": True, "two_up": True, "mono": True, "context": 2},
    ],
    "course": [{"people": 4}],
    "cutouts": [{"duplex": True, "cards": 30}],
    "booklet": [{}, {"die": 20, "large": True}],
    "reprint": [{"sheet": "1"}, {"sheet": "2", "style": "large"}],
}


def sources_for(command, direction):
    match MATERIALS[command].takes:
        case "nothing":
            return ()
        case "optional table":
            return WEIGHTS if direction == "rtl" else ()
        case "deal":
            deal = sheets.build("make", TEXTS[direction], only="board")["teacher/deal.json"]
            return sheets.Upload("deal.json", deal.data)
    return TEXTS[direction]


def failures(folder):
    paths = list(folder.glob("*.pdf"))
    command = [VERAPDF, "-f", "ua1", "--format", "text", "-v", *paths]
    report = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert sum(line.startswith(("PASS", "FAIL")) for line in report) == len(paths)
    return [line for line in report if not line.startswith("PASS")]


@pytest.mark.parametrize("direction", TEXTS)
def test_every_material_passes(tmp_path, direction):
    for command in MATERIALS:
        for number, options in enumerate(OPTIONS.get(command, [{}])):
            for file in sheets.build(command, sources_for(command, direction), **options).files:
                if file.pages:
                    name = f"{command}-{number}-{file.path.replace('/', '-')}"
                    (tmp_path / name).write_bytes(file.data)
    for command in ("make", "booklet"):
        joined = work.download(Order({"material": [command]}, [TEXTS[direction]]), "print")
        (tmp_path / f"joined-{command}.pdf").write_bytes(joined.data)
    assert failures(tmp_path) == []


def test_the_checker_can_fail(tmp_path):
    data = sheets.build("make", "big-dog", only="sheets")["sheets.pdf"].data
    (tmp_path / "a.pdf").write_bytes(data.replace(b"/Marked true", b"/Market true"))
    assert failures(tmp_path)
