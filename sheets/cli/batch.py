"""`sheets batch` on the command line."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from sheets.batch.jobs import read_jobs
from sheets.batch.running import Outcome, run_jobs
from sheets.cli.material import earlier_files
from sheets.cli.parameters import Force, Json, Out
from sheets.constants import bundled
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import counted, listed

_JOBS_HELP = "A CSV or xlsx table with columns name, text and people, and any option of make."


def batch(
    jobs: Annotated[str | None, typer.Argument(metavar="JOBS", help=_JOBS_HELP)] = None,
    out: Out = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write a starter file: JOBS, or jobs.csv.")
    ] = False,
    as_json: Json = False,
    force: Force = False,
) -> None:
    if template:
        _write_template(Path(jobs) if jobs else Path(out or "", "jobs.csv"), force)
        return
    if jobs is None:
        raise SheetsError('Give a jobs file, or run "sheets batch --template" to start one.')
    found, folder = read_jobs(jobs), Path(out or "packs")
    if found.unused_columns:
        headings = listed(f'"{heading}"' for heading in found.unused_columns)
        print(f"Columns not used: {headings}.", file=sys.stderr)
    for job in found.jobs:
        for problem in job.problems:
            print(f"Row {job.row}: {problem}", file=sys.stderr)
    with (
        closing(run_jobs(found.jobs, folder, force)) as running,
        typer.progressbar(
            running, len(found.jobs), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as progress,
    ):
        outcomes = sorted(progress, key=lambda outcome: outcome.job.row)
    (_print_json if as_json else _print_table)(outcomes, folder)
    if any(outcome.problems for outcome in outcomes):
        raise typer.Exit(1)


def _write_template(path: Path, force: bool) -> None:
    if path.suffix.lower() == ".xlsx":
        raise SheetsError(
            "The starter file is CSV, which any spreadsheet opens: end its name in .csv."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if force else "xb") as file:
            file.write((bundled.EXAMPLES / "jobs.csv").read_bytes())
    except OSError as error:
        raise SheetsError(
            f"Cannot write {path} ({error.strerror}): give another name, or add --force."
        ) from None
    print(f'Wrote {path}. Edit it, then run: sheets batch "{path}" --out packs')


def _totals(outcomes: Sequence[Outcome]) -> Counter[str]:
    return sum((Counter(outcome.pages) for outcome in outcomes), Counter())


def _print_json(outcomes: Sequence[Outcome], folder: Path) -> None:
    packs = [
        {
            "row": each.job.row,
            "name": each.job.name,
            "ok": not each.problems,
            "folder": None if each.problems else str(folder / each.job.folder),
            "pages": each.pages,
            "removed": each.saved.removed if each.saved else (),
            "kept": each.saved.kept if each.saved else (),
            "problems": each.problems,
        }
        for each in outcomes
    ]
    failed = sum(bool(each.problems) for each in outcomes)
    report = {"made": len(packs) - failed, "failed": failed, "pages": _totals(outcomes)}
    print(json.dumps(report | {"packs": packs}, indent=2))


def _print_table(outcomes: Sequence[Outcome], folder: Path) -> None:
    totals = _totals(outcomes)
    width = max(len("Total"), *(len(each.job.folder[:40]) for each in outcomes))

    def line(row: object, name: str, rest: str) -> None:
        print(f"{row:>4}  {name[:40]:<{width}}  {rest}".rstrip())

    def counts(pages: dict[str, int]) -> str:
        return (
            "".join(f"{pages.get(path, 0):>8,}" for path in totals) + f"{sum(pages.values()):>8,}"
        )

    headings = "".join(f"{Path(path).stem:>8}" for path in totals)
    line("Row", "Pack", f"{'paper':<14}{headings}{'pages':>8}")
    for each in outcomes:
        options = each.job.options
        paper = f"{options.paper.capitalize()} {'mono' if options.mono else 'colour'}"
        # The remedies for what was checked first have been given above.
        causes = (p.rpartition(": ")[0] if each.job.problems else p for p in each.problems)
        failure = f"FAILED: {'; '.join(causes)}"
        line(
            each.job.row,
            each.job.folder,
            failure if each.problems else f"{paper:<14}{counts(each.pages)}",
        )
    line("", "Total", f"{'':<14}{counts(totals)}")
    for each in outcomes:
        for said in earlier_files(each.saved) if each.saved else ():
            print(f"Row {each.job.row}: {said}")
    failed = [each.job.row for each in outcomes if each.problems]
    print(f"\nWrote {counted(len(outcomes) - len(failed), 'pack')} to {folder}.", end=" ")
    rows = "Row" if len(failed) == 1 else "Rows"
    print(f"{rows} {listed(failed)} failed." if failed else "Print each sheets.pdf and guide.pdf.")
