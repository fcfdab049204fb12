"""What a word processor's styles mean, and what they inherit."""

import re
from collections.abc import Iterator, Mapping

from sheets.text.lines import Role

_ROLES = {"toc": Role.CONTENTS, "contents": Role.CONTENTS, "caption": Role.PICTURE}
_LONGEST_LINEAGE = 30  # styles; it also ends a ring of styles that are based on each other


def lineage(style: str, parents: Mapping[str, str]) -> Iterator[str]:
    """The style, then the one that it is based on, and so on."""
    for _ in range(_LONGEST_LINEAGE):
        if not style:
            return
        yield style
        style = parents.get(style, "")


def meaning_of(style: str = "", *based_on: str) -> tuple[int, Role]:
    """Its heading level, and its role. Files name built-in styles in English in any language.

    A role is not inherited: LibreOffice bases a style called "Text" on its captions.
    """
    name, *others = (each.lower().replace("_20_", " ") for each in (style, *based_on))
    if role := _ROLES.get(name.partition(" ")[0]):
        return 0, role
    return next(filter(None, map(_heading_level, (name, *others))), 0), Role.STORY


def _heading_level(name: str) -> int:
    if name in ("title", "subtitle", "author"):
        return 1
    heading = re.fullmatch(r"heading ?(\d?)", name)
    return 1 + int(heading[1] or 1) if heading else 0
