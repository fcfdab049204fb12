"""The whole way from TEXT arguments to tokens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePath

from sheets.constants import limits
from sheets.constants.paths import DEAL_PATH
from sheets.model.merit import in_turn
from sheets.options.groups import PassageOptions, TextOptions
from sheets.script.detecting import detect_language
from sheets.script.marks import MARKS
from sheets.text.case import Speller, folded
from sheets.text.hyphens import rejoined
from sheets.text.lines import Role
from sheets.text.overruling import overrule
from sheets.text.sources import SEE_THE_STORIES, Upload, fetch, secret_name
from sheets.text.stored import (
    PackRecord,
    Readable,
    holds_a_mystery,
    names_a_deal,
    read_record,
    with_deals_read,
)
from sheets.text.texts import Text, is_mystery, one_line
from sheets.text.tokens import BEGINNINGS, DAMAGED, tokenise, with_beginnings
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Setting, Wording, msg

# What a mystery leaves out even when asked to keep all.
_NAMING = (Role.TITLE, Role.CREDIT, Role.DETAILS, Role.LICENCE, Role.FRONT, Role.BACK, Role.MENU)


def read_texts(sources: Sequence[Readable], options: PassageOptions) -> list[Text]:
    """Each source's passage as tokens, with one spelling for a word across all of them.

    Either all of them are a mystery or none is.
    """
    labels, texts = zip(*open_texts(sources, options), strict=True)
    for label, text in zip(labels, texts, strict=True):
        _check_words(text, label)
    bounded = _bounded(_bounded(list(texts), "start", options.start), "end", options.end)
    named = _naming(options)
    title = one_line(named.title) if len(texts) == 1 else ""  # or else it names the set
    author = one_line(named.author)
    return [replace(t, title=title or t.title, author=author or t.author) for t in bounded]


def open_texts(sources: Sequence[Readable], options: PassageOptions) -> list[tuple[Wording, Text]]:
    """Each whole text with what messages call it, even if it has no words left."""
    if not sources:
        raise SheetsError(msg("There is no text"), msg("give a file"), SEE_THE_STORIES)
    sources = with_deals_read(sources)
    mystery = options.mystery or holds_a_mystery(sources)
    labels: list[Wording] = []
    texts: list[Text] = []
    for found in _fetched(sources, mystery):
        file = found.file if isinstance(found, PackRecord) else found
        label = secret_name(len(texts) + 1) if mystery else file.name if file else DEAL_PATH
        if isinstance(found, PackRecord):
            own = found.texts
        else:
            own = [_cleaned(replace(found, alias=label), mystery, options)]
        for text in own:
            labels.append(label)
            texts.append(replace(text, mystery=mystery))
    if len(texts) > limits.TEXTS:
        raise SheetsError(
            msg("That is over the limit of %(most)s texts", most=limits.TEXTS),
            msg("leave some out"),
        )
    overrule([text.lines for text in texts], options)
    return list(zip(labels, _tokenised(texts, options), strict=True))


def read_typed(line: str, texts: Sequence[Text]) -> tuple[str, ...]:
    """The tokens of a typed line, spelt as `texts` spell them.

    Of two words such as "Fox" and "fox", it is the one that they have after the word before.
    """
    line = one_line(line, longest=limits.LINE_TOKENS * limits.WORD_LENGTH)
    typed = with_beginnings(line, texts[0].language if texts else "")
    known: dict[str, list[str]] = {}
    for word, _ in Counter(word for text in texts for word in text.tokens).most_common():
        known.setdefault(folded(word), []).append(word)
    pairs = {pair for text in texts for pair in pairwise(text.tokens)}
    words = [""]
    for own in (token for token in Speller([typed]).spelt(typed) if token not in BEGINNINGS):
        merits = {
            w: in_turn(follows=(words[-1], w) in pairs, as_typed=w == own)
            for w in known.get(folded(own), [own])
        }
        words.append(max(merits, key=merits.__getitem__))
    return tuple(words[1:])


def _naming(options: PassageOptions) -> TextOptions:
    """Only some commands take a title and an author."""
    return options if isinstance(options, TextOptions) else TextOptions()


def _fetched(sources: Sequence[Readable], mystery: bool) -> list[Upload | PackRecord]:
    found: list[Upload | PackRecord] = []
    for source in sources:
        if isinstance(source, PackRecord):
            found.append(source)
            continue
        uploads = fetch(source, secret_name(len(found) + 1) if mystery else "")
        found += (read_record(each) if names_a_deal(each) else each for each in uploads)
    return found


def _cleaned(upload: Upload, mystery: bool, options: PassageOptions) -> Text:
    """With its lines, and as yet no tokens."""
    from sheets.text.formats import read_document
    from sheets.text.story import find_story, keep_the_secret

    document, file_name = read_document(upload), PurePath(upload.name).stem
    story = find_story(document, file_name)
    for line in story.lines if options.keep_all else ():
        if not (mystery and line.role in _NAMING):
            line.restore()
    if mystery:
        named = _naming(options)
        keep_the_secret(story, (named.title, document.title), (named.author, document.author))
    return Text(one_line(story.title or file_name), one_line(story.author), (), lines=story.lines)


def _tokenised(texts: Sequence[Text], options: PassageOptions) -> Iterator[Text]:
    """A stored text's tokens stay as they were dealt."""
    likely = getattr(options, "lang", "")  # only what prints has a language of its own
    stories = [rejoined("\n".join(line.dealt for line in text.lines)) for text in texts]
    texts = [
        replace(
            text,
            language=options.text_lang
            or text.language
            or detect_language(story.strip() or " ".join(text.tokens), likely),
        )
        for text, story in zip(texts, stories, strict=True)
    ]
    streams = [with_beginnings(story, t.language) for t, story in zip(texts, stories, strict=True)]
    speller = Speller(streams, [token for text in texts for token in text.tokens])
    for text, stream in zip(texts, streams, strict=True):
        tokens, line_of, line = [*text.tokens], [], 0
        for token in speller.spelt(stream):
            if token not in BEGINNINGS:
                tokens.append(token)
                line_of.append(line)
            elif token == "\n":
                line += 1
        yield replace(text, tokens=tuple(tokens), line_of=line_of)


def _check_words(text: Text, label: Wording) -> None:
    if MARKS.issuperset(tokens := text.tokens):
        remedies = [msg("choose a file with a story")]
        if any(line.role is not Role.STORY for line in text.lines):
            remedies.append(
                msg("keep what was left out with %(all)s", all=Setting("keep_all", True))
            )
        raise SheetsError(msg("%(file)s has no words in it", file=label), *remedies)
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
    spans = [_find(phrase, text) for text in texts]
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
        (text.part(span[0], None) if side == "start" else text.part(None, span[1]))
        if span
        else text
        for text, span in zip(texts, spans, strict=True)
    ]


def _find(phrase: str, text: Text) -> tuple[int, int] | None:
    """Where the phrase first begins, and where it ends with any marks that follow it."""
    tokens = text.tokens
    wanted = [folded(token) for token in tokenise(phrase, text.language) if token not in MARKS]
    places = [i for i, token in enumerate(tokens) if token not in MARKS]
    words = f" {' '.join(folded(tokens[i]) for i in places)} "
    at = words.find(f" {' '.join(wanted)} ")
    if at < 0:
        return None
    first = words.count(" ", 0, at)
    return places[first], [*places, len(tokens)][first + len(wanted)]
