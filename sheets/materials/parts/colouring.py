"""The colours that every material made from the same texts shares."""

from collections.abc import Iterable, Sequence

from sheets.model.colours import PALETTE, colours_of
from sheets.options.groups import PrintOptions
from sheets.page.look import Look
from sheets.text.texts import Text


def look_for(words: Iterable[str], texts: Sequence[Text], options: PrintOptions) -> Look:
    """`texts` are whole, however little of them is used. A deal.json keeps its own colours."""
    by_name = {colour.name: colour for colour in PALETTE}
    stored = {
        word: by_name[name]
        for text in reversed(texts)
        for word, name in text.dealt_colours.items()
        if name in by_name
    }
    colours = colours_of(words, [text.tokens for text in texts], stored)
    return Look(colours, options, texts[0].language if texts else getattr(options, "text_lang", ""))
