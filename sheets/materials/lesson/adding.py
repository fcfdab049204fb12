"""Adding to a saved pack, so that its files agree with each other and with what is printed.

The pack is planned twice, from its record as it was and as it now is. A file is made again only if
the two plans differ about it, or if it was asked for. Any other stays as it is on the disk, where
an earlier release may have laid it out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from sheets.constants.paths import DEAL_PATH
from sheets.materials import MATERIALS
from sheets.materials.files import FOR_THE_TEACHER, Audience, File, FileRole
from sheets.materials.lesson.contents import PARTS_AT
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.lesson.own_sheets import SIZES, path_for
from sheets.materials.lesson.plan import Lesson, read_lesson
from sheets.materials.lesson.rounds import HAND_OUTS, TEACHERS_PAGES
from sheets.materials.pack import Changes, Held, Pack
from sheets.page.document import Pdf
from sheets.page.paper import paper_measuring
from sheets.text.stored import PackRecord, lone_record, with_deals_read
from sheets.wording.messages import msg

# Release 0.2.0 made these without recording what was in them. Each group stands or falls together.
_UNRECORDED = (
    {TEACHERS_PAGES: FOR_THE_TEACHER, HAND_OUTS: FileRole()},
    *({path_for(style): FileRole()} for style in SIZES),
)
_SET_ASIDE = "earlier/"


def changes_to(
    held: Held, is_named: bool, given: PackRecord, options: LessonOptions
) -> Changes | None:
    """`given` is the new pack's record, and `options` are as the user gave them."""
    saved = lone_record(with_deals_read([held.folder / held.place / DEAL_PATH]))
    if not (saved and (saved.sheets, saved.room) == (given.sheets, given.room)):
        return None
    is_reprinted = saved.appearance != given.appearance
    if is_reprinted and not is_named:
        return None
    lesson = read_lesson([saved.adding(given.additions)], options)
    fonts = LessonOptions(font=options.font)
    before = _planned(read_lesson([saved], fonts), held, ())
    after = _planned(read_lesson([lesson.record], fonts), held, options.only or None)
    was = {file.path: file.made_from for file in before.files}
    asked = {held.place + path for part in options.only for path in PARTS_AT[part]}
    remakes_all = lesson.record.appearance != saved.appearance or (options.font and not asked)

    def is_stale(file: File) -> bool:
        is_same = file.path in was and was[file.path] == file.made_from
        return bool(remakes_all) or file.path in asked or not (is_same and _is_there(file, held))

    stale = {file.path: file for file in after.files if is_stale(file)}
    if (
        lesson.as_printed is not lesson
    ):  # what is new is printed differently, but the sheets are not
        for file in _planned(lesson, held, options.only).files:
            is_an_addition = (
                file.role.audience is Audience.PUPILS or file.path == held.place + TEACHERS_PAGES
            )
            if file.path in asked or (file.path in stale and is_an_addition):
                stale[file.path] = file
    unrecorded, set_aside = _unrecorded(held, before, stale)
    whole = [stale.get(file.path) or _as_saved(file, held.folder) for file in after.files]
    files = [file.among([*whole, *unrecorded]) for file in stale.values()]
    planned = {file.path for file in after.files}
    outdated = [path for path in (*was, *set_aside) if path not in planned]
    return Changes([*files, *set_aside.values()], outdated)


def _planned(lesson: Lesson, held: Held, more_parts: Sequence[str] | None) -> Pack:
    """By the material that made the saved pack, of which this lesson may be only a part."""
    material = MATERIALS[held.command]
    module = import_module(f"{material.package}.{material.module}")
    pack: Pack = module.as_held(lesson, held, more_parts)
    return pack


def _is_there(file: File, held: Held) -> bool:
    return (held.folder / file.path).is_file()


def _unrecorded(
    held: Held, before: Pack, stale: dict[str, File]
) -> tuple[list[File], dict[str, File]]:
    """Those that stay, and by their old paths those that make way."""
    planned, staying, set_aside = {file.path for file in before.files}, list[File](), {}
    advice = msg("made earlier, and kept as it was")
    for group in _UNRECORDED:
        paths = {held.place + path for path in group}
        for file in _found(group, held) if paths.isdisjoint(planned) else ():
            if paths.isdisjoint(stale):
                staying.append(_as_saved(file, held.folder))
            else:
                aside = held.place + _SET_ASIDE + file.path.removeprefix(held.place)
                set_aside[file.path] = File(aside, (held.folder / file.path).read_bytes(), advice)
    return staying, set_aside


def _found(group: dict[str, FileRole], held: Held) -> Iterator[File]:
    for path, role in group.items():
        file = File(held.place + path, Pdf(b"", 0, "", False), msg("for you"), role)
        if _is_there(file, held):
            yield file


def _as_saved(file: File, folder: Path) -> File:
    """For a printing list, with the pages and the paper that it really has."""
    if isinstance(file.content, bytes) or not file.is_printed:
        return file
    from sheets.text.formats.pdf import measured

    if not (found := measured((folder / file.path).read_bytes())):
        return file
    pages, size = found
    return replace(file, content=Pdf(b"", pages, paper_measuring(*size), file.content.duplex))
