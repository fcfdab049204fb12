"""Reading the passages and the sheets back out of a pack's deal.json."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from sheets.model.dealing import Deal, smallest_room
from sheets.model.pairs import Pairs, pairs_in
from sheets.options.groups import PassageOptions
from sheets.text.sources import Source, Upload, fetch
from sheets.text.texts import Text, one_line
from sheets.wording.errors import SheetsError
from sheets.wording.language import language_codes
from sheets.wording.messages import msg

DEAL_FORMAT = 1
_SETTINGS = (
    *("people", "copies", "context", "seed", "per_sheet", "whole"),
    *("mono", "paper", "two_up", "large", "lang", "title"),
)


def is_deal(name: str) -> bool:
    return name.lower().endswith(".json")


def names_a_deal(source: Source) -> bool:
    return is_deal(source.name if isinstance(source, Upload) else str(source))


def is_mysterys_deal(source: Source) -> bool:
    """Asked before anything else is opened, so that no message names the files beside it."""
    if not names_a_deal(source):
        return False
    try:
        return stored_passages(fetch(source)[0])[0].mystery
    except SheetsError:
        return False  # which is reported when its turn comes


def stored_passages(upload: Upload) -> list[Text]:
    """Each text as it was dealt."""
    try:
        record = json.loads(upload.data)
        if record["format"] > DEAL_FORMAT:
            raise SheetsError(
                msg("%(file)s was made by a later version of this program", file=upload.label),
                msg('update it ("search-sheets") from the place where you got it'),
            )
        context = (1, 2, 3)[record["context"] - 1]
        colours = {word: str(name) for word, name in record.get("colours", {}).items()}
        return [
            Text(
                one_line(str(text["title"])),
                one_line(str(text["author"])),
                _tokens(text["tokens"]),
                bool(record.get("mystery")),
                context,
                PassageOptions(text_lang=text.get("language", "")).text_lang,
                colours,
            )
            for text in record["texts"]
        ] or [Text("", "", ())]
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise not_a_deal(upload) from None


class StoredDeal(NamedTuple):
    """`settings` are the options that it was made with, by name. `columns` is 0 if not known."""

    pairs: Pairs
    deal: Deal
    pages_each: int
    columns: int
    is_cut: bool
    settings: dict[str, object]
    upload: Upload


def stored_deal(sources: Sequence[Source]) -> StoredDeal | None:
    """The sheets as they were printed, if the only source is a deal.json."""
    if len(sources) != 1 or not names_a_deal(sources[0]):
        return None
    (upload,) = fetch(sources[0])
    texts = stored_passages(upload)
    try:
        record = json.loads(upload.data)
        own = tuple(pair for text in texts for pair in pairs_in(text.tokens, text.dealt_context))
        pairs = Pairs(own, tuple(map(tuple, record["closing_pairs"])))
        sheets = tuple(tuple(map(tuple, sheet)) for sheet in record["sheets"])
        words = {word for text in texts for word in text.tokens}
        if Counter(chain(*sheets)) != Counter(pairs.all) or not words >= set(chain(*pairs.closing)):
            raise ValueError("the sheets hold the texts' pairs")
        if not sheets or len(sheets) != ceil(record["people"] / record["copies"]):
            raise ValueError("a stack has a sheet for each of its people")
        if {len(pair) for pair in pairs.all} != {record["context"] + 1}:
            raise ValueError("pairs are all of one length")
        pages_each, columns = max(1, int(record["pages_each"])), int(record.get("columns", 0))
        settings = {"whole": pages_each > 1} | {n: record[n] for n in _SETTINGS if n in record}
        if settings.get("lang") not in language_codes():  # made with a catalogue of someone's own
            settings.pop("lang", None)
        deal, is_cut = Deal(sheets, smallest_room(sheets)), bool(record.get("cut"))
        return StoredDeal(pairs, deal, pages_each, max(0, columns), is_cut, settings, upload)
    except ValueError, LookupError, TypeError, ArithmeticError:
        raise not_a_deal(upload) from None


def not_a_deal(upload: Upload) -> SheetsError:
    return SheetsError(
        msg("%(file)s is not a pack's deal.json", file=upload.label),
        msg("give the text itself, or that file"),
    )


def _tokens(stored: list[str]) -> tuple[str, ...]:
    if any(token.split() != [token] for token in set(stored)):
        raise ValueError("a token is one word or mark")
    return tuple(stored)
