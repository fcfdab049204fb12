"""`sheets votes`: a model that is only a table of weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from sheets.constants import bundled
from sheets.materials.pack import Pack, fingerprint_of
from sheets.materials.tiny.exercises import exercises_for
from sheets.materials.tiny.showing import aligned, shown
from sheets.materials.tiny.typed import read_change
from sheets.materials.tiny.votes_workbook import votes_workbook
from sheets.materials.tiny.weights import question_words, read_weights
from sheets.materials.tiny.worksheet import worksheet_files
from sheets.model.colours import colours_of
from sheets.model.votes import Weights
from sheets.options import option
from sheets.options.groups import PrintOptions
from sheets.page.words import Look
from sheets.text.sources import Source, fetch
from sheets.text.texts import one_line
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import listed

_OUR_QUESTION = "What is the capital of France?"


@dataclass(frozen=True, kw_only=True)
class VotesOptions(PrintOptions):
    question: str = option("", "The question to put to the model.")
    set: tuple[str, ...] = option((), "Change a weight. Repeatable.", metavar="WORD:ANSWER=VALUE")


OPTIONS = VotesOptions


def build(sources: Sequence[Source], options: VotesOptions) -> Pack:
    uploads = [
        each for source in sources or [bundled.EXAMPLES / "weights.csv"] for each in fetch(source)
    ]
    if len(uploads) > 1:
        raise SheetsError("The model is one table of weights: give only one.")
    weights = read_weights(uploads[0])
    table = fingerprint_of(
        [weights.answers, *([w, *map(shown, v)] for w, v in weights.rows.items())]
    )
    for change in options.set:
        weights = weights.changed(
            *read_change(change, weights.rows, weights.answers, ("word", "answer"))
        )
    asked = options.question or (" ".join(list(weights.rows)[:2]) if sources else _OUR_QUESTION)
    question = question_words(asked, weights)
    exercises = exercises_for(weights, question)
    look = Look(colours_of([*exercises.words_shown, *question]), options)
    values = {
        "weights": weights,
        "asked": one_line(asked, 400),
        "question": question,
        "ex": exercises,
    }
    workbook = votes_workbook(weights, question)
    files = worksheet_files("votes", "Voting words", options.paper, look, values, workbook)

    winner = weights.winner(question)
    scores = dict(zip(weights.answers, weights.scores(question), strict=True))
    best = [answer for answer, score in scores.items() if score == max(scores.values())]
    summary = (
        ("Question", one_line(asked, 400)),
        ("Answer", f"a tie between {listed(best)}" if winner is None else best[0]),
    )
    data = {
        "scores": {answer: _plain(score) for answer, score in scores.items()},
        "answer": None if winner is None else best[0],
    }
    return Pack("votes", "votes-sheets", files, summary, _trace(weights, question), data, table)


def _plain(number: Decimal) -> float:
    return int(number) if number == int(number) else float(number)


def _trace(weights: Weights, question: Sequence[str]) -> str:
    rows = [["Score after", *weights.answers, ""]]
    for word, scores in zip(question, weights.running_scores(question), strict=True):
        rows.append([word, *map(shown, scores), "" if word in weights.rows else "not in the table"])
    return aligned(rows)
