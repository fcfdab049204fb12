"""Finding the story among a file's lines. When unsure, keep it.

Each rule looks at the shape of lines and blocks, helped by the lists in words.toml, and gives what
is not story its role. Every format arrives as the same kind of lines, so one story gives the same
tokens however it was saved.
"""

from itertools import takewhile

from sheets.text import shapes
from sheets.text.document import Document
from sheets.text.lines import Line, Role, has_words, leave_out, still_in
from sheets.text.story import book, credits, headings, inserts, performed, title_page, wrappers

_NOBODY = ("anonymous", "anon", "unknown", "unknown author", "various")


def find_story(document: Document, file_name: str = "") -> Document:
    """Gives the lines their roles, and returns them with the text's title and author.

    `file_name`, without its ending, can confirm that a doubtful first line is the title.
    """
    lines, title, author, _ = document
    _ignore_habitual_headings(still_in(lines))
    header = wrappers.mark_licence(lines)
    inserts.mark_inserts(lines)
    performed.mark_what_is_not_said(lines)
    if header is None:
        wrappers.mark_chat_and_tasks(lines)
        printed, signed = title_page.mark_title(still_in(lines), title or file_name)
        signed_below = credits.mark_signature(still_in(lines))
        if printed and (signed or not _is_only_a_chapters(printed, document)):
            is_stale = title and shapes.gist(printed) not in shapes.gist(title)
            title, author = printed, "" if is_stale and not document.trusted else author
        author = signed or signed_below or author
    else:
        title, author = (
            shapes.field(header, "title") or title,
            shapes.field(header, "author") or author,
        )
    book.mark_ends(still_in(lines), title, author, is_known=header is not None)
    headings.mark_headings(lines)
    _mark_ornaments(lines, Role.FRONT)
    _mark_ornaments(lines[::-1], Role.BACK)
    return Document(lines, title, "" if author.lower() in _NOBODY else author)


def _ignore_habitual_headings(lines: list[Line]) -> None:
    """A story that was typed in a heading style is still the story."""
    marked = [len(line.text) for line in lines if line.heading]
    if len(marked) > 2 and 3 * sum(marked) > 2 * sum(len(line.text) for line in lines):
        for line in lines:
            line.heading = 0


def _mark_ornaments(inwards: list[Line], role: Role) -> None:
    """A line of dots or signs, where something was left out between it and the story."""
    outside = list(takewhile(lambda line: not has_words(line.dealt), inwards))
    last = max((at for at, line in enumerate(outside) if line.role is not Role.STORY), default=0)
    leave_out(outside[:last], role)


def _is_only_a_chapters(printed: str, document: Document) -> bool:
    """A first heading with others of its level yields to the file's own title."""
    if not document.title or shapes.gist(printed) in shapes.gist(document.title):
        return False
    level = next((line.heading for line in document.lines if line.role is Role.TITLE), 0)
    others = (line.heading == level for line in document.lines if line.role is Role.STORY)
    return document.trusted or (level > 0 and any(others))
