"""Python's part of the site: our package and its libraries, as archives of bytecode."""

import shutil
import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import fetching

from sheets.constants import bundled
from sheets.materials.parts.templating import environment

# Distributions that load only when they are needed, by the module whose import needs them.
LATER = {
    "uharfbuzz": ["uharfbuzz"],
    "bidi": ["python_bidi", "six"],
    "justhtml": ["justhtml"],
    "markdown_it": ["markdown_it_py", "mdurl"],
    "striprtf": ["striprtf"],
    "openpyxl": ["openpyxl", "et_xmlfile"],
    "xlsxwriter": ["xlsxwriter"],
    "polib": ["polib"],
}
# The archive has only these files' names: browser.py fetches each when it is needed.
FETCHED = sorted([*bundled.FONTS.glob("*.tt?"), *bundled.LOCALES.glob("*.po")])
_NOT_NEEDED = shutil.ignore_patterns(
    *("__pycache__", "*.dist-info", "*.data", "LICENSE*", "test", "tests", "*_test.*"),
    *("*.c", "*.pyi", "*.pyx", "*.yaml", "pypdfium2_cli"),
    *("*.pfb", "*.afm", "*.ttf", "*.sfd", "graphics", "platypus"),  # reportlab's
    *("_cidfontdata.py", "cidfonts.py", "codecharts.py", "corp.py", "fontfinder.py"),
    *("normalDate.py", "PyFontify.py", "randomtext.py", "testutils.py"),
    # The parts of nltk that importing it does not load.
    *("app", "chat", "cluster", "draw", "huggingface", "sentiment", "twitter"),
    *("chat80.py", "drt_glue_demo.py", "langnames.py", "nonmonotonic.py", "tgrep.py"),
)
_NOT_NEEDED_OF_PYTHON = (
    *("unittest/", "wsgiref/", "xmlrpc/", "doctest.py", "pdb.py"),
    *("_pyrepl/", "cProfile.py", "profile.py", "pstats.py", "trace.py"),
    *("imaplib.py", "mailbox.py", "poplib.py", "smtplib.py"),
    *("_pydatetime.py", "_pyio.py"),  # Python's copies of what Pyodide has in C
)
_NEEDED_AFTER_ALL = ("_pyrepl/", "_pyrepl/__init__.py", "_pyrepl/pager.py")  # nltk imports pydoc


def distributions() -> Iterator[Path]:
    found = (each for each in fetching.libraries().iterdir() if each.is_dir())
    return iter(sorted(each for each in found if each.name != "sources"))


def archives(scratch: Path) -> dict[str, bytes]:
    """By name: "core", and each of `LATER`."""
    groups = {name: module for module, names in LATER.items() for name in names}
    for each in distributions():
        shutil.copytree(
            each, scratch / groups.get(each.name, "core"), ignore=_NOT_NEEDED, dirs_exist_ok=True
        )
    _add_ours(scratch / "core")
    # Bytecode alone, by the browser's version of Python: half the size, and seconds sooner.
    python = fetching.toolchain() / "bin" / "python3.14"
    options = ("-q", "-b", "-j0", "-o2", "-s", scratch, "--invalidation-mode", "unchecked-hash")
    subprocess.run([python, "-W", "ignore", "-m", "compileall", *options, scratch], check=True)
    return {folder.name: _zipped(folder) for folder in sorted(scratch.iterdir())}


def _add_ours(core: Path) -> None:
    ours = core / "sheets"
    ignored = shutil.ignore_patterns(
        "__pycache__", "cli", "running.py", "locales", "*.xml", "*.html"
    )
    shutil.copytree(bundled.TEMPLATES.parent, ours, ignore=ignored)
    shutil.copytree(fetching.HERE / "python", core, ignore=ignored, dirs_exist_ok=True)
    shutil.copytree(bundled.EXAMPLES, ours / "examples")
    for path in FETCHED:
        (ours / path.parent.name).mkdir(exist_ok=True)
        (ours / path.parent.name / path.name).touch()
    compiled = ours / bundled.COMPILED_TEMPLATES.name
    environment().compile_templates(compiled, ["xml", "html"], zip=None, ignore_errors=False)


def is_kept_of_python(path: str) -> bool:
    return path in _NEEDED_AFTER_ALL or not path.startswith(_NOT_NEEDED_OF_PYTHON)


def stored(archive: Path) -> bytes:
    """The same zip of Python's own library, without compression or the parts that nothing uses."""
    with ZipFile(archive) as source, ZipFile(data := BytesIO(), "w") as copy:
        for name in source.namelist():
            if is_kept_of_python(name):
                copy.writestr(ZipInfo(name), source.read(name))
    return data.getvalue()


def _zipped(folder: Path) -> bytes:
    """Stored, since the whole is compressed better afterwards."""
    with ZipFile(data := BytesIO(), "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".py":
                archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return data.getvalue()
