"""A language: its catalogue, and saying a message with it. There is no current language."""

import gettext
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property, reduce

from markupsafe import Markup, escape

from sheets.constants import bundled
from sheets.script.directions import (
    CLOSE,
    LEFT_TO_RIGHT,
    has_right_to_left,
    isolated,
    without_isolates,
)
from sheets.wording.messages import Command, Message, Series, Setting, term
from sheets.wording.terms import FLAGS, Terms

_ENGLISH_WORD = re.compile(r"(?<![(\w])[A-Za-z]{2}")
_DIRECTION = term("ltr, or rtl for a language that is written from the right", "ltr")
_SAMPLE_NUMBER = term("this number, as the language writes it", "1,234.5")


class Language:
    """Whatever a catalogue lacks is said in English."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code, self._catalogue = code, catalogue
        self.tag = code.replace("_", "-")  # as a PDF or a web page names it
        self.right_to_left = self._looked_up(_DIRECTION) == "rtl"

    @property
    def direction(self) -> str:
        return "rtl" if self.right_to_left else "ltr"

    def say(self, what: object, terms: Terms = FLAGS) -> str:
        """For a page or a screen. It is `Markup` if any value in it is."""
        match what:
            case Message():
                return self.fill(self.pattern(what), what.values, terms)
            case Series(items, joint):
                pattern = self.pattern(joint)
                said = (self._value(item, terms) for item in items)
                return reduce(lambda a, b: _filled(pattern, {"first": a, "second": b}), said)
            case Setting() | Command():
                return self._value(terms.name(what), terms)
            case int():
                return f"{what:,}".replace(",", self._separators[0])
        return what if isinstance(what, str) else str(what)

    def plain(self, what: object, terms: Terms = FLAGS) -> str:
        """For a terminal or a program, where invisible marks of direction would be in the way."""
        return without_isolates(self.say(what, terms))

    def pattern(self, message: Message) -> str:
        """The translation, with its placeholders unfilled."""
        found = self._looked_up(message)
        is_english = found in (message.text, message.plural) and _ENGLISH_WORD.search(found)
        return f"{LEFT_TO_RIGHT}{found}{CLOSE}" if self.right_to_left and is_english else found

    def _looked_up(self, message: Message) -> str:
        if message.plural:
            count = message.values["count"]
            assert isinstance(count, int)
            return self._catalogue.ngettext(message.text, message.plural, count)
        if message.context:
            return self._catalogue.pgettext(message.context, message.text)
        return self._catalogue.gettext(message.text)

    def fill(self, pattern: str, values: Mapping[str, object], terms: Terms = FLAGS) -> str:
        return _filled(pattern, {name: self._value(each, terms) for name, each in values.items()})

    def for_script(self, messages: Mapping[str, Message]) -> dict[str, object]:
        """What say.js needs: each message's patterns, and which of them each count takes.

        Every language's rule for plurals repeats with each hundred after the first.
        """
        table: dict[str, object] = {}
        for name, message in messages.items():
            counts = range(200 if message.plural else 1)
            by_count = [self.pattern(replace(message, values={"count": n})) for n in counts]
            forms = list(dict.fromkeys(by_count))
            table[name] = forms, "".join(str(forms.index(each)) for each in by_count)
        return table

    def own(self, text: str) -> str:
        """A user's text or a figure, kept whole whichever way the words round it run."""
        return isolated(text) if self.right_to_left or has_right_to_left(text) else text

    def decimal(self, figures: str) -> str:
        """A number written with a point, as this language writes it."""
        return self.own(figures.replace(".", self._separators[1]))

    def _value(self, value: object, terms: Terms) -> str:
        said = self.say(value, terms)
        return said if isinstance(value, Message | Series | Markup) else self.own(said)

    @cached_property
    def _separators(self) -> tuple[str, str]:
        """Of thousands, and of decimals."""
        sample = self._looked_up(_SAMPLE_NUMBER)
        return sample[1:-5], sample[-2]


def _filled(pattern: str, values: Mapping[str, str]) -> str:
    is_markup = any(isinstance(value, Markup) for value in values.values())
    return (escape(pattern) if is_markup else pattern) % values


ENGLISH = Language("en", gettext.NullTranslations())


@cache
def language_codes() -> tuple[str, ...]:
    return (ENGLISH.code, *sorted(path.stem for path in bundled.LOCALES.glob("*.po")))


@cache
def language_of(code: str) -> Language:
    """`code` is one of `language_codes`."""
    if code == ENGLISH.code:
        return ENGLISH
    from sheets.wording.catalogues import read_catalogue

    return Language(code, read_catalogue(bundled.filled_catalogue(bundled.LOCALES / f"{code}.po")))
