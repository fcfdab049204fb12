"""Putting tokens back together as running text, as their language writes it."""

from collections.abc import Sequence

from sheets.script.languages import CLIPPED, DOTTED_I, base_of
from sheets.script.marks import MARKS, SENTENCE_ENDS
from sheets.script.segmenting import UNSPACED

_OPENERS = {"es": {"?": "¿", "!": "¡"}}
_SPACED_BEFORE = {"fr": "?!;:"}
_WITHOUT_SPACES = ("zh", "ja")


def openers_in(language: str) -> dict[str, str]:
    """What begins a sentence, by the mark that ends it."""
    return _OPENERS.get(base_of(language), {})


def capitalised(word: str, language: str) -> str:
    if word[0] == "i" and base_of(language) in DOTTED_I:
        return f"İ{word[1:]}"
    return word[0].upper() + word[1:]


def written(tokens: Sequence[str], language: str, capitals: bool = True) -> list[str]:
    """Each token with whatever goes before it.

    >>> "".join(written("sabes volar ? no .".split(), "es"))
    '¿Sabes volar? No.'
    """
    base, pieces, start = base_of(language), list[str](), 0
    for place, token in enumerate(tokens):
        if token in MARKS:
            space = "\u00a0" if token in _SPACED_BEFORE.get(base, "") else ""
        else:
            is_unspaced = base in _WITHOUT_SPACES and UNSPACED.search(
                tokens[place - 1][-1] + token[0]
            )
            space = "" if is_unspaced or not place else " "
        is_first = place == start or (place == start + 1 and tokens[start] in CLIPPED)
        pieces.append(space + (capitalised(token, base) if capitals and is_first else token))
        if token in SENTENCE_ENDS:
            if start < place and (opener := openers_in(base).get(token)):
                pieces[start] = f"{' ' if start else ''}{opener}{pieces[start].lstrip()}"
            start = place + 1
    return pieces


def as_sentences(
    tokens: Sequence[str], language: str, start: int = 0, end: int | None = None
) -> str:
    """With a capital at the start of each. A part of it can go straight after the part before."""
    return "".join(written(tokens, language)[start:end])


def join(tokens: Sequence[str], language: str) -> str:
    """With no more capitals than the tokens have."""
    return "".join(written(tokens, language, capitals=False))
