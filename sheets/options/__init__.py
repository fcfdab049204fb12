"""Options, each defined and checked once for the command line, jobs files, forms and Python.

A material's options are a frozen dataclass that inherits the groups it shares with others.
"""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from types import NoneType, UnionType
from typing import Any, NamedTuple, Self, TypeVar, get_args, get_origin

from sheets.wording.errors import SheetsError
from sheets.wording.phrases import listed

T = TypeVar("T")

_YES_OR_NO = dict.fromkeys(
    ("yes", "y", "true", "on", "x", "✓", "✔", "1", "1.0"), True
) | dict.fromkeys(("no", "n", "false", "off", "0", "0.0"), False)


def option(
    default: T,
    help: str,
    *,
    within: tuple[float, float] | None = None,
    choices: Sequence[str | int] = (),
    metavar: str = "",
    label: str = "",
    presets: tuple[tuple[str, int], ...] = (),
) -> T:
    """Declare a field of an options class. Without a `label`, its name serves."""
    about = {"help": help, "within": within, "choices": tuple(choices), "metavar": metavar}
    return field(default=default, metadata=about | {"label": label, "presets": presets})


class Option(NamedTuple):
    """One option as an interface needs to know it. `kind` is bool, int, float, str or tuple."""

    name: str
    kind: type
    default: Any
    help: str
    within: tuple[float, float] | None
    choices: tuple[str | int, ...]
    metavar: str
    label: str  # on the page, and so also a heading in a jobs file
    presets: tuple[tuple[str, int], ...]  # values with names of their own

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def checked(self, given: object) -> Any:
        """`given`, which may be a value as someone typed it, as this option's own type."""
        is_blank = isinstance(given, str) and not given.strip()
        if given is None or (is_blank and self.kind not in (int, float)):
            return self.default
        if self.kind is tuple:
            items = [str(item) for item in (given if isinstance(given, list | tuple) else [given])]
            if self.choices:
                items = " ".join(items).replace(",", " ").replace(";", " ").split()
            return tuple(self._single(item, str) for item in items)
        return self._single(given, self.kind)

    def _single(self, given: object, kind: type) -> Any:
        typed = str(given).strip()
        value: Any = typed.lower() if self.choices else typed
        if presets := [value for name, value in self.presets if name.lower() == typed.lower()]:
            return presets[0]
        if kind is bool:
            value = _YES_OR_NO.get(typed.lower())
        elif kind is not str:
            value = _number(typed, kind)
        if (
            value is None
            or (self.choices and value not in self.choices)
            or (self.within and not self.within[0] <= value <= self.within[1])
        ):
            shown = f'"{typed}"' if typed else "blank"
            raise SheetsError(f"{self.flag} cannot be {shown}: give {self._wanted}.", self.name)
        return value

    @property
    def _wanted(self) -> str:
        if self.choices:
            return listed(self.choices, "or")
        if self.kind is bool:
            return "yes or no"
        number = "a whole number" if self.kind is int else "a number"
        return f"{number} from {self.within[0]:,} to {self.within[1]:,}" if self.within else number


def _number(typed: str, kind: type) -> float | None:
    if kind is int:
        # 28 may be saved as 28.0 or 28,00, and 1200 as 1,200. But 5.000 could be either.
        grouped = re.fullmatch(r"(?!\d+\.000$)\d{1,3}([.,\s]\d{3})+", typed)
        digits = re.sub(r"\D" if grouped else r"[.,]00?$", "", typed)
        return int(digits) if re.fullmatch(r"[-+]?\d{1,30}", digits) else None
    try:
        value = float(re.sub(r",(?=\d\d?$)", ".", typed))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _kind(annotation: Any) -> Any:
    if isinstance(annotation, UnionType):
        return next(part for part in get_args(annotation) if part is not NoneType)
    return get_origin(annotation) or annotation


@dataclass(frozen=True, kw_only=True)
class Options:
    """Checks every field when it is made, and raises `SheetsError` for a bad one."""

    def __post_init__(self) -> None:
        for each in self.described():
            object.__setattr__(self, each.name, each.checked(getattr(self, each.name)))

    @classmethod
    def described(cls) -> list[Option]:
        """The options, a material's own before those it shares."""
        depth = {
            name: level
            for level, group in reversed(list(enumerate(cls.__mro__)))
            for name in getattr(group, "__annotations__", {})
        }
        ordered = sorted(fields(cls), key=lambda each: depth[each.name])
        found = [Option(f.name, _kind(f.type), f.default, **f.metadata) for f in ordered]
        return [o._replace(label=o.label or o.name.replace("_", " ").capitalize()) for o in found]

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """Options from values as typed. Blank means the default, but is no number."""
        known = [each.name for each in cls.described()]
        for name in values:
            if name not in known:
                raise SheetsError(f'There is no option "{name}": use {listed(known, "or")}.', name)
        return cls(**values)
