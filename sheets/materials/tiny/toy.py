"""`sheets toy`: attention and a training step, small enough for a pencil."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.materials.pack import Pack
from sheets.materials.tiny.showing import aligned, shown
from sheets.materials.tiny.toy_map import vector_map
from sheets.materials.tiny.toy_workbook import toy_workbook
from sheets.materials.tiny.typed import find_name, read_change, read_number
from sheets.materials.tiny.worksheet import worksheet_files
from sheets.model import toy as model
from sheets.model.colours import colours_of
from sheets.model.toy import MEANINGS, SECOND_SENTENCE, VOCABULARY, Toy, Vector, Weighing
from sheets.options import option
from sheets.options.groups import PrintOptions
from sheets.page.words import Look
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError


@dataclass(frozen=True, kw_only=True)
class ToyOptions(PrintOptions):
    sentence: str = option("I speak Esper anto", "Four of the toy's twelve tokens.")
    set: tuple[str, ...] = option(
        (), "Change a vector, as in French:speaking=0.8. Repeatable.", metavar="TOKEN:MEANING=VALUE"
    )
    sharpness: float = option(10, "How strongly the best match wins.", within=(0, limits.WEIGHT))
    correction: str = option("-0.1 0.4 0", "Three numbers added to the blend.", metavar="'X Y Z'")
    right_answer: str = option("with", "The token that really came next.", metavar="TOKEN")
    step_size: float = option(0.5, "How far training moves the vector.", within=(0, 1000))


OPTIONS = ToyOptions


def toy_from(options: ToyOptions) -> Toy:
    vocabulary = dict(VOCABULARY)
    for change in options.set:
        token, place, value = read_change(change, VOCABULARY, MEANINGS, ("token", "meaning"))
        vocabulary[token] = tuple(
            float(value) if i == place else x for i, x in enumerate(vocabulary[token])
        )
    sentence = tuple(
        find_name(t, VOCABULARY, "token", "sentence") for t in re.findall(r"\w+", options.sentence)
    )
    if len(sentence) != len(SECOND_SENTENCE):
        raise SheetsError(f"--sentence has {len(sentence)} tokens: give four.", "sentence")
    right = find_name(options.right_answer, VOCABULARY, "token", "right_answer")
    return Toy(
        vocabulary,
        options.sharpness,
        sentence,
        _vector(options.correction),
        right,
        options.step_size,
    )


def _vector(typed: str) -> Vector:
    """Commas part the numbers only if nothing else does, since they may be decimal commas."""
    parts = re.split(r"[,;]?\s+|;", typed)
    parts = parts if len(parts) == len(MEANINGS) else typed.split(",")
    if len(parts) != len(MEANINGS):
        raise SheetsError(
            f'--correction cannot be "{typed}": give three numbers, as in "0 0.4 0".', "correction"
        )
    return tuple(float(read_number(part, "--correction", "correction")) for part in parts)


def build(sources: Sequence[Source], options: ToyOptions) -> Pack:
    if sources:
        raise SheetsError("The toy has its own twelve tokens: leave the text out.")
    toy = toy_from(options)
    look = Look(colours_of(list(toy.vocabulary)), options)
    rivals = dict.fromkeys([toy.right_answer, *toy.prediction.ranking])
    values = {
        "toy": toy,
        "model": model,
        "share_places": _places_enough(toy.attention),
        "candidates": [token for token in toy.vocabulary if token in list(rivals)[:3]],
    }
    files = worksheet_files(
        "toy",
        "A toy that pays attention",
        options.paper,
        look,
        values,
        toy_workbook(toy),
        lambda is_key: {"map": vector_map(toy, with_answers=is_key)},
    )
    guess, right = toy.prediction.ranking[0], toy.right_answer
    before, after = toy.prediction.share(right), toy.trained.share(right)
    summary = (
        ("Sentence", " ".join(toy.sentence)),
        ("Next token", f"{guess} ({toy.prediction.share(guess):.0%})"),
        ("Training", f"{right} goes from {before:.0%} to {after:.0%}"),
    )
    return Pack("toy", "toy-sheets", files, summary, _trace(toy), _data(toy))


def _places_enough(attention: Weighing) -> int:
    """The fewest decimals of a share with which a pencil reaches the model's own blend."""
    for places in range(1, 4):
        shares = [model.rounded(share, places) for share in attention.shares]
        if model.tidy(model.mix(attention.vectors, shares)) == attention.blend:
            break
    return places


def _data(toy: Toy) -> dict[str, object]:
    def attention(sentence: Sequence[str]) -> dict[str, object]:
        found = toy.attend(sentence)
        return {
            "sentence": sentence,
            "matches": found.matches,
            "shares": found.shares,
            "blend": found.blend,
        }

    def prediction(found: Weighing) -> dict[str, object]:
        return {
            "vector": found.vector,
            "scores": dict(zip(found.tokens, found.matches, strict=True)),
            "probabilities": dict(zip(found.tokens, found.shares, strict=True)),
            "likeliest": found.ranking[0],
        }

    step = {"right_answer": toy.right_answer, "step_size": toy.step_size, "expected": toy.expected}
    return {
        "vocabulary": toy.vocabulary,
        "sharpness": toy.sharpness,
        "attention": attention(toy.sentence),
        "second_attention": attention(SECOND_SENTENCE),
        "next_token": {"correction": toy.correction} | prediction(toy.prediction),
        "training": step | prediction(toy.trained),
    }


def _trace(toy: Toy) -> str:
    def vectors(*rows: tuple[str, Vector]) -> str:
        return aligned([["", *MEANINGS], *([name, *map(shown, vector)] for name, vector in rows)])

    def weighed(heading: str, share: str, found: Weighing) -> str:
        rows = zip(found.tokens, found.matches, found.shares, strict=True)
        best = sorted(rows, key=lambda row: -row[1])[:4]
        return aligned(
            [[heading, "match", share], *([t, shown(m), f"{s:.0%}"] for t, m, s in best)]
        )

    return "\n\n".join(
        (
            weighed(f"1. {toy.sentence[-1]} attends to", "share", toy.attention),
            vectors(
                ("2. blend", toy.attention.blend),
                ("   + correction", toy.correction),
                ("   = vector", toy.prediction.vector),
            ),
            weighed("3. Next token", "chance", toy.prediction),
            vectors(
                (f"4. right answer: {toy.right_answer}", toy.vocabulary[toy.right_answer]),
                ("   expected", toy.expected),
                (f"   vector after a step of {shown(toy.step_size)}", toy.trained.vector),
            ),
            weighed("After training", "chance", toy.trained),
        )
    )
