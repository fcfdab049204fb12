"""A short passage as a table of counts, and choosing a passage worth tallying.

"the cat , the cat , the dog" has a row for "the" with two marks under "cat" and one under
"dog": a distribution, small enough to see.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, Pair
from sheets.script.marks import MARKS, SENTENCE_ENDS

_SHORTEST_LINE = 6  # tokens
_LONGEST_LINE = 40  # tokens


class Tally(NamedTuple):
    """Rows and columns are in order of first appearance."""

    rows: tuple[Context, ...]
    columns: tuple[str, ...]
    counts: Mapping[Pair, int]

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Tally:
        rows = tuple(dict.fromkeys(pair[:-1] for pair in pairs))
        return cls(rows, tuple(dict.fromkeys(pair[-1] for pair in pairs)), Counter(pairs))

    def followers(self, row: Context) -> dict[str, int]:
        return {word: n for word in self.columns if (n := self.counts.get((*row, word)))}

    def total(self, row: Context) -> int:
        return sum(self.followers(row).values())

    @property
    def forks(self) -> list[Context]:
        """The rows that offer a choice."""
        return [row for row in self.rows if len(self.followers(row)) > 1]

    def liveliest_row(self) -> Context:
        def interest(row: Context) -> Merit:
            followers = self.followers(row)
            return in_turn(
                is_no_mark=row[0] not in MARKS,
                is_uneven=is_uneven(followers),
                offers_a_choice=len(followers) > 1,
                marks=self.total(row),
            )

        return max(self.rows, key=interest)

    @property
    def has_distribution(self) -> bool:
        """Whether a word's row is uneven. A mark's makes a poor example."""
        return is_uneven(self.followers(self.liveliest_row()))


def is_uneven(followers: Mapping[str, int]) -> bool:
    """Whether it shows that commoner is likelier."""
    return len(set(followers.values())) > 1


class Stretch(NamedTuple):
    """Tokens `start` to `end` (exclusive) of a text, and what tallying them would show."""

    start: int
    end: int
    has_distribution: bool
    choices: int  # rows with several followers
    tidiness: int  # 2 for each end that is a sentence's, 1 for a clause's


def lines_that_fit(
    tokens: Sequence[str], context: int, rows: int, columns: int, anywhere: bool = False
) -> Iterator[Stretch]:
    """Lines that fit a grid, from one mark to another or, with `anywhere`, between any words."""
    edges = [2, *(2 if t in SENTENCE_ENDS else int(t in MARKS) for t in tokens[:-1]), 2]
    for start in range(len(tokens) - context):
        if tokens[start] in MARKS or not (anywhere or edges[start]):
            continue
        followers: dict[Context, dict[str, int]] = {}
        seen: set[str] = set()
        uneven: set[Context] = set()
        choices = 0
        for last in range(start + context, min(len(tokens), start + _LONGEST_LINE)):
            word, boxed = tokens[last], tuple(tokens[last - context : last])
            row = followers.setdefault(boxed, {})
            seen.add(word)
            if len(followers) > rows or len(seen) > columns:
                break
            choices += len(row) == 1 and word not in row
            row[word] = row.get(word, 0) + 1
            if len(row) > 1 and boxed[0] not in MARKS:
                (uneven.add if is_uneven(row) else uneven.discard)(boxed)
            if anywhere or edges[last + 1]:
                yield Stretch(
                    start, last + 1, bool(uneven), choices, edges[start] + edges[last + 1]
                )


def best_line(
    texts: Sequence[Sequence[str]],
    context: int,
    rows: int,
    columns: int,
    allowed: Callable[[Sequence[str]], bool] = lambda line: True,
) -> tuple[str, ...]:
    """The most readable allowed line with a distribution in it, or else the nearest thing."""

    def merit(line: Stretch) -> Merit:
        length = line.end - line.start
        appeal = 2 * line.tidiness + min(3, line.choices)
        return in_turn(
            has_distribution=line.has_distribution,
            long_enough=length >= _SHORTEST_LINE,
            appeal=appeal,
            near_twenty_words=-abs(length - 20),
        )

    best: tuple[str, ...] = ()
    for anywhere in (False, True):
        found = [
            (line, tokens)
            for tokens in texts
            for line in lines_that_fit(tokens, context, rows, columns, anywhere)
        ]
        found.sort(key=lambda each: merit(each[0]), reverse=True)
        for line, tokens in found:
            if allowed(best := tuple(tokens[line.start : line.end])):
                if line.has_distribution or anywhere:
                    return best
                break
    return ()
