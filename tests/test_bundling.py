"""What the site leaves out, checked without building it."""

import subprocess
import sys
import sysconfig
from importlib import import_module
from pathlib import Path

LIST_IMPORTS = """
import sys, sheets, sheets.web.work
sheets.build("make", "goat-post", people=2).files[0].data
for module in list(sys.modules.values()):
    print(vars(module).get("__file__") or "")
"""


def test_the_site_keeps_every_module_that_a_pack_imports(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "site")
    bundling = import_module("bundling")
    listed = subprocess.check_output([sys.executable, "-c", LIST_IMPORTS], text=True)
    paths = [Path(line) for line in listed.splitlines()]

    def within(folder):
        root = sysconfig.get_path(folder)
        return [path.relative_to(root) for path in paths if path.is_relative_to(root)]

    pythons = within("stdlib")
    trimmed = [path for path in within("purelib") if path.parts[0] in ("nltk", "reportlab")]
    assert pythons and trimmed
    assert [path for path in pythons if not bundling.is_kept_of_python(path.as_posix())] == []
    assert [path for path in trimmed if bundling._NOT_NEEDED("", path.parts)] == []
