"""All that the page asks for, as plain functions that a server or a browser's worker can call.

`preview`, `texts` and `download` raise `SheetsError`, which `explain` words for the page.
"""

import base64
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from sheets.api.building import unpainted
from sheets.constants import bundled, limits
from sheets.constants.paths import DEAL_PATH
from sheets.materials.files import EVERY_PAGE, Audience, File
from sheets.materials.pack import Pack, short_names
from sheets.materials.parts.printing import in_the_one_pdf, one_pdf
from sheets.materials.parts.templating import render
from sheets.options.groups import PassageOptions, TextOptions
from sheets.text.reading import open_texts, read_texts
from sheets.text.remedies import SAVE_A_PART
from sheets.text.sources import Upload
from sheets.text.stored import Readable, lone_record, with_deals_read
from sheets.text.texts import require_pairs
from sheets.web import printing
from sheets.web.classes import is_class_list
from sheets.web.form import OFFERED, ControlTerms, Order, fields_of, language_names
from sheets.web.script_wording import WORDING
from sheets.web.stories import first_story, groups_for
from sheets.web.text_view import rows_of
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language
from sheets.wording.lists import all_of, clauses
from sheets.wording.messages import Command, Message, msg, plural

# The files that the page loads, by their addresses beside it.
ASSETS = {
    **{f"static/{path.name}": path for path in (Path(__file__).parent / "static").iterdir()},
    "static/say.js": bundled.SAY_SCRIPT,
    **{f"fonts/{w}.ttf": bundled.FONTS / f"Andika-{w}.ttf" for w in ("Regular", "Bold")},
}
TOO_LARGE = SheetsError(
    msg("That is over this page's limit of %(most)s MB", most=limits.WEB_UPLOAD_BYTES // 1_000_000),
    SAVE_A_PART,
)
_PREVIEW_SIDE = 1000  # pixels
_THUMBNAIL_SIDE = 300  # pixels
_MOST_NAMED = 4  # files in the one PDF to print
_SAMPLE_CLASSES = Upload("classes.csv", b"name,people\n4A,6\n4B,5\n5A,7")


class Download(NamedTuple):
    name: str
    data: bytes


def describe(
    language: Language, assets: str = "", first: Mapping[str, object] | None = None
) -> str:
    """The page itself, with every material's options.

    `assets` goes before their addresses. A static site's page comes with its `first` preview.
    """
    values = {
        "languages": language_names(),
        "materials": OFFERED,
        "forms": {name: fields_of(material) for name, material in OFFERED.items()},
        "groups": groups_for(language),
        "first_story": first_story(language),
        "most_bytes": limits.WEB_UPLOAD_BYTES,
        "too_large": TOO_LARGE.sentence(),
        "wording": language.for_script(WORDING),
        "assets": assets,
        "first": first,
    }
    return render("page.html", language, values)


def first_preview(language: Language) -> dict[str, object]:
    """Of the form as it comes."""
    return preview(Order({"story": [first_story(language)], "lang": [language.code]}))


@cache
def thumbnail(command: str, language: Language) -> bytes:
    """A PNG of a material's hand-out, to choose it by."""
    takes, story, lang = OFFERED[command].takes, first_story(language), language.code
    if takes == "deal":
        deal = Upload("deal.json", unpainted("make", story)[DEAL_PATH].data)
        file = unpainted(command, deal, sheet=7, style="large", lang=lang).files[0]
    else:
        sources = [_SAMPLE_CLASSES] if takes == "classes" else [story] if "texts" in takes else []
        file = _built_now(command, sources, {"lang": lang}).files[0]
    is_a_book = not isinstance(file.content, bytes) and file.content.duplex  # with a dull cover
    return printing.picture_of(file, 1 + is_a_book, _THUMBNAIL_SIDE)


def preview(order: Order) -> dict[str, object]:
    """The pack's files and summary, and a picture of the page that is asked for. Ready for JSON."""
    pack, say = _pack_for(order), order.language.say
    file = _file_in(pack, order)
    asked = order.answer("shown-page")
    number = (
        min(int(asked), file.pages) if asked.isdecimal() and len(asked) < 9 and int(asked) else 1
    )
    picture = printing.picture_of(file, number, _PREVIEW_SIDE) if file.pages else b""
    parts, names = in_the_one_pdf(pack.files), _names_in(pack)
    return {
        "picture": f"data:image/png;base64,{base64.b64encode(picture).decode()}"
        if picture
        else None,
        "file": file.path,
        "page": number,
        "files": [
            {
                "path": each.path,
                "name": names[each.path],
                "pages": each.pages,
                "note": say(clauses(_pages(each.pages) if each.pages else None, each.advice)),
                "forScreen": each.role.audience is Audience.SCREEN_READER,
            }
            for each in pack.files
        ],
        "print": {"name": _print_name(pack), "note": say(_what_is_printed(parts))}
        if parts
        else None,
        "zip": f"{pack.folder}.zip",
        "keepsItsDeal": any(each.role.audience is Audience.PROGRAM for each in pack.files),
        "isSecret": pack.is_secret,
        "stored": _stored_settings(order),
        "summary": pack.summary_in(order.language, ControlTerms(order.command)),
    }


def texts(order: Order) -> list[dict[str, object]]:
    """Each text's name and lines, for the teacher to check. Ready for JSON.

    They are most needed when no pack can be made, so then they are given without its passage.
    """
    options = TextOptions.parse(order.values(only={each.name for each in TextOptions.described()}))
    opened, language = open_texts(order.sources(), options), order.language
    try:
        passages = _pack_for(order).passages
    except SheetsError:
        passages = ()
    return [
        {"name": language.say(label), "lines": rows_of(text, passages, language)}
        for label, text in opened
    ]


def download(order: Order, kind: str) -> Download:
    """`kind` is "print" for one PDF to print, "zip" for the whole pack, or "file" for one of it."""
    pack = _pack_for(order)
    if kind == "zip":
        return Download(f"{pack.folder}.zip", printing.zipped(pack))
    if kind == "print" and in_the_one_pdf(pack.files):
        return Download(_print_name(pack), one_pdf(pack.files))
    file = _file_in(pack, order)
    name = _names_in(pack)[file.path]
    return Download(name.replace("/", "-"), file.data)


def explain(error: SheetsError, order: Order) -> dict[str, object]:
    """The message, the field to show it beside, and the remedies that a button can carry out.

    `rejected` lists the places of the files that cannot be read. Ready for JSON.
    """
    terms, say = ControlTerms(order.command), order.language.say
    buttons = {remedy: button for remedy in error.remedies if (button := terms.button(remedy))}
    told = SheetsError(error.cause, *(remedy for remedy in error.remedies if remedy not in buttons))
    is_about_texts = (
        error.option == "text" and order.command in OFFERED and "texts" in order.material().takes
    )
    return {
        "error": say(told.sentence(terms), terms.name),
        "details": [say(each) for each in error.details],
        "field": error.option,
        "stored": _stored_settings(order),
        "buttons": [
            {
                "label": say(label),
                "name": each.name,
                "value": "yes" if each.value is True else str(each.value),
            }
            for label, each in buttons.values()
        ],
        "rejected": [
            at for at, file in enumerate(order.files) if is_about_texts and not _is_readable(file)
        ],
    }


def _is_readable(file: Upload) -> bool:
    try:
        require_pairs(read_texts([file], PassageOptions()), context=1)
    except SheetsError:
        return False
    return True


def _stored_settings(order: Order) -> dict[str, object] | None:
    """A deal's own, for the form to show in the controls that she has left alone."""
    with suppress(SheetsError):
        if order.material().keeps_sheets and (record := lone_record(_opened(*order.sources()))):
            return record.settings
    return None


@lru_cache(maxsize=1)
def _opened(*sources: Path | Upload) -> list[Readable]:
    return with_deals_read(sources)


def _pack_for(order: Order) -> Pack:
    """What the form sends counts as given. Beside a deal, it sends only what she has changed."""
    lang = order.answer("printed-lang") if _stored_settings(order) else order.language.code
    values = {**order.values(), "lang": lang}
    return _built(order.command, tuple(order.sources()), tuple(values.items()))


@lru_cache(maxsize=1)  # so that turning a page or downloading does not make it again
def _built(
    command: str, sources: tuple[Path | Upload, ...], values: tuple[tuple[str, object], ...]
) -> Pack:
    opened = _opened(*sources) if OFFERED[command].keeps_sheets else sources
    return _built_now(command, opened, dict(values))


def _built_now(command: str, sources: Sequence[Readable], values: Mapping[str, object]) -> Pack:
    material = OFFERED[command]
    for file in sources if "texts" in material.takes else ():
        if isinstance(file, Upload) and is_class_list(file):
            raise SheetsError(
                msg("This is a list of classes, and not a story"),
                msg("choose %(material)s", material=Command("batch")),
            )
    return material.build(sources, material.options.parse(values))


def _names_in(pack: Pack) -> dict[str, str]:
    """By their paths. A class's file always keeps its folder."""
    paths = [file.path for file in pack.files]
    has_groups = any(file.role.group for file in pack.files)
    return {path: path for path in paths} if has_groups else short_names(paths)


def _file_in(pack: Pack, order: Order) -> File:
    return next((f for f in pack.files if f.path == order.answer("shown-file")), pack.files[0])


def _pages(count: int) -> Message:
    return plural("%(count)s page", "%(count)s pages", count)


def _print_name(pack: Pack) -> str:
    return f"{pack.folder}-to-print.pdf"


def _what_is_printed(files: Sequence[File]) -> Message:
    if len(files) > _MOST_NAMED:
        return msg("the teacher's pages, then one copy of each hand-out")
    return all_of(
        file.path
        if (pages := file.role.briefing) in (0, EVERY_PAGE)
        else plural("the guide's first page", "the guide's first %(count)s pages", pages)
        for file in files
    )
