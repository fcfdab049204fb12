"""toy.xlsx: the toy model as live formulas."""

from collections.abc import Sequence

from sheets.materials.tiny.workbook import Sheet, Workbook
from sheets.model.toy import MEANINGS, NOISE, SECOND_SENTENCE, Toy, Vector, Weighing

_COLUMNS = "BCD"  # of a vector, on every sheet
_TOKENS = "Vocabulary!$A$4:$A$15"
_SHARPNESS = "$B$4"  # each sheet's own copy


def toy_workbook(toy: Toy) -> bytes:
    book = Workbook("A toy that pays attention")
    _vocabulary(book, toy)
    attention = _working_sheet(
        book,
        toy,
        "Attention",
        "The last token weighs the ones before it, and blends their vectors.",
    )
    _attention(attention, 6, toy, toy.sentence)
    _attention(attention, 16, toy, SECOND_SENTENCE)
    _next_token(book, toy)
    _training_step(book, toy)
    return book.finish()


def _vocabulary(book: Workbook, toy: Toy) -> None:
    note = (
        "A real model learns these numbers, has thousands for each token, and labels none of them."
    )
    sheet = book.sheet("Vocabulary", "Each token is three numbers", note)
    sheet.put_row(3, ["Token", *MEANINGS])
    for row, (token, vector) in enumerate(toy.vocabulary.items(), 4):
        sheet.put(f"A{row}", token)
        _put_vector(sheet, row, vector)
    sheet.put("G4", "Sharpness")
    sheet.put("H4", toy.sharpness, "input")
    sheet.legend("F", 6)
    for row, words in enumerate(
        (
            "Things to try, one at a time:",
            "Raise French's speaking to 0.8, and look at Next token.",
            "Set the sharpness to 2, then 30, and look at Attention.",
            "On Attention, replace Esper with truth.",
            "On Next token, make the correction 0, 0, 0.",
            "On Training step, choose French. Try steps of 0.1 and 2.",
        ),
        10,
    ):
        sheet.put(f"F{row}", words, "note")


def _working_sheet(book: Workbook, toy: Toy, name: str, note: str) -> Sheet:
    points = "Points are the exponential of sharpness × match, scaled so that the best gets 100."
    sheet = book.sheet(name, name, note, points)
    sheet.put("A4", "Sharpness")
    sheet.formula("B4", "=Vocabulary!H4", toy.sharpness)
    return sheet


def _put_vector(sheet: Sheet, row: int, vector: Vector) -> None:
    for column, value in zip(_COLUMNS, vector, strict=True):
        sheet.put(f"{column}{row}", value, "input")


def _vector(
    sheet: Sheet, row: int, label: str, formula: str, vector: Vector, style: str = ""
) -> None:
    """@ in `formula` stands for the column."""
    if label:
        sheet.put(f"A{row}", label)
    for column, value in zip(_COLUMNS, vector, strict=True):
        sheet.formula(f"{column}{row}", formula.replace("@", column), value, "0.0##", style)


def _looked_up(token_cell: str) -> str:
    return f"=INDEX(Vocabulary!@$4:@$15,MATCH({token_cell},{_TOKENS},0))"


def _rounded(expression: str) -> str:
    return f"=ROUND(ROUND({expression},{NOISE}),1)"


def _weighing(sheet: Sheet, top: int, vector_row: int, found: Weighing) -> int:
    """Each token's vector, match, points and share, from row `top`. Returns the last row."""
    last = top + len(found.tokens) - 1
    for index, row in enumerate(range(top, last + 1)):
        _vector(sheet, row, "", _looked_up(f"$A{row}"), found.vectors[index])
        match = f"=ROUND(SUMPRODUCT(B{row}:D{row},$B${vector_row}:$D${vector_row}),{NOISE})"
        # Some spreadsheets call the exponential of a very negative number an error.
        points = f"=100*EXP(MAX(-700,{_SHARPNESS}*(E{row}-MAX(E${top}:E${last}))))"
        sheet.formula(f"E{row}", match, found.matches[index], "0.00")
        sheet.formula(f"F{row}", points, found.points[index], "0.0")
        sheet.formula(f"G{row}", f"=F{row}/SUM(F${top}:F${last})", found.shares[index], "0.0%")
    return last


def _attention(sheet: Sheet, top: int, toy: Toy, sentence: Sequence[str]) -> None:
    found, asking = toy.attend(sentence), top + len(sentence)
    sheet.put_row(top, ["Sentence", *MEANINGS, "Match", "Points", "Share"])
    for row, token in enumerate(sentence, top + 1):
        sheet.put(f"A{row}", token, "input")
        sheet.choose_from(f"A{row}", f"={_TOKENS}")
    _vector(sheet, asking, "", _looked_up(f"$A{asking}"), found.vector)
    first, last = top + 1, _weighing(sheet, top + 1, asking, found)
    blend = _rounded(f"SUMPRODUCT(@{first}:@{last},$G{first}:$G{last})")
    _vector(sheet, asking + 1, "Blend", blend, found.blend, "result")
    shares = [("Share", f"$G${first}:$G${last}")]
    sheet.chart(f"I{top}", "Shares of attention", f"$A${first}:$A${last}", shares, rows=9)


def _all_tokens(sheet: Sheet, top: int, vector_row: int, found: Weighing) -> int:
    """The table of every token's probability, with the likeliest two rows above it."""
    sheet.put_row(top - 1, ["Token", *MEANINGS, "Score", "Points", "Probability"])
    for index, token in enumerate(found.tokens):
        sheet.formula(f"A{top + index}", f"=Vocabulary!A{4 + index}", token)
    last = _weighing(sheet, top, vector_row, found)
    sheet.put(f"A{top - 3}", "Likeliest next token")
    best = f"=INDEX(A{top}:A{last},MATCH(MAX(E{top}:E{last}),E{top}:E{last},0))"
    sheet.formula(f"B{top - 3}", best, found.ranking[0], style="result")
    return last


def _next_token(book: Workbook, toy: Toy) -> None:
    sheet = _working_sheet(
        book, toy, "Next token", "The correction stands for all the rest of a real network."
    )
    sheet.put_row(6, ["", *MEANINGS])
    _vector(sheet, 7, "Blend", "=Attention!@11", toy.attention.blend)
    sheet.put("A8", "Correction")
    _put_vector(sheet, 8, toy.correction)
    _vector(sheet, 9, "Vector", _rounded("@7+@8"), toy.prediction.vector, "result")
    _all_tokens(sheet, 14, 9, toy.prediction)
    sheet.chart("I6", "What comes next?", "$A$14:$A$25", [("Probability", "$G$14:$G$25")], rows=20)


def _training_step(book: Workbook, toy: Toy) -> None:
    note = "The vector moves by step size × (the right answer − what the model expected)."
    sheet = _working_sheet(book, toy, "Training step", note)
    sheet.put("A5", "The model guessed")
    sheet.formula("B5", "='Next token'!B11", toy.prediction.ranking[0])
    sheet.put("A6", "Right answer")
    sheet.put("B6", toy.right_answer, "input")
    sheet.choose_from("B6", f"={_TOKENS}")
    sheet.put("A7", "Step size")
    sheet.put("B7", toy.step_size, "input")
    sheet.put_row(9, ["", *MEANINGS])
    _vector(sheet, 10, "Vector before", "='Next token'!@9", toy.prediction.vector)
    _vector(
        sheet, 11, "Right answer's vector", _looked_up("$B$6"), toy.vocabulary[toy.right_answer]
    )
    expected = _rounded("SUMPRODUCT('Next token'!@14:@25,'Next token'!$G14:$G25)")
    _vector(sheet, 12, "Expected vector", expected, toy.expected)
    _vector(sheet, 13, "Vector after", _rounded("@10+$B$7*(@11-@12)"), toy.trained.vector, "result")
    _all_tokens(sheet, 18, 13, toy.trained)
    sheet.put("H17", "Before")
    for index, share in enumerate(toy.prediction.shares):
        sheet.formula(f"H{18 + index}", f"='Next token'!G{14 + index}", share, "0.0%")
    series = [("Before", "$H$18:$H$29"), ("After", "$G$18:$G$29")]
    sheet.chart("J6", "Before and after the step", "$A$18:$A$29", series, rows=24)
