"""The form: its fields come from the materials' options, and its answers go back to them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.materials import MATERIALS, Material
from sheets.options import Option
from sheets.options.groups import LINE_OPTIONS
from sheets.text.sources import Source, Upload, bundled_paths
from sheets.wording.errors import SheetsError
from sheets.wording.language import ENGLISH, Language, language_codes, language_of
from sheets.wording.messages import Command, Setting, Wording, msg
from sheets.wording.terms import Terms

# Any other option waits under "More options".
_UP_FRONT = ("people", "tables", "question", "paper", "per_sheet", "context", "mono", "mystery")
_FROM_THE_LIST = msg("choose one from the list")


@dataclass(frozen=True)
class Field:
    """`choices` are values with their labels."""

    option: Option
    choices: tuple[tuple[object, Wording], ...]
    up_front: bool

    @property
    def is_set_on_the_text(self) -> bool:
        """By a click on one of its lines."""
        return self.option.name in LINE_OPTIONS


def fields_of(material: Material) -> list[Field]:
    """Nothing typed here is ever a path, and a pack is in the page's own language."""
    fields = [
        Field(option, (*option.presets.items(), *option.choices.items()), option.name in _UP_FRONT)
        for option in material.options.described()
        if not option.is_path and option.name != "lang"
    ]
    last = len(_UP_FRONT)
    return sorted(fields, key=lambda f: _UP_FRONT.index(f.option.name) if f.up_front else last)


class ControlTerms(Terms):
    """Options go by their labels, and the only commands are the materials."""

    def __init__(self, command: str) -> None:
        fields = fields_of(MATERIALS[command]) if command in MATERIALS else []
        self._fields = {field.option.name: field for field in fields}

    def offers(self, thing: Setting | Command) -> bool:
        return thing.name in (MATERIALS if isinstance(thing, Command) else self._fields)

    def name(self, thing: Setting | Command) -> Wording:
        if not self.offers(thing):
            return thing.name
        if isinstance(thing, Command):
            return msg("“%(label)s”", label=MATERIALS[thing.name].label)
        field = self._fields[thing.name]
        if thing.value is None or thing.value is True:
            return msg("“%(label)s”", label=field.option.label)
        value = dict(field.choices).get(thing.value, thing.value)
        return msg("%(value)s for “%(label)s”", value=value, label=field.option.label)


def language_named(code: str) -> Language:
    return language_of(code) if code in language_codes() else ENGLISH


@dataclass(frozen=True)
class Order:
    """The form as it was sent: each control's values by its name, and the teacher's files."""

    answers: Mapping[str, Sequence[str]]
    files: Sequence[Upload] = ()

    @property
    def command(self) -> str:
        return self._answer("material") or "make"

    @property
    def language(self) -> Language:
        return language_named(self._answer("lang"))

    def material(self) -> Material:
        if self.command not in MATERIALS:
            raise SheetsError(msg("There is no such material"), _FROM_THE_LIST, option="material")
        return MATERIALS[self.command]

    def values(self, only: Container[str] | None = None) -> dict[str, object]:
        options = (field.option for field in fields_of(self.material()))
        given = (
            o for o in options if self.answers.get(o.name) and (only is None or o.name in only)
        )
        return {option.name: _capped(option, self.answers[option.name]) for option in given}

    def sources(self) -> list[Source]:
        if self.material().takes == "nothing":
            return []
        sources: list[Source] = []
        for name in filter(None, self.answers.get("story", ())):
            if not bundled_paths(name):
                raise SheetsError(msg("There is no such story"), _FROM_THE_LIST)
            sources += bundled_paths(name)
        if pasted := self._answer("pasted").rstrip():
            # The byte-order mark says for certain what the browser's text is encoded in.
            name = self.language.plain(msg("Pasted text"))
            sources.append(Upload(name, pasted.encode("utf-8-sig", "replace")))
        return [*sources, *self.files]

    def _answer(self, name: str) -> str:
        return next(iter(self.answers.get(name, ())), "")


def _capped(option: Option, given: Sequence[str]) -> object:
    lines = [line for each in given for line in each.splitlines() if line.strip()]
    value = option.checked(lines if option.kind is tuple else given[-1])
    if option.kind is int and option.within and value is not None and value > limits.WEB_COUNT:
        raise SheetsError(
            msg("This page stops at %(most)s", most=limits.WEB_COUNT),
            msg("use the command line for more"),
            option=option.name,
        )
    return value
