"""A sentence as data: its English, which is its key in a catalogue, and the values in it.

>>> str(plural("%(count)s hand for %(word)s", "%(count)s hands for %(word)s", 1200, word="hen"))
'1,200 hands for hen'

A value may be a whole number, a user's own text, another message, a `Series`, or a `Setting` or
`Command` that each interface names in its own way.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce

from sheets.wording.voice import Naming, Sayable, Voice, filled


@dataclass(frozen=True)
class Message(Sayable):
    """With a `plural`, the value named "count" chooses the form."""

    text: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        """In English, as the command line says it."""
        return Voice().plain(self)

    def said_by(self, voice: Voice, naming: Naming) -> str:
        return voice.fill(self.pattern_in(voice), self.values, naming)

    def pattern_in(self, voice: Voice) -> str:
        """The translation, with its placeholders unfilled."""
        if self.plural:
            count = self.values["count"]
            assert isinstance(count, int)
            found = voice.catalogue.ngettext(self.text, self.plural, count)
        elif self.context:
            found = voice.catalogue.pgettext(self.context, self.text)
        else:
            found = voice.catalogue.gettext(self.text)
        return voice.untranslated(found) if found in (self.text, self.plural) else found


# A `str` is a user's own text, or figures: it is never translated.
Wording = Message | str


class _Named(Sayable):
    is_a_name = True

    @property
    def as_typed(self) -> str:
        """On the command line."""
        raise NotImplementedError

    def said_by(self, voice: Voice, naming: Naming) -> str:
        return voice.value(naming(self) if naming else self.as_typed, naming)


@dataclass(frozen=True)
class Setting(_Named):
    """An option, with the value to give it if there is one. `action` is for a button that does."""

    name: str
    value: object = None
    action: Message | None = None

    @property
    def as_typed(self) -> str:
        flag = "--" + self.name.replace("_", "-")
        return flag if self.value is None or self.value is True else f"{flag} {self.value}"


@dataclass(frozen=True)
class Command(_Named):
    """What follows "sheets" on the command line."""

    name: str

    @property
    def as_typed(self) -> str:
        return f'"sheets {self.name}"'


@dataclass(frozen=True)
class Series(Sayable):
    """Items joined two at a time by `joint`, a message with the values "first" and "second"."""

    items: tuple[object, ...]
    joint: Message

    def said_by(self, voice: Voice, naming: Naming) -> str:
        pattern = self.joint.pattern_in(voice)
        said = (voice.value(item, naming) for item in self.items)
        return reduce(lambda a, b: filled(pattern, {"first": a, "second": b}), said)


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
