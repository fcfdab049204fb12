"""What the columns of a jobs file mean."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from sheets.materials import MATERIALS
from sheets.materials.lesson.options import LessonOptions
from sheets.options import Option
from sheets.options.groups import LINE_OPTIONS
from sheets.text.tables import Row, two_columns
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Setting, Wording, msg
from sheets.wording.terms import Terms

REQUIRED = ("name", "text", "people")
OPTIONS = {option.name: option for option in LessonOptions.described()}
PATHS = tuple(name for name, option in OPTIONS.items() if option.is_path)
_SECRECY = ("mystery", "mysteries", "secret", "misterio", "mystère", "rätsel", "اللغز", "猜故事")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|\b(?:y ?/ ?n|yes ?(?:/|or) ?no|true ?/ ?false)\b", re.I)
_TIME_OR_DATE = re.compile(r"\d+(?:[-:./ h]\d+)*+ ?(?:[ap]m)?", re.I)
# As a school's own list of classes has them in the catalogues' languages, without accents.
_ABROAD = {
    "name": r"clase|grupo|classe|groupe|klasse|gruppe|turma|الصف|الفصل|班级",
    "people": r"(?:(?:n_?o?|numero|nombre|anzahl|عدد)_(?:de?r?_)?)?"
    r"(?:alumn[oa]s|ninos|estudiantes|eleves|schuler|alunos|الطلاب|التلاميذ)"
    r"|effectifs?|anzahl|schulerzahl|(?:学生)?人数",
    "text": r"texto|cuento|texte?|histoire|geschichte|historia|النص|文本",
    "lang": r"idioma|lengua|langue|sprache|lingua|اللغة|语言",
}


def _key(heading: str) -> str:
    """As in: "Per sheet" and "--per-sheet" are per_sheet, and "Text 2" is text."""
    name = re.sub(r"[\W_]+", "_", heading.lower()).strip("_")
    return re.sub(r"^(?:no|number)_of_|(?<=^text)_?\d+$", "", name)


_MEANINGS = {
    **{name: name for name in (*REQUIRED, *OPTIONS)},
    **{_key(str(option.label)): name for name, option in OPTIONS.items()},
    "paper_size": "paper",
    "language_of_instruction": "lang",
    **dict.fromkeys(("class", "group"), "name"),
    **dict.fromkeys(("texts", "story", "file", "your_files", "your_text"), "text"),
    **dict.fromkeys(("pupils", "students", "children", "class_size"), "people"),
    **dict.fromkeys(("b_w", "bw", "black_white"), "mono"),
}
_OTHER_MATERIALS = {
    _key(name)
    for command, m in MATERIALS.items()
    if command != "make"
    for name in (command, str(m.label))
}


class ColumnTerms(Terms):
    """A row's options are its columns. The batch's own are still flags."""

    def name(self, thing: Setting | Command) -> Wording:
        if isinstance(thing, Command) or thing.name not in OPTIONS:
            return super().name(thing)
        heading = thing.name.replace("_", " ")
        if thing.value is None:
            return msg('column "%(heading)s"', heading=heading)
        value = "yes" if thing.value is True else str(thing.value)
        return msg('%(value)s in column "%(heading)s"', value=value, heading=heading)


def columns_of(header: Row) -> list[str]:
    """What each heading means. Where two could mean the same, the more exact one does."""
    columns = [_key(cell) for cell in header.cells]
    for spellings in (list(columns), [_key(_ASIDE.sub(" ", cell)) for cell in header.cells]):
        taken = set(columns)
        columns = [
            column if _MEANINGS.get(spelling, column) in taken else _MEANINGS[spelling]
            for column, spelling in zip(columns, spellings, strict=True)
        ]
    # Beside English headings, those in other languages are the user's own.
    if {"name", "people"} <= {*columns}:
        return columns
    return [
        meant if (meant := _from_abroad(each)) not in ("", *columns) else each for each in columns
    ]


def _from_abroad(column: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", column))
    return next((name for name, said in _ABROAD.items() if re.fullmatch(said, plain)), "")


def without_namesakes(header: Row, columns: Sequence[str], cells: Sequence[list[str]]) -> list[str]:
    """In a timetable, Start and End are times, Rounds is a number, and Language may be Latin."""

    def is_namesake(heading: str, name: str, values: list[str]) -> bool:
        if name in ("start", "end", "rounds"):
            return all(map(_TIME_OR_DATE.fullmatch, values))
        if name in LINE_OPTIONS:
            return not all(value[0].isdigit() for value in values)
        is_vague = _key(heading) == "language" or _from_abroad(_key(heading)) == "lang"
        return is_vague and not any(_would_do(OPTIONS["lang"], [value]) for value in set(values))

    return [
        "" if is_namesake(heading, name, values) else name
        for heading, name, values in zip(header.cells, columns, cells, strict=True)
    ]


def unused_headings(
    header: Row, columns: Sequence[str], cells: Sequence[list[str]], file: str
) -> Iterator[str]:
    """Columns of the user's own, such as a room number. A near miss is taken for a slip."""
    for heading, column, values in zip(header.cells, columns, cells, strict=True):
        place = {"where": header.place_in(file), "heading": heading}
        if column in OPTIONS or column in REQUIRED:
            if column not in ("text", *PATHS) and columns.count(column) > 1:
                raise two_columns(file, column)
            if _key(heading) == "type_size" and not _are_presets(OPTIONS[column], values):
                raise SheetsError(
                    msg('%(where)s: "%(heading)s" takes Normal, Large or Largest', **place),
                    msg('for a number of pairs, call the column "per sheet"'),
                )
        elif column == "make" and _OTHER_MATERIALS.intersection(map(_key, values)):
            raise SheetsError(
                msg("%(where)s: a batch makes only search sheets", **place),
                msg('take out the column "%(heading)s"', **place),
            )
        elif (near := _near_miss(column)) and _would_do(OPTIONS[near], values):
            raise SheetsError(
                msg('%(where)s: there is no option "%(heading)s"', **place),
                msg('call the column "%(name)s", or something quite different', name=near),
            )
        elif heading and values:
            yield heading


def _near_miss(column: str) -> str:
    # Overlooking any other option costs a reprint, but overlooking this one gives the answer away.
    if any(get_close_matches(word, _SECRECY, 1, 0.8) for word in column.split("_")):
        return "mystery"
    return "".join(get_close_matches(column, OPTIONS, 1, 0.82))


def _are_presets(option: Option, values: Sequence[str]) -> bool:
    offered = {str(each).lower() for preset in option.presets.items() for each in preset}
    return all(value.lower() in offered or not value[0].isdigit() for value in values)


def _would_do(option: Option, values: Sequence[str]) -> bool:
    try:
        for value in values[:20]:
            option.checked(value)
    except SheetsError:
        return False
    return bool(values)
