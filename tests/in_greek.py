"""Texts in Greek letters, so that any English on a page must be our own wording."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from texts import typed

from sheets.constants import bundled
from sheets.materials.tiny import votes

_GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπϊρστθωϋχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΪΡΣΤΘΩΫΧΥΖ",
)


def greek(count):
    """Stories with no English letter, even in their titles."""
    paths = sorted((bundled.EXAMPLES / "village").glob("*.txt"))[:count]
    return [typed(path.read_text("utf-8")[:1200].translate(_GREEK), "ά.txt") for path in paths]


@contextmanager
def greek_defaults():
    """For the text and the table that the rounds and the course bring with them."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for name in ("questions.txt", "weights.csv"):
            text = (bundled.EXAMPLES / name).read_text("utf-8")
            Path(folder, name).write_text(text.translate(_GREEK), "utf-8")
        patch.setattr(bundled, "EXAMPLES", Path(folder))
        patch.setattr(votes, "_OUR_QUESTION", str(votes._OUR_QUESTION).translate(_GREEK))
        yield
