"""The commands that look at a text and write nothing."""

from typing import Annotated, Any

import typer

import sheets
from sheets.cli.parameters import Texts, with_options
from sheets.script.marks import SENTENCE_ENDS
from sheets.script.segmenting import with_word_spaces
from sheets.script.sentences import join
from sheets.text.lines import Role
from sheets.text.reading import open_texts
from sheets.text.sources import secret_name, stories, title_and_story
from sheets.text.texts import one_line
from sheets.wording.messages import msg, plural


@with_options(sheets.PassageOptions)
def tokens(
    texts: Texts,
    left_out: Annotated[
        bool, typer.Option("--left-out", help="List what was left out, and why.")
    ] = False,
    lines: Annotated[
        bool, typer.Option("--lines", help="List every line, with its number.")
    ] = False,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Show what a mystery leaves out.")
    ] = False,
    **values: Any,
) -> None:
    options = sheets.PassageOptions.parse(values)
    if not (left_out or lines):
        for text in sheets.read(texts, options):
            spaced = (token + ("\n" if token in SENTENCE_ENDS else " ") for token in text.tokens)
            print("".join(spaced).rstrip())
        return
    opened = open_texts(texts, options)
    for place, (label, text) in enumerate(opened, 1):
        rows = [
            (f"{place}:{number}" if len(opened) > 1 else str(number), piece, role)
            for number, line in enumerate(text.lines, 1)
            for piece, role in line.parts()
            if lines or role is not Role.STORY
        ]
        every = [(len(piece.split()), role) for line in text.lines for piece, role in line.parts()]
        print(
            plural(
                "%(file)s: %(some)s of %(count)s word left out",
                "%(file)s: %(some)s of %(count)s words left out",
                sum(words for words, _ in every),
                file=label,
                some=sum(words for words, role in every if role is not Role.STORY),
            )
        )
        for number, piece, role in rows:
            is_secret = text.mystery and not reveal and role is not Role.STORY
            why = "" if role is Role.STORY else f"  ({role.reason})"
            shown = "…" if is_secret else one_line(piece, 70)
            print(f"{number:>7}  {role.name.lower():<9}  {shown}{why}")


@with_options(sheets.GenerateOptions)
def generate(texts: Texts, **values: Any) -> None:
    print(*sheets.generate(texts, sheets.GenerateOptions.parse(values)), sep="\n")


def examples() -> None:
    print(f"{'NAME':<18}{'GROUP':<10}{'WORDS':>5}  TITLE")
    for name, path in stories().items():
        title, story = title_and_story(path)
        words = sum(any(map(str.isalnum, word)) for word in with_word_spaces(story).split())
        print(f"{name:<18}{path.parent.name:<10}{words:>5}  {title}")
    print("\nUse a name or a group in place of a file: sheets make goat-post --people 28")


@with_options(sheets.TraceOptions)
def trace(
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE", help="What the room wrote.")],
    texts: Texts,
    reveal: Annotated[bool, typer.Option("--reveal", help="Name a mystery's texts.")] = False,
    **values: Any,
) -> None:
    found = sheets.trace(sentence, texts, sheets.TraceOptions.parse(values))

    names = [
        str(secret_name(number)) if text.mystery and not reveal else text.title
        for number, text in enumerate(found.texts, 1)
    ]

    def titles(sources: tuple[int, ...]) -> str:
        return "; ".join(names[index] for index in sources)

    moves = [f"{' '.join(step.pair[:-1])} > {step.pair[-1]}" for step in found.steps]
    width = max(map(len, moves))
    for move, step in zip(moves, found.steps, strict=True):
        unfound = (
            msg("the pair that joins an ending to its beginning")
            if step.closing
            else msg("IN NO TEXT")
        )
        print(f"{move:<{width}}  {titles(step.sources) or unfound}")
    print()
    if missing := sum(not step.sources and not step.closing for step in found.steps):
        print(
            plural(
                "%(count)s step in no text: was a word misheard, or a mark left out?",
                "%(count)s steps in no text: was a word misheard, or a mark left out?",
                missing,
            )
        )
    if not found.is_new:
        print(msg("The sentence is not new: it is a quotation."))
    elif any(text.dealt_context for text in found.texts):
        print(msg("The sentence is new, as far as the dealt passages go."))
    else:
        print(msg("The sentence is new."))
    if run := found.longest_quotation:
        print(
            plural(
                'Longest quoted run, %(count)s word: "%(run)s" (%(titles)s)',
                'Longest quoted run, %(count)s words: "%(run)s" (%(titles)s)',
                len(run),
                run=join(run, found.texts[0].language),
                titles=titles(found.quoted_in),
            )
        )
