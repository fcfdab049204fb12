"""Fine-tuning: a little more training, on text that shows how to behave.

Each person adds a slip of the second text's pairs. The slips have no dead end and nor have the
sheets, so neither have both together.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice, pairwise
from math import ceil
from typing import NamedTuple

from sheets.model.colours import colours_of
from sheets.model.dealing import Sheet, deal, smallest_room
from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, cut_into_pairs, pairs_in
from sheets.model.passages import Tokens, cut_to_fit
from sheets.model.rounds import Classroom
from sheets.model.sampling import Model
from sheets.script.marks import MARKS, QUESTION_MARKS, SENTENCE_ENDS

SLIP_WEIGHT = 2  # hands for a match on a slip
_PAIRS_A_SLIP = 8  # pairs
_SAMPLES = 30  # sentences
_WORDS = 6  # words
_SHORT_PROMPT = 8  # tokens
_LONGEST_PROMPT = 20  # tokens


class Tuning(NamedTuple):
    """`slips` has one for each sheet of a stack. `prompt` ends with the words that are `called`.

    `text` is what was dealt, spelt as the sheets spell it so that a call finds both.
    `before` and `after` count the matches for that call in the room, a slip's twice. The samples
    carry on from the prompt, and there is none before if no sheet has the call.
    """

    text: Tokens
    slips: Sequence[Sheet]
    min_people: int
    prompt: Tokens
    called: Context
    before: Mapping[str, int]
    after: Mapping[str, int]
    sample_before: Tokens
    samples_after: Sequence[Tokens]


def work_out(room: Classroom) -> Tuning | None:
    stack, context = len(room.deal.sheets), room.context
    if len(room.tuning_text) <= context:
        return None
    (written,) = cut_to_fit([room.tuning_text], context, stack * _PAIRS_A_SLIP)
    on_sheets = {word.lower(): word for word in room.colours}
    text = tuple(w if w in room.colours else on_sheets.get(w.lower(), w) for w in written)
    pairs = cut_into_pairs([text], context).all
    different = min(stack, ceil(len(pairs) / _PAIRS_A_SLIP))
    dealt = deal(pairs, different, colours_of(text, room.passages, room.colours), room.seed)
    slips = list(islice(cycle(dealt.sheets), stack))
    added = [pair for slip in slips for pair in slip]
    tuned = Model(room.pairs + SLIP_WEIGHT * added)
    prompt = _prompt(text, context)
    called, rng = prompt[-context:], room.rng("tuning")
    is_boxed = called in room.model.contexts

    def hands(model: Model) -> dict[str, int]:
        counts = Counter(model.followers(called)).most_common()
        return {word: count * room.copies for word, count in counts}

    def answers(model: Model) -> list[Tokens]:
        runs = (model.sentence(called, rng, _WORDS + context, 3 * _WORDS) for _ in range(_SAMPLES))
        replies = dict.fromkeys(run[context:] for run in runs)
        return sorted(filter(room.is_discreet, replies), key=lambda words: words[0] in MARKS)

    def is_a_reply(words: Tokens) -> Merit:
        return in_turn(
            stays_on_slips=set(pairs_in((*called, *words[:4]), context)).issubset(pairs),
            asks_nothing=QUESTION_MARKS.isdisjoint(words),
            is_whole=words[-1] in SENTENCE_ENDS,
        )

    def as_written(words: Tokens) -> Tokens:
        """Without the capital of a word that only ever begins a sentence on the sheets."""
        return tuple(spelling.get(word, word) for word in words)

    spelling = {word: own for word, own in zip(text, written, strict=True) if own.islower()}
    from_slips = (words for words in answers(tuned) if (*called, words[0]) in pairs)
    replies = sorted(from_slips, key=is_a_reply, reverse=True)[:3]
    return Tuning(
        text,
        slips,
        smallest_room([a + b for a, b in zip(room.deal.sheets, slips, strict=True)]),
        as_written(prompt),
        called,
        hands(room.model) if is_boxed else {},
        hands(tuned),
        next(iter(answers(room.model)), ()) if is_boxed else (),
        list(map(as_written, replies)),
    )


def _prompt(text: Tokens, context: int) -> Tokens:
    """A sentence of the text, a question if there is one, whose ending it often carries on from."""
    ends = [at for at in range(context, len(text)) if text[at - 1] in SENTENCE_ENDS] or [context]
    uses: Counter[Context] = Counter(text[end - context : end] for end in ends)

    def merit(prompt: Tokens) -> Merit:
        return in_turn(
            asks=prompt[-1] in QUESTION_MARKS,
            uses=uses[prompt[-context:]],
            is_short=-max(len(prompt), _SHORT_PROMPT),
        )

    spans = pairwise([0, *ends])
    prompts = (text[start:end] for start, end in spans if end - start >= context)
    return max(prompts, key=merit)[-_LONGEST_PROMPT:]
