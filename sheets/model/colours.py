"""Giving each word one colour, so that every colour has about as many boxes to check."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.script.marks import MARKS
from sheets.wording.messages import Message, msg, term


class Colour(NamedTuple):
    """A colour that a child can name, and the shape that stands for it in grey."""

    name: str
    hex: str
    shape: str

    def cue(self, mono: bool) -> Message:
        """What to call out: "blue star", or just "star" in black and white."""
        in_colour, in_black = _CUES[self.shape]
        return in_black if mono else in_colour


PALETTE = (
    Colour("blue", "#0f68d6", "star"),
    Colour("red", "#d1102b", "heart"),
    Colour("green", "#12812f", "triangle"),
    Colour("purple", "#7b2cbf", "moon"),
    Colour("orange", "#c05800", "lightning"),
    Colour("black", "#1a1a1a", "cross"),
    Colour("pink", "#d9199a", "diamond"),
    Colour("brown", "#6e4220", "square"),
)
_CUES = {
    "star": (msg("blue star"), term("shape", "star")),
    "heart": (msg("red heart"), term("shape", "heart")),
    "triangle": (msg("green triangle"), term("shape", "triangle")),
    "moon": (msg("purple moon"), term("shape", "moon")),
    "lightning": (msg("orange lightning"), term("shape", "lightning")),
    "cross": (msg("black cross"), term("shape", "cross")),
    "diamond": (msg("pink diamond"), term("shape", "diamond")),
    "square": (msg("brown square"), term("shape", "square")),
}

type Colours = dict[str, Colour]

_FIRST_STRETCH = 2000  # tokens


def colours_of(
    words: Iterable[str], texts: Sequence[Sequence[str]] = (), given: Colours | None = None
) -> Colours:
    """Colours for `words` that depend on `texts` alone, and not on which words are asked for.

    The words of the first 2,000 tokens are coloured, then the new words of the first 4,000, and
    so on. So the colours are even however much of a long text is dealt. A word that is in no text
    comes last, and one that has been `given` a colour keeps it.

    >>> [colour.name for colour in colours_of(["hen", "the"], ["the hen the fox".split()]).values()]
    ['red', 'blue']
    """
    wanted, colours = Counter(words), dict(given or {})
    seen: Counter[str] = Counter()
    start, end = 0, _FIRST_STRETCH // max(1, len(texts))
    while wanted.keys() - colours.keys() and any(start < len(tokens) for tokens in texts):
        for tokens in texts:
            seen.update(tokens[start:end])
        _colour_new_words(seen, colours)
        start, end = end, 2 * end
    _colour_new_words(wanted, colours)
    return {word: colours[word] for word in wanted}


def _colour_new_words(counts: Counter[str], colours: Colours) -> None:
    """Commonest word first, each to the colour used least so far. Marks avoid each other."""
    uses, marks = dict.fromkeys(PALETTE, 0), dict.fromkeys(PALETTE, 0)
    for word, colour in colours.items():
        uses[colour] += counts[word]
        marks[colour] += word in MARKS
    for word, count in counts.most_common():
        if word in colours:
            continue
        if word in MARKS:
            colours[word] = min(PALETTE, key=lambda colour: (marks[colour], uses[colour]))
            marks[colours[word]] += 1
        else:
            twin = colours.get(word[0].swapcase() + word[1:])  # "Fox" is not called as "fox" is
            colours[word] = min((c for c in PALETTE if c != twin), key=uses.__getitem__)
        uses[colours[word]] += count
