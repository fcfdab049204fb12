"""What the materials made from texts share."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.materials.pack import File, fingerprint_of, folder_name
from sheets.model.passages import cut_to_fit
from sheets.options.groups import TextOptions
from sheets.page.pen import Pdf
from sheets.page.words import Look
from sheets.script.marks import as_sentences, join
from sheets.text.sources import secret_name
from sheets.text.texts import Text, is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.phrases import counted, listed


def pdf_file(path: str, pdf: Pdf, note: str) -> File:
    return File(path, pdf.data, note, pdf.pages)


def cut_texts(texts: Sequence[Text], context: int, most: int, least: int = 0) -> list[Text]:
    passages = cut_to_fit([text.tokens for text in texts], context, most, least)
    return [replace(text, tokens=tokens) for text, tokens in zip(texts, passages, strict=True)]


def text_label(index: int) -> str:
    return chr(ord("A") + index)


def credit(text: Text) -> str:
    return f"{text.title}, by {text.author}" if text.author else text.title


def title_of_all(texts: Sequence[Text], options: TextOptions) -> str:
    """One name for all the texts."""
    if len(texts) == 1:
        return texts[0].title
    if len(texts) > 4:
        return options.title or f"{texts[0].title} and {len(texts) - 1} more"
    return options.title or listed(text.title for text in texts)


def open_title(texts: Sequence[Text], options: TextOptions) -> str:
    """A name for the texts that pupils may see."""
    if not is_mystery(texts):
        return title_of_all(texts, options)
    return "a mystery text" if len(texts) == 1 else f"{len(texts)} mystery texts"


def fingerprint(texts: Sequence[Text]) -> str:
    return fingerprint_of(text.tokens for text in texts)


def default_folder(texts: Sequence[Text], options: TextOptions, kind: str) -> str:
    secret = f"mystery {fingerprint(texts)[:4]}"
    return folder_name(secret if is_mystery(texts) else title_of_all(texts, options), kind)


def require_printable_credits(texts: Sequence[Text], options: TextOptions, look: Look) -> None:
    """Left to the drawing, the message would quote a mystery's title."""
    for number, text in enumerate(texts if is_mystery(texts) else (), 1):
        try:
            for word in f"{credit(text)} {options.title}".split():
                look.lettering.width(word)
        except SheetsError:
            raise SheetsError(
                f"{secret_name(number)} has a character in its title or author that no font has: "
                "take it out, or add a font that has it with --font."
            ) from None


def extent(tokens: Sequence[str]) -> str:
    """A passage's first and last words."""
    if len(tokens) <= 16:
        return f'"{as_sentences(tokens)}"'
    return f'from "{as_sentences(tokens[:7])}" to "{join(tokens[-7:])}"'


def describe(texts: Sequence[Text], passages: bool = True) -> list[tuple[str, str]]:
    """Summary lines: each text's name, and its first and last words."""
    if is_mystery(texts):  # the terminal may be on a projector
        return [("Mystery", f"{counted(len(texts), 'text')}, named only under teacher/")]
    if not passages:
        return [("Text", credit(text)) for text in texts]
    return [line for t in texts for line in (("Text", credit(t)), ("Passage", extent(t.tokens)))]


def amount_used(passages: Sequence[Text], texts: Sequence[Text], for_the_rest: str) -> str:
    used, total = (sum(len(text.tokens) for text in each) for each in (passages, texts))
    if used == total:
        return f"all {total:,} words and marks"
    share = max(1, 100 * used // total)
    return f"the first {used:,} of {total:,} words and marks ({share}%); {for_the_rest}"
