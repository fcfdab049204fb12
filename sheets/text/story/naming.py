"""The rules that find a text's title and author, and the ends of its story."""

from itertools import takewhile

from sheets.text import shapes
from sheets.text.document import Document
from sheets.text.lines import Line, Role, has_words, leave_out, still_in
from sheets.text.story import book, credits, title_page, wrappers
from sheets.text.story.finding import Finding


def read_gutenbergs_header(finding: Finding) -> None:
    if (header := wrappers.mark_licence(finding.lines)) is not None:
        finding.is_gutenbergs = True
        finding.title = shapes.field(header, "title") or finding.title
        finding.author = shapes.field(header, "author") or finding.author


def read_the_title(finding: Finding) -> None:
    """The file's name can confirm that a doubtful first line is the title."""
    document, known = finding.document, finding.title
    printed, signed = title_page.mark_title(still_in(finding.lines), known or finding.file_name)
    if printed and (signed or not _is_only_a_chapters(printed, document)):
        is_stale = known and shapes.gist(printed) not in shapes.gist(known)
        finding.title = printed
        finding.author = "" if is_stale and not document.trusted else finding.author
    finding.author = signed or finding.author
    finding.other_authors += filter(None, [signed])


def read_closing_credits(finding: Finding) -> None:
    if signed := credits.mark_closing_credits(still_in(finding.lines)):
        finding.author = finding.author if finding.author in finding.other_authors else signed
        finding.other_authors.append(signed)


def mark_a_books_ends(finding: Finding) -> None:
    book.mark_ends(still_in(finding.lines), finding.title, finding.author, finding.is_gutenbergs)


def mark_ornaments(lines: list[Line]) -> None:
    """A line of dots or signs, where something was left out between it and the story."""
    for inwards, role in ((lines, Role.FRONT), (lines[::-1], Role.BACK)):
        outside = list(takewhile(lambda line: not has_words(line.dealt), inwards))
        left_out = (at for at, line in enumerate(outside) if line.role is not Role.STORY)
        leave_out(outside[: max(left_out, default=0)], role)


def _is_only_a_chapters(printed: str, document: Document) -> bool:
    """A first heading with others of its level yields to the file's own title."""
    if not document.title or shapes.gist(printed) in shapes.gist(document.title):
        return False
    level = next((line.heading for line in document.lines if line.role is Role.TITLE), 0)
    others = (line.heading == level for line in document.lines if line.role is Role.STORY)
    return document.trusted or (level > 0 and any(others))
