"""Opening the zip archives that docx, odt, epub and xlsx files are."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from sheets.constants import limits
from sheets.wording.errors import SheetsError

_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".emf", ".wmf", ".ttf", ".otf")


def open_archive(name: str, data: bytes) -> ZipFile:
    """Refuses one that would unpack too large. zipfile never reads past a declared size."""
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise SheetsError(
            f"{name} is damaged: open it, save it again and use the new copy."
        ) from None
    members = archive.infolist()
    markup = sum(each.file_size for each in members if not each.filename.lower().endswith(_MEDIA))
    for size, limit, what in (
        (sum(each.file_size for each in members), limits.UNPACKED_BYTES, "in all"),
        (markup, limits.MARKUP_BYTES, "of text"),
    ):
        if size > limit:
            raise SheetsError(
                f"{name} unpacks to over the limit of {limit // 1_000_000} MB {what}: "
                "save the part you want as a file of its own."
            )
    return archive
