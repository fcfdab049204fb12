"""The routes. Nothing is written to disk."""

from io import BytesIO
from pathlib import PurePath

from flask import Flask, Response, abort, g, jsonify, request, send_file

from sheets.text.sources import Upload
from sheets.web import work
from sheets.web.form import OFFERED, Order, language_named
from sheets.web.guards import guard
from sheets.wording.errors import SheetsError

# Stated, since some Windows registries call a script plain text, which nosniff then blocks.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".html": "text/html",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".ttf": "font/ttf",
    ".zip": "application/zip",
}


def create_app(host: str = "127.0.0.1") -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app, host)

    @app.get("/")
    def page() -> str:
        wanted = (request.args.get("lang", ""), *request.accept_languages.values())
        return work.describe(language_named(*wanted))

    @app.get("/<any(static, fonts):folder>/<name>")
    def asset(folder: str, name: str) -> Response:
        path = work.ASSETS.get(f"{folder}/{name}") or abort(404)
        return send_file(path, _TYPES[path.suffix])

    @app.get("/pictures/<lang>/<command>.png")
    def thumbnail(lang: str, command: str) -> Response:
        if command not in OFFERED:
            abort(404)
        return Response(work.thumbnail(command, language_named(lang)), mimetype="image/png")

    @app.post("/preview")
    def preview() -> Response:
        return jsonify(work.preview(_order()))

    @app.post("/texts")
    def texts() -> Response:
        return jsonify(work.texts(_order()))

    @app.post("/download/<any(print, zip, file):kind>")
    def download(kind: str) -> Response:
        name, data = work.download(_order(), kind)
        media_type = _TYPES[PurePath(name).suffix]
        return send_file(BytesIO(data), media_type, as_attachment=True, download_name=name)

    @app.errorhandler(SheetsError)
    def explain(error: SheetsError) -> tuple[Response, int]:
        return jsonify(work.explain(error, _order())), 422

    @app.errorhandler(413)
    def too_large(_: Exception) -> tuple[Response, int]:
        return jsonify(work.explain(work.TOO_LARGE, Order(request.args.to_dict(flat=False)))), 413

    return app


def _order() -> Order:
    if "order" not in g:  # a file can be read only once
        files = [Upload(f.filename, f.read()) for f in request.files.getlist("files") if f.filename]
        g.order = Order(request.form.to_dict(flat=False), files)
    order: Order = g.order
    return order
