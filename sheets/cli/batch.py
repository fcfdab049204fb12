"""`sheets batch` on the command line."""

import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from sheets.batch.headings import ColumnTerms
from sheets.batch.jobs import ANOTHER_NAME, read_jobs
from sheets.batch.running import Outcome, run_jobs
from sheets.cli.material import earlier_files
from sheets.cli.parameters import Force, Json, Out
from sheets.constants import bundled
from sheets.materials.pack import short_names
from sheets.saving import REPLACE_IT, cannot_write
from sheets.wording.errors import SheetsError
from sheets.wording.language import ENGLISH
from sheets.wording.lists import all_of, clauses, labels
from sheets.wording.messages import Command, Message, msg, plural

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
        raise SheetsError(
            msg("There is no jobs file"),
            msg("give one"),
            msg("start from %(template)s", template=Command("batch --template")),
        )
    found, folder = read_jobs(jobs), Path(out or "packs")
    terms = ColumnTerms(found.headings)
    for note in found.notes:
        print(note, file=sys.stderr)
    for job in found.jobs:
        for problem in job.problems:
            print(_about_row(job.row, problem.sentence(), terms), file=sys.stderr)
    with (
        closing(run_jobs(found.jobs, folder, force)) as running,
        typer.progressbar(
            running, len(found.jobs), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as progress,
    ):
        outcomes = sorted(progress, key=lambda outcome: outcome.job.row)
    if as_json:
        _print_json(outcomes, folder, found.headings)
    else:
        print(
            msg("Columns were read like this: %(columns)s.", columns=found.understood), end="\n\n"
        )
        _print_table(outcomes, folder, terms)
    if any(outcome.problems for outcome in outcomes):
        raise typer.Exit(1)


def _write_template(path: Path, force: bool) -> None:
    if path.suffix.lower() == ".xlsx":
        raise SheetsError(
            msg("The starter file is CSV, which any spreadsheet opens"), msg("end its name in .csv")
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if force else "xb") as file:
            file.write((bundled.EXAMPLES / "jobs.csv").read_bytes())
    except OSError as error:
        raise SheetsError(cannot_write(path, error), ANOTHER_NAME, REPLACE_IT) from None
    command = f'sheets batch "{path}" --out packs'
    print(msg("Wrote %(path)s. Edit it, then run: %(command)s", path=path, command=command))


def _about_row(row: int, message: Message, terms: ColumnTerms) -> str:
    about = msg("Row %(row)s: %(message)s", row=str(row), message=message)
    return ENGLISH.plain(about, terms.name)


def _totals(outcomes: Sequence[Outcome]) -> Counter[str]:
    return sum((Counter(outcome.pages) for outcome in outcomes), Counter())


def _print_json(outcomes: Sequence[Outcome], folder: Path, headings: Mapping[str, str]) -> None:
    terms = ColumnTerms(headings)
    packs = [
        {
            "row": each.job.row,
            "name": each.job.name,
            "text": str(each.job.about_its_text()),
            "ok": not each.problems,
            "folder": None if each.problems else str(folder / each.job.folder),
            "pages": each.pages,
            "removed": each.saved.removed if each.saved else (),
            "kept": each.saved.kept if each.saved else (),
            "problems": [ENGLISH.plain(fault.sentence(), terms.name) for fault in each.problems],
        }
        for each in outcomes
    ]
    failed = sum(bool(each.problems) for each in outcomes)
    report = {"made": len(packs) - failed, "failed": failed, "pages": _totals(outcomes)}
    print(json.dumps(report | {"columns": headings, "packs": packs}, indent=2))


def _print_table(outcomes: Sequence[Outcome], folder: Path, terms: ColumnTerms) -> None:
    totals = _totals(outcomes)
    width = max(len("Total"), *(len(each.job.folder[:40]) for each in outcomes))
    names = {path: name.removesuffix(".pdf") for path, name in short_names(totals).items()}
    widths = {path: max(8, len(name) + 2) for path, name in names.items()}

    def line(row: object, name: str, rest: str) -> None:
        print(f"{row:>4}  {name[:40]:<{width}}  {rest}".rstrip())

    def counts(pages: dict[str, int]) -> str:
        each = (f"{pages.get(path, 0):>{widths[path]},}" for path in totals)
        return "".join(each) + f"{sum(pages.values()):>8,}"

    headings = "".join(f"{names[path]:>{widths[path]}}" for path in totals)
    line("Row", "Pack", f"{'paper':<14}{headings}{'pages':>8}  text")
    for each in outcomes:
        options = each.job.options
        paper = f"{options.paper.capitalize()} {'mono' if options.mono else 'colour'}"
        # The remedies for what was checked first have been given above.
        causes = [p.cause if each.job.problems else p.sentence() for p in each.problems]
        if causes:
            result = ENGLISH.plain(msg("FAILED: %(causes)s", causes=clauses(*causes)), terms.name)
        else:
            result = f"{paper:<14}{counts(each.pages)}  {each.job.about_its_text()}"
        line(each.job.row, each.job.folder, result)
    line("", "Total", f"{'':<14}{counts(totals)}")
    for each in outcomes:
        for said in earlier_files(each.saved) if each.saved else ():
            print(_about_row(each.job.row, said, terms))
        for label, what, hint in each.left_out:
            print(_about_row(each.job.row, labels(label, clauses(what, hint)), terms))
    failed = [str(each.job.row) for each in outcomes if each.problems]
    made = len(outcomes) - len(failed)
    print()
    ending = [
        plural(
            "Wrote %(count)s pack to %(out)s.",
            "Wrote %(count)s packs to %(out)s.",
            made,
            out=folder,
        )
    ]
    if failed:
        rows = all_of(failed)
        ending.append(
            plural("Row %(rows)s failed.", "Rows %(rows)s failed.", len(failed), rows=rows)
        )
    elif needed := short_names(path for each in outcomes for path in each.to_print):
        ending.append(msg("Print each %(files)s.", files=all_of(needed.values())))
    print(*ending)
