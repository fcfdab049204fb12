"""The server that the page runs on."""

import logging
import socket
from typing import cast

from waitress.server import BaseWSGIServer, create_server

import sheets
from sheets.constants import limits
from sheets.web.app import create_app


def listen(host: str, port: int) -> tuple[BaseWSGIServer, str]:
    """A server that is ready to `run`, and its address. Port 0 takes any that is free."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # waiting one's turn is no fault
    try:
        # waitress's own socket would let two servers share a port on Windows.
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        raise sheets.SheetsError(
            f"Cannot listen on {host}, port {port} ({error.strerror}): choose another with --port.",
            "port",
        ) from None
    # Twice the limit, so that the page itself can explain all but the wildest uploads.
    most = 2 * limits.WEB_UPLOAD_BYTES
    server = cast(
        BaseWSGIServer,
        create_server(create_app(host), sockets=[listening], max_request_body_size=most),
    )
    sheets.make("big-dog")  # so that the first preview is as quick as the rest
    name = f"[{host}]" if ":" in host else host
    return server, f"http://{name}:{listening.getsockname()[1]}/"
