"""`sheets serve` on the command line."""

import threading
import webbrowser
from typing import Annotated

import typer

from sheets.web.server import listen


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any other lets the network in.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    server, address = listen(host, port)
    print(f"The page is at {address} (press Ctrl-C to stop).", flush=True)
    if not no_browser:
        # A browser that runs in the terminal would not return until it had been answered.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
