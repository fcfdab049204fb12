"""A sentence as data: its English, which is its key in a catalogue, and the values in it.

>>> str(plural("%(count)s hand for %(word)s", "%(count)s hands for %(word)s", 1200, word="hen"))
'1,200 hands for hen'

A value may be a whole number, a user's own text, another message, a `Series`, or a `Setting` or
`Command` that each interface names in its own way.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    """With a `plural`, the value named "count" chooses the form."""

    text: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        """In English, as the command line says it."""
        from sheets.wording.language import ENGLISH

        return ENGLISH.plain(self)


# A `str` is a user's own text, or figures: it is never translated.
Wording = Message | str


@dataclass(frozen=True)
class Setting:
    """An option, with the value to give it if there is one. `action` is for a button that does."""

    name: str
    value: object = None
    action: Message | None = None


@dataclass(frozen=True)
class Command:
    """What follows "sheets" on the command line."""

    name: str


@dataclass(frozen=True)
class Series:
    """Items joined two at a time by `joint`, a message with the values "first" and "second"."""

    items: tuple[object, ...]
    joint: Message


def msg(text: str, /, **values: object) -> Message:
    return Message(text, values)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    return Message(one, {"count": count, **values}, many)


def term(context: str, text: str, /, **values: object) -> Message:
    """For English that is too short to translate without being told what it is for."""
    return Message(text, values, context=context)


def joined(items: Iterable[object], joint: Message, last_joint: Message | None = None) -> Message:
    *others, last = items
    if not others:
        return last if isinstance(last, Message) else Message("%(only)s", {"only": last})
    ending = last_joint or joint
    values = {"first": Series(tuple(others), joint), "second": last}
    return Message(ending.text, values, context=ending.context)
