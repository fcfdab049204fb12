"""A play whose markup tells its speakers and directions from what is said."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sheets.text.formats.html_blocks import Block
from sheets.text.formats.html_parts import could_be_a_speaker
from sheets.text.lines import Line, Role, cut_out

_TURNS = 3  # speeches, at least, by speakers who speak again
_ASIDE = re.compile(r"\[[^\[\]]{1,600}\]|\([^()]{1,600}\)|（[^（）]{1,300}）")
_AFTER_A_NAME = re.compile(r"\A\s*[:：.]")


def mark_play(blocks: Sequence[Block]) -> bool:
    """Gives speakers and directions their roles, and says whether it is a play."""
    worded = [block for block in blocks if block.faces is not None]
    for block in _names_over_speeches(worded):
        block.role = Role.SPEAKER
    for above, block in pairwise(worded):
        if above.role in (Role.SPEAKER, Role.DIRECTION):
            block.parts = [_AFTER_A_NAME.sub("", block.text)]
    if sum(block.role is Role.SPEAKER for block in worded) < _TURNS:
        return False
    # Italics straight after a name are a speech, such as a song.
    for above, block in pairwise([Block(), *worded]):
        if _is_set_in("italic", block) and above.role is not Role.SPEAKER:
            block.role = Role.DIRECTION
    return True


def cut_asides(lines: Sequence[Line]) -> None:
    cut_out(lines, _ASIDE, Role.DIRECTION)


def _is_set_in(face: str, block: Block) -> bool:
    return block.role is Role.STORY and not block.heading and face in (block.faces or ())


def _names_over_speeches(blocks: Sequence[Block]) -> list[Block]:
    """Bold names that keep coming back, each with something indented under it."""
    names = [
        above
        for above, block in pairwise(blocks)
        if _is_set_in("bold", above)
        and block.is_indented
        and not above.is_indented
        and could_be_a_speaker(above.text)
    ]
    turns = Counter(name.text.strip().lower() for name in names)
    again = sum(count for count in turns.values() if count > 1)
    return names if len(turns) > 1 and again >= max(_TURNS, len(names) / 2) else []
