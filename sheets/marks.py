"""Punctuation tokens, and how tokens go back together as a sentence."""

from collections.abc import Iterable

SENTENCE_ENDS = frozenset(".!?。！？؟۔।॥։።។။")
MARKS = SENTENCE_ENDS | frozenset(",;:…，、；：،؛·፣")


def join(tokens: Iterable[str]) -> str:
    """Tokens as running text: `["go", ",", "hen"]` is "go, hen"."""
    return "".join(token if token in MARKS else f" {token}" for token in tokens).lstrip()
