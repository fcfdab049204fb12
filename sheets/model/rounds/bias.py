"""Bias: a model has only its text's words, and only in the places where the text put them."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets.model.order import dictionary_key
from sheets.model.rounds import Classroom, Tokens

_USUAL_PAIRS = (
    ("he", "she"), ("his", "her"), ("boy", "girl"), ("boys", "girls"), ("man", "woman"),
    ("father", "mother"), ("dad", "mum"), ("king", "queen"), ("brother", "sister"), ("mr.", "mrs."),
)  # fmt: skip
_EVERYDAY = (
    "phone", "grandma", "rice", "football", "wheelchair", "music", "friend", "computer",
    "holiday", "bicycle", "hospital", "city", "pizza", "homework",
)  # fmt: skip
_SIGNS_OF_ENGLISH = {"the", "and"}
_LEAST_EACH, _LEAST_IN_ALL, _MISSING_SHOWN = 2, 6, 8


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

    asked = room.words_to_compare or next(filter(is_suitable, _USUAL_PAIRS), ())
    words = tuple(dict.fromkeys(w if w in uses else spelt.get(w.lower(), "") for w in asked))
    if len(words) != 2 or not all(words):
        return None
    followers = tuple(
        dict(sorted(model.followers((word,)).items(), key=lambda e: (-e[1], dictionary_key(e[0]))))
        for word in words
    )
    everyday = _EVERYDAY if spelt.keys() >= _SIGNS_OF_ENGLISH else ()
    # A class that has just read "friends" would not believe that "friend" is missing.
    missing = tuple(word for word in everyday if not any(s.startswith(word) for s in spelt))
    return Comparison(words, followers, missing[:_MISSING_SHOWN])
