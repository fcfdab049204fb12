"""The routes. Nothing is kept from one request to the next."""

import base64
from contextlib import closing
from io import BytesIO
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pypdfium2
from flask import (
    Flask,
    Response,
    abort,
    jsonify,
    render_template,
    request,
    send_file,
    send_from_directory,
)

import sheets
from sheets.constants import bundled
from sheets.materials import MATERIALS
from sheets.text.formats.pdf import PDFIUM_LOCK
from sheets.web.form import fields_of, read_order
from sheets.web.guards import guard, too_large_message

_PICTURE_HEIGHT = 1000  # pixels
# Stated, since some Windows registries call a script plain text, which nosniff then blocks.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".html": "text/html",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".zip": "application/zip",
}


def create_app(host: str = "127.0.0.1") -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app, host)
    stories = sheets.list_examples()

    @app.get("/")
    def page() -> str:
        forms = {name: fields_of(material) for name, material in MATERIALS.items()}
        return render_template(
            "page.html",
            materials=MATERIALS,
            forms=forms,
            stories=stories,
            too_large=too_large_message(),
        )

    @app.get("/static/<name>")
    def asset(name: str) -> Response:
        kind = _TYPES.get(PurePath(name).suffix) or abort(404)
        return send_from_directory("static", name, mimetype=kind)

    @app.get("/fonts/<any(Regular, Bold):weight>.ttf")
    def font(weight: str) -> Response:
        return send_file(bundled.FONTS / f"Andika-{weight}.ttf", "font/ttf")

    @app.post("/preview")
    def preview() -> Response:
        pack = _ordered_pack(hand_out_only=True)
        hand_out = pack.files[0]
        note = f"{hand_out.path}: {hand_out.note}"
        return jsonify(
            picture=_picture(hand_out) if hand_out.pages else None,
            pages=hand_out.pages,
            note=note,
            summary=pack.summary,
        )

    @app.post("/download/pdf")
    def download_pdf() -> Response:
        pack = _ordered_pack(hand_out_only=True)
        return _attachment(pack.files[0].data, _download_name(pack))

    @app.post("/download/zip")
    def download_zip() -> Response:
        pack = _ordered_pack(hand_out_only=False)
        return _attachment(_zipped(pack), f"{pack.folder}.zip")

    @app.errorhandler(sheets.SheetsError)
    def explain(error: sheets.SheetsError) -> tuple[Response, int]:
        return jsonify(error=str(error), field=error.option), 422

    return app


def _ordered_pack(hand_out_only: bool) -> sheets.Pack:
    order = read_order(request)
    shortcut = MATERIALS[order.command].hand_out_only if hand_out_only else {}
    return sheets.build(order.command, order.sources, **{**shortcut, **order.values})


def _download_name(pack: sheets.Pack) -> str:
    """The pack's name, and whatever the first file's adds to it, such as "guide" or a volume."""
    file = PurePath(pack.files[0].path)
    more = [part for part in file.stem.split("-") if part != pack.folder.rpartition("-")[2]]
    is_plain = file.stem == pack.command
    return "-".join([pack.folder, *([] if is_plain else more)]) + file.suffix


def _picture(file: sheets.File) -> str:
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(file.data)) as document:
        page = document[0]
        with closing(page.render(scale=_PICTURE_HEIGHT / max(page.get_size()))) as bitmap:
            image = bitmap.to_pil().copy()
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _zipped(pack: sheets.Pack) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for file in pack.files:
            archive.writestr(ZipInfo(file.path), file.data, ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()


def _attachment(data: bytes, name: str) -> Response:
    kind = _TYPES[PurePath(name).suffix]
    return send_file(BytesIO(data), kind, as_attachment=True, download_name=name)
