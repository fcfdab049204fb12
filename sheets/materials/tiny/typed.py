"""Numbers, names and changes as people type them."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from sheets.constants import limits
from sheets.text.case import folded
from sheets.text.tokens import normalise
from sheets.wording.errors import SheetsError
from sheets.wording.lists import one_of
from sheets.wording.messages import Message, Setting, msg

_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?", re.I)
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def is_number(typed: str) -> bool:
    return bool(_NUMBER.fullmatch(typed.strip().replace("−", "-")))


def read_number(
    typed: str, where: Message | Setting, option: str = "text", point: str = "."
) -> Decimal:
    """A decimal comma is as good as a point. `where` begins any message.

    `point` is the decimal mark that the number's neighbours use.
    """
    typed = typed.strip().replace("−", "-")
    if not is_number(typed):
        raise SheetsError(
            msg('%(where)s: "%(typed)s" is not a number', where=where, typed=typed),
            msg("write it in digits, as in 2.5"),
            option=option,
        )
    if _THOUSANDS_OR_DECIMALS.fullmatch(typed) and ("," in typed or point == ","):
        whole, decimal = re.sub("[.,]", "", typed), typed.replace(",", ".") + "0"
        raise SheetsError(
            msg('%(where)s: "%(typed)s" could mean two things', where=where, typed=typed),
            msg("write %(choices)s", choices=one_of([whole, decimal])),
            option=option,
        )
    number = Decimal(typed.replace(",", "."))
    if abs(number) > limits.WEIGHT:
        raise SheetsError(
            msg(
                "%(where)s: %(typed)s is over the limit of %(most)s",
                where=where,
                typed=typed,
                most=limits.WEIGHT,
            ),
            msg("use a smaller number"),
            option=option,
        )
    return number


def find_name(typed: str, names: Iterable[str], option: str) -> str:
    """The one of `names` that was meant, whatever the case."""
    by_spelling = {folded(normalise(name)): name for name in names}
    if (wanted := folded(normalise(typed.strip()))) not in by_spelling:
        some = list(by_spelling.values())[:12]
        remedy = (
            msg("use one such as %(choices)s", choices=one_of(some))
            if len(by_spelling) > len(some)
            else msg("use %(choices)s", choices=one_of(some))
        )
        raise SheetsError(msg('The model has no "%(typed)s"', typed=typed), remedy, option=option)
    return by_spelling[wanted]


def read_change(
    typed: str, rows: Iterable[str], columns: Sequence[str], form: Message
) -> tuple[str, int, Decimal]:
    """A --set of the form ROW:COLUMN=VALUE. `form` shows that in the model's own terms."""
    cell, _, value = typed.rpartition("=")
    row, _, column = cell.rpartition(":")
    if not row:
        raise SheetsError(
            msg('%(setting)s cannot be "%(typed)s"', setting=Setting("set"), typed=typed),
            msg("write it as %(form)s", form=form),
            option="set",
        )
    return (
        find_name(row, rows, "set"),
        columns.index(find_name(column, columns, "set")),
        read_number(value, Setting("set"), "set"),
    )
