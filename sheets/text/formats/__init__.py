"""A file's bytes as lines, with the headings and the roles that its format can tell.

Each reader is a module here with `read(upload) -> Document`, imported only for its own files.
"""

from importlib import import_module
from pathlib import PurePath

from sheets.constants import limits
from sheets.text.archives import OLD_OFFICE_OPENING, ZIP_OPENING, open_archive
from sheets.text.document import Document
from sheets.text.formats.details import with_details_read
from sheets.text.remedies import SAVE_A_PART, SAVE_AGAIN, locked
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

_BY_ENDING = {
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **{f".{name}": name for name in ("docx", "pptx", "odt", "epub", "pdf")},
}
_BY_OPENING = {b"%PDF": "pdf", b"{\\rtf": "rtf", b"<!doctype html": "html", b"<html": "html"}
_BY_FOLDER = {"word/": "docx", "ppt/": "pptx"}
_BY_MEMBER = {"META-INF/container.xml": "epub", "content.xml": "odt"}
# With a password, these are wrapped as files from before 2007 were.
_LOCKABLE_ENDINGS = (".docx", ".docm", ".dotx", ".pptx", ".pptm", ".ppsx", ".potx")
_OLD_SLIDES_ENDINGS = (".ppt", ".pps", ".pot")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".bmp", ".tiff", ".svg")
# What programs fill in when nobody has said.
_PLACEHOLDERS = (
    "untitled",
    "unknown title",
    "microsoft word",
    "word document",
    "python-docx",
    "unspecified",
)


def read_document(upload: Upload) -> Document:
    reader = import_module(f"{__name__}.{_format_of(upload)}")
    try:
        document: Document = reader.read(upload)
    except SheetsError, MemoryError:
        raise
    except Exception as error:  # each library has its own many ways to fail on a broken file
        raise SheetsError(
            msg("%(file)s is damaged or is not what its name says", file=upload.label), SAVE_AGAIN
        ) from error
    if sum(len(line.printed) + 1 for line in document.lines) > limits.CHARACTERS:
        raise SheetsError(
            msg(
                "%(file)s is over the limit of %(most)s characters",
                file=upload.label,
                most=limits.CHARACTERS,
            ),
            SAVE_A_PART,
        )
    if len(document.lines) > limits.LINES:
        cause = msg(
            "%(file)s is over the limit of %(most)s lines", file=upload.label, most=limits.LINES
        )
        raise SheetsError(cause, SAVE_A_PART)
    title, author = (
        "" if label.lower().startswith(_PLACEHOLDERS) else label.strip()
        for label in (document.title, document.author)
    )
    return with_details_read(document._replace(title=title, author=author))


def _format_of(upload: Upload) -> str:
    """Going by the contents where they tell, since files get renamed and pipes have no name."""
    name, data = upload.label, upload.data
    ending = PurePath(upload.name).suffix.lower()
    if not data:
        return "plain"
    if data.startswith(_PICTURES) or ending in _PICTURE_ENDINGS:
        raise SheetsError(
            msg("%(file)s is a picture", file=name), msg("type or paste its words into a text file")
        )
    if data.startswith(OLD_OFFICE_OPENING):
        if ending in _LOCKABLE_ENDINGS:
            raise locked(name)
        raise SheetsError(
            msg("%(file)s is an old Office file", file=name),
            msg("open it and save it as .pptx, without a password")
            if ending in _OLD_SLIDES_ENDINGS
            else msg("open it and save it as .docx, without a password"),
        )
    if data.startswith(ZIP_OPENING):
        members = open_archive(name, data).namelist()
        for folder, kind in _BY_FOLDER.items():
            if any(member.startswith(folder) for member in members):
                return kind
        if known := [kind for member, kind in _BY_MEMBER.items() if member in members]:
            return known[0]
        raise SheetsError(
            msg("%(file)s is not a kind of document that sheets reads", file=name),
            msg("save it as .docx or .txt"),
        )
    opening = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    by_opening = (kind for mark, kind in _BY_OPENING.items() if opening.startswith(mark.lower()))
    return next(by_opening, _BY_ENDING.get(ending, "plain"))
