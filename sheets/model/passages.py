"""Cutting texts down to the number of pairs that there is room for."""

from collections.abc import Sequence

from sheets.model.pairs import cut_into_pairs
from sheets.script.marks import MARKS, SENTENCE_ENDS

type Tokens = tuple[str, ...]


def cut_to_fit(texts: Sequence[Tokens], context: int, most: int, least: int = 0) -> list[Tokens]:
    """The opening of each text, so that together they make at most `most` pairs.

    Texts get equal shares, and what a short one leaves goes to the others. Each is cut at a
    sentence end, unless that would waste half its share or leave fewer than `least` pairs.
    """
    if sum(map(len, texts)) <= most:  # closing a text adds at most `context` pairs
        return list(texts)
    for stops in (SENTENCE_ENDS, MARKS, None):
        # Closing pairs count too, and how many there are depends on where the cuts fall.
        for closing in range(context * len(texts) + 1):
            passages = _shared_out(texts, context, most - closing, stops)
            total = _count(passages, context)
            if total <= most:
                break
        if total >= least or passages == list(texts):
            break
    return passages


def _count(passages: Sequence[Tokens], context: int) -> int:
    return len(cut_into_pairs(passages, context).all)


def _shared_out(
    texts: Sequence[Tokens], context: int, room: int, stops: frozenset[str] | None
) -> list[Tokens]:
    passages = list(texts)
    shortest_first = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    for done, index in enumerate(shortest_first):
        share = max(1, room // (len(texts) - done))
        passages[index] = _opening(texts[index], share + context, context + 1, stops)
        room -= len(passages[index]) - context
    return passages


def _opening(tokens: Tokens, longest: int, shortest: int, stops: frozenset[str] | None) -> Tokens:
    if len(tokens) > longest and stops:
        for wanted in (stops, MARKS):
            for length in range(longest, max(shortest, longest // 2) - 1, -1):
                if tokens[length - 1] in wanted:
                    return tokens[:length]
    return tokens[:longest]
