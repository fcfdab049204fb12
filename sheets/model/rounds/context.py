"""Context: looking further back makes more sense and, with little text, only copies."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.model.pairs import Pair, cut_into_pairs
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.model.sampling import Model, sentence_starts

_SAMPLES = 41  # sentences
_WORDS = 15  # words
_LEAST_GAP = 0.15  # any less is lost in the luck of ten calls


def share_without_choice(pairs: Sequence[Pair]) -> float:
    """Of the calls that reading the text would make, those where every hand has the same word.

    >>> share_without_choice([("a", "b"), ("b", "a"), ("a", "c"), ("c", "a")])
    0.5
    """
    model = Model(pairs)
    forks = set(filter(model.offers_a_choice, model.contexts))
    return sum(pair[:-1] not in forks for pair in pairs) / len(pairs)


class Length(NamedTuple):
    """`sample` is a middling one, and `copied` the length of its longest run from the text."""

    context: int
    without_choice: float
    sample: Tokens
    copied: int


def work_out(room: Classroom) -> list[Length] | None:
    second = room.second_stack
    if not second or min(map(len, room.passages)) <= 3:
        return None
    stacks = {n: second if n == second.context else room for n in (1, 2, 3)}
    lengths = [found for n, stack in stacks.items() if (found := _length(stack, n, room))]
    if len(lengths) < len(stacks):
        return None
    shorter, longer = (lengths[n - 1] for n in sorted((room.context, second.context)))
    return lengths if longer.without_choice - shorter.without_choice >= _LEAST_GAP else None


def _length(stack: Classroom, context: int, room: Classroom) -> Length | None:
    pairs = stack.pairs if context == stack.context else cut_into_pairs(stack.passages, context).all
    model, rng = Model(pairs), room.rng("context")
    starts = rng.choices(sentence_starts(stack.passages, context), k=_SAMPLES)
    samples = [model.sentence(start, rng, _WORDS, _WORDS) for start in starts]
    samples = list(filter(room.is_discreet, samples))
    if not samples:
        return None
    copied = {each: len(room.tracer.longest_quotation(each)) for each in samples}
    sample = sorted(samples, key=copied.__getitem__)[len(samples) // 2]
    return Length(context, share_without_choice(pairs), sample, copied[sample])
