"""Putting values into sentences, in English. A `Language` adds a catalogue to this."""

import gettext
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup, escape

from sheets.script.directions import has_right_to_left, isolated, without_isolates

# An interface's name for an option or a command. None is the command line's.
type Naming = Callable[[Any], object] | None


class Sayable:
    """Words of ours, as against a user's own text or a number."""

    is_a_name = False  # which is kept whole, as a user's text is

    def said_by(self, voice: Voice, naming: Naming) -> str:
        raise NotImplementedError


class Voice:
    catalogue = gettext.NullTranslations()
    right_to_left = False
    thousands_separator = ","

    def say(self, what: object, naming: Naming = None) -> str:
        """For a page or a screen. It is `Markup` if any value in it is."""
        if isinstance(what, Sayable):
            return what.said_by(self, naming)
        if isinstance(what, int):
            return f"{what:,}".replace(",", self.thousands_separator)
        return what if isinstance(what, str) else str(what)

    def plain(self, what: object, naming: Naming = None) -> str:
        """For a terminal or a program, where invisible marks of direction would be in the way."""
        return without_isolates(self.say(what, naming))

    def fill(self, pattern: str, values: Mapping[str, object], naming: Naming = None) -> str:
        return filled(pattern, {name: self.value(each, naming) for name, each in values.items()})

    def value(self, value: object, naming: Naming) -> str:
        """As it stands within a sentence."""
        said = self.say(value, naming)
        is_prose = isinstance(value, Sayable) and not value.is_a_name
        return said if is_prose or isinstance(value, Markup) else self.own(said)

    def own(self, text: str) -> str:
        """A user's text or a figure, kept whole whichever way the words round it run."""
        return isolated(text) if self.right_to_left or has_right_to_left(text) else text

    def untranslated(self, english: str) -> str:
        """How to say what the catalogue lacks."""
        return english


def filled(pattern: str, values: Mapping[str, str]) -> str:
    is_markup = any(isinstance(value, Markup) for value in values.values())
    return (escape(pattern) if is_markup else pattern) % values
