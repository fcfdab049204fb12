"""A language: its catalogue, and saying a message with it. There is no current language."""

import gettext
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from sheets.constants import bundled
from sheets.script.directions import (
    CLOSE,
    LEFT_TO_RIGHT,
)
from sheets.wording.messages import Message, term
from sheets.wording.voice import Voice

_ENGLISH_WORD = re.compile(r"(?<![(\w])[A-Za-z]{2}")
_DIRECTION = term("ltr, or rtl for a language that is written from the right", "ltr")
_SAMPLE_NUMBER = term("this number, as the language writes it", "1,234.5")


class Language(Voice):
    """Whatever a catalogue lacks is said in English."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code, self.catalogue = code, catalogue
        self.tag = code.replace("_", "-")  # as a PDF or a web page names it
        sample = self.pattern(_SAMPLE_NUMBER)
        self.thousands_separator, self._decimal_separator = sample[1:-5], sample[-2]
        self.right_to_left = self.pattern(_DIRECTION) == "rtl"

    @property
    def direction(self) -> str:
        return "rtl" if self.right_to_left else "ltr"

    def pattern(self, message: Message) -> str:
        return message.pattern_in(self)

    def untranslated(self, english: str) -> str:
        runs_against_us = self.right_to_left and _ENGLISH_WORD.search(english)
        return f"{LEFT_TO_RIGHT}{english}{CLOSE}" if runs_against_us else english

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

    def decimal(self, figures: str) -> str:
        """A number written with a point, as this language writes it."""
        return self.own(figures.replace(".", self._decimal_separator))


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
