"""A story site's translations, where one page tells the story in several languages."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sheets.text.formats.html_blocks import Block

_ALIKE = 0.8  # of one language's blocks, at least, that the other must have


def translations(blocks: Sequence[Block], pages_language: str) -> list[Block]:
    """The blocks in any language that matches the page's own, or else the first, block for block.

    They must take turns, unless both are marked: a story may have as much about it in the page's
    language, above or below.
    """
    told = [block for block in blocks if block.is_story]
    languages = [block.language or pages_language for block in told]
    counts = Counter(languages)
    kept = pages_language if pages_language in counts else next(iter(counts), "")
    is_marked = all(b.language for b, its in zip(told, languages, strict=True) if its == kept)
    twins = set()
    for other, count in counts.items():
        most = max(count, counts[kept])
        if other == kept or count < 2 or min(count, counts[kept]) < _ALIKE * most:
            continue
        both = (language for language in languages if language in (kept, other))
        if is_marked or sum(one != two for one, two in pairwise(both)) > most:
            twins.add(other)
    return [block for block in blocks if (block.language or pages_language) in twins]
