"""Counting a text the slow and obvious way, to have something to hold the printed keys against."""

import re
from collections import Counter, defaultdict

import sheets


def passages_of(texts):
    return [list(text.tokens) for text in sheets.read(texts)]


def pairs_of(tokens, context=1):
    return [tuple(tokens[i : i + context + 1]) for i in range(len(tokens) - context)]


def joins_of(passages, context=1):
    """The pairs that lead from each ending round into its beginning, until there is a way on."""
    known = {pair[:-1] for tokens in passages for pair in pairs_of(tokens, context)}
    joins = []
    for tokens in passages:
        for pair in pairs_of([*tokens[-context:], *tokens[:context]], context):
            if pair[:-1] in known:
                break
            known.add(pair[:-1])
            joins.append(pair)
    return joins


def all_pairs(passages, context=1):
    own = [pair for tokens in passages for pair in pairs_of(tokens, context)]
    return own + joins_of(passages, context)


def followers_in(pairs):
    """How often each word comes next, by boxed words."""
    found = defaultdict(Counter)
    for *boxed, word in pairs:
        found[tuple(boxed)][word] += 1
    return dict(found)


def dealt(record):
    return [tuple(pair) for sheet in record["sheets"] for pair in sheet]


def holders(record, boxed):
    """The numbers of the sheets that have these words in boxes."""
    numbered = enumerate(record["sheets"], 1)
    return [n for n, sheet in numbered if any(pair[:-1] == list(boxed) for pair in sheet)]


def hands(record, boxed):
    return len(holders(record, boxed)) * record["copies"]


def spelt(words):
    """Running text or tokens, as tokens in lower case, so that the two can be compared."""
    text = words if isinstance(words, str) else " ".join(words)
    return re.findall(r"\w+(?:['-]\w+)*|\S", text.lower())


def quotes(words, tokens):
    return f" {' '.join(spelt(words))} " in f" {' '.join(spelt(tokens))} "


def number(printed):
    """As in "1,200", "twice" or "3 times"."""
    return {"once": 1, "twice": 2}.get(printed) or int(printed.split()[0].replace(",", ""))


def from_to(numbers):
    low, high = min(numbers), max(numbers)
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def listed_pairs(printed, context):
    """Pairs from prose that has "and" between them."""
    words = printed.split()
    return [tuple(words[i : i + context + 1]) for i in range(0, len(words), context + 2)]
