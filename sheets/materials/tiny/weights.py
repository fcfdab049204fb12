"""Reading a weights table, and finding its words in a question."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile

from sheets.constants import limits
from sheets.materials.tiny.typed import is_number, read_number
from sheets.model.votes import Scores, Weights
from sheets.script.marks import MARKS
from sheets.text.case import folded
from sheets.text.sources import Upload
from sheets.text.tables import Row, only_headings, read_table, two_columns
from sheets.text.texts import one_line
from sheets.text.tokens import tokenise
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg, plural


def read_weights(upload: Upload) -> Weights:
    rows = read_table(upload).rows
    header = _header(rows, upload.name)
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    if not body:
        raise SheetsError(only_headings(upload.name), msg("add a row for each word"))
    first = min(next(i for i, cell in enumerate(row.cells) if cell) for row in body)
    columns = [i for i, cell in enumerate(header.cells) if cell and i > first]
    answers = tuple(one_line(header[column]) for column in columns)
    if not 2 <= len(answers) <= limits.ANSWERS or len(body) > limits.WEIGHT_ROWS:
        raise SheetsError(
            msg(
                "%(file)s has %(answers)s and %(words)s",
                file=upload.name,
                answers=plural("%(count)s answer", "%(count)s answers", len(answers)),
                words=plural("%(count)s word", "%(count)s words", len(body)),
            ),
            msg(
                "give from 2 to %(answers)s answers and at most %(words)s words",
                answers=limits.ANSWERS,
                words=limits.WEIGHT_ROWS,
            ),
        )
    if twice := [a for a in answers if list(map(folded, answers)).count(folded(a)) > 1]:
        raise two_columns(upload.name, twice[0])
    point = "," if any("," in row[column] for row in body for column in columns) else "."
    weights = {}
    first_row: dict[tuple[str, ...], int] = {}
    for row in body:
        where, word = row.place_in(upload.name), one_line(row[first])
        if not (key := _key(word)):
            raise SheetsError(
                msg("%(where)s has no word in its first column", where=where),
                msg("add one"),
                msg("delete the row"),
            )
        if key in first_row:
            raise SheetsError(
                msg(
                    '%(where)s: "%(word)s" is already in row %(row)s',
                    where=where,
                    word=word,
                    row=str(first_row[key]),
                ),
                msg("keep one"),
            )
        if stray := [c for i, c in enumerate(row.cells) if c and i != first and i not in columns]:
            raise SheetsError(
                msg('%(where)s: "%(cell)s" has no heading', where=where, cell=stray[0]),
                msg("name its answer"),
                msg("delete it"),
            )
        first_row[key] = row.number
        weights[word] = tuple(
            read_number(
                row[column],
                msg("%(where)s, under %(heading)s", where=where, heading=answer),
                point=point,
            )
            if row[column]
            else Decimal(0)
            for column, answer in zip(columns, answers, strict=True)
        )
    return Weights(answers, _without_total(weights))


def _header(rows: Sequence[Row], name: str) -> Row:
    """The widest row before the numbers begin; anything above it is a title."""
    wide = [row for row in rows if sum(map(bool, row.cells[1:])) >= 2]
    if not wide:
        raise SheetsError(
            msg("%(file)s is not a weights table", file=name),
            msg("put words down the first column, and at least two answers along the top"),
        )
    above_numbers = takewhile(lambda row: not any(map(is_number, row.cells[1:])), rows)
    return max(
        [row for row in above_numbers if row in wide] or wide[:1], key=lambda row: len(row.cells)
    )


def _without_total(weights: dict[str, Scores]) -> dict[str, Scores]:
    """A last row that only adds up the others is not a word."""
    *words, last = weights
    sums = tuple(map(sum, zip(*(weights[word] for word in words), strict=True)))
    is_total = last.lower().startswith(("total", "sum")) and weights[last] == sums
    return {word: weights[word] for word in words} if is_total else weights


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(folded(token) for token in tokenise(phrase) if token not in MARKS)


def question_words(question: str, weights: Weights) -> list[str]:
    """Its words, spelt as the table spells them. A row such as "New York" counts as one."""
    in_table = {_key(word): word for word in weights.rows}
    tokens = list(_key(question))
    if not 0 < len(tokens) <= limits.QUESTION_WORDS:
        raise SheetsError(
            plural(
                "The question has %(count)s word", "The question has %(count)s words", len(tokens)
            ),
            msg("give from %(low)s to %(high)s", low=1, high=limits.QUESTION_WORDS),
            option="question",
        )
    words = []
    while tokens:
        length = next((n for n in range(len(tokens), 1, -1) if tuple(tokens[:n]) in in_table), 1)
        words.append(in_table.get(tuple(tokens[:length]), tokens[0]))
        del tokens[:length]
    return words
