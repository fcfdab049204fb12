"""`sheets votes`: a model that is only a table of weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import batched
from math import ceil

from sheets.constants import bundled
from sheets.materials.pack import Fact, Pack, fingerprint_of
from sheets.materials.tiny.exercises import exercises_for
from sheets.materials.tiny.showing import aligned, shown
from sheets.materials.tiny.typed import read_change
from sheets.materials.tiny.votes_workbook import VOTES_TITLE, votes_workbook
from sheets.materials.tiny.weights import question_words, read_weights
from sheets.materials.tiny.worksheet import worksheet_files
from sheets.model.colours import colours_of
from sheets.model.votes import Weights
from sheets.options import option
from sheets.options.groups import PrintOptions
from sheets.page.look import Look
from sheets.page.paper import Paper
from sheets.script.languages import base_of
from sheets.text.sources import Source, fetch
from sheets.text.texts import one_line
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language
from sheets.wording.lists import all_of
from sheets.wording.messages import Wording, msg, term

_CHANGE = term("how a change is typed: keep the : and the =", "WORD:ANSWER=VALUE")
_PADDING = 8.5  # points
_WORD_COLUMN = 1.6  # times an answer's column
_OUR_QUESTION = term(
    "spelt as this language's table of weights is", "What is the capital of France?"
)


@dataclass(frozen=True, kw_only=True)
class VotesOptions(PrintOptions):
    question: str = option("", msg("Question"), msg("The question to put to the model."))
    set: tuple[str, ...] = option(
        (),
        msg("Change a weight"),
        msg("As in france:Paris=0. Give as many as you like."),
        metavar=_CHANGE.text,
    )


OPTIONS = VotesOptions


def build(sources: Sequence[Source], options: VotesOptions) -> Pack:
    ours = bundled.in_language("weights.csv", base_of(options.lang))
    uploads = [each for source in sources or [ours] for each in fetch(source)]
    if len(uploads) > 1:
        raise SheetsError(msg("The model is one table of weights"), msg("give only one"))
    weights = read_weights(uploads[0])
    fingerprint = fingerprint_of(
        [weights.answers, *([w, *map(shown, v)] for w, v in weights.rows.items())]
    )
    for change in options.set:
        weights = weights.changed(*read_change(change, weights.rows, weights.answers, _CHANGE))
    our_question = (
        options.language.plain(_OUR_QUESTION) if ours.stem != "weights" else str(_OUR_QUESTION)
    )
    asked = options.question or (" ".join(list(weights.rows)[:2]) if sources else our_question)
    question = question_words(asked, weights)
    exercises = exercises_for(weights, question)
    look = Look(
        colours_of([*exercises.words_shown, *question]), options, "" if sources else options.lang
    )
    values = {
        "weights": weights,
        "asked": one_line(asked, 400),
        "question": question,
        "ex": exercises,
        "columns": partial(_columns, [*exercises.words_shown, *question, *exercises.question]),
    }
    workbook = votes_workbook(weights, question, options.language)
    files = worksheet_files("votes", VOTES_TITLE, options, look, values, workbook)

    winner = weights.winner(question)
    scores = dict(zip(weights.answers, weights.scores(question), strict=True))
    best = [answer for answer, score in scores.items() if score == max(scores.values())]
    answer = msg("a tie between %(answers)s", answers=all_of(best)) if winner is None else best[0]
    summary = (Fact(msg("Question"), one_line(asked, 400)), Fact(msg("Answer"), answer))
    data = {
        "scores": {answer: _plain(score) for answer, score in scores.items()},
        "answer": None if winner is None else best[0],
    }
    working = _working(weights, question, options.language)
    return Pack("votes", "votes-sheets", files, summary, working, data, fingerprint)


def _columns(
    words: Sequence[str], look: Look, paper: Paper, names: Sequence[str], count: int, span: int = 1
) -> tuple[float, list[tuple[int, ...]]]:
    """The words' share of a table's width, and `count` places in as many tables as it takes for
    none of `names` to be broken. Each place is `span` columns."""
    width = paper.frame.width
    for_a_word = min(width / 2, look.smallest * max(map(look.width, words)) + _PADDING)
    longest = look.smallest * max(look.lettering.width(name, True) for name in names)
    for_a_place = span * (longest + _PADDING)
    tables = ceil(count / max(1, int((width - for_a_word) / for_a_place)))
    across = ceil(count / tables)
    usual = min(_WORD_COLUMN / (_WORD_COLUMN + across * span), 1 - across * for_a_place / width)
    groups = list(batched(range(count), across, strict=False))
    return max(usual, for_a_word / width), groups


def _plain(number: Decimal) -> float:
    return int(number) if number == int(number) else float(number)


def _working(weights: Weights, question: Sequence[str], language: Language) -> str:
    rows: list[list[Wording]] = [[msg("Score after"), *weights.answers, ""]]
    for word, scores in zip(question, weights.running_scores(question), strict=True):
        remark: Wording = "" if word in weights.rows else msg("not in the table")
        rows.append([word, *(language.decimal(shown(each)) for each in scores), remark])
    return aligned(rows, language)
