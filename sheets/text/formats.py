"""A file's bytes as a string."""

from pathlib import PurePath

import chardet

from sheets.errors import SheetsError
from sheets.text.sources import Upload

_OTHER_FORMATS = {".doc", ".docx", ".odt", ".rtf", ".epub", ".htm", ".html", ".pdf"}


def decode(upload: Upload) -> str:
    encoding = chardet.detect(
        upload.data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )["encoding"]
    if encoding is None or PurePath(upload.name).suffix.lower() in _OTHER_FORMATS:
        raise SheetsError(f"{upload.name} is not plain text: save it as a .txt file and use that.")
    return upload.data.decode(encoding, errors="replace")
