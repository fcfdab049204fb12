"""What to ask of a copy shop."""

from collections.abc import Sequence

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.pack import File, PrintJob
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import prose_pages
from sheets.page.document import Document
from sheets.page.look import Look
from sheets.page.paper import desk_paper
from sheets.wording.messages import msg


def print_job(file: File, options: LessonOptions) -> PrintJob:
    is_cut = options.two_up and file.path.rpartition("/")[2] in ("sheets.pdf", "sorted.pdf")
    return PrintJob(file, options.people if file.one_each else 1, is_cut)


def print_slip(
    path: str, jobs: Sequence[PrintJob], look: Look, paper_name: str, in_black: Sequence[str] = ()
) -> File:
    """`in_black` names any folders that need no colour."""
    paper = desk_paper(paper_name)
    pages = prose_pages("print-slip.xml", paper, look, {"jobs": jobs, "in_black": in_black})
    document = Document(msg("For the copy shop"), paper, look, pages)
    return pdf_file(path, document, msg("for the copy shop: what to print"))
