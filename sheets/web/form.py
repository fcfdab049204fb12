"""The form: its fields come from the materials' options, and its answers go back to them."""

from collections import ChainMap
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sheets.constants import limits
from sheets.constants.paths import DEAL_PATH
from sheets.materials import MATERIALS, Material
from sheets.model.room import Room
from sheets.options import Option
from sheets.options.groups import LINE_OPTIONS
from sheets.script.languages import base_of, habits_of
from sheets.text.archives import open_archive
from sheets.text.remedies import SAVE_AGAIN
from sheets.text.sources import Upload, bundled_paths
from sheets.text.stored import Additions, Printing
from sheets.wording.errors import SheetsError, mentioned
from sheets.wording.language import ENGLISH, Language, language_codes, language_of
from sheets.wording.messages import Command, Message, Setting, Wording, msg
from sheets.wording.terms import Terms

# Any other option waits under "More options".
_OWN_SHEETS = ("large_for", "plain_for", "screen_for")
_UP_FRONT = (
    "people",
    *_OWN_SHEETS,
    "sheet",
    "style",
    "rounds",
    "tables",
    "question",
    "paper",
    "per_sheet",
    "context",
    "mono",
    "mystery",
)
_FROM_THE_LIST = msg("choose one from the list")
_MANY_CLASSES = Material(
    "classes",
    msg("Many classes"),
    msg("Search sheets for each row of a spreadsheet."),
    "classes",
    package="sheets.web",
)
# The page's cards, in order.
OFFERED = ChainMap({"batch": _MANY_CLASSES}, MATERIALS)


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

    @property
    def is_stored(self) -> bool:
        """Whether a deal.json has a say in it. A mystery stays on until she turns it off."""
        stored = (*Room._fields, *Printing._fields, *Additions._fields)
        return self.option.name in stored and self.option.name != "mystery"

    @property
    def is_for_one_pupil(self) -> bool:
        return self.option.name in _OWN_SHEETS

    def shown(self, value: object) -> object:
        """A value's label, if it is one of the choices."""
        return dict(self.choices).get(value, value)


def fields_of(material: Material) -> list[Field]:
    """Nothing typed here is ever a path, and a pack is in the page's own language."""
    front = [name for name in _UP_FRONT if name != "rounds" or material.takes == "deal"]
    fields = [
        Field(
            _capped(option),
            (*option.presets.items(), *option.choices.items()),
            option.name in front,
        )
        for option in material.options.described()
        if not option.is_path and option.name != "lang"
    ]
    last = len(_UP_FRONT)
    return sorted(fields, key=lambda f: _UP_FRONT.index(f.option.name) if f.up_front else last)


class ControlTerms(Terms):
    """Options go by their labels, and the only commands are the materials."""

    def __init__(self, command: str) -> None:
        fields = fields_of(OFFERED[command]) if command in OFFERED else []
        self._fields = {field.option.name: field for field in fields}

    def offers(self, thing: Setting | Command) -> bool:
        if _shows_what_is_left_out(thing):
            return True
        return thing.name in (OFFERED if isinstance(thing, Command) else self._fields)

    def button(self, remedy: Message) -> tuple[Message, Setting] | None:
        """Its label and what it sets, if the remedy is only to give one option a value."""
        things = list(mentioned(remedy))
        setting = things[0] if len(things) == 1 else None
        if not isinstance(setting, Setting) or setting.value is None or not self.offers(setting):
            return None
        field = self._fields[setting.name]
        if setting.value is True:
            return msg("Tick “%(label)s”", label=field.option.label), setting
        value = field.shown(setting.value)
        label = msg("Set “%(label)s” to %(value)s", label=field.option.label, value=value)
        return setting.action or label, setting

    def name(self, thing: Setting | Command) -> Wording:
        if not self.offers(thing):
            return thing.name
        if _shows_what_is_left_out(thing):
            return msg("“%(label)s”", label=msg("Check your text"))
        if isinstance(thing, Command):
            return msg("“%(label)s”", label=OFFERED[thing.name].label)
        field = self._fields[thing.name]
        if thing.value is None or thing.value is True:
            return msg("“%(label)s”", label=field.option.label)
        value = field.shown(thing.value)
        return msg("%(value)s for “%(label)s”", value=value, label=field.option.label)


def _shows_what_is_left_out(thing: Setting | Command) -> bool:
    return isinstance(thing, Command) and thing.name.startswith("tokens --left-out")


def language_named(*wanted: str) -> Language:
    """The first of these that there is a catalogue for, or else English.

    >>> language_named("tlh", "en-GB", "fr").code
    'en'
    """
    codes = {code.replace("_", "-").lower(): code for code in language_codes()}
    tags = (tag for each in wanted for tag in (each.replace("_", "-").lower(), base_of(each)))
    return next((language_of(codes[tag]) for tag in tags if tag in codes), ENGLISH)


def language_names() -> dict[str, str]:
    """Each one's own name by its code, found without reading its catalogue."""
    return {code: habits_of(code).name for code in language_codes()}


@dataclass(frozen=True)
class Order:
    """The form as it was sent: each control's values by its name, and the teacher's files."""

    answers: Mapping[str, Sequence[str]]
    files: Sequence[Upload] = ()

    @property
    def command(self) -> str:
        return self.answer("material") or "make"

    @property
    def language(self) -> Language:
        return language_named(self.answer("lang"))

    def material(self) -> Material:
        if self.command not in OFFERED:
            raise SheetsError(msg("There is no such material"), _FROM_THE_LIST, option="material")
        return OFFERED[self.command]

    def values(self, only: Container[str] | None = None) -> dict[str, object]:
        options = (field.option for field in fields_of(self.material()))
        given = (
            o for o in options if self.answers.get(o.name) and (only is None or o.name in only)
        )
        return {option.name: _checked(option, self.answers[option.name]) for option in given}

    def sources(self) -> list[Path | Upload]:
        if self.material().takes == "nothing":
            return []
        sources: list[Path | Upload] = []
        for name in filter(None, self.answers.get("story", ())):
            if not bundled_paths(name):
                raise SheetsError(msg("There is no such story"), _FROM_THE_LIST)
            sources += bundled_paths(name)
        if pasted := self.answer("pasted").rstrip():
            # The byte-order mark says for certain what the browser's text is encoded in.
            name = self.language.plain(msg("Pasted text"))
            sources.append(Upload(name, pasted.encode("utf-8-sig", "replace")))
        is_a_list = self.material().takes == "classes"  # whose rows name the files
        return [*sources, *(self.files if is_a_list else map(_unzipped, self.files))]

    def answer(self, name: str) -> str:
        return next(iter(self.answers.get(name, ())), "")


def _unzipped(file: Upload) -> Upload:
    """A pack's zip, as it was downloaded, stands for its deal."""
    if not file.name.lower().endswith(".zip"):
        return file
    archive = open_archive(file.label, file.data)
    deals = [name for name in archive.namelist() if name.endswith(DEAL_PATH)]
    if not deals:
        return file
    if len(deals) > 1:
        raise SheetsError(
            msg("%(file)s holds several packs", file=file.label),
            msg("open it, and give the deal.json of one"),
        )
    try:
        return Upload("deal.json", archive.read(deals[0]))
    except Exception:  # zipfile has many ways to fail on a broken file
        raise SheetsError(msg("%(file)s is damaged", file=file.label), SAVE_AGAIN) from None


def _capped(option: Option) -> Option:
    if option.kind is not int or not option.within:
        return option
    return option._replace(within=(option.within[0], min(option.within[1], limits.WEB_COUNT)))


def _checked(option: Option, given: Sequence[str]) -> object:
    lines = [line for each in given for line in each.splitlines() if line.strip()]
    if option.default is None and not lines:  # the box comes empty
        return None
    return option.checked(lines if option.kind is tuple else given[-1])
