"""Time every command, format and the Python API on a short and a long text.

    python benchmarks/everything_else.py SHORT.txt LONG.txt SHAPED.txt

SHAPED.txt is in a script such as Arabic. LibreOffice saves the texts in the other formats.
"""

import argparse
import subprocess
import tempfile
import timeit
from pathlib import Path
from statistics import median

from timing import SHEETS, in_turn

import sheets
from sheets.materials.lesson.round_list import ROUNDS
from sheets.wording.language import language_codes

RUNS = 3
FORMATS = ("docx", "odt", "rtf", "epub", "html", "pdf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name in ("short", "long", "shaped"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    texts = arguments.short, arguments.long
    print("| run | short | long | peak |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        out = ["--out", Path(scratch, "out"), "--force"]
        for command in (
            "make",
            "make --mystery",
            "make --whole",
            "make --large",
            *(f"make --lang {code}" for code in language_codes()[1:]),
            *(f"make --only rounds --rounds {name}" for name in ROUNDS),
            "course",
            "grid",
            "workshop",
            "cutouts",
            "ledger",
            "booklet",
            "booklet --context 2",
        ):
            row(command, *([*command.split(), text, *out] for text in texts))
        for command in (["tokens"], ["generate"], ["trace", "it was a very little one"]):
            row(command[0], *([*command, text] for text in texts))
        for kind in FORMATS:
            row(f"tokens, {kind}", *(["tokens", saved_as(text, kind, scratch)] for text in texts))
        repeated = Path(scratch, "shaped.txt")
        repeated.write_text(arguments.shaped.read_text("utf-8") * 60, "utf-8")
        row(
            "make, shaped",
            ["make", arguments.shaped, *out],
            ["make", repeated, "--people", 1200, *out],
        )
        tenfold = Path(scratch, "tenfold.txt")
        # In another process: one that is started from here inherits this one's peak memory.
        tenfold.write_bytes(subprocess.check_output([*SHEETS, "tokens", arguments.long]) * 10)
        row(
            "make, all of it once and ten times",
            *(
                ["make", text, "--people", n, *out]
                for text, n in ((arguments.long, 500), (tenfold, 5000))
            ),
        )
        deal = Path(scratch, "deal.json")
        deal.write_bytes(Path(scratch, "out/teacher/deal.json").read_bytes())
        row("reprint, from those 5,000 sheets", ["reprint", deal, "--sheet", 7, "--large", *out])
        for command in (["votes", *out], ["toy", *out], ["examples"], ["--help"]):
            row(str(command[0]), command)
    warm = [
        median(timeit.repeat(lambda t=text: sheets.make(t), number=1, repeat=5)) for text in texts
    ]
    print(f"| `sheets.make` in a running program | {warm[0]:.2f} s | {warm[1]:.2f} s | |")


def saved_as(text: Path, kind: str, folder: str) -> Path:
    plain = Path(folder, text.name)
    plain.write_text(text.read_text("utf-8-sig", "replace"), "utf-8-sig")
    command = ["soffice", "--headless", "--convert-to", kind, "--outdir", folder, str(plain)]
    subprocess.run(command, check=True, capture_output=True)
    return plain.with_suffix(f".{kind}")


def row(name: str, *commands: list[object]) -> None:
    results = in_turn(RUNS, *([*SHEETS, *command] for command in commands))
    times = [f"{each.seconds:.2f} s" for each in results] + [""]
    peak = max(each.megabytes for each in results)
    print(f"| {name} | {times[0]} | {times[1]} | {peak:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
