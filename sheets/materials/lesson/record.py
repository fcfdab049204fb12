"""deal.json: the deal as data, for other programs. docs/deal-json.md describes it."""

import json

from sheets.materials.lesson.plan import Lesson
from sheets.model.colours import PALETTE
from sheets.text.stored import DEAL_FORMAT


def deal_json(lesson: Lesson) -> bytes:
    options = lesson.options
    if lesson.stored and "sheets" not in options.parts:
        return lesson.stored.upload.data  # it describes the sheets, which are as they were
    record = {
        "format": DEAL_FORMAT,
        "people": options.people,
        "min_people": lesson.deal.min_people,
        "copies": options.copies,
        "pages_each": lesson.pages_each,
        "context": options.context,
        "seed": options.seed,
        "mono": options.mono,
        "paper": options.paper,
        "two_up": options.two_up,
        "large": options.large,
        "lang": options.lang,
        "per_sheet": options.per_sheet,
        "whole": options.whole,
        "columns": lesson.form.columns,
        "mystery": options.mystery,
        "title": options.title,
        "cut": lesson.is_cut,
        "texts": [
            {"title": t.title, "author": t.author, "language": t.language, "tokens": t.tokens}
            for t in lesson.texts
        ],
        "palette": {colour.name: colour.hex for colour in PALETTE},
        "shapes": {colour.name: colour.shape for colour in PALETTE},
        "colours": {word: colour.name for word, colour in lesson.look.colours.items()},
        "closing_pairs": lesson.pairs.closing,
        "sheets": lesson.deal.sheets,
    }
    return (
        json.dumps(record, ensure_ascii=False, check_circular=False, separators=(",", ":")) + "\n"
    ).encode()
