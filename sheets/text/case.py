"""One spelling for each word, whatever its capitals."""

from collections import Counter
from collections.abc import Iterable


def folded(token: str) -> str:
    """The same for spellings that differ only in case. `casefold` would merge Maße and Masse."""
    return token.replace("İ", "i").lower()


def spellings(tokens: Iterable[str]) -> dict[str, str]:
    """How each spelling prints: in lower case if it ever is so, else as it most often is."""
    counts = Counter(tokens)
    chosen: dict[str, str] = {}
    for spelling, _ in counts.most_common():
        word = folded(spelling)
        chosen.setdefault(word, word if word in counts else spelling)
    return {spelling: chosen[folded(spelling)] for spelling in counts}
