"""Plain text, in whatever encoding it was saved."""

import chardet

from sheets.text.document import Document
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg


def decode(upload: Upload) -> str:
    encoding = chardet.detect(
        upload.data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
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
    return Document(decode(upload))
