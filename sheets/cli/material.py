"""The command for a material, whichever it is."""

import json
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import typer

import sheets
from sheets.cli.parameters import TEXT_HELP, Force, Json, Out, Texts, with_options
from sheets.materials import MATERIALS
from sheets.saving import Saved, write_pack
from sheets.wording.phrases import counted, listed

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
        (_print_json if as_json else _report)(pack, write_pack(pack, out, force))

    if material.takes == "nothing":
        return with_options(material.options, without="sources")(command)
    command.__annotations__["sources"] = _ARGUMENTS[material.takes]
    return with_options(material.options)(command)


def earlier_files(saved: Saved) -> Iterator[str]:
    """What became of the files that an earlier pack had and this one lacks."""
    if saved.removed:
        yield f"This replaces the earlier pack, so its {listed(saved.removed)} went too."
    if saved.kept:
        yield f"Kept from the earlier pack, because you edited it: {listed(saved.kept)}."


def _print_json(pack: sheets.Pack, saved: Saved) -> None:
    written = {
        "folder": str(saved.folder),
        "pages": {file.path: file.pages for file in pack.files},
        "removed": saved.removed,
        "kept": saved.kept,
    }
    print(json.dumps(pack.data or written, indent=2))


def _report(pack: sheets.Pack, saved: Saved) -> None:
    if pack.working:
        print(pack.working, end="\n\n")
    width = max((len(label) for label, _ in pack.summary), default=0)
    for label, text in pack.summary:
        print(f"{label:<{width}}  {text}")
    print(f"\nWritten to {saved.folder}")
    width = max(len(file.path) for file in pack.files)
    for file in pack.files:
        pages = counted(file.pages, "page") if file.pages else ""
        print(f"  {file.path:<{width}}  {pages:>11}  {file.note}")
    for line in earlier_files(saved):
        print(line)
