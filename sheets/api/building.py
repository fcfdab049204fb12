"""Making packs."""

from sheets.materials import MATERIALS
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.pack import Pack
from sheets.text.sources import Sources, as_sources
from sheets.wording.errors import SheetsError
from sheets.wording.lists import one_of
from sheets.wording.messages import msg


def make(texts: Sources, options: LessonOptions | None = None) -> Pack:
    """The search-sheet pack, in memory. `save` writes it."""
    return MATERIALS["make"].build(as_sources(texts), options or LessonOptions()).painted()


def build(command: str, sources: Sources = (), /, **options: object) -> Pack:
    """Any material by its command's name, with its options as keywords."""
    return unpainted(command, sources, **options).painted()


def unpainted(command: str, sources: Sources = (), /, **options: object) -> Pack:
    """Each file is painted when its `data` is asked for, which may then raise `SheetsError`."""
    if command not in MATERIALS:
        raise SheetsError(
            msg('There is no material "%(name)s"', name=command),
            msg("use %(choices)s", choices=one_of(MATERIALS)),
        )
    material = MATERIALS[command]
    return material.build(as_sources(sources), material.options.parse(options))
