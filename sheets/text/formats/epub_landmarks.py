"""Where an e-book's landmarks, or an older one's guide, say that the work begins and ends."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sheets.text.formats.html_blocks import Block, Page, leave_out_blocks, story_size
from sheets.text.lines import Role

_STARTS = ("bodymatter", "text")
_BRIEF_PAGES = {
    **dict.fromkeys(("cover", "title-page", "titlepage", "halftitlepage"), Role.FRONT),
    **dict.fromkeys(("copyright-page", "imprint", "dedication", "epigraph"), Role.FRONT),
    **dict.fromkeys(("toc", "loi", "lot"), Role.CONTENTS),
}
_PAGES = {
    **_BRIEF_PAGES,
    **dict.fromkeys(("preface", "foreword", "introduction"), Role.FRONT),
    **dict.fromkeys(("afterword", "appendix", "glossary", "bibliography", "index"), Role.BACK),
    **dict.fromkeys(("acknowledgements", "acknowledgments", "contributors"), Role.CREDIT),
    **dict.fromkeys(("notes", "endnotes", "rearnotes", "footnotes"), Role.NOTE),
    "colophon": Role.BACK,
}


class Landmark(NamedTuple):
    kind: str
    path: str
    anchor: str


def follow_landmarks(pages: Mapping[str, Page], landmarks: Sequence[Landmark]) -> None:
    """One that would leave no story is a mistake, and is passed over."""
    blocks: list[Block] = []
    firsts = {}
    for path, page in pages.items():
        firsts[path] = len(blocks)
        blocks += page.blocks
    places: dict[str, int] = {}
    for kind, path, anchor in landmarks:
        if path in pages and (not anchor or anchor in pages[path].anchors):
            places.setdefault(kind, firsts[path] + pages[path].anchors.get(anchor, 0))
    start = next((places[kind] for kind in _STARTS if kind in places), None)
    if start is not None and story_size(blocks[start:]):
        leave_out_blocks(blocks[:start], Role.FRONT)
    if (end := places.get("backmatter")) is not None and story_size(blocks[:end]):
        leave_out_blocks(blocks[end:], Role.BACK)
    left = story_size(blocks)
    for kind, path, anchor in dict.fromkeys(landmarks):
        # Within a page, nothing says where such a part ends.
        if kind not in _PAGES or path not in pages or anchor:
            continue
        own = pages[path].blocks
        holds_the_start = start is not None and 0 <= start - firsts[path] < len(own)
        size = story_size(own)
        # A title page's file may run on into the story.
        if not holds_the_start and size < (left / 2 if kind in _BRIEF_PAGES else left):
            leave_out_blocks(own, _PAGES[kind])
            left -= size
