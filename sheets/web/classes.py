"""A batch on the page: a spreadsheet of classes, as one pack with a folder for each."""

from collections.abc import Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, replace
from pathlib import PurePath

from sheets.api.building import make
from sheets.batch.beside import Uploads
from sheets.batch.headings import columns_of
from sheets.batch.jobs import Job, jobs_in
from sheets.constants import limits
from sheets.materials.lesson.printing import print_job, print_slip
from sheets.materials.pack import Fact, File, Pack, folder_name
from sheets.options.groups import PrintOptions
from sheets.page.look import Look
from sheets.script.languages import habits_of
from sheets.text.sources import Source, Upload, bundled_paths
from sheets.text.tables import read_table
from sheets.web.stories import first_story
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, clauses, people
from sheets.wording.messages import Message, msg, plural, term

_MOST_FAULTS = 5  # in one message
_TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True, kw_only=True)
class ClassesOptions(PrintOptions):
    """For the rows that do not say."""


OPTIONS = ClassesOptions


def is_class_list(file: Upload) -> bool:
    with suppress(SheetsError):
        rows = read_table(file) if _is_table(file) else []
        return any({*Uploads.required} <= {*columns_of(row)} for row in rows[:20])
    return False


def _is_table(file: Upload) -> bool:
    return PurePath(file.name).suffix.lower() in _TABLE_ENDINGS


def build(sources: Sequence[Source], options: ClassesOptions) -> Pack:
    uploads = [each for each in sources if isinstance(each, Upload)]
    tables, texts = list(filter(_is_table, uploads)), [u for u in uploads if not _is_table(u)]
    if len(tables) != 1:
        remedy = msg("keep one") if tables else msg("save it as .xlsx or CSV")
        raise SheetsError(msg("The classes go in one spreadsheet"), remedy)
    found = jobs_in(tables[0], Uploads(texts), options.given)
    _check(found.jobs)
    named = {text for job in found.jobs for text in job.texts}
    spare = [text for text in texts if text not in named]
    made = {job: _files_of(job, spare) for job in found.jobs}
    to_print = [
        print_job(file, job.options)
        for job, files in made.items()
        for file in files
        if file.is_printed and not file.optional and not file.path.endswith("/print-slip.pdf")
    ]
    in_black = [job.folder for job in found.jobs if job.options.mono]
    look = Look({}, replace(options, mono=len(in_black) == len(found.jobs)))
    slip = print_slip("print-slip.pdf", to_print, look, options.paper, in_black)
    facts = _facts(found.jobs, spare, found.notes)
    files = (slip, *(file for each in made.values() for file in each))
    return Pack("batch", folder_name(PurePath(tables[0].name).stem, "packs"), files, facts)


def _check(jobs: Sequence[Job]) -> None:
    """Before any is made, since they take a while."""
    if faults := [_in_row(job, fault) for job in jobs for fault in job.problems][:_MOST_FAULTS]:
        remedies = {str(remedy): remedy for fault in faults for remedy in fault.remedies}
        raise SheetsError(clauses(*(fault.cause for fault in faults)), *remedies.values())
    if len(jobs) > limits.WEB_CLASSES or sum(j.options.people for j in jobs) > limits.WEB_COUNT:
        cause = msg(
            "That is over this page's limit of %(classes)s classes and %(people)s",
            classes=limits.WEB_CLASSES,
            people=people(limits.WEB_COUNT),
        )
        raise SheetsError(cause, msg("split it"))


def _in_row(job: Job, error: SheetsError) -> SheetsError:
    cause = msg("Row %(row)s: %(message)s", row=str(job.row), message=error.cause)
    return SheetsError(cause, *error.remedies)


def _files_of(job: Job, spare: Sequence[Upload]) -> list[File]:
    texts = job.texts or spare or bundled_paths(first_story(job.options.language))
    try:
        # Apart from the page's wish to keep pages, which would take a class's memory for each.
        pack = Context().run(make, texts, job.options)
    except SheetsError as error:
        raise _in_row(job, error) from None
    return [replace(file, path=f"{job.folder}/{file.path}") for file in pack.files]


def _facts(
    jobs: Sequence[Job], spare: Sequence[Upload], notes: Sequence[Message]
) -> tuple[Fact, ...]:
    classes = plural("%(count)s class", "%(count)s classes", len(jobs))
    heads = people(sum(job.options.people for job in jobs))
    languages = dict.fromkeys(habits_of(job.options.lang).name for job in jobs)
    facts = [
        Fact(term("in a summary", "Classes"), clauses(classes, heads)),
        Fact(msg("Language"), all_of(languages)),
    ]
    if not all(job.texts for job in jobs):
        facts.append(Fact(msg("Text"), _usual_text(spare)))
    elif spare:
        unnamed = msg(
            "files that were not used, since no row names them: %(number)s", number=len(spare)
        )
        facts.append(Fact(msg("Note"), unnamed))
    return (*facts, *(Fact(msg("Note"), note) for note in notes))


def _usual_text(spare: Sequence[Upload]) -> Message:
    if spare:
        return msg("a row that names none gets the files that no row names")
    return msg("a row that names none gets a story of ours, in its language")
