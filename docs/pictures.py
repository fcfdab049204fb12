"""Redraw the pictures in docs/pictures/: `uv run --extra dev python docs/pictures.py`."""

from pathlib import Path

import pypdfium2
from PIL import Image

import sheets

FOLDER = Path(__file__).parent / "pictures"
GAP, BACKGROUND = 14, "#d9dde3"


def picture(name: str, *pages: tuple[sheets.File, int]) -> None:
    """Pages side by side."""
    images = [pypdfium2.PdfDocument(f.data)[page].render(scale=1.1).to_pil() for f, page in pages]
    size = sum(image.width + GAP for image in images) + GAP, max(i.height for i in images) + 2 * GAP
    strip, left = Image.new("RGB", size, BACKGROUND), GAP
    for image in images:
        strip.paste(image, (left, GAP))
        left += image.width + GAP
    strip.quantize(128).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    lesson = sheets.build("make", "goat-post", people=28)
    mono = sheets.build("make", "village", people=28, mono=True)
    picture("sheets", (lesson["sheets.pdf"], 2), (mono["sheets.pdf"], 2))


if __name__ == "__main__":
    main()
