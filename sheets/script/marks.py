"""Punctuation tokens, and how tokens go back together as a sentence."""

from collections.abc import Iterable, Sequence

SENTENCE_ENDS = frozenset(".!?。！？؟۔।॥։።។။")
QUESTION_MARKS = frozenset("?？؟")
MARKS = SENTENCE_ENDS | frozenset(",;:…，、；：،؛·፣")


def join(tokens: Iterable[str]) -> str:
    """Tokens as running text: `["go", ",", "hen"]` is "go, hen"."""
    return continued(tokens).lstrip()


def continued(tokens: Iterable[str]) -> str:
    """To go straight after other running text."""
    return "".join(token if token in MARKS else f" {token}" for token in tokens)


def as_sentences(tokens: Sequence[str]) -> str:
    """Running text with a capital at the start of each sentence."""
    return join(
        token[0].upper() + token[1:] if before in SENTENCE_ENDS else token
        for before, token in zip((".", *tokens), tokens, strict=False)
    )
