"""The form: its fields come from the materials' options, and its answers go back to them."""

from dataclasses import dataclass

from flask import Request

from sheets.constants import limits
from sheets.materials import MATERIALS, Material
from sheets.options import Option
from sheets.text.sources import Source, Upload, bundled_paths
from sheets.wording.errors import SheetsError

# Any other option waits under "More options".
_UP_FRONT = ("people", "tables", "question", "paper", "per_sheet", "context", "mono", "mystery")


@dataclass(frozen=True)
class Field:
    """`choices` are values with their labels."""

    option: Option
    choices: tuple[tuple[object, str], ...]
    up_front: bool


def fields_of(material: Material) -> list[Field]:
    """Every option but those that name a file: nothing typed here is ever a path."""
    fields = [
        Field(option, _choices(option), option.name in _UP_FRONT)
        for option in material.options.described()
        if option.metavar != "FILE"
    ]
    last = len(_UP_FRONT)
    return sorted(fields, key=lambda f: _UP_FRONT.index(f.option.name) if f.up_front else last)


def _choices(option: Option) -> tuple[tuple[object, str], ...]:
    presets = tuple((value, name) for name, value in option.presets)
    return presets or tuple((choice, str(choice).capitalize()) for choice in option.choices)


@dataclass(frozen=True)
class Order:
    command: str
    sources: list[Source]
    values: dict[str, object]


def read_order(request: Request) -> Order:
    command = request.form.get("material", "make")
    if command not in MATERIALS:
        raise SheetsError("There is no such material: choose one from the list.", "material")
    values: dict[str, object] = {}
    for option in (field.option for field in fields_of(MATERIALS[command])):
        if given := request.form.getlist(option.name):
            values[option.name] = _capped(option, given)
    return Order(
        command, _sources(request) if MATERIALS[command].takes != "nothing" else [], values
    )


def _capped(option: Option, given: list[str]) -> object:
    lines = [line for each in given for line in each.splitlines() if line.strip()]
    value = option.checked(lines if option.kind is tuple else given[-1])
    if option.kind is int and option.within and value is not None and value > limits.WEB_COUNT:
        raise SheetsError(
            f"This page stops at {limits.WEB_COUNT:,}: use the command line for more.", option.name
        )
    return value


def _sources(request: Request) -> list[Source]:
    sources: list[Source] = []
    for name in filter(None, request.form.getlist("story")):
        if not bundled_paths(name):
            raise SheetsError("There is no such story: choose one from the list.")
        sources += bundled_paths(name)
    if pasted := request.form.get("pasted", "").strip():
        # The byte-order mark says for certain what the browser's text is encoded in.
        sources.append(Upload("Pasted text", pasted.encode("utf-8-sig", "replace")))
    files = request.files.getlist("files")
    return sources + [Upload(file.filename, file.read()) for file in files if file.filename]
