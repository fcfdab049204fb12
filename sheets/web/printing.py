"""A pack's files in the forms that the page shows and downloads."""

from contextlib import closing
from io import BytesIO
from itertools import islice

import png
import pypdfium2

from sheets.materials.pack import File, Pack
from sheets.materials.zipping import zip_of
from sheets.page.pdf.painter import paint
from sheets.text.formats.pdf import PDFIUM_LOCK


def picture_of(file: File, page_number: int, longer_side: int) -> bytes:
    """A PNG. Not by way of Pillow, which a browser lacks."""
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(file.data)) as document:
        page = document[page_number - 1]
        scale = longer_side / max(page.get_size())
        with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
            pixels, width, height = bytes(bitmap.buffer), bitmap.width, bitmap.height
            rows = [pixels[at : at + 3 * width] for at in range(0, len(pixels), bitmap.stride)]
    writer = png.Writer(width, height, greyscale=False, compression=1)
    writer.write_packed(picture := BytesIO(), rows)
    return picture.getvalue()


def zipped(pack: Pack) -> bytes:
    return zip_of((file.path, file.data) for file in pack.files)


def to_print(pack: Pack) -> list[tuple[File, int]]:
    """The guide's first pages and then the hand-outs, each with how many of its pages."""
    if pack.command == "batch":  # its classes may differ in paper and language
        return []
    needed = [f for f in pack.files if f.pages and not (f.optional or f.is_for_the_teacher)]
    guide = [
        (f, f.briefing) for f in pack.files if f.briefing and (needed or f.briefing == f.pages)
    ]
    return [*guide, *((file, file.pages) for file in needed)]


def joined_pdf(parts: list[tuple[File, int]]) -> bytes:
    """The files are from a pack that was made while `KEEPING_PAGES`."""
    if len(parts) == 1:
        return parts[0][0].data
    kept = ((file.document, pages) for file, pages in parts if file.document)
    return paint(*(each._replace(pages=islice(each.pages, pages)) for each, pages in kept)).data
