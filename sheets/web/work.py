"""All that the page asks for, as plain functions that a server or a browser's worker can call.

`preview`, `texts` and `download` raise `SheetsError`, which `explain` words for the page.
"""

import base64
from contextlib import closing
from functools import cache
from io import BytesIO
from pathlib import Path, PurePath
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sheets.api.building import build
from sheets.api.inspecting import list_examples
from sheets.constants import bundled, limits
from sheets.materials import MATERIALS
from sheets.materials.pack import Pack
from sheets.materials.parts.templating import render
from sheets.options.groups import TextOptions
from sheets.text.reading import open_texts
from sheets.text.remedies import SAVE_A_PART
from sheets.web.form import ControlTerms, Order, fields_of
from sheets.web.text_view import rows_of
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language
from sheets.wording.messages import msg, plural, term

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
_PICTURE_HEIGHT = 1000  # pixels
# What the page's scripts say.
_WORDING = {
    "noAnswer": msg("sheets did not answer: check that it is still running."),
    "seeTheForm": msg("Something needs changing: see the message in the form."),
    "ready": msg("Preview ready."),
    "needsText": msg("Add your text to see its pages."),
    "textFirst": msg("Add your text first."),
    "working": msg("Working…"),
    "making": msg("Making it…"),
    "downloaded": msg("Downloaded %(file)s."),
    "ourTable": msg("A table of ours"),
    "noText": msg("No text"),
    "tableFiles": msg("A CSV or Excel table."),
    "textFiles": msg("Word, PDF, web page, e-book or plain text. Several make a mystery set."),
    "show": msg("Show it"),
    "hide": msg("Hide it"),
    "secretName": msg("Mystery text %(number)s"),
    "remove": msg("Remove"),
    "removeFile": msg("Remove %(file)s"),
    "notKept": msg("This tab cannot keep your text through a reload, so keep your own copy."),
    "unreadable": msg("That cannot be read: choose a file that you can open."),
    "keep": term("a line of a text", "Keep"),
    "drop": term("a line of a text", "Drop"),
    "startHere": msg("Start here"),
    "endHere": msg("End here"),
    "onLine": msg("%(action)s: line %(number)s"),
    "more": plural("Show %(count)s more line", "Show %(count)s more lines", 0),
    "textHidden": msg("A mystery's text is hidden until you choose “Show it”."),
    "choicesLost": msg("The lines have moved, so your choices of line were undone."),
    "replaced": msg("This took the place of the file with the same name, and has its settings."),
}


class Download(NamedTuple):
    name: str
    data: bytes


@cache
def describe(language: Language) -> str:
    """The page itself, with every material's options."""
    values = {
        "materials": MATERIALS,
        "forms": {name: fields_of(material) for name, material in MATERIALS.items()},
        "stories": list_examples(),
        "most_bytes": limits.WEB_UPLOAD_BYTES,
        "too_large": TOO_LARGE.sentence(),
        "wording": language.for_script(_WORDING),
    }
    return render("page.html", language, values)


def preview(order: Order) -> dict[str, object]:
    """The hand-out's first page as a picture, with what to say beside it. Ready for JSON."""
    pack = _ordered_pack(order, hand_out_only=True)
    file = pack.files[0]
    caption = msg("%(file)s: %(advice)s", file=file.path, advice=file.advice)
    if file.pages:
        caption = msg("Page 1 of %(pages)s. %(caption)s", pages=file.pages, caption=caption)
    return {
        "picture": _picture(file.data) if file.pages else None,
        "pages": file.pages,
        "caption": order.language.say(caption),
        "summary": pack.summary_in(order.language, ControlTerms(order.command)),
    }


def texts(order: Order) -> list[dict[str, object]]:
    """Each text's name and lines, for the teacher to check. Ready for JSON.

    They are most needed when no pack can be made, so then they are given without its passage.
    """
    known = {each.name for each in TextOptions.described()}
    options = TextOptions.parse(order.values(only=known))
    opened = open_texts(order.sources(), options)
    try:
        passages = _ordered_pack(order, hand_out_only=True).passages
    except SheetsError:
        passages = ()
    say = order.language.say
    return [
        {"name": say(label), "lines": rows_of(text, passages, order.language)}
        for label, text in opened
    ]


def download(order: Order, kind: Literal["pdf", "zip"]) -> Download:
    """The hand-out alone, or the whole pack."""
    pack = _ordered_pack(order, hand_out_only=kind == "pdf")
    if kind == "pdf":
        return Download(_hand_out_name(pack), pack.files[0].data)
    return Download(f"{pack.folder}.zip", _zipped(pack))


def explain(error: SheetsError, order: Order) -> dict[str, str]:
    """The message, and the field to show it beside. Ready for JSON."""
    terms = ControlTerms(order.command)
    return {"error": order.language.say(error.sentence(terms), terms), "field": error.option}


def _ordered_pack(order: Order, hand_out_only: bool) -> Pack:
    shortcut = order.material().hand_out_only if hand_out_only else {}
    values = {**shortcut, **order.values(), "lang": order.language.code}
    return build(order.command, order.sources(), **values)


def _hand_out_name(pack: Pack) -> str:
    """The pack's name, and whatever the first file's adds to it, such as "guide" or a volume."""
    file = PurePath(pack.files[0].path)
    more = [part for part in file.stem.split("-") if part != pack.folder.rpartition("-")[2]]
    is_plain = file.stem == pack.command
    return "-".join([pack.folder, *([] if is_plain else more)]) + file.suffix


def _picture(pdf: bytes) -> str:
    import png
    import pypdfium2

    from sheets.text.formats.pdf import PDFIUM_LOCK

    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0]
        scale = _PICTURE_HEIGHT / max(page.get_size())
        with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
            pixels, width, height = bytes(bitmap.buffer), bitmap.width, bitmap.height
            rows = [pixels[at : at + 3 * width] for at in range(0, len(pixels), bitmap.stride)]
    writer = png.Writer(width, height, greyscale=False, compression=1)
    writer.write_packed(picture := BytesIO(), rows)
    return "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()


def _zipped(pack: Pack) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for file in pack.files:
            archive.writestr(ZipInfo(file.path), file.data, ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()
