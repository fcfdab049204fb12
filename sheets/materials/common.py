"""What the materials made from texts share."""

from collections.abc import Sequence

from sheets.errors import SheetsError
from sheets.marks import MARKS, as_sentences, join
from sheets.materials.product import File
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
        return f'"{as_sentences(tokens)}"'
    return f'from "{as_sentences(tokens[:7])}" to "{join(tokens[-7:])}"'


def describe(texts: Sequence[Text]) -> list[tuple[str, str]]:
    """Summary lines: each text's name, and its first and last words."""
    return [line for t in texts for line in (("Text", credit(t)), ("Passage", extent(t.tokens)))]


def amount_used(passages: Sequence[Text], texts: Sequence[Text], for_the_rest: str) -> str:
    used, total = (sum(len(text.tokens) for text in each) for each in (passages, texts))
    if used == total:
        return f"all {total:,} words and marks"
    share = max(1, 100 * used // total)
    return f"the first {used:,} of {total:,} words and marks ({share}%); {for_the_rest}"
