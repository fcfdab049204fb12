"""Texts for tests."""

from random import Random

import sheets


def typed(text, name="story.txt"):
    return sheets.Upload(name, text.encode())


def tokens_of(text):
    return list(sheets.read(typed(text))[0].tokens)


def invented(length, seed=0, longest_word=9):
    """Tokens with the few common and many rare words of a real text."""
    rng = Random(seed)
    words = [
        "".join(rng.choices("abdefgiklmnoprstuw", k=rng.randint(2, min(2 + rank, longest_word))))
        for rank in range(length)
    ]
    tokens = rng.choices(words, [1 / rank for rank in range(1, length + 1)], k=length)
    for index in range(rng.randint(4, 9), length, 11):
        tokens[index] = rng.choice("...,,!?")
    return [*tokens[:-2], words[0], "."]


def invented_story(length, seed=0, longest_word=9, name="story.txt"):
    return typed(" ".join(invented(length, seed, longest_word)), name)
