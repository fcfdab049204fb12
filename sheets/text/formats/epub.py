"""E-books: the pages of the spine, in order."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from sheets.text.archives import open_archive, xml_member
from sheets.text.document import Document
from sheets.text.formats.epub_landmarks import Landmark, follow_landmarks
from sheets.text.formats.html import lines_of_blocks, page_of, parse
from sheets.text.formats.html_blocks import Page
from sheets.text.formats.html_styles import Rules, rules_of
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
        _target(package_path, e.attrib["href"])[0]
        for e in spine
        if not _is_navigation(e) and "html" in e.get("media-type", "html")
    )
    locked = xml_member(archive, "META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    if any(unquote(each.get("URI", "")) in paths for each in locked):
        raise SheetsError(
            msg("%(file)s is copy-protected", file=upload.label), msg("use an edition without DRM")
        )
    book = _Book(upload, archive)
    pages = {path: book.page(path) for path in paths}
    landmarks = [
        landmark
        for item in filter(_is_navigation, items.values())
        for landmark in book.landmarks(_target(package_path, item.get("href", ""))[0])
    ]
    landmarks += (
        Landmark(each.get("type", "").lower(), *_target(package_path, each.get("href", "")))
        for each in package.iterfind("{*}guide/{*}reference")
    )
    follow_landmarks(pages, landmarks)
    return Document(
        [line for page in pages.values() for line in lines_of_blocks(page.blocks)],
        package.findtext(".//{*}title") or "",
        package.findtext(".//{*}creator") or "",
        trusted=True,
    )


def _is_navigation(item: Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _target(source: str, address: str) -> tuple[str, str]:
    """The path and the anchor of a link in the file at `source`."""
    path, _, anchor = address.partition("#")
    whole = posixpath.join(posixpath.dirname(source), unquote(path)) if path else source
    return posixpath.normpath(whole), unquote(anchor)


class _Book:
    def __init__(self, upload: Upload, archive: ZipFile) -> None:
        self._upload, self._archive = upload, archive
        self._styles = cache(self._read_styles)  # the pages share them

    def page(self, path: str) -> Page:
        tree = self._tree(path)
        links = (each.attrs for each in tree.query("link"))
        linked = dict.fromkeys(
            _target(path, link.get("href") or "")[0]
            for link in links
            if link.get("rel") == "stylesheet" and link.get("media") in (None, "all", "screen")
        )
        return page_of(tree, map(self._styles, linked), is_a_book=True)

    def landmarks(self, path: str) -> Iterator[Landmark]:
        for nav in self._tree(path).query("nav") if path in self._archive.NameToInfo else ():
            for link in nav.query("a") if "landmarks" in _kinds(nav) else ():
                for kind in _kinds(link):
                    yield Landmark(kind, *_target(path, link.attrs.get("href") or ""))

    def _tree(self, path: str) -> Any:
        markup = decode(replace(self._upload, data=self._archive.read(path)), is_markup=True)
        return parse(_SELF_CLOSED.sub(r"<\1\2></\1>", markup))

    def _read_styles(self, path: str) -> Rules:
        is_there = path in self._archive.NameToInfo
        return rules_of(self._archive.read(path).decode("utf-8-sig", "replace") if is_there else "")


def _kinds(node: Any) -> list[str]:
    kinds: str = node.attrs.get("epub:type") or ""
    return kinds.split()
