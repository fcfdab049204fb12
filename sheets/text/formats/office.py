"""What Word's and PowerPoint's files have in common: parts that name each other.

Everything goes by its local name, which strict and ordinary files share.
"""

import posixpath
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from sheets.text.archives import local, xml_member


class Link(NamedTuple):
    kind: str  # such as "slideLayout"
    path: str  # in the archive


def links_of(archive: ZipFile, part: str = "") -> dict[str, Link]:
    """The parts that one names, by their ids. Without a part, those of the file as a whole."""
    folder, name = posixpath.split(part)
    links = {}
    for each in xml_member(archive, posixpath.join(folder, "_rels", f"{name}.rels")):
        if each.get("TargetMode") != "External":
            path = posixpath.normpath(posixpath.join("/", folder, each.get("Target", "")))[1:]
            path = path if path in archive.NameToInfo else unquote(path)
            links[each.get("Id", path)] = Link(each.get("Type", "").rpartition("/")[2], path)
    return links


def path_of(kind: str, links: dict[str, Link]) -> str:
    """Empty if there is no such part."""
    return next((link.path for link in links.values() if link.kind == kind), "")


def link_id(element: Element) -> str:
    """The `id` that has a namespace, since a slide has a plain one too."""
    return next((value for key, value in element.items() if key.endswith("}id")), "")


def title_and_author(archive: ZipFile) -> tuple[str, str]:
    about = xml_member(archive, path_of("core-properties", links_of(archive)))
    return about.findtext("{*}title", ""), about.findtext("{*}creator", "")


def attribute(element: Element | None, name: str = "val") -> str | None:
    """None without the element, and empty without the attribute."""
    if element is None:
        return None
    return next((value for key, value in element.items() if local(key) == name), "")
