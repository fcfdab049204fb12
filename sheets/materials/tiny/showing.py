"""Numbers and tables as they are shown."""

from collections.abc import Sequence
from decimal import Decimal

from sheets.wording.language import Language
from sheets.wording.messages import term

# What each of a toy vector's three numbers measures.
MEANING_NAMES = (
    term("a toy token's meaning", "language"),
    term("a toy token's meaning", "speaking"),
    term("a toy token's meaning", "person"),
)


def shown(number: Decimal | float) -> str:
    """Without trailing zeros, or the noise of binary fractions."""
    text = f"{number:.9f}".rstrip("0").removesuffix(".")
    return "0" if text == "-0" else text  # the "z" format needs a module that Pyodide lacks


def aligned(table: Sequence[Sequence[object]], language: Language) -> str:
    """Rows as a table for the terminal: the first column to the left, and the rest to the right."""
    rows = [list(map(language.plain, row)) for row in table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:], strict=True)]).rstrip()
        for first, *rest in rows
    )
