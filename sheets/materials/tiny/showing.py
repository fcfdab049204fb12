"""Numbers and tables as they are shown."""

from collections.abc import Sequence
from decimal import Decimal


def shown(number: Decimal | float) -> str:
    """Without trailing zeros, or the noise of binary fractions."""
    return f"{number:z.9f}".rstrip("0").removesuffix(".")


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Rows as a table for the terminal: the first column to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in rows
    )
