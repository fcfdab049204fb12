"""From the roles of a pack's files to a printing list, and to one PDF of all that is needed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from math import ceil
from typing import NamedTuple

from sheets.materials.files import EVERY_PAGE, Audience, File, FileRole, Whereabouts, citing_file
from sheets.materials.parts.prose import prose_pages
from sheets.page.document import Document, Page
from sheets.page.look import Look
from sheets.page.paper import desk_paper
from sheets.page.pdf.painter import paint
from sheets.wording.messages import Message, Wording, msg

_BLANK = Page([])


class ListLine(NamedTuple):
    """`place` says where in the one PDF it is, if the list is in one."""

    path: str
    place: Wording
    pages: int
    paper: str
    is_two_sided: bool
    role: FileRole

    @property
    def leaves(self) -> int:
        """How much paper it takes."""
        return self.role.copies * ceil(self.pages / (1 + self.is_two_sided))


def printing_list(where: Whereabouts) -> Iterator[ListLine]:
    for file in where.files:
        content, path = file.content, file.path.removeprefix(where.folder)
        if isinstance(content, bytes) or not (
            file.is_printed and file.path.startswith(where.folder)
        ):
            continue
        paper = content.paper.name if isinstance(content, Document) else content.paper
        place = where(path) if where.pages_of(path) else msg("in the zip")
        pages = len(where.pages_of(path)) or file.pages
        yield ListLine(
            path, place if where.is_one_pdf else "", pages, paper, content.duplex, file.role
        )


def list_file(
    path: str,
    template: str,
    title: Message,
    advice: Message,
    look: Look,
    paper_name: str,
    files: Sequence[File],
    values: Mapping[str, object],
    briefing: int = EVERY_PAGE,
) -> File:
    """Pages that hold the printing list of `files`, which the template gets from `lines()`."""
    paper = desk_paper(paper_name)

    def document(where: Whereabouts) -> Document:
        listed = {"lines": lambda: list(printing_list(where)), "where": where, **values}
        return Document(title, paper, look, prose_pages(template, paper, look, listed))

    made_from = [(file.path, file.made_from) for file in files if file.is_printed]
    role = FileRole(Audience.COPY_SHOP, briefing=briefing)
    return citing_file(path, document, advice, role, made_from).among(files)


def print_slip(
    path: str, files: Sequence[File], look: Look, paper_name: str, briefing: int, **values: object
) -> File:
    title, advice = msg("For the copy shop"), msg("for the copy shop: what to print")
    return list_file(
        path, "print-slip.xml", title, advice, look, paper_name, files, values, briefing
    )


def in_the_one_pdf(files: Sequence[File]) -> list[File]:
    """For each class, the pages that its teacher needs and then the hand-outs."""
    chosen: list[File] = []
    for _, group in groupby(files, lambda file: file.role.group):
        own = list(group)
        hand_outs = [
            f for f in own if f.is_printed and _is_handed_out(f) and not f.role.is_optional
        ]
        least = 1 if hand_outs else EVERY_PAGE  # a guide's first page is no use alone
        chosen += [file for file in own if file.role.briefing >= least] + hand_outs
    return chosen


def one_pdf(files: Sequence[File]) -> bytes:
    """The files are unpainted, since joining PDFs would lose their tags."""
    chosen = in_the_one_pdf(files)
    # A page that cites others by their numbers may run on, which moves them: so go round again.
    lengths: dict[str, int] = {}
    places: dict[str, range] = {}
    while True:
        documents = {file.path: _part(file, Whereabouts(files, places)) for file in chosen}
        is_duplex = any(document.duplex for document in documents.values())
        places, number, earlier = {}, 1, dict(lengths)
        for file in chosen:
            document = documents[file.path]
            pages = _on_own_leaves(file, document) if is_duplex else document.pages
            lengths[file.path] = max(len(pages), lengths.get(file.path, 0))
            if len(pages) < lengths[file.path]:  # so that it cannot go round for ever
                pages = [*pages, *[_BLANK] * (lengths[file.path] - len(pages))]
            documents[file.path] = document._replace(pages=pages)
            shown = len(pages) if _is_handed_out(file) else len(document.pages)
            places[file.path] = range(number, number + shown)
            number += len(pages)
        if lengths == earlier:
            return paint(*documents.values()).data


def _is_handed_out(file: File) -> bool:
    return file.role.audience is Audience.PUPILS


def _part(file: File, where: Whereabouts) -> Document:
    document = file.citing(where) if file.citing and where.pages else file.content
    assert isinstance(document, Document)
    if file.role.briefing in (0, EVERY_PAGE):
        return document
    return document._replace(pages=list(islice(document.pages, file.role.briefing)))


def _on_own_leaves(file: File, document: Document) -> Sequence[Page]:
    """In a PDF that is printed on both sides. A one-sided hand-out's pages get blank backs."""
    if _is_handed_out(file) and not document.duplex:
        return [side for page in document.pages for side in (page, _BLANK)]
    return [*document.pages, _BLANK] if len(document.pages) % 2 else document.pages
