"""Writes the static site. Run it through site/build.

All but the pages and offline.js lie in a folder named after their contents, so that two releases
can never mix.
"""

import gzip
import hashlib
import json
import lzma
import re
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import bundling
import fetching

from sheets.constants import bundled
from sheets.materials.parts.templating import environment
from sheets.web import work
from sheets.web.form import OFFERED, language_names
from sheets.wording.language import language_codes, language_of

_OURS = re.compile(r"(index|[a-z]{2,3}(_\w+)?)\.html|offline\.js|release-[0-9a-f]{12}|\..*")
_RELEASE = "release-############"  # until its name is known
_LICENCE = re.compile("licen[cs]e|copying|notice", re.I)
_ONLY_NAMED = {"stopwordsiso": "MIT"}  # wheels that name their licence, and do not hold it


def main(out: Path) -> None:
    if strangers := [p.name for p in out.glob("*") if not _OURS.fullmatch(p.name)]:
        sys.exit(f"{out} holds {strangers[0]}, which is not the site's: give a folder of its own.")
    at_once, later = _files()
    files = at_once | later
    digest = hashlib.sha256((fetching.HERE / "offline.js").read_bytes())
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    release = f"release-{digest.hexdigest()[:12]}"
    for earlier in out.glob("release-*"):
        shutil.rmtree(earlier)
    for earlier in out.glob("*.html"):
        earlier.unlink()
    for name, data in files.items():
        (out / release / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".html"):  # the release's copy is the one for use offline
            data = data.replace(_RELEASE.encode(), release.encode())
            (out / name).write_bytes(data)
        (out / release / name).write_bytes(data)
    pages = [f"{code}.html" for code in language_codes()]
    keeping = json.dumps({"release": release, "files": list(at_once), "pages": pages})
    (out / "offline.js").write_text(
        f"const SITE = {keeping};\n" + (fetching.HERE / "offline.js").read_text()
    )
    sizes = (sum(map(len, each.values())) / 1e6 for each in (at_once, later))
    print("Wrote {}: {:.1f} MB for every visitor, and {:.1f} MB when needed.".format(out, *sizes))


def _files() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Those that every first visit loads, and the rest."""
    pyodide = fetching.npm_package("pyodide")
    with ProcessPoolExecutor() as pool:
        languages = pool.map(_in_language, language_codes())
        core, rest = _python(pyodide)
        later = {name: data for each in languages for name, data in each.items()}
    # The page needs Andika too, and only Python can undo xz.
    andika = {name: rest.pop(name) for name in list(rest) if name.startswith("Andika")}
    at_once = _compressed(core | andika, partial(gzip.compress, mtime=0))
    later |= _compressed(rest, lzma.compress)
    manifest = {
        "sizes": {name: len(at_once[f"python/{name}.bin"]) for name in core},
        "modules": list(bundling.LATER),
        "later": list(later),
        "lock": {
            "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
    }
    at_once["static/manifest.js"] = f"export default {json.dumps(manifest)};\n".encode()
    at_once |= {
        name: path.read_bytes() for name, path in work.ASSETS.items() if "fonts" not in name
    }
    at_once |= {
        f"static/{path.name}": path.read_bytes() for path in (fetching.HERE / "static").iterdir()
    }
    at_once["static/pyodide.js"] = (pyodide / "pyodide.mjs").read_bytes()  # .mjs may get no type
    index = environment().from_string((fetching.HERE / "index.html").read_text("utf-8"))
    at_once["index.html"] = index.render(assets=f"{_RELEASE}/", languages=language_names()).encode()
    return at_once, later | {"licences.txt": _licences().encode("utf-8-sig")}


def _in_language(code: str) -> dict[str, bytes]:
    """Its page, without the template's indentation, and the pictures on it."""
    language = language_of(code)
    page = work.describe(language, f"{_RELEASE}/", work.first_preview(language))
    pictures = {f"pictures/{code}/{name}.png": work.thumbnail(name, language) for name in OFFERED}
    return {f"{code}.html": re.sub(r"\n\s+", "\n", page).encode(), **pictures}


def _python(pyodide: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """What it needs to start, and what it fetches later."""
    with TemporaryDirectory() as scratch:
        archives = bundling.archives(Path(scratch))
    core = {name: (pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs")}
    core["python_stdlib.zip"] = bundling.stored(pyodide / "python_stdlib.zip")
    # A quarter smaller than by gzip alone.
    core["core.zip.xz"] = lzma.compress(archives.pop("core"), preset=8)
    rest = {f"{name}.zip": data for name, data in archives.items()}
    return core, rest | {path.name: path.read_bytes() for path in bundling.FETCHED}


def _compressed(files: dict[str, bytes], compress: Callable[[bytes], bytes]) -> dict[str, bytes]:
    """Here, and named .bin, since a host may do neither and may refuse other endings."""
    return {f"python/{name}.bin": compress(data) for name, data in files.items()}


def _licences() -> str:
    tools = fetching.toolchain()
    files = {
        "sheets": [fetching.HERE.parent / "LICENSE"],
        "Fonts": sorted(bundled.FONTS.glob("*.txt")),
        "Python": [tools / "lib" / "python3.14" / "LICENSE.txt"],
        "Emscripten": sorted(tools.glob("lib/emscripten*/LICENSE")),
    }
    for folder in bundling.distributions():
        named = (
            p for p in sorted(folder.rglob("*")) if _LICENCE.search(str(p.relative_to(folder)))
        )
        files[folder.name] = [path for path in named if path.is_file() and path.suffix != ".py"]
    if missing := [name for name, paths in files.items() if not (paths or name in _ONLY_NAMED)]:
        sys.exit(f"No licence was found for {missing}.")
    texts = {
        name: "\n\n".join(p.read_text("utf-8", "replace") for p in paths)
        for name, paths in files.items()
    }
    texts |= {name: fetching.standard_licence(licence) for name, licence in _ONLY_NAMED.items()}
    texts["Pyodide, unchanged, whose source is at pyodide.org"] = fetching.standard_licence(
        "MPL-2.0"
    )
    return "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}" for name, text in texts.items())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
