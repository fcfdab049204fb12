"""What a word processor's paragraph styles mean."""

import re

from sheets.text.lines import Role

_ROLES = {"toc": Role.CONTENTS, "contents": Role.CONTENTS, "caption": Role.PICTURE}


def meaning_of(style: str) -> tuple[int, Role]:
    """Its heading level, and its role. Files name built-in styles in English in any language."""
    name = style.lower().replace("_20_", " ")
    if name in ("title", "subtitle", "author"):
        return 1, Role.STORY
    if heading := re.fullmatch(r"heading ?(\d?)", name):
        return 1 + int(heading[1] or 1), Role.STORY
    return 0, _ROLES.get(name.partition(" ")[0], Role.STORY)
