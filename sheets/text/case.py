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
    printed = {spelling: chosen[folded(spelling)] for spelling in counts}
    # In Turkish, the capital I belongs to the dotless ı.
    dotless = {each: folded(each.replace("I", "ı")) for each in counts if "I" in each}
    return printed | {spelling: word for spelling, word in dotless.items() if word in counts}
