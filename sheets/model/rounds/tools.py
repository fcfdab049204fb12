"""Tool use: on a certain word the model stops, and something else writes the next part."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, Pair
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.model.sampling import Model
from sheets.script.marks import MARKS, SENTENCE_ENDS

TOOLS = 3  # tools
WORDS = 15  # words
_CANDIDATES = 12  # words
_TRIES = 200  # attempts
_SHARE_WANTED = 0.11  # of all calls, which is about once in nine


def chance_of_meeting(triggers: Collection[str], pairs: Sequence[Pair], words: int) -> float:
    """That a game of so many words, begun from any pair, calls one of `triggers` last."""
    model, context = Model(pairs), len(pairs[0]) - 1
    followers = {called: model.followers(called) for called in model.contexts}
    # The chance of being at each call without having met a trigger yet.
    missed = {c: n / len(pairs) for c, n in Counter(pair[1:] for pair in pairs).items()}
    for _ in range(words - context - 1):
        later: dict[Context, float] = {}
        for called, chance in missed.items():
            if called[-1] not in triggers:
                share = chance / sum(followers[called].values())
                for word, count in followers[called].items():
                    reached = (*called[1:], word)
                    later[reached] = later.get(reached, 0) + share * count
        missed = later
    return 1 - sum(missed.values())


class Tools(NamedTuple):
    """A trigger for each tool. The example runs up to one, and on again from `resume`."""

    triggers: Tokens
    chance: float
    resume: Context
    before: Tokens
    after: Tokens


def work_out(room: Classroom) -> Tools | None:
    uses = Counter(pair[-1] for pair in room.pairs)
    words = room.discreet_words(word for word, _ in uses.most_common() if word not in MARKS)
    before_a_number = [word for word in room.vocabulary.before_a_number if word in uses]
    candidates = list(dict.fromkeys(before_a_number + words[:_CANDIDATES]))
    if len(candidates) < TOOLS:
        return None

    def merit(triggers: Tokens) -> Merit:
        miss = abs(sum(uses[word] for word in triggers) / len(room.pairs) - _SHARE_WANTED)
        natural = sum(word in room.vocabulary.before_a_number for word in triggers)
        return in_turn(near_enough=-max(miss, 0.03), natural=natural, near=-miss)

    triggers = max(combinations(candidates, TOOLS), key=merit)
    chance = chance_of_meeting(triggers, room.pairs, WORDS)
    # A call that many sheets have, so that empty seats do not make it a dead end.
    calls = Counter(pair[:-1] for pair in room.pairs if pair[-2] not in triggers)
    calls = Counter({call: count for call, count in calls.items() if room.is_discreet(call)})
    if chance < 0.5 or not calls:
        return None
    resume = max(calls, key=lambda c: (c[0] in SENTENCE_ENDS and calls[c] > 1, calls[c]))
    rng, leads = room.rng("tools"), []
    for start in rng.choices(room.starts, k=_TRIES):
        run = room.model.sentence(start, rng, WORDS, WORDS)
        if met := [at for at in range(room.context, WORDS - 1) if run[at] in triggers]:
            leads.append(run[: met[0] + 1])
    before = max(
        filter(room.is_discreet, leads),
        key=lambda run: in_turn(
            first_to_call=set(triggers).isdisjoint(run[:-1]),
            no_marks=MARKS.isdisjoint(run),
            natural=run[-1] in room.vocabulary.before_a_number,
            short=-abs(len(run) - 6),
        ),
        default=None,
    )
    if not before:
        return None
    length = room.context + 4
    sequels = (room.model.sentence(resume, rng, length, length) for _ in range(_TRIES))
    after = min(
        filter(room.is_discreet, sequels),
        key=lambda run: sum(word in MARKS or word in triggers for word in run),
        default=resume,
    )
    stop = next((at for at in range(room.context, len(after)) if after[at] in triggers), len(after))
    return Tools(triggers, chance, resume, before, after[: stop + 1])
