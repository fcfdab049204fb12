"""Time sheets and a plain Typst setting of the same deal, in turn, as whole processes.

    python benchmarks/against_baseline.py BASELINE.typ CLASS.txt HALL.txt BOOK.txt

Needs `typst` (or --typst PATH) and a POSIX system. docs/speed.md has the results.
"""

import argparse
import csv
import sys
import tempfile
from pathlib import Path

from timing import SHEETS, in_turn

ROOMS = (30, 300, 1200)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("baseline", type=Path)
    parser.add_argument("texts", type=Path, nargs=3, help="for 30, 300 and 1,200 people")
    parser.add_argument("--typst", default="typst")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--packs", type=int, default=200, help="rows in the batch")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print("| run | ours | baseline | ratio | full pack | floor | peak | a page |")
        print("| --- " * 8 + "|")
        for text, people in zip(arguments.texts, ROOMS, strict=True):
            compare(arguments, text, people, Path(scratch, str(people)))
        compare_batch(arguments, Path(scratch))


def typst(arguments: argparse.Namespace, pack: Path) -> list[object]:
    flags = ["--root", "/", "--ignore-system-fonts", "--input", f"deal={pack}/teacher/deal.json"]
    return [arguments.typst, "compile", *flags, arguments.baseline.resolve(), pack / "baseline.pdf"]


def compare(arguments: argparse.Namespace, text: Path, people: int, pack: Path) -> None:
    make = [*SHEETS, "make", text, "--people", people, "--out"]
    ours, baseline, full, floor = in_turn(
        arguments.runs,
        [*make, pack, "--only", "sheets,guide"],
        typst(arguments, pack),
        [*make, f"{pack}-full"],
        [sys.executable, Path(__file__).with_name("floor.py"), text, pack],
    )
    page = (pack / "sheets.pdf").stat().st_size / people / 1000
    print(
        f"| {text.stem}, {people:,} people | {ours.seconds:.2f} s | {baseline.seconds:.2f} s "
        f"| {ours.ratio_to(baseline):.2f} | {full.seconds:.2f} s | {floor.seconds:.2f} s "
        f"| {ours.megabytes:.0f} MB | {page:.1f} kB |",
        flush=True,
    )


def compare_batch(arguments: argparse.Namespace, scratch: Path) -> None:
    """Each row has a passage of its own, as long as the first text, so no work can be shared."""
    words = " ".join(text.read_text("utf-8", "replace") for text in arguments.texts[1:]).split()
    length, step = 4000, (len(words) - 12_000) // arguments.packs
    for rows in (arguments.packs // 4, arguments.packs):
        with (scratch / "jobs.csv").open("w", newline="") as file:
            table = csv.writer(file)
            table.writerow(["name", "text", "people", "seed", "only"])
            for row in range(rows):
                passage = " ".join(words[row * step + 500 :][:length]).replace("GUTENBERG", "")
                (scratch / f"{row}.txt").write_text(passage.replace("Gutenberg", ""), "utf-8")
                table.writerow([f"class {row}", f"{row}.txt", 28 + row % 5, row, "sheets,guide"])
        ours, baseline = in_turn(
            3,
            [*SHEETS, "batch", scratch / "jobs.csv", "--out", scratch / "packs"],
            typst(arguments, scratch / str(ROOMS[0])),
        )
        print(
            f"| batch of {rows}, a pack | {ours.seconds / rows:.3f} s | {baseline.seconds:.2f} s "
            f"| {ours.ratio_to(baseline) / rows:.2f} | | | {ours.megabytes:.0f} MB | |"
        )


if __name__ == "__main__":
    main()
