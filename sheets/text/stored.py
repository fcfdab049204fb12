"""Reading the passages back out of a pack's deal.json."""

import json

from sheets.errors import SheetsError
from sheets.text.sources import Upload

DEAL_FORMAT = 1


def stored_passages(upload: Upload) -> list[tuple[str, str, list[str]]]:
    """Title, author and tokens of each text that was dealt."""
    try:
        record = json.loads(upload.data)
        if record["format"] > DEAL_FORMAT:
            raise SheetsError(f"{upload.name} was made by a later version of sheets: upgrade it.")
        return [
            (str(text["title"]), str(text["author"]), " ".join(text["tokens"]).split())
            for text in record["texts"]
        ] or [("", "", [])]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise SheetsError(
            f"{upload.name} is not a pack's deal.json: give the text itself, or that file."
        ) from None
