"""Writes the static site. Run it through site/build.

All but two files lie in a folder named after their contents, so two releases can never mix.
"""

import gzip
import hashlib
import json
import lzma
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import bundling
import fetching

from sheets.constants import bundled
from sheets.materials import MATERIALS
from sheets.web import work
from sheets.web.form import Order
from sheets.wording.language import ENGLISH

_OURS = re.compile(r"index\.html|offline\.js|release-[0-9a-f]{12}|\..*")
_LICENCE = re.compile("licen[cs]e|copying|notice", re.I)


def main(out: Path) -> None:
    if strangers := [p.name for p in out.glob("*") if not _OURS.fullmatch(p.name)]:
        sys.exit(f"{out} holds {strangers[0]}, which is not the site's: give a folder of its own.")
    at_once, later = _files()
    files = at_once | later
    digest = hashlib.sha256(
        work.describe(ENGLISH).encode() + (fetching.HERE / "offline.js").read_bytes()
    )
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    release = f"release-{digest.hexdigest()[:12]}"
    first = work.preview(Order({"story": [work.FIRST_STORY]}))
    page = work.describe(ENGLISH, f"{release}/", first).encode()
    for earlier in out.glob("release-*"):
        shutil.rmtree(earlier)
    for name, data in (files | {"index.html": page}).items():
        (out / release / name).parent.mkdir(parents=True, exist_ok=True)
        (out / release / name).write_bytes(data)
    (out / "index.html").write_bytes(page)
    keeping = json.dumps({"release": release, "files": ["index.html", *at_once]})
    (out / "offline.js").write_text(
        f"const SITE = {keeping};\n" + (fetching.HERE / "offline.js").read_text()
    )
    sizes = [
        (sum(map(len, at_once.values())) + 2 * len(page)) / 1e6,
        sum(map(len, later.values())) / 1e6,
    ]
    print(
        "Wrote {}: {:.1f} MB for a first visit, and {:.1f} MB more when needed.".format(out, *sizes)
    )


def _files() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Those that a first visit loads, and the rest."""
    pyodide = fetching.npm_package("pyodide")
    with TemporaryDirectory() as scratch:
        archives = bundling.archives(Path(scratch))
    core = {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": bundling.stored(pyodide / "python_stdlib.zip"),
        # A quarter smaller than by gzip alone, which is all that a browser can undo by itself.
        "core.zip.xz": lzma.compress(archives.pop("core"), preset=8),
    }
    rest = {f"{name}.zip": data for name, data in archives.items()}
    rest |= {font.name: font.read_bytes() for font in bundling.LATER_FONTS}
    # Compressed here, and named .bin, since a host may do neither and may refuse other endings.
    at_once, later = (
        {f"python/{name}.bin": gzip.compress(data, mtime=0) for name, data in each.items()}
        for each in (core, rest)
    )
    manifest = {
        "sizes": {name: len(at_once[f"python/{name}.bin"]) for name in core},
        "modules": list(archives),
        "later": list(rest),
        "lock": {
            "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
    }
    at_once["static/manifest.js"] = f"export default {json.dumps(manifest)};\n".encode()
    at_once |= {name: path.read_bytes() for name, path in work.ASSETS.items()}
    at_once |= {
        f"static/{path.name}": path.read_bytes() for path in (fetching.HERE / "static").iterdir()
    }
    for name in ("pyodide", "pyodide.asm"):  # some hosts give .mjs no type
        at_once[f"static/{name}.js"] = (pyodide / f"{name}.mjs").read_bytes()
    at_once |= {f"pictures/{command}.png": work.thumbnail(command) for command in MATERIALS}
    return at_once, later | {"licences.txt": _licences().encode("utf-8-sig")}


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
    if missing := [name for name, paths in files.items() if not paths]:
        sys.exit(f"No licence was found for {missing}.")
    texts = {
        name: "\n\n".join(p.read_text("utf-8", "replace") for p in paths)
        for name, paths in files.items()
    }
    texts["Pyodide, unchanged, whose source is at pyodide.org"] = fetching.standard_licence(
        "MPL-2.0"
    )
    return "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}" for name, text in texts.items())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
