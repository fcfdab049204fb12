"""The `sheets` command: sets up the process, then hands over to the command line."""

import gc
import io
import signal
import sys

from sheets.constants import collector


def main() -> None:
    gc.set_threshold(*collector.THRESHOLDS)
    # Being told to stop then undoes a half-written pack, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale; a terminal gets what it can show.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    from sheets.cli import run

    try:
        run()
    finally:
        gc.freeze()  # skips a last collection of everything on the way out


if __name__ == "__main__":
    main()
