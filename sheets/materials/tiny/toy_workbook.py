"""toy.xlsx: the toy model as live formulas."""

from collections.abc import Sequence

from sheets.materials.tiny.showing import MEANING_NAMES
from sheets.materials.tiny.workbook import Sheet, Workbook
from sheets.model.toy import NOISE, Toy, Vector, Weighing
from sheets.wording.language import Language
from sheets.wording.messages import Message, Wording, msg, term

_COLUMNS = "BCD"  # of a vector, on every sheet
TOY_TITLE = msg("A toy that pays attention")
_VOCABULARY = msg("Vocabulary")
_ATTENTION = msg("Attention")
_NEXT_TOKEN = msg("Next token")
_TOKENS = "$A$4:$A$15"  # on the vocabulary's sheet
_SHARPNESS = "$B$4"  # each sheet's own copy


def toy_workbook(toy: Toy, language: Language) -> bytes:
    book = Workbook(TOY_TITLE, language)
    _vocabulary(book, toy)
    attention = _working_sheet(
        book,
        toy,
        _ATTENTION,
        msg("The last token weighs the ones before it, and blends their vectors."),
    )
    _attention(attention, 6, toy, toy.sentence)
    _attention(attention, 16, toy, toy.second_sentence)
    _next_token(book, toy)
    _training_step(book, toy)
    return book.finish()


def _vocabulary(book: Workbook, toy: Toy) -> None:
    note = msg(
        "A real model learns these numbers, has thousands for each token, and labels none of them."
    )
    sheet = book.sheet(_VOCABULARY, msg("Each token is three numbers"), note)
    sheet.put_row(3, [msg("Token"), *MEANING_NAMES])
    for row, (token, vector) in enumerate(toy.vocabulary.items(), 4):
        sheet.put(f"A{row}", token)
        _put_vector(sheet, row, vector)
    sheet.put("G4", msg("Sharpness"))
    sheet.put("H4", toy.sharpness, "input")
    sheet.legend("F", 6)
    for row, words in enumerate(
        (
            msg("Things to try, one at a time:"),
            msg("Raise French's speaking to 0.8, and look at Next token."),
            msg("Set the sharpness to 2, then 30, and look at Attention."),
            msg("On Attention, replace Esper with truth."),
            msg("On Next token, make the correction 0, 0, 0."),
            msg("On Training step, choose French. Try steps of 0.1 and 2."),
        ),
        10,
    ):
        sheet.put(f"F{row}", words, "note")


def _working_sheet(book: Workbook, toy: Toy, name: Message, note: Message) -> Sheet:
    points = msg(
        "Points are the exponential of sharpness × match, scaled so that the best gets 100."
    )
    sheet = book.sheet(name, name, note, points)
    sheet.put("A4", msg("Sharpness"))
    sheet.formula("B4", f"={sheet.on(_VOCABULARY)}H4", toy.sharpness)
    return sheet


def _put_vector(sheet: Sheet, row: int, vector: Vector) -> None:
    for column, value in zip(_COLUMNS, vector, strict=True):
        sheet.put(f"{column}{row}", value, "input")


def _vector(
    sheet: Sheet, row: int, label: Wording, formula: str, vector: Vector, style: str = ""
) -> None:
    """@ in `formula` stands for the column."""
    if label:
        sheet.put(f"A{row}", label)
    for column, value in zip(_COLUMNS, vector, strict=True):
        sheet.formula(f"{column}{row}", formula.replace("@", column), value, "0.0##", style)


def _looked_up(sheet: Sheet, token_cell: str) -> str:
    vocabulary = sheet.on(_VOCABULARY)
    return f"=INDEX({vocabulary}@$4:@$15,MATCH({token_cell},{vocabulary}{_TOKENS},0))"


def _rounded(expression: str) -> str:
    return f"=ROUND(ROUND({expression},{NOISE}),1)"


def _weighing(sheet: Sheet, top: int, vector_row: int, found: Weighing) -> int:
    """Each token's vector, match, points and share, from row `top`. Returns the last row."""
    last = top + len(found.tokens) - 1
    for index, row in enumerate(range(top, last + 1)):
        _vector(sheet, row, "", _looked_up(sheet, f"$A{row}"), found.vectors[index])
        match = f"=ROUND(SUMPRODUCT(B{row}:D{row},$B${vector_row}:$D${vector_row}),{NOISE})"
        # Some spreadsheets call the exponential of a very negative number an error.
        points = f"=100*EXP(MAX(-700,{_SHARPNESS}*(E{row}-MAX(E${top}:E${last}))))"
        sheet.formula(f"E{row}", match, found.matches[index], "0.00")
        sheet.formula(f"F{row}", points, found.points[index], "0.0")
        sheet.formula(f"G{row}", f"=F{row}/SUM(F${top}:F${last})", found.shares[index], "0.0%")
    return last


def _attention(sheet: Sheet, top: int, toy: Toy, sentence: Sequence[str]) -> None:
    found, asking = toy.attend(sentence), top + len(sentence)
    sheet.put_row(
        top,
        [
            msg("Sentence"),
            *MEANING_NAMES,
            term("noun", "Match"),
            msg("Points"),
            term("noun", "Share"),
        ],
    )
    for row, token in enumerate(sentence, top + 1):
        sheet.put(f"A{row}", token, "input")
        sheet.choose_from(f"A{row}", f"={sheet.on(_VOCABULARY)}{_TOKENS}")
    _vector(sheet, asking, "", _looked_up(sheet, f"$A{asking}"), found.vector)
    first, last = top + 1, _weighing(sheet, top + 1, asking, found)
    blend = _rounded(f"SUMPRODUCT(@{first}:@{last},$G{first}:$G{last})")
    _vector(sheet, asking + 1, msg("Blend"), blend, found.blend, "result")
    shares = [(term("noun", "Share"), f"$G${first}:$G${last}")]
    sheet.chart(f"I{top}", msg("Shares of attention"), f"$A${first}:$A${last}", shares, rows=9)


def _all_tokens(sheet: Sheet, top: int, vector_row: int, found: Weighing) -> int:
    """The table of every token's probability, with the likeliest two rows above it."""
    sheet.put_row(
        top - 1, [msg("Token"), *MEANING_NAMES, msg("Score"), msg("Points"), msg("Probability")]
    )
    for index, token in enumerate(found.tokens):
        sheet.formula(f"A{top + index}", f"={sheet.on(_VOCABULARY)}A{4 + index}", token)
    last = _weighing(sheet, top, vector_row, found)
    sheet.put(f"A{top - 3}", msg("Likeliest next token"))
    best = f"=INDEX(A{top}:A{last},MATCH(MAX(E{top}:E{last}),E{top}:E{last},0))"
    sheet.formula(f"B{top - 3}", best, found.ranking[0], style="result")
    return last


def _next_token(book: Workbook, toy: Toy) -> None:
    sheet = _working_sheet(
        book, toy, _NEXT_TOKEN, msg("The correction stands for all the rest of a real network.")
    )
    sheet.put_row(6, ["", *MEANING_NAMES])
    _vector(sheet, 7, msg("Blend"), f"={sheet.on(_ATTENTION)}@11", toy.attention.blend)
    sheet.put("A8", msg("Correction"))
    _put_vector(sheet, 8, toy.correction)
    _vector(sheet, 9, msg("Vector"), _rounded("@7+@8"), toy.prediction.vector, "result")
    _all_tokens(sheet, 14, 9, toy.prediction)
    sheet.chart(
        "I6", msg("What comes next?"), "$A$14:$A$25", [(msg("Probability"), "$G$14:$G$25")], rows=20
    )


def _training_step(book: Workbook, toy: Toy) -> None:
    note = msg("The vector moves by step size × (the right answer − what the model expected).")
    sheet = _working_sheet(book, toy, msg("Training step"), note)
    before = sheet.on(_NEXT_TOKEN)
    sheet.put("A5", msg("The model guessed"))
    sheet.formula("B5", f"={before}B11", toy.prediction.ranking[0])
    sheet.put("A6", msg("Right answer"))
    sheet.put("B6", toy.right_answer, "input")
    sheet.choose_from("B6", f"={sheet.on(_VOCABULARY)}{_TOKENS}")
    sheet.put("A7", msg("Step size"))
    sheet.put("B7", toy.step_size, "input")
    sheet.put_row(9, ["", *MEANING_NAMES])
    _vector(sheet, 10, msg("Vector before"), f"={before}@9", toy.prediction.vector)
    _vector(
        sheet,
        11,
        msg("Right answer's vector"),
        _looked_up(sheet, "$B$6"),
        toy.vocabulary[toy.right_answer],
    )
    expected = _rounded(f"SUMPRODUCT({before}@14:@25,{before}$G14:$G25)")
    _vector(sheet, 12, msg("Expected vector"), expected, toy.expected)
    _vector(
        sheet, 13, msg("Vector after"), _rounded("@10+$B$7*(@11-@12)"), toy.trained.vector, "result"
    )
    _all_tokens(sheet, 18, 13, toy.trained)
    sheet.put("H17", msg("Before"))
    for index, share in enumerate(toy.prediction.shares):
        sheet.formula(f"H{18 + index}", f"={before}G{14 + index}", share, "0.0%")
    series = [(msg("Before"), "$H$18:$H$29"), (msg("After"), "$G$18:$G$29")]
    sheet.chart("J6", msg("Before and after the step"), "$A$18:$A$29", series, rows=24)
