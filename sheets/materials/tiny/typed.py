"""Numbers, names and changes as people type them."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from sheets.constants import limits
from sheets.text.case import folded
from sheets.text.tokens import normalise
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import listed

_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?", re.I)
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def is_number(typed: str) -> bool:
    return bool(_NUMBER.fullmatch(typed.strip().replace("−", "-")))


def read_number(typed: str, where: str, option: str = "text", point: str = ".") -> Decimal:
    """A decimal comma is as good as a point. `where` begins any message.

    `point` is the decimal mark that the number's neighbours use.
    """
    typed = typed.strip().replace("−", "-")
    if not is_number(typed):
        raise SheetsError(
            f'{where}: "{typed}" is not a number: write it in digits, as in 2.5.', option
        )
    if _THOUSANDS_OR_DECIMALS.fullmatch(typed) and ("," in typed or point == ","):
        whole, decimal = re.sub("[.,]", "", typed), typed.replace(",", ".") + "0"
        raise SheetsError(
            f'{where}: "{typed}" could mean two things: write {whole} or {decimal}.', option
        )
    number = Decimal(typed.replace(",", "."))
    if abs(number) > limits.WEIGHT:
        raise SheetsError(
            f"{where}: {typed} is over the limit of {limits.WEIGHT:,}: use a smaller number.",
            option,
        )
    return number


def find_name(typed: str, names: Iterable[str], kind: str, option: str) -> str:
    """The one of `names` that was meant, whatever the case."""
    by_spelling = {folded(normalise(name)): name for name in names}
    if (wanted := folded(normalise(typed.strip()))) not in by_spelling:
        some = list(by_spelling.values())[:12]
        such_as = "one such as " * (len(by_spelling) > len(some))
        raise SheetsError(
            f'There is no {kind} "{typed}": use {such_as}{listed(some, "or")}.', option
        )
    return by_spelling[wanted]


def read_change(
    typed: str, rows: Iterable[str], columns: Sequence[str], kinds: tuple[str, str]
) -> tuple[str, int, Decimal]:
    """A --set of the form ROW:COLUMN=VALUE. `kinds` is what a row and a column are called."""
    cell, _, value = typed.rpartition("=")
    row, _, column = cell.rpartition(":")
    if not row:
        form = f"{kinds[0].upper()}:{kinds[1].upper()}=VALUE"
        raise SheetsError(f'--set cannot be "{typed}": write it as {form}.', "set")
    return (
        find_name(row, rows, kinds[0], "set"),
        columns.index(find_name(column, columns, kinds[1], "set")),
        read_number(value, "--set", "set"),
    )
