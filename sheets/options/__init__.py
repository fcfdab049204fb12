"""Options, each defined and checked once for the command line, jobs files, forms and Python.

A material's options are a frozen dataclass that inherits the groups it shares with others.
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from types import NoneType, UnionType
from typing import Any, NamedTuple, Self, cast, get_args, get_origin

from sheets.wording.errors import SheetsError
from sheets.wording.lists import one_of
from sheets.wording.messages import Message, Setting, Wording, msg

# Values with their labels, or values that are their own labels, or a function that gives those.
type Choices = Mapping[str, Message] | Iterable[str | int] | Callable[[], Iterable[str]]

# Also as the catalogues' languages and their spreadsheets have them.
_YES = "yes y true on x ✓ ✔ 1 1.0 sí si verdadero oui vrai ja wahr sim verdadeiro نعم 是"
_NO = "no n false off 0 0.0 falso non faux nein falsch não nao لا 否"
_YES_OR_NO = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_ALL_OR_NONE = _YES_OR_NO | dict.fromkeys(("none", "n/a", "-", "–", "—"), False)


def option[T](
    default: T,
    label: Message,
    help: Message,
    *,
    within: tuple[float, float] | None = None,
    choices: Choices = (),
    presets: Mapping[int, Message] | None = None,
    metavar: str = "",
    is_path: bool = False,
    meant: Callable[[str], str] = str,
) -> T:
    """Declare a field of an options class. `Option` says what each argument is."""
    about = {"label": label, "help": help, "metavar": metavar, "is_path": is_path}
    values = {"within": within, "choices": choices, "presets": presets or {}, "meant": meant}
    # None until it is checked, which tells an option left out from one given at its default.
    return cast(T, field(default=None, metadata={"default": default, **about, **values}))


class Option(NamedTuple):
    """One option as an interface needs to know it. `kind` is bool, int, float, str or tuple."""

    name: str
    kind: type
    default: Any
    label: Message  # on the page, and so also a heading in a jobs file
    help: Message
    within: tuple[float, float] | None
    choices: Mapping[str | int, Wording]  # the only values, with their labels
    presets: Mapping[int, Message]  # values with names of their own
    metavar: str
    is_path: bool  # a file on this computer, which the page may not name
    meant: Callable[[str], str]  # the choice that something else typed stands for

    @property
    def flag(self) -> str:
        return Setting(self.name).as_typed

    def checked(self, given: object) -> Any:
        """`given`, which may be a value as someone typed it, as this option's own type."""
        if given is None or (_is_blank(given) and self.kind not in (int, float)):
            return self.default
        if self.kind is tuple:
            items = [str(item) for item in (given if isinstance(given, list | tuple) else [given])]
            if self.choices:
                items = self._listed(" ".join(items).strip())
            return tuple(self._single(item, str) for item in items)
        return self._single(given, self.kind)

    def _listed(self, typed: str) -> list[str]:
        """Choices as people list them: "Made up and bias", or a plain yes for all."""
        if "all" in self.choices and (answer := _ALL_OR_NONE.get(typed.lower())) is not None:
            return ["all"] if answer else []
        for choice in (str(each) for each in self.choices if "-" in str(each)):
            typed = re.sub(r"[\s_-]*".join(choice.split("-")), choice, typed, flags=re.I)
        return [word for word in re.findall(r"[^\s,;+&/|]+", typed) if word.lower() != "and"]

    def _single(self, given: object, kind: type) -> Any:
        typed = str(given).strip()
        spelt = {_plainly(choice): choice for choice in self.choices}
        value: Any = spelt.get(_plainly(typed)) or spelt.get(self.meant(typed), typed)
        if presets := [v for v, name in self.presets.items() if str(name).lower() == typed.lower()]:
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
            setting = Setting(self.name)
            cause = (
                msg('%(setting)s cannot be "%(typed)s"', setting=setting, typed=typed)
                if typed
                else msg("%(setting)s cannot be blank", setting=setting)
            )
            raise SheetsError(cause, self._remedy, option=self.name)
        return value

    @property
    def _remedy(self) -> Message:
        if self.choices:
            return msg("give %(choices)s", choices=one_of(self.choices))
        if self.kind is bool:
            return msg("give yes or no")
        if not self.within:
            return msg("give a whole number") if self.kind is int else msg("give a number")
        low, high = self.within
        if self.kind is int:
            return msg("give a whole number from %(low)s to %(high)s", low=low, high=high)
        return msg("give a number from %(low)s to %(high)s", low=low, high=high)


def _is_blank(given: object) -> bool:
    return given is None or (isinstance(given, str) and not given.strip())


def _plainly(choice: object) -> str:
    return str(choice).lower().replace("-", "_")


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


def _labelled(choices: Choices) -> Mapping[Any, Wording]:
    found = choices() if callable(choices) else choices
    return found if isinstance(found, Mapping) else {value: str(value) for value in found}


@dataclass(frozen=True, kw_only=True)
class Options:
    """Checks every field when it is made, and raises `SheetsError` for a bad one.

    `given_names` are those that the user gave, even at their defaults: only they overrule a stored
    deal. It is worked out here, and is an argument only so that `replace` carries it over.
    """

    given_names: frozenset[str] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        given = set(self.given_names or ())
        for each in self.described():
            typed = getattr(self, each.name)
            value = each.checked(typed)
            object.__setattr__(self, each.name, value)
            if value != each.default or (self.given_names is None and not _is_blank(typed)):
                given.add(each.name)
        object.__setattr__(self, "given_names", frozenset(given))

    @property
    def given(self) -> dict[str, Any]:
        """The values that the user gave, by name."""
        names = (each.name for each in self.described() if each.name in (self.given_names or ()))
        return {name: getattr(self, name) for name in names}

    @classmethod
    def described(cls) -> list[Option]:
        """The options, a material's own before those it shares."""
        depth = {
            name: level
            for level, group in reversed(list(enumerate(cls.__mro__)))
            for name in getattr(group, "__annotations__", {})
        }
        ordered = sorted((f for f in fields(cls) if f.metadata), key=lambda each: depth[each.name])
        return [
            Option(
                each.name,
                _kind(each.type),
                **{**each.metadata, "choices": _labelled(each.metadata["choices"])},
            )
            for each in ordered
        ]

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """Options from values as typed. Blank means the default, but is no number."""
        known = [each.name for each in cls.described()]
        for name in values:
            if name not in known:
                raise SheetsError(
                    msg('There is no option "%(name)s"', name=name),
                    msg("use %(choices)s", choices=one_of(known)),
                    option=name,
                )
        return cls(**values)

    def shared_with(self, other: type[Options]) -> dict[str, Any]:
        """The given values of the options that both have."""
        names = {each.name for each in other.described()}
        return {name: value for name, value in self.given.items() if name in names}
