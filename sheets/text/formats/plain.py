"""Plain text, in whatever encoding it was saved."""

import chardet

from sheets.text.document import Document, lines_of_text
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg


def decode(upload: Upload, is_markup: bool = False, evidence: bytes = b"") -> str:
    """Markup may name any encoding. `evidence` is the part to judge by, if not all of it."""
    encoding = chardet.detect(
        evidence or upload.data,
        encoding_era=chardet.EncodingEra.ALL if is_markup else chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        max_bytes=len(upload.data) + 1,  # a book's first accent may come late
    )["encoding"]
    if encoding is None:
        raise SheetsError(
            msg("%(file)s is not text", file=upload.label),
            msg("open it and save it as .txt or .docx"),
        )
    return upload.data.decode(encoding, errors="replace").lstrip("\ufeff")


def read(upload: Upload) -> Document:
    return Document(lines_of_text(decode(upload)))
