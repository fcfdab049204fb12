"""E-books: the pages of the spine, in order."""

import posixpath
import re
from dataclasses import replace
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring

from sheets.text.archives import open_archive
from sheets.text.document import Document
from sheets.text.formats.html import lines_of, parse
from sheets.text.formats.plain import decode
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

# XHTML may close any element in its own tag, which an HTML parser would take as left open.
_SELF_CLOSED = re.compile(r"<((?!br\b)[a-z]\w*)([^<>]*)/>")


def read(upload: Upload) -> Document:
    archive = open_archive(upload.label, upload.data)
    container = fromstring(archive.read("META-INF/container.xml"))
    package_path = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = fromstring(archive.read(package_path))
    items = {item.get("id"): item for item in package.findall("{*}manifest/{*}item")}
    spine = [
        items[e.get("idref")] for e in package.findall("{*}spine/*") if e.get("linear") != "no"
    ]
    paths = dict.fromkeys(
        posixpath.normpath(
            posixpath.join(posixpath.dirname(package_path), unquote(e.attrib["href"]))
        )
        for e in spine
        if "nav" not in e.get("properties", "").split() and "html" in e.get("media-type", "html")
    )
    if "META-INF/encryption.xml" in archive.namelist():
        locked = fromstring(archive.read("META-INF/encryption.xml")).findall(
            ".//{*}CipherReference"
        )
        if any(unquote(each.get("URI", "")) in paths for each in locked):
            raise SheetsError(
                msg("%(file)s is copy-protected", file=upload.label),
                msg("use an edition without DRM"),
            )
    pages = (decode(replace(upload, data=archive.read(path)), is_markup=True) for path in paths)
    opened = (parse(_SELF_CLOSED.sub(r"<\1\2></\1>", page)) for page in pages)
    return Document(
        [line for page in opened for line in lines_of(page)],
        package.findtext(".//{*}title") or "",
        package.findtext(".//{*}creator") or "",
        trusted=True,
    )
