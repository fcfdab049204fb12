"""votes.xlsx: the voting model as live formulas."""

from collections.abc import Sequence
from decimal import Decimal

from sheets.materials.tiny.workbook import Workbook
from sheets.model.votes import Weights
from sheets.wording.language import Language
from sheets.wording.messages import msg

VOTES_TITLE = msg("Voting words")
_WEIGHTS = msg("Weights")
_TOP = 5  # the first row of words, on both sheets
_SPARE_ROWS = 5  # rows


def votes_workbook(weights: Weights, question: Sequence[str], language: Language) -> bytes:
    book = Workbook(VOTES_TITLE, language)
    ask = book.sheet(
        msg("Question"),
        msg("Ask the model"),
        msg("Type a question down the yellow cells, one word in each, with no punctuation."),
    )
    table = book.sheet(
        _WEIGHTS,
        msg("The weights"),
        msg("Each word gives this many votes to each answer. A real model learns its weights."),
    )
    columns = [chr(ord("B") + index) for index in range(len(weights.answers))]
    beside = chr(ord(columns[-1]) + 2)

    blank = ("", (Decimal(0),) * len(columns))
    rows = [*weights.rows.items(), *[blank] * _SPARE_ROWS]
    table.put_row(_TOP - 1, [msg("Word"), *weights.answers])
    for row, (word, word_votes) in enumerate(rows, _TOP):
        table.put_row(row, [word, *word_votes], "input")
    table.legend(beside, _TOP - 1)

    def whole(column: str) -> str:
        last = _TOP + len(rows) - 1
        return f"{book.on(_WEIGHTS)}${column}${_TOP}:${column}${last}"

    words = [*question, *[""] * _SPARE_ROWS]
    total = _TOP + len(words)
    ask.put(f"A{_TOP - 1}", msg("Word"))
    ask.put(f"A{total}", msg("Score"))
    for row, word in enumerate(words, _TOP):
        ask.put(f"A{row}", word, "input")
        for column, votes in zip(columns, weights.votes(word), strict=True):
            # Not a look-up function, to which a * or ? in a word would be a wildcard.
            is_it = f"(LOWER(TRIM({whole('A')}))=LOWER(TRIM($A{row})))"
            formula = f'=IF($A{row}="",0,SUMPRODUCT({is_it}*1,{whole(column)}))'
            ask.formula(f"{column}{row}", formula, votes)
    for column, answer, score in zip(
        columns, weights.answers, weights.scores(question), strict=True
    ):
        ask.formula(f"{column}{_TOP - 1}", f"={book.on(_WEIGHTS)}{column}{_TOP - 1}", answer)
        formula = f"=ROUND(SUM({column}{_TOP}:{column}{total - 1}),9)"
        ask.formula(f"{column}{total}", formula, score, style="result")
    scores, names = (f"$B${row}:${columns[-1]}${row}" for row in (total, _TOP - 1))
    winner, tie = weights.winner(question), language.plain(msg("a tie"))
    quoted_tie = tie.replace('"', '""')
    ask.put(f"A{total + 2}", msg("Answer"))
    ask.formula(
        f"B{total + 2}",
        f'=IF(COUNTIF({scores},MAX({scores}))>1,"{quoted_tie}",'
        f"INDEX({names},MATCH(MAX({scores}),{scores},0)))",
        tie if winner is None else weights.answers[winner],
        style="result",
    )
    ask.chart(
        f"{beside}{_TOP - 1}", msg("Scores"), names, [(msg("Score"), scores)], rows=12, shares=False
    )
    return book.finish()
