"""Keeping other web sites, and oversized requests, away from the local page."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from sheets.constants import limits

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, host: str) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=limits.WEB_UPLOAD_BYTES, MAX_FORM_MEMORY_SIZE=limits.WEB_UPLOAD_BYTES
    )

    @app.before_request
    def refuse_strangers() -> None:
        if not _is_our_name(request.host, host):
            abort(403, "Open this page at the address that sheets printed.")
        if request.headers.get("Origin", request.host_url[:-1]) != request.host_url[:-1]:
            abort(403, "Only this page itself can ask for a pack.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _is_our_name(asked_for: str, host: str) -> bool:
    """A hostile site can point a name of its own at this machine, but not a bare address."""
    try:
        name = urlsplit(f"//{asked_for}").hostname or ""
        if name in (*_LOOPBACK, host.lower()):
            return True
        return host not in _LOOPBACK and (
            name == socket.gethostname().lower() or bool(ip_address(name))
        )
    except ValueError:
        return False
