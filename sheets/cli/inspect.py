"""The commands that look at a text and write nothing."""

from typing import Any

import sheets
from sheets.cli.parameters import Texts, with_options
from sheets.marks import MARKS, SENTENCE_ENDS


@with_options(sheets.PassageOptions)
def tokens(texts: Texts, **values: Any) -> None:
    for text in sheets.read(texts, sheets.PassageOptions.parse(values)):
        spaced = (token + ("\n" if token in SENTENCE_ENDS else " ") for token in text.tokens)
        print("".join(spaced).rstrip())


@with_options(sheets.GenerateOptions)
def generate(texts: Texts, **values: Any) -> None:
    print(*sheets.generate(texts, sheets.GenerateOptions.parse(values)), sep="\n")


def examples() -> None:
    print(f"{'NAME':<18}{'GROUP':<10}{'WORDS':>5}  TITLE")
    for example in sheets.list_examples():
        words = sum(token not in MARKS for token in example.text.tokens)
        print(f"{example.name:<18}{example.group:<10}{words:>5}  {example.text.title}")
    print("\nUse a name or a group in place of a file: sheets make goat-post --people 28")
