"""Looking a line up in the lists of words.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|&")


def _entries(names: str) -> list[str]:
    return [each.strip() for name in names.split() for each in _LISTS[name].split(",")]


@cache
def _keys(names: str) -> tuple[str, ...]:
    return tuple(f" {e[:-1]}" if e.endswith("*") else f" {e} " for e in _entries(names))


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower().replace('’', chr(39))))} "


def opens_with(names: str, text: str) -> bool:
    """`names` are those of one or more lists."""
    return _spaced(text[:80]).startswith(_keys(names))


def is_listed(names: str, text: str) -> bool:
    """The whole of a short text."""
    spaced, keys = _spaced(text) if len(text) < 80 else "", _keys(names)
    if not spaced.startswith(keys):
        return False
    return any(spaced == key if key[-1] == " " else spaced.startswith(key) for key in keys)


def mentions(names: str, text: str) -> bool:
    return any(map(_spaced(text).__contains__, _keys(names))) or (
        not text.isascii() and any(map(text.__contains__, _unspaced_entries(names)))
    )


@cache
def _unspaced_entries(names: str) -> list[str]:
    """Chinese has no spaces to find a word between."""
    return [each.rstrip("*") for each in _entries(names) if each[0] > "\u2e80"]


def any_of(names: str) -> str:
    """As part of a regular expression."""
    entries = sorted(_entries(names), key=len, reverse=True)
    return "(?:" + "|".join(re.escape(each).replace(r"\*", r"[\w-]*") for each in entries) + ")"
