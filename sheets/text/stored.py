"""Reading the passages back out of a pack's deal.json."""

import json

from sheets.text.sources import Story, Upload
from sheets.wording.errors import SheetsError

DEAL_FORMAT = 1


def is_deal(name: str) -> bool:
    return name.lower().endswith(".json")


def stored_passages(upload: Upload) -> list[Story]:
    """Each text that was dealt, with spaces between its tokens."""
    try:
        record = json.loads(upload.data)
        if record["format"] > DEAL_FORMAT:
            raise SheetsError(
                f"{upload.label} was made by a later version of this program: "
                'update it ("search-sheets") from the place where you got it.'
            )
        return [
            Story(
                " ".join(text["tokens"]),
                str(text["title"]),
                str(text["author"]),
                (1, 2, 3)[record["context"] - 1],
                bool(record.get("mystery")),
            )
            for text in record["texts"]
        ] or [Story("")]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise SheetsError(
            f"{upload.label} is not a pack's deal.json: give the text itself, or that file."
        ) from None
