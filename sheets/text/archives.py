"""Opening the zip archives that docx, pptx, odt, epub and xlsx files are."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import BadZipFile, ZipFile

from sheets.constants import limits
from sheets.text.remedies import SAVE_A_PART, SAVE_AGAIN
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Wording, msg

# How such a file begins, and one from before 2007 or with a password.
ZIP_OPENING = b"PK\x03\x04"
OLD_OFFICE_OPENING = b"\xd0\xcf\x11\xe0"
_MEDIA = (
    *(".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".emf", ".wmf", ".webp", ".wdp"),
    *(".mp3", ".m4a", ".wav", ".wma", ".mp4", ".m4v", ".mov", ".wmv", ".avi"),
    *(".ttf", ".otf", ".fntdata"),
)


def open_archive(name: Wording, data: bytes, others: Sequence[ZipFile] = ()) -> ZipFile:
    """Refuses one that would unpack too large, counting any `others` from the same file.

    zipfile never reads past a declared size.
    """
    try:
        archive = ZipFile(BytesIO(data))
    except BadZipFile, ValueError, NotImplementedError:
        raise SheetsError(msg("%(file)s is damaged", file=name), SAVE_AGAIN) from None
    members = [member for each in (*others, archive) for member in each.infolist()]
    markup = sum(each.file_size for each in members if not each.filename.lower().endswith(_MEDIA))
    if sum(each.file_size for each in members) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // 1_000_000
        cause = msg(
            "%(file)s unpacks to over the limit of %(most)s MB in all", file=name, most=most
        )
        raise SheetsError(cause, SAVE_A_PART)
    if markup > limits.MARKUP_BYTES:
        most = limits.MARKUP_BYTES // 1_000_000
        cause = msg(
            "%(file)s unpacks to over the limit of %(most)s MB of text", file=name, most=most
        )
        raise SheetsError(cause, SAVE_A_PART)
    return archive


def xml_member(archive: ZipFile, name: str) -> Element:
    """An empty element if it is not there, since most members are optional."""
    return fromstring(archive.read(name)) if name in archive.NameToInfo else Element("missing")


def outer_elements(
    archive: ZipFile, name: str, holds_blocks: Callable[[Element], bool]
) -> Iterator[Element]:
    """The outermost elements that do more than hold others. Each is emptied once it has been
    looked at, so that a long document is never in memory whole."""
    block: Element | None = None
    with archive.open(name) as markup:
        events = iterparse(markup, ("start", "end"))
        next(events)  # the root's start
        for event, element in events:
            if block is None:
                if event == "start" and not holds_blocks(element):
                    block = element
            elif element is block:  # its end
                yield block
                block.clear()
                block = None


def local(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]
