"""What the columns of a jobs file mean."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from sheets.materials import MATERIALS
from sheets.materials.lesson.options import LessonOptions
from sheets.options import Option
from sheets.text.tables import Row
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, clauses
from sheets.wording.messages import Command, Message, Setting, Wording, msg, term
from sheets.wording.terms import Terms

REQUIRED = ("name", "text", "people")
OPTIONS = {option.name: option for option in LessonOptions.described()}
PATHS = tuple(name for name, option in OPTIONS.items() if option.is_path)
_SECRECY = ("mystery", "mysteries", "secret", "misterio", "mystère", "rätsel", "اللغز", "猜故事")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|\b(?:y ?/ ?n|yes ?(?:/|or) ?no|true ?/ ?false)\b", re.I)
# As a school's own list of classes has them in the catalogues' languages, without accents.
_ABROAD = {
    "name": r"clase|grupo|classe|groupe|klasse|gruppe|turma|الصف|الفصل|班级",
    "people": r"(?:(?:n_?o?|numero|nombre|anzahl|عدد)_(?:de?r?_)?)?"
    r"(?:alumn[oa]s|ninos|estudiantes|eleves|schuler|alunos|الطلاب|التلاميذ)"
    r"|effectifs?|anzahl|schulerzahl|(?:学生)?人数",
    "text": r"texto|cuento|texte?|histoire|geschichte|historia|النص|文本",
    "lang": r"idioma|lengua|langue|sprache|lingua|اللغة|语言",
}
# As an office has them. These count only where no heading above has that meaning.
_IN_AN_OFFICE = {
    "name": r"(?:name_of_)?(?:class|form|group|set|section|home_?room|(?:tutor|form|reg\w*)_group)"
    r"(?:_(?:name|code|id))?",
    "people": r"(?:(?:total|no|num|number)_)?(?:of_)?"
    r"(?:pupils|students|children|kids|learners|participants|attendees|people|on_roll|in_class)"
    r"(?:_(?:count|total|on_roll|in_class))?"
    r"|(?:pupil|student|head)_?(?:count|numbers)|(?:group|form)_size|roll|nor|enroll?ments?",
    "text": r"(?:class_|reading_|set_)?(?:book|novel|reader|story|text|file)s?"
    r"(?:_(?:title|name|\d+))?|stories|reading|libro|livre|buch|livro",
}


def key_of(heading: str) -> str:
    """As in: "Per sheet" and "--per-sheet" are per_sheet, and "Text 2" is text."""
    name = re.sub(r"[\W_]+", "_", heading.lower()).strip("_")
    return re.sub(r"^(?:no|number)_of_|(?<=^text)_?\d+$", "", name)


_MEANINGS = {
    **{name: name for name in (*REQUIRED, *OPTIONS)},
    **{key_of(str(option.label)): name for name, option in OPTIONS.items()},
    "paper_size": "paper",
    "language_of_instruction": "lang",
    **dict.fromkeys(("class", "group"), "name"),
    **dict.fromkeys(("texts", "story", "file", "your_files", "your_text"), "text"),
    **dict.fromkeys(("pupils", "students", "children", "class_size"), "people"),
    **dict.fromkeys(("b_w", "bw", "black_white"), "mono"),
}
_OTHER_MATERIALS = {
    key_of(name)
    for command, m in MATERIALS.items()
    if command != "make"
    for name in (command, str(m.label))
}


class ColumnTerms(Terms):
    """A row's options are its columns, by the file's own `headings`. A batch's own are flags."""

    def __init__(self, headings: Mapping[str, str] | None = None) -> None:
        self._headings = headings or {}

    def name(self, thing: Setting | Command) -> Wording:
        if isinstance(thing, Command) or thing.name not in OPTIONS:
            return super().name(thing)
        heading = self._headings.get(thing.name, thing.name.replace("_", " "))
        if thing.value is None:
            return msg('column "%(heading)s"', heading=heading)
        value = "yes" if thing.value is True else str(thing.value)
        return msg('%(value)s in column "%(heading)s"', value=value, heading=heading)


def columns_of(header: Row) -> list[str]:
    """What each heading means. Where two could mean the same, the more exact one does."""
    columns = [key_of(cell) for cell in header.cells]
    for spellings in (list(columns), [key_of(_ASIDE.sub(" ", cell)) for cell in header.cells]):
        taken = set(columns)
        columns = [
            column if _MEANINGS.get(spelling, column) in taken else _MEANINGS[spelling]
            for column, spelling in zip(columns, spellings, strict=True)
        ]
    keys = [key_of(_ASIDE.sub(" ", cell)) for cell in header.cells]
    columns = _with_those_lacking(columns, [_meaning_among(_IN_AN_OFFICE, key) for key in keys])
    # Beside English headings, those in other languages are the user's own.
    if {"name", "people"} <= {*columns}:
        return columns
    return _with_those_lacking(columns, [_meaning_among(_ABROAD, each) for each in columns])


def _with_those_lacking(columns: list[str], meanings: Sequence[str]) -> list[str]:
    both = zip(columns, meanings, strict=True)
    return [column if meant in ("", *columns) else meant for column, meant in both]


def _meaning_among(patterns: Mapping[str, str], key: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", key))
    return next((name for name, said in patterns.items() if re.fullmatch(said, plain)), "")


def could_mean(heading: str, name: str) -> bool:
    """Whether it would, with no better heading beside it."""
    return name in (_meaning_among(each, key_of(heading)) for each in (_IN_AN_OFFICE, _ABROAD))


def understood(header: Row, columns: Sequence[str]) -> Message:
    labels = {name: option.label for name, option in OPTIONS.items()}
    labels |= {"name": term("a column's heading", "Class"), "text": msg("Text")}
    return clauses(
        *(
            msg('"%(heading)s" as %(meaning)s', heading=heading, meaning=labels[column])
            for heading, column in zip(header.cells, columns, strict=True)
            if column in labels
        )
    )


def unused_headings(
    header: Row, columns: Sequence[str], cells: Sequence[list[str]], file: str
) -> Iterator[str]:
    """Columns of the user's own, such as a room number. A near miss is taken for a slip."""
    for heading, column, values in zip(header.cells, columns, cells, strict=True):
        place = {"where": header.place_in(file), "heading": heading}
        if column in OPTIONS or column in REQUIRED:
            if column not in ("text", *PATHS) and columns.count(column) > 1:
                both = (f'"{h}"' for h, c in zip(header.cells, columns, strict=True) if c == column)
                cause = msg(
                    "%(file)s has two columns for the same thing, %(headings)s",
                    file=file,
                    headings=all_of(both),
                )
                raise SheetsError(cause, msg("keep one"))
            if key_of(heading) == "type_size" and not _are_presets(OPTIONS[column], values):
                raise SheetsError(
                    msg('%(where)s: "%(heading)s" takes Normal, Large or Largest', **place),
                    msg('for a number of pairs, call the column "per sheet"'),
                )
        elif column == "make" and _OTHER_MATERIALS.intersection(map(key_of, values)):
            raise SheetsError(
                msg("%(where)s: a batch makes only search sheets", **place),
                msg('take out the column "%(heading)s"', **place),
            )
        elif (near := _near_miss(column)) and would_do(OPTIONS[near], values):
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


def would_do(option: Option, values: Sequence[str]) -> bool:
    try:
        for value in values[:20]:
            option.checked(value)
    except SheetsError:
        return False
    return bool(values)
