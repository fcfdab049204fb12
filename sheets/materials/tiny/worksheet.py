"""A worksheet and its key, from one template."""

from collections.abc import Callable, Mapping

from sheets.materials.pack import File
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import write_pages
from sheets.materials.tiny.showing import shown
from sheets.page.layout.blocks import Figure
from sheets.page.paper import PAPERS
from sheets.page.pen import Pen
from sheets.page.words import Look
from sheets.wording.messages import Message, msg


def worksheet_files(
    name: str,
    title: Message,
    paper: str,
    look: Look,
    values: Mapping[str, object],
    workbook: bytes,
    figures: Callable[[bool], Mapping[str, Figure]] = lambda is_key: {},
) -> tuple[File, ...]:
    def draw(is_key: bool) -> Pen:
        def printed(number: float) -> str:
            return look.language.decimal(shown(number).replace("-", "−"))

        pen = Pen(PAPERS[paper], str(title), look)
        everything = {**values, "title": title, "key": is_key, "small": paper == "a5", "n": printed}
        write_pages(pen, f"tiny/{name}.xml", everything, figures(is_key))
        return pen

    return (
        pdf_file(f"{name}.pdf", draw(False).finish(), msg("print one each")),
        File(f"{name}.xlsx", workbook, msg("the same model in a spreadsheet, to experiment with")),
        pdf_file(f"teacher/{name}-key.pdf", draw(True).finish(), msg("the answers")),
    )
