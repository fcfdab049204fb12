"""The whole way from TEXT arguments to tokens."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import PurePath

from sheets.constants import limits
from sheets.options.groups import PassageOptions, TextOptions
from sheets.script.marks import MARKS
from sheets.text.case import folded, spellings
from sheets.text.sources import SEE_THE_STORIES, Source, Upload, fetch, secret_name
from sheets.text.stored import is_deal, is_mysterys_deal, stored_passages
from sheets.text.texts import Text, is_mystery, one_line
from sheets.text.tokens import DAMAGED, tokenise
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Setting, Wording, msg


def read_texts(sources: Sequence[Source], options: PassageOptions) -> list[Text]:
    """Each source's passage as tokens, with one spelling for a word across all of them.

    Either all of them are a mystery or none is.
    """
    if not sources:
        raise SheetsError(msg("There is no text"), msg("give a file"), SEE_THE_STORIES)
    mystery = options.mystery or any(map(is_mysterys_deal, sources))
    uploads = _fetched(sources, mystery)
    named = options if isinstance(options, TextOptions) else TextOptions()
    texts: list[Text] = []
    for upload in uploads:
        label = secret_name(len(texts) + 1) if mystery else upload.name
        stored = stored_passages(upload) if is_deal(upload.name) else []
        for text in stored or [_opened(replace(upload, alias=label), mystery, named)]:
            _check_words(text.tokens, label)
            texts.append(replace(text, mystery=mystery))
    if len(texts) > limits.TEXTS:
        raise SheetsError(
            msg("That is over the limit of %(most)s texts", most=limits.TEXTS),
            msg("leave some out"),
        )
    spelling = spellings(chain.from_iterable(text.tokens for text in texts))
    texts = [replace(t, tokens=tuple(map(spelling.__getitem__, t.tokens))) for t in texts]
    texts = _bounded(_bounded(texts, "start", options.start), "end", options.end)
    title = one_line(named.title) if len(texts) == 1 else ""  # or else it names the set
    author = one_line(named.author)
    return [replace(t, title=title or t.title, author=author or t.author) for t in texts]


def read_typed(line: str, texts: Sequence[Text]) -> tuple[str, ...]:
    """The tokens of a typed line, spelt as `texts` spell them."""
    tokens = tokenise(one_line(line, longest=limits.LINE_TOKENS * limits.WORD_LENGTH))
    own = spellings(tokens)
    known = {folded(word): word for text in texts for word in dict.fromkeys(text.tokens)}
    return tuple(known.get(folded(token), own[token]) for token in tokens)


def _fetched(sources: Sequence[Source], mystery: bool) -> list[Upload]:
    uploads: list[Upload] = []
    for source in sources[: limits.TEXTS + 1]:
        uploads += fetch(source, secret_name(len(uploads) + 1) if mystery else "")
    return uploads


def _opened(upload: Upload, mystery: bool, named: TextOptions) -> Text:
    from sheets.text.formats import read_document
    from sheets.text.story import find_mystery, find_story

    document, file_name = read_document(upload), PurePath(upload.name).stem
    if mystery:
        story = find_mystery(document, file_name, named.title, named.author)
    else:
        story = find_story(document, file_name)
    title, author = one_line(story.title or file_name), one_line(story.author)
    return Text(title, author, tuple(tokenise(story.body)))


def _check_words(tokens: Sequence[str], label: Wording) -> None:
    if MARKS.issuperset(tokens):
        raise SheetsError(
            msg("%(file)s has no words in it", file=label), msg("choose a file with a story")
        )
    for word in dict.fromkeys(tokens):
        if len(word) > limits.WORD_LENGTH:
            raise SheetsError(
                msg(
                    '%(file)s has a word of over %(most)s letters ("%(word)s…")',
                    file=label,
                    most=limits.WORD_LENGTH,
                    word=word[:20],
                ),
                msg("take it out or put spaces in it"),
            )
        if word == DAMAGED:
            raise SheetsError(
                msg("%(file)s has damaged characters", file=label), msg("save it again as UTF-8")
            )


def _bounded(texts: list[Text], side: str, phrase: str) -> list[Text]:
    """Trim each text that holds `phrase`. Case and punctuation do not have to match."""
    if not phrase:
        return texts
    spans = [_find(phrase, text.tokens) for text in texts]
    if not any(spans):
        asked = (
            msg("The %(side)s phrase", side=Setting(side))
            if is_mystery(texts)
            else msg('The %(side)s phrase "%(phrase)s"', side=Setting(side), phrase=phrase)
        )
        cause = (
            msg(
                "%(phrase)s is not in the text after %(start)s",
                phrase=asked,
                start=Setting("start"),
            )
            if side == "end"
            else msg("%(phrase)s is not in the text", phrase=asked)
        )
        raise SheetsError(
            cause,
            msg("copy a few words from the text itself"),
            msg("see its words with %(tokens)s", tokens=Command("tokens")),
            option=side,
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
