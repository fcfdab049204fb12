"""Deciding which capitals matter."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from sheets.model.merit import Merit, in_turn
from sheets.script.languages import CLIPPED
from sheets.script.marks import SENTENCE_ENDS
from sheets.text.tokens import BEGINNINGS

_BEFORE_A_BEGINNING = SENTENCE_ENDS | BEGINNINGS | {":", "…", *CLIPPED}


def folded(token: str) -> str:
    """The same for spellings that differ only in case. `casefold` would merge Maße and Masse."""
    return token.replace("İ", "i").lower()


class Speller:
    """A capital tells nothing where a sentence, a line or a quotation begins, or in CAPITALS.

    Anywhere else it makes another word.

    >>> tokens = "The fox met Mr. Fox . Fox and Mrs. Fox hid from the FOX".split()
    >>> " ".join(Speller([tokens]).spelt(tokens))
    'the fox met Mr. Fox . Fox and Mrs. Fox hid from the Fox'
    """

    def __init__(self, texts: Sequence[Sequence[str]], settled: Sequence[str] = ()) -> None:
        """`texts` are from `with_beginnings`. `settled` tokens have been spelt before."""
        counts, telling = Counter(settled), Counter(settled)
        for tokens in texts:
            counts.update(tokens)
            after = zip(chain(".", tokens), tokens, strict=False)
            telling.update(t for before, t in after if before not in _BEFORE_A_BEGINNING)
        self._names = {
            t for t in telling if t != folded(t) and not (t.isupper() and t[1:2].isalpha())
        }

        def merit(spelling: str) -> Merit:
            is_small = spelling == folded(spelling)
            uses = (
                counts[spelling]
                if is_small
                else telling[spelling]
                if spelling in self._names
                else 0
            )
            return in_turn(sure_uses=uses, is_small=is_small, uses=counts[spelling])

        chosen = {folded(spelling): spelling for spelling in sorted(counts, key=merit)}
        self._usual = {t: t if t == folded(t) else chosen[folded(t)] for t in counts}
        # In Turkish, the capital I belongs to the dotless ı.
        dotless = {each: folded(each.replace("I", "ı")) for each in counts if "I" in each}
        self._usual |= {spelling: word for spelling, word in dotless.items() if word in counts}

    def spelt(self, tokens: Sequence[str]) -> list[str]:
        """One of the texts, token for token."""
        names, usual = self._names, self._usual
        return [
            token if token in names and before not in _BEFORE_A_BEGINNING else usual[token]
            for before, token in zip(chain(".", tokens), tokens, strict=False)
        ]
