"""Bias: a model has only its text's words, and only in the places where the text put them."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom

_LEAST_EACH = 2  # uses of each word
_LEAST_IN_ALL = 6  # uses of both words
_MISSING_SHOWN = 8  # words


class Comparison(NamedTuple):
    """What follows each of two words, commonest first, and everyday words that are on no sheet."""

    words: Tokens
    followers: tuple[Mapping[str, int], ...]
    never_said: Tokens

    @property
    def shared(self) -> list[str]:
        first, second = self.followers
        return [word for word in first if word in second]


def work_out(room: Classroom) -> Comparison | None:
    model = room.last_box
    uses = {word: sum(model.followers((word,)).values()) for (word,) in model.contexts}
    spelt = {word.lower(): word for word in sorted(uses, key=uses.__getitem__)}

    def is_suitable(pair: Tokens) -> bool:
        counts = [uses[spelt[word]] if word in spelt else 0 for word in pair]
        return min(counts) >= _LEAST_EACH and sum(counts) >= _LEAST_IN_ALL

    asked = room.words_to_compare or next(filter(is_suitable, room.vocabulary.pairs_to_compare), ())
    words = tuple(dict.fromkeys(w if w in uses else spelt.get(w.lower(), "") for w in asked))
    if len(words) != 2 or not all(words):
        return None
    followers = tuple(room.commonest_first(model.followers((word,))) for word in words)
    everyday = room.vocabulary.everyday
    # A class that has just read "friends" would not believe that "friend" is missing.
    missing = tuple(word for word in everyday if not any(s.startswith(word.lower()) for s in spelt))
    return Comparison(words, followers, missing[:_MISSING_SHOWN])
