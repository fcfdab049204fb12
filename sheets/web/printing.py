"""A pack's files in the forms that the page shows and downloads."""

from contextlib import closing
from io import BytesIO

import png
import pypdfium2

from sheets.materials.files import File
from sheets.materials.pack import Pack
from sheets.materials.zipping import zip_of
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
