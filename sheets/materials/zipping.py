"""Zip files that are the same bytes on every system."""

from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNIX = 3  # Each member names the system that wrote it, and on Windows Python writes 0.


def zip_of(members: Iterable[tuple[str, bytes]]) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, contents in members:
            member = ZipInfo(name)
            member.create_system = _UNIX
            archive.writestr(member, contents, ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()
