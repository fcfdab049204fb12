"""A batch on the page: a spreadsheet of classes, as one pack with a folder for each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePath

from sheets.batch.beside import Uploads
from sheets.batch.headings import OPTIONS as COLUMNS
from sheets.batch.headings import ColumnTerms, columns_of
from sheets.batch.jobs import Job, Jobs, jobs_in
from sheets.constants import limits
from sheets.materials import MATERIALS
from sheets.materials.files import EVERY_PAGE
from sheets.materials.pack import Fact, Pack, folder_name
from sheets.materials.parts.common import LEFT_OUT
from sheets.materials.parts.printing import print_slip
from sheets.options.groups import PrintOptions
from sheets.page.look import Look
from sheets.script.languages import habits_of
from sheets.text.sources import Source, Upload, bundled_paths
from sheets.text.stored import holds_a_mystery, with_deals_read
from sheets.text.tables import read_table
from sheets.web.stories import first_story
from sheets.wording.errors import SheetsError, offered
from sheets.wording.lists import clauses, labels, people
from sheets.wording.messages import Command, Message, Setting, msg, plural, term
from sheets.wording.terms import InTerms, Terms

_CHECK_IT = msg("to see which, use %(where)s", where=Command("make"))
_TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True, kw_only=True)
class ClassesOptions(PrintOptions):
    """For the rows that do not say."""


OPTIONS = ClassesOptions


def is_class_list(file: Upload) -> bool:
    with suppress(SheetsError):
        rows = read_table(file).rows if _is_table(file) else []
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
    _check_the_size(found.jobs)
    named = {text for job in found.jobs for text in job.texts}
    spare = [text for text in texts if text not in named]
    jobs = [_with_a_text(job, spare) for job in found.jobs]
    packs = _packs_for(jobs, _OfferedColumns(found.headings))
    files = [
        replace(file, role=file.role._replace(group=job.folder)).moved_into(job.folder)
        for job, pack in zip(jobs, packs, strict=True)
        for file in pack.files
    ]
    in_black = [job.folder for job in jobs if job.options.mono]
    look = Look({}, replace(options, mono=len(in_black) == len(jobs)))
    has_stacks = any(job.options.copies > 1 for job in jobs)
    about = {"in_black": in_black, "offers_the_optional": False, "has_stacks": has_stacks}
    slip = print_slip("print-slip.pdf", files, look, options.paper, EVERY_PAGE, **about)
    is_unused = spare and all(job.texts for job in found.jobs)
    return Pack(
        "batch",
        folder_name(PurePath(tables[0].name).stem, "packs"),
        (slip, *files),
        tuple(_facts(found, jobs, packs, len(spare) if is_unused else 0)),
        is_secret=any(pack.is_secret for pack in packs),
    )


class _OfferedColumns(ColumnTerms):
    """The page has no flags and no commands."""

    def offers(self, thing: Setting | Command) -> bool:
        return isinstance(thing, Setting) and thing.name in COLUMNS


def _check_the_size(jobs: Sequence[Job]) -> None:
    heads = sum(job.options.people for job in jobs if not job.problems)
    if len(jobs) > limits.WEB_CLASSES or heads > limits.WEB_COUNT:
        cause = msg(
            "That is over this page's limit of %(classes)s classes and %(people)s",
            classes=limits.WEB_CLASSES,
            people=people(limits.WEB_COUNT),
        )
        raise SheetsError(cause, msg("split it"))


def _with_a_text(job: Job, spare: Sequence[Upload]) -> Job:
    """One that names none gets the files that no row names, or else a story of ours."""
    if job.texts or job.problems:
        return job
    if len(spare) > 1 and not job.is_secret:
        unclear = SheetsError(
            msg("It names no text, and there are several files"),
            msg("name one in a column headed “%(heading)s”", heading=msg("Text")),
        )
        return replace(job, problems=(unclear,))
    texts = (*spare,) if spare else (*bundled_paths(first_story(job.options.language)),)
    return replace(
        job, texts=texts, is_secret=job.is_secret or holds_a_mystery(with_deals_read(texts))
    )


def _packs_for(jobs: Sequence[Job], terms: Terms) -> list[Pack]:
    """Every row is tried, so that one message has all that needs mending."""
    packs, faults = [], [(job, fault) for job in jobs for fault in job.problems]
    for job in (job for job in jobs if not job.problems):
        try:
            packs.append(MATERIALS["make"].build(job.texts, job.options))
        except SheetsError as fault:
            faults.append((job, fault))
    if not faults:
        return packs
    faults.sort(key=lambda each: each[0].row)

    def in_row(job: Job, message: Message) -> Message:
        return msg("Row %(row)s: %(message)s", row=str(job.row), message=InTerms(message, terms))

    remedies = {str(each): each for _, fault in faults for each in offered(fault.remedies, terms)}
    error = SheetsError(
        clauses(*(in_row(job, fault.cause) for job, fault in faults)),
        *(clauses(InTerms(remedy, terms)) for remedy in remedies.values()),
    )
    error.details = tuple(in_row(job, fault.sentence(terms)) for job, fault in faults)
    raise error


def _facts(
    found: Jobs, jobs: Sequence[Job], packs: Sequence[Pack], unused_files: int
) -> Iterator[Fact]:
    classes = plural("%(count)s class", "%(count)s classes", len(jobs))
    heads = people(sum(job.options.people for job in jobs))
    yield Fact(term("in a summary", "Classes"), clauses(classes, heads))
    yield Fact(term("of a spreadsheet, in a summary", "Columns"), found.understood)
    for job, pack in zip(jobs, packs, strict=True):
        options, stacks = job.options, None
        if options.copies > 1:
            stacks = plural("in %(count)s stack", "in %(count)s identical stacks", options.copies)
        language = habits_of(options.lang).name
        yield Fact(job.name, labels(people(options.people), stacks, job.about_its_text(), language))
        yield from (fact._replace(hint=_CHECK_IT) for fact in pack.facts if fact.label == LEFT_OUT)
    if unused_files:
        unnamed = msg(
            "files that were not used, since no row names them: %(number)s", number=unused_files
        )
        yield Fact(msg("Note"), unnamed)
    yield from (Fact(msg("Note"), note) for note in found.notes)
