"""The words that could give a mystery text away."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from sheets.script.marks import MARKS
from sheets.text.case import folded
from sheets.text.texts import Text
from sheets.text.tokens import tokenise

_SHORTEST_TELLING_WORD = 4  # in a title, "the" and "of" tell nobody anything


def texts_using(texts: Sequence[Text]) -> Counter[str]:
    """How many of the texts have each word."""
    return Counter(word for text in texts for word in set(text.tokens))


def giveaways(texts: Sequence[Text]) -> list[list[str]]:
    """For each text, its names and the words of its title that are on the sheets, worst first."""
    spread = texts_using(texts)
    found = []
    for text in texts:
        counts = Counter(text.tokens)
        credited = {_stem(word) for word in tokenise(f"{text.title} {text.author}")}
        names = {word for before, word in pairwise(text.tokens) if _is_name(before, word)}
        titled = {
            word
            for word in counts
            if _stem(word) in credited
            and (word in names or len(word) >= _SHORTEST_TELLING_WORD or len(texts) > spread[word])
        }
        telling = titled | {name for name in names if spread[name] == 1}
        found.append(sorted(telling, key=lambda word: (word not in titled, -counts[word], word)))
    return found


def naming_nothing(texts: Sequence[Text]) -> Callable[[Sequence[str]], bool]:
    """A test of whether a run of words is free of names and titles."""
    telling = {word for words in giveaways(texts) for word in words}
    titles = [f" {' '.join(map(folded, tokenise(text.title)))} " for text in texts]

    def names_nothing(line: Sequence[str]) -> bool:
        if not telling.isdisjoint(line):
            return False
        said = f" {' '.join(map(folded, line))} "
        return not any(title in said for title in titles)

    return names_nothing


def _stem(word: str) -> str:
    return folded(word).removesuffix("'s").removesuffix("s")


def _is_name(before: str, word: str) -> bool:
    pronoun_or_title = word.split("'")[0] == "I" or word.endswith(".")
    return word[0].isupper() and len(word) > 1 and before not in MARKS and not pronoun_or_title
