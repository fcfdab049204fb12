"""The command for a material, whichever it is."""

import json
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import typer

import sheets
from sheets.api.building import unpainted
from sheets.cli import fail
from sheets.cli.parameters import TEXT_HELP, Force, Json, Out, Texts, with_options
from sheets.materials import MATERIALS
from sheets.options.groups import PrintOptions
from sheets.saving import Saved, write_pack
from sheets.wording.language import Language
from sheets.wording.lists import all_of
from sheets.wording.messages import Message, msg, plural

_WEIGHTS_HELP = "A CSV or xlsx table: a word in the first column, and a column for each answer."
_MAY_BE_STORED = ("mono", "large", "two_up")
_ARGUMENTS: dict[str, Any] = {
    "texts": Texts,
    "optional texts": Annotated[list[str] | None, typer.Argument(metavar="TEXT", help=TEXT_HELP)],
    "optional table": Annotated[str | None, typer.Argument(metavar="WEIGHTS", help=_WEIGHTS_HELP)],
    "deal": Annotated[
        str, typer.Argument(metavar="DEAL.json", help="From a pack's teacher folder.")
    ],
}


def material_command(name: str) -> Callable[..., None]:
    material = MATERIALS[name]

    def command(
        sources: Any = None,
        out: Out = None,
        force: Force = False,
        as_json: Json = False,
        **values: Any,
    ) -> None:
        language = PrintOptions.parse({"lang": values.get("lang")}).language
        try:
            pack = unpainted(name, sources or (), **values)
            saved = write_pack(pack, out, force)
        except sheets.SheetsError as error:
            fail(error, language)
        if as_json:
            _print_json(pack, saved)
        else:
            _report(pack, saved, language)

    if material.takes == "nothing":
        return with_options(material.options, without="sources")(command)
    command.__annotations__["sources"] = _ARGUMENTS[material.takes]
    undone = _MAY_BE_STORED if material.keeps_sheets else ()
    stored = ("lang",) if material.takes == "deal" else ()
    return with_options(material.options, stored=stored, undone=undone)(command)


def earlier_files(saved: Saved) -> Iterator[Message]:
    """What became of the files that an earlier pack had and this one lacks."""
    if saved.removed and not saved.added:
        yield msg(
            "This replaces the earlier pack, so its %(files)s went too.",
            files=all_of(saved.removed),
        )
    if saved.kept:
        yield plural(
            "Kept from the earlier pack, because you edited it: %(files)s.",
            "Kept from the earlier pack, because you edited them: %(files)s.",
            len(saved.kept),
            files=all_of(saved.kept),
        )


def _print_json(pack: sheets.Pack, saved: Saved) -> None:
    written = {
        "folder": str(saved.folder),
        "pages": {file.path: file.pages for file in saved.files},
        "removed": saved.removed,
        "kept": saved.kept,
    }
    print(json.dumps(pack.data or written, indent=2))


def _report(pack: sheets.Pack, saved: Saved, language: Language) -> None:
    say = language.plain
    if pack.working:
        print(pack.working, end="\n\n")
    summary = pack.summary_in(language)
    width = max((len(label) for label, _ in summary), default=0)
    for label, text in summary:
        print(f"{label:<{width}}  {text}")
    print()
    if not saved.files:
        print(say(msg("The pack in %(folder)s has all of that already.", folder=saved.folder)))
    elif saved.added:
        print(say(msg("Added to %(folder)s, whose other files are unchanged", folder=saved.folder)))
    else:
        print(say(msg("Written to %(folder)s", folder=saved.folder)))
    width = max((len(file.path) for file in saved.files), default=0)
    for file in saved.files:
        pages = say(plural("%(count)s page", "%(count)s pages", file.pages)) if file.pages else ""
        print(f"  {file.path:<{width}}  {pages:>11}  {say(file.advice)}")
    for line in earlier_files(saved):
        print(say(line))
