"""`sheets toy`: attention and a training step, small enough for a pencil."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.materials.pack import Fact, Pack
from sheets.materials.tiny.showing import MEANING_NAMES, aligned, shown
from sheets.materials.tiny.toy_map import vector_map
from sheets.materials.tiny.toy_tokens import token_names
from sheets.materials.tiny.toy_workbook import TOY_TITLE, toy_workbook
from sheets.materials.tiny.typed import find_name, read_change, read_number
from sheets.materials.tiny.worksheet import worksheet_files
from sheets.model import toy as model
from sheets.model.colours import colours_of
from sheets.model.toy import MEANINGS, SECOND_SENTENCE, SENTENCE, VOCABULARY, Toy, Vector, Weighing
from sheets.options import option
from sheets.options.groups import PrintOptions
from sheets.page.look import Look
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language
from sheets.wording.lists import percent
from sheets.wording.messages import Message, Setting, msg, plural, term

_CHANGE = term("how a change is typed: keep the : and the =", "TOKEN:MEANING=VALUE")


@dataclass(frozen=True, kw_only=True)
class ToyOptions(PrintOptions):
    sentence: str = option("", msg("Sentence"), msg("Four of the toy's twelve tokens."))
    set: tuple[str, ...] = option(
        (),
        msg("Change a vector"),
        msg("As in French:speaking=0.8. Give as many as you like."),
        metavar=_CHANGE.text,
    )
    sharpness: float = option(
        10, msg("Sharpness"), msg("How strongly the best match wins."), within=(0, limits.WEIGHT)
    )
    correction: str = option(
        "-0.1 0.4 0", msg("Correction"), msg("Three numbers added to the blend."), metavar="'X Y Z'"
    )
    right_answer: str = option(
        "", msg("Right answer"), msg("The token that really came next."), metavar="TOKEN"
    )
    step_size: float = option(
        0.5, msg("Step size"), msg("How far training moves the vector."), within=(0, 1000)
    )


OPTIONS = ToyOptions


def toy_from(options: ToyOptions) -> Toy:
    names = token_names(options.language)
    typable = names | {name: name for name in names.values()}  # in English or in the language
    spellings = [*names.values(), *names]
    meanings = [*map(options.language.plain, MEANING_NAMES), *MEANINGS]
    vocabulary = {names[token]: vector for token, vector in VOCABULARY.items()}

    def token_for(typed: str, option: str) -> str:
        return typable[find_name(typed, spellings, option)]

    for change in options.set:
        typed, place, value = read_change(change, spellings, meanings, _CHANGE)
        vector = list(vocabulary[typable[typed]])
        vector[place % len(MEANINGS)] = float(value)
        vocabulary[typable[typed]] = tuple(vector)
    words = re.findall(r"[^\s,.;!?]+", options.sentence) or [names[token] for token in SENTENCE]
    sentence = tuple(token_for(word, "sentence") for word in words)
    if len(sentence) != len(SENTENCE):
        raise SheetsError(
            plural(
                "The sentence has %(count)s token",
                "The sentence has %(count)s tokens",
                len(sentence),
            ),
            msg("give four"),
            option="sentence",
        )
    right = token_for(options.right_answer or names["with"], "right_answer")
    return Toy(
        vocabulary,
        options.sharpness,
        sentence,
        _vector(options.correction),
        right,
        options.step_size,
        tuple(names[token] for token in SECOND_SENTENCE),
    )


def _vector(typed: str) -> Vector:
    """Commas part the numbers only if nothing else does, since they may be decimal commas."""
    parts = re.split(r"[,;]?\s+|;", typed)
    parts = parts if len(parts) == len(MEANINGS) else typed.split(",")
    if len(parts) != len(MEANINGS):
        raise SheetsError(
            msg('%(setting)s cannot be "%(typed)s"', setting=Setting("correction"), typed=typed),
            msg('give three numbers, as in "0 0.4 0"'),
            option="correction",
        )
    return tuple(float(read_number(part, Setting("correction"), "correction")) for part in parts)


def build(sources: Sequence[Source], options: ToyOptions) -> Pack:
    if sources:
        raise SheetsError(msg("The toy has its own twelve tokens"), msg("leave the text out"))
    toy = toy_from(options)
    look = Look(colours_of(list(toy.vocabulary)), options, options.lang)
    rivals = dict.fromkeys([toy.right_answer, *toy.prediction.ranking])
    values = {
        "toy": toy,
        "model": model,
        "names": token_names(options.language),
        "meaning_names": MEANING_NAMES,
        "percent": percent,
        "share_places": _places_enough(toy.attention),
        "candidates": [token for token in toy.vocabulary if token in list(rivals)[:3]],
    }
    files = worksheet_files(
        "toy",
        TOY_TITLE,
        options,
        look,
        values,
        toy_workbook(toy, options.language),
        lambda drawn, is_key: {"map": vector_map(toy, drawn, with_answers=is_key)},
    )
    guess, right = toy.prediction.ranking[0], toy.right_answer
    training = msg(
        "%(token)s goes from %(before)s to %(after)s",
        token=right,
        before=percent(toy.prediction.share(right)),
        after=percent(toy.trained.share(right)),
    )
    likeliest = msg(
        "%(token)s (%(share)s)", token=guess, share=percent(toy.prediction.share(guess))
    )
    summary = (
        Fact(msg("Sentence"), " ".join(toy.sentence)),
        Fact(msg("Next token"), likeliest),
        Fact(msg("Training"), training),
    )
    return Pack("toy", "toy-sheets", files, summary, _working(toy, options.language), _data(toy))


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
        "second_attention": attention(toy.second_sentence),
        "next_token": {"correction": toy.correction} | prediction(toy.prediction),
        "training": step | prediction(toy.trained),
    }


def _working(toy: Toy, language: Language) -> str:
    """Each step's numbers, for the terminal."""

    def figure(number: float) -> str:
        return language.decimal(shown(number))

    def vectors(*rows: tuple[Message, Vector]) -> str:
        figures = ([name, *map(figure, vector)] for name, vector in rows)
        return aligned([["", *MEANING_NAMES], *figures], language)

    def weighed(heading: Message, share: Message, found: Weighing) -> str:
        rows = zip(found.tokens, found.matches, found.shares, strict=True)
        best = sorted(rows, key=lambda row: -row[1])[:4]
        figures = ([token, figure(match), percent(share)] for token, match, share in best)
        return aligned([[heading, term("noun", "match"), share], *figures], language)

    right, step, chance = toy.right_answer, figure(toy.step_size), msg("chance")
    attends = msg("1. %(token)s attends to", token=toy.sentence[-1])
    return "\n\n".join(
        (
            weighed(attends, term("noun", "share"), toy.attention),
            vectors(
                (msg("2. blend"), toy.attention.blend),
                (msg("+ correction"), toy.correction),
                (msg("= vector"), toy.prediction.vector),
            ),
            weighed(msg("3. Next token"), chance, toy.prediction),
            vectors(
                (msg("4. right answer: %(token)s", token=right), toy.vocabulary[right]),
                (msg("expected"), toy.expected),
                (msg("vector after a step of %(size)s", size=step), toy.trained.vector),
            ),
            weighed(msg("After training"), chance, toy.trained),
        )
    )
