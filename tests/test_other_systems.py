"""Another system makes the same bytes as this one.

Run as a program, this writes its checksums. On the other system, SHEETS_CHECKSUMS names that file.
"""

import json
import os
import sys
from hashlib import sha256
from pathlib import Path

import documents
import pytest

import sheets
from sheets.materials import MATERIALS
from sheets.web.printing import zipped

CASES = {
    **{
        name: (name, ["goat-post"] if "texts" in material.takes else [], {})
        for name, material in MATERIALS.items()
        if material.takes != "deal"
    },
    "arabic": ("make", ["ar"], {"lang": "ar", "mystery": True}),
    "chinese": ("make", ["zh"], {"lang": "zh", "screen_for": "2"}),
    "word": ("make", [sheets.Upload("a.docx", documents.as_docx())], {"people": 3}),
}


def checksums(case):
    command, texts, options = CASES[case]
    pack = sheets.build(command, texts, **options)
    files = {file.path: file.data for file in pack.files} | {"the page's zip": zipped(pack)}
    return {path: sha256(data).hexdigest() for path, data in files.items()}


@pytest.mark.slow
@pytest.mark.skipif("SHEETS_CHECKSUMS" not in os.environ, reason=".ci/on-windows runs this")
@pytest.mark.parametrize("case", CASES)
def test_a_pack_is_the_other_systems_byte_for_byte(case):
    assert checksums(case) == json.loads(Path(os.environ["SHEETS_CHECKSUMS"]).read_bytes())[case]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps({case: checksums(case) for case in CASES}))
