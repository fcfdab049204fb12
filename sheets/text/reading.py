"""The whole way from TEXT arguments to tokens."""

import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import PurePath

from sheets import limits
from sheets.errors import SheetsError
from sheets.marks import MARKS
from sheets.options import PassageOptions, TextOptions
from sheets.second_core import meanwhile
from sheets.text.case import folded, spellings
from sheets.text.sources import Source, Story, Upload, fetch
from sheets.text.stored import is_deal, stored_passages
from sheets.text.tokens import DAMAGED, load_tokenizer, tokenise

_LONGEST_TITLE = 150


@dataclass(frozen=True)
class Text:
    """`dealt_context` is 0 unless it came from a pack's deal.json, already cut to size."""

    title: str
    author: str
    tokens: tuple[str, ...]
    dealt_context: int = 0


def read_texts(sources: Sequence[Source], options: PassageOptions) -> list[Text]:
    """Each source's passage as tokens, with one spelling for a word across all of them."""
    if not sources:
        raise SheetsError('Give a text: a file, or a story from "sheets examples".')
    uploads = list(islice(chain.from_iterable(map(fetch, sources)), limits.TEXTS + 1))

    def open_all() -> list[tuple[str, Story]]:
        return [(upload.name, story) for upload in uploads for story in _opened(upload)]

    # For a class, opening the files and importing nltk are half of the whole run.
    with meanwhile(open_all, worth_it="nltk" not in sys.modules) as opened:
        load_tokenizer()
        texts = [_tokenised(*each) for each in opened()]
    if len(texts) > limits.TEXTS:
        raise SheetsError(f"That is over the limit of {limits.TEXTS} texts: leave some out.")
    spelling = spellings(chain.from_iterable(text.tokens for text in texts))
    texts = [replace(t, tokens=tuple(map(spelling.__getitem__, t.tokens))) for t in texts]
    texts = _bounded(_bounded(texts, "start", options.start), "end", options.end)
    if isinstance(options, TextOptions):
        title = one_line(options.title) if len(texts) == 1 else ""  # or else it names the set
        author = one_line(options.author)
        texts = [replace(t, title=title or t.title, author=author or t.author) for t in texts]
    return texts


def read_typed(line: str, texts: Sequence[Text]) -> tuple[str, ...]:
    """The tokens of a typed line, spelt as `texts` spell them."""
    tokens = tokenise(one_line(line, longest=limits.LINE_TOKENS * limits.WORD_LENGTH))
    own = spellings(tokens)
    known = {folded(word): word for text in texts for word in dict.fromkeys(text.tokens)}
    return tuple(known.get(folded(token), own[token]) for token in tokens)


def _opened(upload: Upload) -> list[Story]:
    from sheets.text.formats import read_document
    from sheets.text.story import find_story

    if is_deal(upload.name):
        return stored_passages(upload)
    return [find_story(read_document(upload), PurePath(upload.name).stem)]


def _tokenised(name: str, story: Story) -> Text:
    tokens = story.body.split() if story.dealt_context else tokenise(story.body)
    if MARKS.issuperset(tokens):
        raise SheetsError(f"{name} has no words in it: choose a file with a story.")
    for word in dict.fromkeys(tokens):
        if len(word) > limits.WORD_LENGTH:
            raise SheetsError(
                f'{name} has a word of over {limits.WORD_LENGTH} letters ("{word[:20]}…"): '
                "take it out or put spaces in it."
            )
        if word == DAMAGED:
            raise SheetsError(f"{name} has damaged characters: save it again as UTF-8.")
    title = story.title or PurePath(name).stem
    return Text(one_line(title), one_line(story.author), tuple(tokens), story.dealt_context)


def one_line(label: str, longest: int = _LONGEST_TITLE) -> str:
    """A title or the like, fit to print."""
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in label)
    line = unicodedata.normalize("NFC", " ".join("".join(printable).split()))
    return line if len(line) <= longest else line[: longest - 1] + "…"


def _bounded(texts: list[Text], side: str, phrase: str) -> list[Text]:
    """Trim each text that holds `phrase`. Case and punctuation do not have to match."""
    if not phrase:
        return texts
    spans = [_find(phrase, text.tokens) for text in texts]
    if not any(spans):
        where = " after --start" if side == "end" else ""
        raise SheetsError(
            f'The --{side} phrase "{phrase}" is not in the text{where}: '
            'copy a few words from what "sheets tokens" shows.',
            side,
        )
    return [
        replace(text, tokens=text.tokens[span[0] :] if side == "start" else text.tokens[: span[1]])
        if span
        else text
        for text, span in zip(texts, spans, strict=True)
    ]


def _find(phrase: str, tokens: Sequence[str]) -> tuple[int, int] | None:
    """Where the phrase first begins, and where it ends with any marks that follow it."""
    wanted = [folded(token) for token in tokenise(phrase) if token not in MARKS]
    places = [i for i, token in enumerate(tokens) if token not in MARKS]
    words = f" {' '.join(folded(tokens[i]) for i in places)} "
    at = words.find(f" {' '.join(wanted)} ")
    if at < 0:
        return None
    first = words.count(" ", 0, at)
    return places[first], [*places, len(tokens)][first + len(wanted)]
