"""Reading the passages back out of a pack's deal.json."""

import json

from sheets.text.sources import Source, Upload, fetch
from sheets.text.texts import Text, one_line
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

DEAL_FORMAT = 1


def is_deal(name: str) -> bool:
    return name.lower().endswith(".json")


def is_mysterys_deal(source: Source) -> bool:
    """Asked before anything else is opened, so that no message names the files beside it."""
    if not is_deal(source.name if isinstance(source, Upload) else str(source)):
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
                colours,
            )
            for text in record["texts"]
        ] or [Text("", "", ())]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SheetsError(
            msg("%(file)s is not a pack's deal.json", file=upload.label),
            msg("give the text itself, or that file"),
        ) from None


def _tokens(stored: list[str]) -> tuple[str, ...]:
    if any(token.split() != [token] for token in set(stored)):
        raise ValueError("a token is one word or mark")
    return tuple(stored)
