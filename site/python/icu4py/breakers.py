"""Stands in for icu4py. A browser has ICU's word breaker built in."""

from js import wordsOf


def WordBreaker(text, locale):
    return wordsOf(text).to_py()
