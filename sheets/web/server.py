"""The server that the page runs on."""

import logging
import socket
from typing import cast

from waitress.server import BaseWSGIServer, create_server

from sheets.constants import limits
from sheets.web import work
from sheets.web.app import create_app
from sheets.wording.errors import SheetsError
from sheets.wording.language import ENGLISH
from sheets.wording.messages import Setting, msg


def listen(host: str, port: int) -> tuple[BaseWSGIServer, str]:
    """A server that is ready to `run`, and its address. Port 0 takes any that is free."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # waiting one's turn is no fault
    try:
        # waitress's own socket would let two servers share a port on Windows.
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SheetsError(
            msg(
                "Cannot listen on %(host)s, port %(port)s (%(reason)s)",
                host=host,
                port=str(port),
                reason=error.strerror,
            ),
            msg("choose another with %(port)s", port=Setting("port")),
            option="port",
        ) from None
    # Twice the limit, so that the page itself can explain all but the wildest uploads.
    most = 2 * limits.WEB_UPLOAD_BYTES
    server = cast(
        BaseWSGIServer,
        create_server(create_app(host), sockets=[listening], max_request_body_size=most),
    )
    # So that the first visit and the first preview are as quick as the rest.
    work.describe(ENGLISH)
    work.first_preview(ENGLISH)
    name = f"[{host}]" if ":" in host else host
    return server, f"http://{name}:{listening.getsockname()[1]}/"
