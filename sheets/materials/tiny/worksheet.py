"""A worksheet and its key, from one template, and its page for the teacher."""

from collections.abc import Callable, Mapping

from sheets.materials import MATERIALS
from sheets.materials.files import (
    FOR_THE_TEACHER,
    Audience,
    File,
    FileRole,
    Whereabouts,
    citing_file,
)
from sheets.materials.parts.prose import prose_pages
from sheets.materials.tiny.showing import shown
from sheets.options.groups import PrintOptions
from sheets.page.document import Document
from sheets.page.layout.blocks import Figure
from sheets.page.look import Look
from sheets.page.paper import desk_paper, hand_out_paper
from sheets.wording.messages import Message, msg


def worksheet_files(
    name: str,
    title: Message,
    options: PrintOptions,
    look: Look,
    values: Mapping[str, object],
    workbook: bytes,
    figures: Callable[[Look, bool], Mapping[str, Figure]] = lambda look, is_key: {},
) -> tuple[File, ...]:
    def printed(number: float) -> str:
        return look.language.decimal(shown(number).replace("-", "−"))

    values = {**values, "title": title, "n": printed, "teaching": MATERIALS[name].teaching}
    desk, paper = desk_paper(options.paper), hand_out_paper(options, fills_a3=True)
    paper = paper.turned() if options.large else paper  # for the width of their tables

    def guide(where: Whereabouts) -> Document:
        pages = prose_pages(f"tiny/{name}-guide.xml", desk, look, {**values, "where": where})
        return Document(msg("Teacher's guide"), desk, look, pages)

    def document(is_key: bool) -> Document:
        everything = {**values, "key": is_key, "small": options.paper == "a5"}
        pages = prose_pages(
            f"tiny/{name}.xml", paper, look, everything, figures(look.on(paper), is_key)
        )
        return Document(title, paper, look, pages)

    experiment = msg("the same model in a spreadsheet, to experiment with")
    briefing = FileRole(Audience.TEACHER, briefing=1)
    return (
        File(f"{name}.pdf", document(is_key=False), msg("print one each"), FileRole(serves=1)),
        File(f"{name}.xlsx", workbook, experiment),
        citing_file(f"teacher/{name}-guide.pdf", guide, msg("for you"), briefing),
        File(f"teacher/{name}-key.pdf", document(is_key=True), msg("the answers"), FOR_THE_TEACHER),
    )
