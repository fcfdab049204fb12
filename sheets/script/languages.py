"""Which language a text is in, and the habits of that language."""

import tomllib
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

UNKNOWN = "und"
DOTTED_I = ("tr", "az")  # where i has the capital İ, and ı has I
_READ = 3000  # characters
_ENOUGH = 500  # characters
# chardet has no model of these scripts. Each stands for its most widely read language.
_BY_SCRIPT = {
    "ARMENIAN": "hy", "BENGALI": "bn", "DEVANAGARI": "hi", "ETHIOPIC": "am", "GEORGIAN": "ka",
    "GUJARATI": "gu", "GURMUKHI": "pa", "KANNADA": "kn", "KHMER": "km", "LAO": "lo",
    "MALAYALAM": "ml", "MYANMAR": "my", "ORIYA": "or", "SINHALA": "si", "TAMIL": "ta",
    "TELUGU": "te",
}  # fmt: skip


class Habits(NamedTuple):
    """languages.toml says what each is."""

    name: str
    order: str = ""
    short: str = ""
    called: str = ""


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


def detect_language(text: str) -> str:
    """
    >>> detect_language("Le petit lapin est déjà dans le jardin avec ses amis.")
    'fr'
    """
    import chardet

    sample = text[:_READ]
    scripts = Counter(unicodedata.name(c, "?").split()[0] for c in sample[::3] if c.isalpha())
    if not scripts:
        return UNKNOWN
    if "¿" in sample and len(sample) < _ENOUGH:
        return "es"
    detected = chardet.detect(sample.encode(errors="ignore"))["language"] or UNKNOWN
    # A few short words with no accents pass for almost any language.
    is_a_guess = sample.isascii() and len(sample) < _ENOUGH and detected != "en"
    return _BY_SCRIPT.get(scripts.most_common(1)[0][0]) or (UNKNOWN if is_a_guess else detected)
