"""The files of a search-sheet pack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.constants.paths import DEAL_PATH
from sheets.materials.files import Audience, File, FileRole
from sheets.materials.lesson.board import board_html
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.guide import guide_file
from sheets.materials.lesson.own_sheets import own_sheets
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.reveal import reveal_document
from sheets.materials.lesson.rounds import HAND_OUTS, TEACHERS_PAGES, Rounds
from sheets.materials.lesson.search import sheets_document
from sheets.materials.lesson.summary import how_to_print, summarise
from sheets.materials.pack import Held, Pack, fingerprint_of
from sheets.materials.parts.common import default_folder, fingerprint, require_printable_credits
from sheets.materials.parts.grid_page import choose_line, grid_document
from sheets.materials.parts.printing import print_slip
from sheets.page.paper import desk_paper, hand_out_paper
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

# Where each part's files go.
PARTS_AT = {
    "sheets": ("sheets.pdf",),
    "sorted": ("sorted.pdf",),
    "grid": ("grid.pdf",),
    "guide": ("teacher/guide.pdf",),
    "reveal": ("teacher/reveal.pdf",),
    "board": ("teacher/board.html",),
    "rounds": (TEACHERS_PAGES, HAND_OUTS),
}


def pack_of(lesson: Lesson, rounds: Rounds) -> Pack:
    texts, options = lesson.whole_texts, lesson.options
    if "reveal" in options.only and not options.mystery:
        raise SheetsError(
            msg("Only a mystery set has a reveal"),
            msg("use %(other)s", other=Setting("mystery", True)),
            option="only",
        )
    require_printable_credits(texts, options, lesson.look)
    files = [file.for_a_room_of(options.people) for file in _files(lesson, rounds)]
    if lesson.is_hall and "guide" in lesson.parts:
        about = {"has_stacks": options.copies > 1, "offers_the_optional": True, "in_black": ()}
        path = "teacher/print-slip.pdf"
        files.append(print_slip(path, tuple(files), lesson.look, options.paper, 0, **about))
    advice = msg("keep it, to reprint a sheet or add rounds later")
    record = lesson.record
    files.append(
        File(
            DEAL_PATH,
            record.encoded(),
            advice,
            FileRole(Audience.PROGRAM),
            made_from=record.additions,
        )
    )
    is_dealt_again = lesson.source and not lesson.stored
    return Pack(
        "make",
        default_folder(texts, options, "sheets"),
        tuple(files),
        (*summarise(lesson), *rounds.facts()),
        fingerprint=deal_fingerprint(lesson) if lesson.source else fingerprint(texts),
        passages=[text.tokens for text in lesson.texts],
        is_secret=options.mystery,
        dealt_again_from=lesson.source.encoded() if lesson.source and is_dealt_again else b"",
    )


def parts_in(held: Held, more: Sequence[str]) -> tuple[str, ...]:
    """Those that a saved pack has, with some more."""
    folder = held.folder / held.place
    return tuple(part for part, at in PARTS_AT.items() if part in more or (folder / at[0]).exists())


def deal_fingerprint(lesson: Lesson) -> str:
    """Another deal of the same text, or another printing of it, gets a folder of its own."""
    pairs = (pair for sheet in lesson.deal.sheets for pair in (*sheet, ()))
    return fingerprint_of([*pairs, map(str, lesson.options.printing)])


def _files(lesson: Lesson, rounds: Rounds) -> Iterator[File]:
    options, look, wanted = lesson.options, lesson.look, lesson.parts
    at = {part: paths[0] for part, paths in PARTS_AT.items()}
    hand_out = FileRole(is_cut_in_half=options.two_up)
    if "sheets" in wanted:
        advice = msg("print %(how)s", how=how_to_print(lesson))
        yield File(at["sheets"], sheets_document(lesson, in_order=False), advice, hand_out)
    for style, numbers in lesson.additions.own_sheets.items():
        yield from own_sheets(lesson, numbers, style, f"{style}_for")
    if "sorted" in wanted:
        advice = msg("optional: the same sheets in dictionary order")
        role = hand_out._replace(is_optional=True)
        yield File(at["sorted"], sheets_document(lesson, in_order=True), advice, role)
    paper = hand_out_paper(replace(options, paper=desk_paper(options.paper).name))
    line = choose_line(lesson.texts, paper) if "grid" in wanted else ()
    if "grid" in wanted:
        document = grid_document(line, look, paper, "labels" if line else "blank")
        advice = msg("optional: one each, to tally a line by hand")
        yield File(at["grid"], document, advice, FileRole(is_optional=True, serves=1))
    examples = Examples(lesson)
    if "guide" in wanted:
        yield guide_file(at["guide"], lesson, examples, line)
    if lesson.rounds:
        yield from rounds.files(lesson.rounds)
    if "reveal" in wanted and options.mystery:
        document = reveal_document(lesson, examples)
        yield File(at["reveal"], document, msg("show last"), FileRole(Audience.PROJECTOR))
    if "board" in wanted:
        advice = msg("optional: open it on the projector")
        page = board_html(lesson, rounds)
        yield File(at["board"], page, advice, FileRole(Audience.PROJECTOR), made_from=rounds.slips)
