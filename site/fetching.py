"""Everything that the site takes from elsewhere, pinned, and kept in .cache for the next build."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from runpy import run_path
from zipfile import ZipFile

HERE = Path(__file__).parent
_NPM_LOCK = HERE.parent / "package-lock.json"
# These must be the compiler and the Python that Pyodide was built with.
_TOOLCHAIN = ("emscripten=4.0.9", "python=3.14")
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_PINS = b"".join(
    (HERE / name).read_bytes() for name in ("fetching.py", "wheels.txt", "sources.txt", _NPM_LOCK)
)
CACHE = HERE / ".cache" / hashlib.sha256(_PINS).hexdigest()[:12]


def _once(name: str, make: Callable[[Path], None]) -> Path:
    folder = CACHE / name
    if not (done := CACHE / f"{name}.done").exists():
        print(f"Getting {name}…", flush=True)
        shutil.rmtree(folder, ignore_errors=True)  # what a stopped build left
        folder.mkdir(parents=True)
        make(folder)
        done.touch()
    return folder


def _run(*command: object, cwd: Path | None = None) -> None:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, cwd=cwd)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def npm_package(name: str) -> Path:
    """site/build has installed it."""
    return HERE.parent / "node_modules" / name


def toolchain() -> Path:
    def create(folder: Path) -> None:
        channel = ("--override-channels", "-c", "conda-forge")
        _run("micromamba", "create", "-y", "-q", "-p", folder / "env", *channel, *_TOOLCHAIN)

    return _once("toolchain", create) / "env"


def libraries() -> Path:
    """A folder for each distribution, holding what goes on Python's path and its licences."""

    def fetch(folder: Path) -> None:
        pip = (
            sys.executable,
            "-m",
            "pip",
            "download",
            "-q",
            "--no-deps",
            "--require-hashes",
            "-d",
            folder,
        )
        _run(*pip, "--only-binary", ":all:", *_PLATFORM, "-r", HERE / "wheels.txt")
        _run(*pip, "--no-binary", "markupsafe,regex", "-r", HERE / "sources.txt")
        for wheel in folder.glob("*.whl"):
            with ZipFile(wheel) as opened:
                opened.extractall(folder / wheel.name.split("-")[0].lower())
        for archive in folder.glob("*.tar.gz"):
            with tarfile.open(archive) as opened:
                opened.extractall(folder / "sources", filter="data")
        for source in (folder / "sources").iterdir():
            name = source.name.split("-")[0]
            (target := folder / name).mkdir(exist_ok=True)
            next(source.glob(f"**/{name}/__init__.py")).parent.rename(target / name)
            (source / "LICENSE.txt").rename(target / "LICENSE.txt")
        _compile_regex(next(folder.glob("sources/regex-*/src")), folder / "regex" / "regex")

    return _once("libraries", fetch)


def _compile_regex(source: Path, package: Path) -> None:
    """nltk and our tokeniser need it, and it has no wheel for a browser."""
    tools = toolchain()
    with ZipFile(npm_package("pyodide") / "python_stdlib.zip") as library:
        settings = library.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", source)
    numbers = run_path(settings)["build_time_vars"].items()
    defined = "".join(
        f"#define {name} {value}\n" for name, value in numbers if type(value) is int and value
    )
    # Python's headers are the same everywhere, but for this one.
    headers = shutil.copytree(
        tools / "include" / "python3.14", source / "include", dirs_exist_ok=True
    )
    (headers / "pyconfig.h").write_text(defined)
    emcc = ("micromamba", "run", "-p", tools, "emcc", "-fPIC")
    _run(*emcc, "-O2", "-I", headers, "-c", "_regex.c", "_regex_unicode.c", cwd=source)
    # Linked without -O2, whose last step fails in this toolchain and gains little.
    exports = ("-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__regex")
    _run(*emcc, *exports, "_regex.o", "_regex_unicode.o", "-o", package / "_regex.so", cwd=source)


def standard_licence(name: str) -> str:
    licence = npm_package("spdx-license-list") / "licenses" / f"{name}.json"
    return json.loads(licence.read_bytes())["licenseText"]
