"""What the materials made from texts share."""

from collections.abc import Sequence
from itertools import chain

from sheets import limits
from sheets.errors import SheetsError
from sheets.marks import MARKS, join
from sheets.materials.product import File
from sheets.model.colours import Colours, assign_colours
from sheets.model.passages import cut_to_fit
from sheets.options import TextOptions
from sheets.page.pen import Pdf
from sheets.phrases import counted, listed
from sheets.text.reading import Text


def pdf_file(path: str, pdf: Pdf, note: str) -> File:
    return File(path, pdf.data, note, pdf.pages)


def require_pairs(texts: Sequence[Text], context: int) -> None:
    """Refuse a text too short to have a word after a word."""
    for number, text in enumerate(texts, 1):
        words = sum(token not in MARKS for token in text.tokens[:1000])
        if words <= context:
            # Named by number, since a title could be a secret.
            which = "The text" if len(texts) == 1 else f"Text {number}"
            raise SheetsError(
                f"{which} has only {counted(words, 'word')}, and a pair takes {context + 1}: "
                "use a longer text."
            )


def class_colours(
    texts: Sequence[Text], people: int = 30, context: int = 1
) -> tuple[list[tuple[str, ...]], Colours]:
    """The passages and colours of the search sheets that these texts would make."""
    passages = [text.tokens for text in texts]
    if not all(text.dealt for text in texts):
        passages = cut_to_fit(passages, context, most=people * limits.PAIRS_A_SHEET)
    return passages, assign_colours(chain.from_iterable(passages))


def text_label(index: int) -> str:
    return chr(ord("A") + index)


def credit(text: Text) -> str:
    return f"{text.title}, by {text.author}" if text.author else text.title


def set_title(texts: Sequence[Text], options: TextOptions) -> str:
    """One name for all the texts."""
    if len(texts) == 1:
        return texts[0].title
    if len(texts) > 4:
        return options.title or f"{texts[0].title} and {len(texts) - 1} more"
    return options.title or listed(text.title for text in texts)


def extent(tokens: Sequence[str]) -> str:
    """A passage's first and last words."""
    if len(tokens) <= 16:
        return f'"{join(tokens)}"'
    return f'from "{join(tokens[:7])}" to "{join(tokens[-7:])}"'


def describe(texts: Sequence[Text]) -> list[tuple[str, str]]:
    """Summary lines: each text's name, and its first and last words."""
    return [line for t in texts for line in (("Text", credit(t)), ("Passage", extent(t.tokens)))]
