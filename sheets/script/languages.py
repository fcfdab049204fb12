"""Languages' codes, and each language's habits."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

UNKNOWN = "und"
TRADITIONAL_CHINESE = "zh-hant"
DOTTED_I = ("tr", "az")  # where i has the capital İ, and ı has I
# Where "3." is "third".
DOTTED_ORDINALS = (
    "bs", "cs", "da", "de", "et", "fi", "hr", "hu", "is", "lv", "nb", "nn", "no", "pl", "sk", "sl",
    "sr", "tr",
)  # fmt: skip
CLIPPING = ("af", "nl")  # where these are words, and pass a sentence's capital on to the next
CLIPPED = ("'k", "'m", "'n", "'ns", "'r", "'s", "'t")


class Habits(NamedTuple):
    """languages.toml says what each is."""

    name: str
    order: str = ""
    short: str = ""
    called: str = ""
    before_ordinal: str = ""
    after_ordinal: str = ""


@cache
def known_languages() -> dict[str, Habits]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {code: Habits(**habits) for code, habits in listed.items()}


def habits_of(language: str) -> Habits:
    return known_languages().get(base_of(language)) or Habits(language)


def code_of(typed: str) -> str:
    """
    >>> code_of("Spanish"), code_of("ESPAÑOL"), code_of("pt_BR")
    ('es', 'es', 'pt-br')
    """
    for code, habits in known_languages().items():
        if typed.casefold() in (habits.name.casefold(), *habits.called.split()):
            return code
    return typed.replace("_", "-").lower()


def base_of(language: str) -> str:
    """
    >>> base_of("pt-BR")
    'pt'
    """
    return language.replace("_", "-").partition("-")[0].lower()


def is_traditional_chinese(language: str) -> bool:
    """
    >>> [is_traditional_chinese(each) for each in ("zh-TW", "zh-hant", "zh-Hans-HK", "zh")]
    [True, True, False, False]
    """
    return code_of(language).startswith((TRADITIONAL_CHINESE, "zh-tw", "zh-hk", "zh-mo"))
