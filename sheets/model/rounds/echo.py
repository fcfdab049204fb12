"""Model collapse: a model trained on another's writing can only lose words, never find them.

The room tries it on what follows one word, since whole sentences take too long to wear down.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from sheets.model.pairs import cut_into_pairs
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.model.sampling import Model
from sheets.script.marks import MARKS

GENERATIONS = 5  # models, each trained on the last
FACES = 6  # of a die
_LEAST_VARIED = 4  # different words
_TRIES = 41  # attempts


def generations(model: Model, start: Tokens, length: int, rng: Random) -> Iterator[Tokens]:
    """Texts without end, each written by a model of only the one before."""
    while True:
        text = model.sentence(start, rng, length, length)
        yield text
        model = Model(cut_into_pairs([text], model.context).all)


def columns(hands: Sequence[Sequence[str]], rng: Random) -> list[Tokens]:
    """Six words from these hands, then six rolled from those, and so on."""
    made = [tuple(rng.choice(rng.choice(hands)) for _ in range(FACES))]
    while len(made) < GENERATIONS:
        made.append(tuple(rng.choices(made[-1], k=FACES)))
    return made


def vocabulary(tokens: Sequence[str]) -> int:
    return len(set(tokens) - MARKS)


class Echo(NamedTuple):
    """`choices` words can follow `call`. `sizes` are the different words in the passage, and in
    texts of its `length`."""

    call: str
    choices: int
    columns: Sequence[Tokens]
    length: int
    sizes: Sequence[int]


def work_out(room: Classroom) -> Echo | None:
    rng, model = room.rng("echo"), room.last_box
    calls = [call for call in model.contexts if call[0] not in MARKS and room.is_discreet(call)]
    if not calls:
        return None
    (call,) = max(calls, key=lambda call: vocabulary(list(model.followers(call))))
    matches = ([pair[-1] for pair in sheet if pair[-2] == call] for sheet in room.deal.sheets)
    hands = list(filter(None, matches))
    games = [
        game
        for game in (columns(hands, rng) for _ in range(_TRIES))
        if len(set(game[0])) >= _LEAST_VARIED and room.is_discreet(game[0])
    ]
    if len(games) < _TRIES / 10:
        return None
    middling = sorted(games, key=lambda game: len(set(game[-1])))[len(games) // 2]
    words = [token for tokens in room.passages for token in tokens]
    long = islice(generations(model, (call,), len(words), rng), GENERATIONS)
    sizes = [vocabulary(words), *map(vocabulary, long)]
    return Echo(call, len(model.followers((call,))), middling, len(words), sizes)
