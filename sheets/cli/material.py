"""The command for a material, whichever it is."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import sheets
from sheets.cli.parameters import TEXT_HELP, Force, Json, Out, Texts, with_options
from sheets.folder import left_over
from sheets.materials import MATERIALS
from sheets.phrases import counted, listed

_WEIGHTS_HELP = "A CSV or xlsx table: a word in the first column, and a column for each answer."
_ARGUMENTS: dict[str, Any] = {
    "texts": Texts,
    "optional texts": Annotated[list[str] | None, typer.Argument(metavar="TEXT", help=TEXT_HELP)],
    "optional table": Annotated[str | None, typer.Argument(metavar="WEIGHTS", help=_WEIGHTS_HELP)],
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
        pack = sheets.build(name, sources or (), **values)
        removed = left_over(pack, out)
        (_print_json if as_json else _report)(pack, sheets.save(pack, out, force=force))
        if removed and not as_json:
            print(f"This replaces the earlier pack, so its {listed(removed)} went too.")

    if material.takes == "nothing":
        return with_options(material.options, without="sources")(command)
    command.__annotations__["sources"] = _ARGUMENTS[material.takes]
    return with_options(material.options)(command)


def _print_json(pack: sheets.Pack, folder: Path) -> None:
    written = {"folder": str(folder), "pages": {file.path: file.pages for file in pack.files}}
    print(json.dumps(pack.data or written, indent=2))


def _report(pack: sheets.Pack, folder: Path) -> None:
    if pack.trace:
        print(pack.trace, end="\n\n")
    width = max((len(label) for label, _ in pack.summary), default=0)
    for label, text in pack.summary:
        print(f"{label:<{width}}  {text}")
    print(f"\nWritten to {folder}")
    width = max(len(file.path) for file in pack.files)
    for file in pack.files:
        pages = counted(file.pages, "page") if file.pages else ""
        print(f"  {file.path:<{width}}  {pages:>11}  {file.note}")
