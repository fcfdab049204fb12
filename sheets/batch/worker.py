"""The life of a worker's process. It counts on inheriting nothing, so any start method will do."""

import gc
import os
import signal
import threading
from importlib import import_module
from multiprocessing import parent_process

from sheets.constants import collector

SAVING = threading.Lock()  # held while it writes a pack


def start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, finish the pack in hand
    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=_stop_between_saves).start())
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    gc.set_threshold(*collector.THRESHOLDS)
    # Only now, so that these slow imports have the benefit of all the above.
    import_module("sheets.materials.lesson")
    import_module("sheets.text.tokens").load_tokenizer()
    gc.freeze()  # the imports need never be searched for garbage


def _stop_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        _stop_between_saves()


def _stop_between_saves() -> None:
    with SAVING:
        os._exit(1)
