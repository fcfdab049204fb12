"""The server that the page runs on."""

import logging

from waitress.server import BaseWSGIServer, create_server

import sheets
from sheets import limits
from sheets.web.app import create_app


def listen(host: str, port: int) -> tuple[BaseWSGIServer, str]:
    """A server that is ready to `run`, and its address. Port 0 takes any that is free."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # waiting one's turn is no fault
    host = "127.0.0.1" if host == "localhost" else host
    app = create_app(host)
    try:
        # Twice the limit, so that the page itself can explain all but the wildest uploads.
        server = create_server(
            app, host=host, port=port, max_request_body_size=2 * limits.WEB_UPLOAD_BYTES
        )
    except (OSError, ValueError) as error:
        raise sheets.SheetsError(
            f"Cannot listen on {host}, port {port} ({error}): choose another with --port.", "port"
        ) from None
    if not isinstance(server, BaseWSGIServer):
        raise sheets.SheetsError(
            f"{host} has several addresses: give one of them to --host.", "host"
        )
    sheets.make("big-dog")  # so that the first preview is as quick as the rest
    name = f"[{host}]" if ":" in host else host
    return server, f"http://{name}:{server.getsockname()[1]}/"
