"""The record of a pack, which is read from and written to deal.json only here.

docs/deal-json.md describes the file. A named tuple's fields are keys of it, and are also the names
of options. Their defaults are for the files of releases that did not store them.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from sheets.constants import limits
from sheets.constants.paths import DEAL_PATH
from sheets.model.colours import PALETTE
from sheets.model.dealing import Deal, Sheet, smallest_room
from sheets.model.pairs import Pair, Pairs, pairs_in
from sheets.model.room import Room
from sheets.options.groups import PassageOptions
from sheets.text.sources import Source, Upload, fetch
from sheets.text.texts import Text, one_line
from sheets.wording.errors import SheetsError
from sheets.wording.language import language_codes
from sheets.wording.messages import Wording, msg

DEAL_FORMAT = 1


class Printing(NamedTuple):
    """What can change while each sheet keeps its pairs."""

    mono: bool = False
    paper: str = "a4"
    two_up: bool = False
    large: bool = False
    lang: str = "en"
    title: str = ""
    mystery: bool = False

    @property
    def page(self) -> tuple[str, bool]:
        return self.paper, self.two_up


class Additions(NamedTuple):
    """What has been made for the sheets: rounds, and some pupils' own sheets, by number."""

    rounds: tuple[str, ...] = ()
    compare: tuple[str, ...] = ()
    tuning_text: tuple[str, ...] = ()
    large_for: tuple[int, ...] = ()
    plain_for: tuple[int, ...] = ()
    screen_for: tuple[int, ...] = ()

    @property
    def own_sheets(self) -> dict[str, tuple[int, ...]]:
        """The numbers that are wanted in each style."""
        styles = {"large": self.large_for, "plain": self.plain_for, "screen": self.screen_for}
        return {style: numbers for style, numbers in styles.items() if numbers}

    def and_then(self, later: Additions) -> Additions:
        """Nothing is dropped, but later words or a later text take the place of these."""
        return Additions(
            tuple(sorted({*self.rounds, *later.rounds})),
            later.compare or self.compare,
            later.tuning_text or self.tuning_text,
            tuple(sorted({*self.large_for, *later.large_for})),
            tuple(sorted({*self.plain_for, *later.plain_for})),
            tuple(sorted({*self.screen_for, *later.screen_for})),
        )


class Uncut(NamedTuple):
    """The length of the whole texts, and the head count that would hold them."""

    tokens: int
    people: int


@dataclass(frozen=True, eq=False)
class PackRecord:
    """`texts` are the passages that were dealt. `columns` is 0 if it is not known.

    One that was read has its `file`, and its keys `as_read`, which are written back unchanged. If
    the file was in a pack on a disk, that folder is its `home`.
    """

    texts: Sequence[Text]
    room: Room
    printing: Printing
    additions: Additions
    sheets: tuple[Sheet, ...]
    closing_pairs: tuple[Pair, ...]
    colours: Mapping[str, str]
    min_people: int
    pages_each: int
    columns: int
    is_cut: bool
    uncut: Uncut | None
    file: Upload | None = None
    home: Path | None = None
    as_read: Mapping[str, object] = field(default_factory=dict)

    @property
    def settings(self) -> dict[str, Any]:
        """The options that it was made with."""
        return self.room._asdict() | self.printing._asdict()

    @property
    def appearance(self) -> object:
        """Two packs of one deal have the same pages if this is the same."""
        return self.printing, [(text.title, text.author, text.language) for text in self.texts]

    def dealt(self) -> tuple[Pairs, Deal]:
        """Checked only now, since most materials need nothing but the passages."""
        own = tuple(p for text in self.texts for p in pairs_in(text.tokens, self.room.context))
        pairs, words = Pairs(own, self.closing_pairs), {*chain(*(t.tokens for t in self.texts))}
        try:
            if Counter(chain(*self.sheets)) != Counter(pairs.all):
                raise ValueError("the sheets hold the texts' pairs")
            if not words >= set(chain(*pairs.closing)):
                raise ValueError("a closing pair has the texts' words")
            if not all(self.sheets) or len(self.sheets) != self.room.stack:
                raise ValueError("a stack has a sheet for each of its people")
            if {len(pair) for pair in pairs.all} != {self.room.context + 1}:
                raise ValueError("pairs are all of one length")
            return pairs, Deal(self.sheets, smallest_room(self.sheets))
        except ValueError, LookupError, TypeError, ArithmeticError:
            raise self.damage() from None

    def damage(self) -> SheetsError:
        return _not_a_deal(self.file.label if self.file else DEAL_PATH)

    def adding(self, additions: Additions) -> PackRecord:
        more = self.additions.and_then(additions)
        return self if more == self.additions else replace(self, additions=more, file=None)

    def encoded(self) -> bytes:
        if self.file:
            return self.file.data
        kept = (self.as_read or self._keys()).items()
        keys = {name: value for name, value in kept if name not in Additions._fields}
        keys |= {name: value for name, value in self.additions._asdict().items() if value}
        compact = json.dumps(keys, ensure_ascii=False, check_circular=False, separators=(",", ":"))
        return f"{compact}\n".encode()

    def _keys(self) -> dict[str, object]:
        return {
            "format": DEAL_FORMAT,
            **self.settings,
            "min_people": self.min_people,
            "pages_each": self.pages_each,
            "columns": self.columns,
            "cut": self.is_cut,
            **({"uncut": self.uncut._asdict()} if self.uncut else {}),
            "texts": [
                {"title": t.title, "author": t.author, "language": t.language, "tokens": t.tokens}
                for t in self.texts
            ],
            "palette": {colour.name: colour.hex for colour in PALETTE},
            "shapes": {colour.name: colour.shape for colour in PALETTE},
            "colours": self.colours,
            "closing_pairs": self.closing_pairs,
            "sheets": self.sheets,
        }


# Wherever a text can be read, so can a record.
type Readable = Source | PackRecord


def names_a_deal(source: Readable) -> bool:
    return str(source.name if isinstance(source, Upload) else source).lower().endswith(".json")


def with_deals_read(sources: Sequence[Readable]) -> list[Readable]:
    """Done before anything else is opened, so that no message names a mystery's other files."""
    return [_read_if_a_deal(source) for source in sources[: limits.TEXTS + 1]]


def _read_if_a_deal(source: Readable) -> Readable:
    if isinstance(source, PackRecord) or not names_a_deal(source):
        return source
    try:
        home = None if isinstance(source, Upload) else _pack_around(Path(source))
        return read_record(fetch(source)[0], home)
    except SheetsError:
        return source  # which is reported when its turn comes


def _pack_around(deal: Path) -> Path | None:
    path = deal if deal.match(DEAL_PATH) else deal.absolute()
    return path.parent.parent if path.match(DEAL_PATH) else None


def holds_a_mystery(sources: Sequence[Readable]) -> bool:
    return any(isinstance(each, PackRecord) and each.printing.mystery for each in sources)


def lone_record(sources: Sequence[Readable]) -> PackRecord | None:
    """Only a deal.json that is given alone can keep its sheets."""
    return sources[0] if len(sources) == 1 and isinstance(sources[0], PackRecord) else None


def read_record(file: Upload, home: Path | None = None) -> PackRecord:
    try:
        keys = json.loads(file.data)
        if keys["format"] > DEAL_FORMAT:
            raise SheetsError(
                msg("%(file)s was made by a later version of this program", file=file.label),
                msg('update it ("search-sheets") from the place where you got it'),
            )
        return _record(keys, file, home)
    except ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError:
        raise _not_a_deal(file.label) from None


def _record(keys: dict[str, Any], file: Upload, home: Path | None) -> PackRecord:
    pages_each = max(1, int(keys["pages_each"]))
    older = {"per_sheet": limits.PAIRS_A_SHEET, "whole": pages_each > 1}
    room, printing = _section(Room, older | keys), _section(Printing, keys)
    if room.context not in (1, 2, 3):
        raise ValueError("a pair has one to three boxed words")
    if printing.lang not in language_codes():  # made with a catalogue of someone's own
        printing = printing._replace(lang=Printing().lang)
    colours = {word: str(name) for word, name in keys.get("colours", {}).items()}
    texts = [
        Text(
            one_line(str(text["title"])),
            one_line(str(text["author"])),
            _tokens(text["tokens"]),
            printing.mystery,
            room.context,
            PassageOptions(text_lang=text.get("language", "")).text_lang,
            colours,
        )
        for text in keys["texts"]
    ]
    additions = Additions(
        rounds=_tokens(keys.get("rounds", [])),
        compare=_tokens(keys.get("compare", [])),
        tuning_text=_tokens(keys.get("tuning_text", [])),
        large_for=_numbers(keys.get("large_for", [])),
        plain_for=_numbers(keys.get("plain_for", [])),
        screen_for=_numbers(keys.get("screen_for", [])),
    )
    return PackRecord(
        texts or [Text("", "", ())],
        room,
        printing,
        additions,
        tuple(tuple(map(tuple, sheet)) for sheet in keys["sheets"]),
        tuple(map(tuple, keys["closing_pairs"])),
        colours,
        int(keys["min_people"]),
        pages_each,
        max(0, int(keys.get("columns", 0))),
        bool(keys.get("cut")),
        _section(Uncut, keys["uncut"]) if "uncut" in keys else None,
        file,
        home,
        keys,
    )


def _section[T: (Room, Printing, Uncut)](kind: type[T], keys: Mapping[str, Any]) -> T:
    section = kind(**{name: keys[name] for name in kind._fields if name in keys})
    if list(map(type, section)) != list(kind.__annotations__.values()):
        raise TypeError("each key has a type of its own")
    return section


def _tokens(stored: list[str]) -> tuple[str, ...]:
    if any(token.split() != [token] for token in set(stored)):
        raise ValueError("a token is one word or mark")
    return tuple(stored)


def _numbers(stored: list[int]) -> tuple[int, ...]:
    if not all(type(number) is int and number > 0 for number in stored):
        raise ValueError("sheets are numbered from 1")
    return tuple(stored)


def _not_a_deal(label: Wording) -> SheetsError:
    return SheetsError(
        msg("%(file)s is not a pack's deal.json", file=label),
        msg("give the text itself, or that file"),
    )
