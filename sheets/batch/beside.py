"""Where the files that a jobs file names are found. A bundled story is found anywhere."""

import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from sheets.batch.headings import REQUIRED
from sheets.text.sources import Upload, bundled_paths
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, Wording, msg, term


class Folder:
    """The jobs file's own."""

    required: Mapping[str, Wording] = MappingProxyType({name: name for name in REQUIRED})
    remedy = msg("give its path from the jobs file's folder")

    def __init__(self, path: Path) -> None:
        self._path = path

    def find(self, name: str) -> Sequence[Path]:
        return [self._path / name] if _is_file(self._path / name) else bundled_paths(name)

    def paths(self, name: str, option: str) -> Sequence[Path]:
        """For an option that names files. A missing one is reported when it is opened."""
        return self.find(name) or [self._path / name]


class Uploads:
    """The files that were added to the page with it. Nothing is looked for on a disk."""

    required: Mapping[str, Wording] = MappingProxyType(
        {
            "name": term("a column's heading", "Class"),
            "people": term("a column's heading", "Pupils"),
        }
    )
    remedy = msg("add that file here too, and give its whole name without a folder")

    def __init__(self, files: Sequence[Upload]) -> None:
        self._files = files

    def find(self, name: str) -> Sequence[Path | Upload]:
        wanted = _plainly(name)
        by_name = [file for file in self._files if _plainly(file.name) == wanted]
        by_stem = [file for file in self._files if _plainly(Path(file.name).stem) == wanted]
        return by_name[:1] or (by_stem if len(by_stem) == 1 else bundled_paths(name))

    def paths(self, name: str, option: str) -> Sequence[Path]:
        raise SheetsError(
            msg("This page cannot use %(setting)s", setting=Setting(option)), msg("leave it out")
        )


type Beside = Folder | Uploads


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError, ValueError:  # too long, or not a possible name
        return False


def _plainly(name: str) -> str:
    """macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()
