"""What the materials made from texts share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.materials.pack import Fact, fingerprint_of, folder_name
from sheets.model.pairs import Pair
from sheets.model.passages import cut_to_fit
from sheets.options.groups import TextOptions
from sheets.page.look import Look
from sheets.page.type.lettering import MISSING_CHARACTER_REMEDIES
from sheets.script.languages import UNKNOWN, habits_of
from sheets.script.marks import MARKS, SENTENCE_ENDS
from sheets.script.segmenting import with_word_spaces
from sheets.script.sentences import as_sentences
from sheets.text.lines import Role
from sheets.text.sources import secret_name
from sheets.text.texts import Text, is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, clauses
from sheets.wording.messages import Command, Message, Setting, Wording, msg, plural, term

LEFT_OUT = msg("Left out")
_PLAINLY_NO_STORY = (Role.TITLE, Role.CREDIT, Role.DETAILS, Role.LICENCE, Role.ASKED, Role.DOUBT)


def cut_texts(texts: Sequence[Text], context: int, most: int, least: int = 0) -> list[Text]:
    passages = cut_to_fit([text.tokens for text in texts], context, most, least)
    return [replace(text, tokens=tokens) for text, tokens in zip(texts, passages, strict=True)]


def text_label(index: int) -> str:
    return chr(ord("A") + index)


def credit(text: Text) -> Wording:
    if not text.author:
        return text.title
    return msg("%(title)s, by %(author)s", title=text.title, author=text.author)


def title_of_all(texts: Sequence[Text], options: TextOptions) -> Wording:
    """One name for all the texts."""
    first, *others = (text.title for text in texts)
    if not others:
        return first
    if len(others) > 3:
        return options.title or plural(
            "%(title)s and %(count)s more", "%(title)s and %(count)s more", len(others), title=first
        )
    return options.title or all_of([first, *others])


def open_title(texts: Sequence[Text], options: TextOptions) -> Wording:
    """A name for the texts that pupils may see."""
    if not is_mystery(texts):
        return title_of_all(texts, options)
    return plural("a mystery text", "%(count)s mystery texts", len(texts))


def fingerprint(texts: Sequence[Text]) -> str:
    return fingerprint_of(text.tokens for text in texts)


def default_folder(texts: Sequence[Text], options: TextOptions, kind: str) -> str:
    secret = f"mystery {fingerprint(texts)[:4]}"
    return folder_name(secret if is_mystery(texts) else str(title_of_all(texts, options)), kind)


def require_printable_credits(texts: Sequence[Text], options: TextOptions, look: Look) -> None:
    """Left to the drawing, the message would quote a mystery's title."""
    for number, text in enumerate(texts if is_mystery(texts) else (), 1):
        try:
            for word in f"{text.title} {text.author} {options.title}".split():
                look.lettering.width(word)
        except SheetsError:
            raise SheetsError(
                msg(
                    "%(text)s has a character in its title or author that no font has",
                    text=secret_name(number),
                ),
                *MISSING_CHARACTER_REMEDIES,
            ) from None


def _extent(tokens: Sequence[str], language: str) -> Message:
    """A passage's first and last words."""
    if len(tokens) <= 16:
        return msg('"%(words)s"', words=as_sentences(tokens, language))
    ending = tokens[-8:]
    start = next((at for at in range(1, 8) if ending[at] not in MARKS), 1)
    return msg(
        'from "%(first)s" to "%(last)s"',
        first=as_sentences(tokens[:7], language),
        last=as_sentences(ending, language, start).lstrip(),
    )


def _language(texts: Sequence[Text]) -> Fact:
    """By its own name for itself. With several, the first text's habits are followed."""
    label, code = term("of the text, in a summary", "Language"), texts[0].language
    if code == UNKNOWN:
        hint = msg("name it with %(setting)s", setting=Setting("text_lang"))
        return Fact(label, msg("not clear from so short a text"), hint)
    name = habits_of(code).name
    return Fact(label, name)


def describe(texts: Sequence[Text], passages: bool = True) -> Iterator[Fact]:
    """Each text's name, and its first and last words."""
    if is_mystery(texts):  # the terminal may be on a projector
        named = plural(
            "%(count)s text, named only under teacher/",
            "%(count)s texts, named only under teacher/",
            len(texts),
        )
        yield from (Fact(msg("Mystery"), named), _language(texts), *left_out(texts))
        return
    for text in texts:
        yield Fact(msg("Text"), credit(text))
        if passages:
            yield Fact(msg("Passage"), _extent(text.tokens, text.language))
    yield from (_language(texts), *left_out(texts))


def left_out(texts: Sequence[Text]) -> Iterator[Fact]:
    """Nothing is said of a title, a credit or a licence, which nobody takes for story."""
    parts = [part for text in texts for line in text.lines for part in line.left_out()]
    doubted = sum(len(with_word_spaces(part).split()) for part, why in parts if why is Role.DOUBT)
    others = sum(
        len(with_word_spaces(part).split()) for part, why in parts if why not in _PLAINLY_NO_STORY
    )
    said = []
    if doubted:
        said.append(
            plural(
                "%(count)s word that could give the mystery away",
                "%(count)s words that could give the mystery away",
                doubted,
            )
        )
    if others:
        said.append(
            plural(
                "%(count)s word that does not seem to be story",
                "%(count)s words that do not seem to be story",
                others,
            )
        )
    if said:
        where = Command("tokens --left-out" + " --mystery --reveal" * is_mystery(texts))
        yield Fact(LEFT_OUT, all_of(said), msg("to see which, use %(where)s", where=where))


def cautions(texts: Sequence[Text], pairs: Iterable[Pair]) -> Iterator[Fact]:
    """What would make a dull lesson."""
    different = set(pairs)
    if all(SENTENCE_ENDS.isdisjoint(text.tokens) for text in texts):
        yield Fact(
            msg("Note"), msg("the text has no sentence ends, so stop after about fifteen words")
        )
    if len({pair[:-1] for pair in different}) == len(different):
        copying = msg("the text offers no choice, since nothing in it has two different next words")
        yield Fact(msg("Note"), copying, msg("use a longer text that repeats itself"))


class Usage(NamedTuple):
    """How many tokens are in the passages, and in the texts that they were cut from."""

    used: int
    total: int

    @classmethod
    def of(cls, passages: Sequence[Text], texts: Sequence[Text]) -> Usage:
        return cls(*(sum(len(text.tokens) for text in each) for each in (passages, texts)))

    @property
    def percent(self) -> int:
        return max(1, 100 * self.used // self.total)

    def fact(self, if_cut: Message | None = None) -> Fact:
        label = msg("Used")
        if self.used == self.total:
            everything = plural(
                "%(count)s word or mark", "all %(count)s words and marks", self.total
            )
            return Fact(label, everything)
        part = plural(
            "the first %(used)s of %(count)s word or mark (%(percent)s%%)",
            "the first %(used)s of %(count)s words and marks (%(percent)s%%)",
            self.total,
            used=self.used,
            percent=self.percent,
        )
        hint = msg("to use all of it anyway, choose %(whole)s", whole=Setting("whole", True))
        return Fact(label, clauses(part, if_cut), hint)
