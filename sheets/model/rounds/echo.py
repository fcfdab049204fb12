"""Model collapse: a model trained on another's writing can only lose words, never find them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from sheets.model.pairs import cut_into_pairs
from sheets.model.rounds import Classroom, Tokens
from sheets.model.sampling import Model
from sheets.script.marks import MARKS

GENERATIONS, ROOM_WORDS = 5, 20
_ROOM_GENERATIONS, _TRIES = 3, 21


def generations(model: Model, start: Tokens, length: int, rng: Random) -> Iterator[Tokens]:
    """Texts without end, each written by a model of only the one before."""
    while True:
        text = model.sentence(start, rng, length, length)
        yield text
        model = Model(cut_into_pairs([text], model.context).all)


def vocabulary(tokens: Sequence[str]) -> int:
    return len(set(tokens) - MARKS)


class Echo(NamedTuple):
    """`sizes` are the different words in the passage, and in texts as long as it."""

    length: int
    sizes: Sequence[int]
    in_the_room: Sequence[tuple[Tokens, int]]


def work_out(room: Classroom) -> Echo | None:
    rng, model = room.rng("echo"), room.last_box
    words = [token for tokens in room.passages for token in tokens]
    starts = [start[-1:] for start in room.starts if start[-1] not in MARKS] or model.contexts
    long = islice(generations(model, starts[0], len(words), rng), GENERATIONS)
    sizes = [vocabulary(words), *map(vocabulary, long)]
    games = [
        list(islice(generations(model, start, ROOM_WORDS, rng), _ROOM_GENERATIONS))
        for start in rng.choices(starts, k=_TRIES)
    ]
    games = [game for game in games if room.is_discreet(game[0])] or games
    games.sort(key=lambda game: vocabulary(game[-1]) / max(1, vocabulary(game[0])))
    middling = [(text, vocabulary(text)) for text in games[len(games) // 2]]
    return Echo(len(words), sizes, middling) if sizes[-1] < sizes[0] else None
