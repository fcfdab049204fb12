"""The command for a material, whichever it is."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import sheets
from sheets.cli.parameters import TEXT_HELP, Force, Out, Texts, with_options
from sheets.materials import MATERIALS
from sheets.phrases import counted

_ARGUMENTS: dict[str, Any] = {
    "texts": Texts,
    "optional texts": Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]...", help=TEXT_HELP)
    ],
}


def material_command(name: str) -> Callable[..., None]:
    material = MATERIALS[name]

    def command(sources: Any = None, out: Out = None, force: Force = False, **values: Any) -> None:
        pack = sheets.build(name, sources or (), **values)
        report(pack, sheets.save(pack, out, force=force))

    command.__annotations__["sources"] = _ARGUMENTS[material.takes]
    return with_options(material.options)(command)


def report(pack: sheets.Pack, folder: Path) -> None:
    width = max((len(label) for label, _ in pack.summary), default=0)
    for label, text in pack.summary:
        print(f"{label:<{width}}  {text}")
    print(f"\nWritten to {folder}")
    width = max(len(file.path) for file in pack.files)
    for file in pack.files:
        pages = counted(file.pages, "page") if file.pages else ""
        print(f"  {file.path:<{width}}  {pages:>11}  {file.note}")
