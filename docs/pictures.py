"""Redraw the pictures in docs/pictures/: `uv run --extra dev python docs/pictures.py`."""

import io
import shutil
import tempfile
import threading
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import sheets
from sheets.web.server import listen

FOLDER = Path(__file__).parent / "pictures"
GAP, BACKGROUND = 14, "#d9dde3"


def keep(name: str, image: Image.Image) -> None:
    few_colours = image.convert("RGB").quantize(200, Image.Quantize.FASTOCTREE)
    few_colours.save(FOLDER / f"{name}.png", optimize=True)


def pages(name: str, *shown: tuple[sheets.File, int]) -> None:
    """Pages side by side."""
    images = [pypdfium2.PdfDocument(f.data)[page].render(scale=1.1).to_pil() for f, page in shown]
    size = sum(image.width + GAP for image in images) + GAP, max(i.height for i in images) + 2 * GAP
    strip, left = Image.new("RGB", size, BACKGROUND), GAP
    for image in images:
        strip.paste(image, (left, GAP))
        left += image.width + GAP
    keep(name, strip)


def printed() -> None:
    lesson = sheets.build("make", "goat-post", people=20)
    mono = sheets.build("make", "village", people=28, mono=True)["sheets.pdf"]
    pages("search-sheets", (lesson["sheets.pdf"], 2), (mono, 2), (lesson["teacher/guide.pdf"], 0))
    reveal = sheets.build("make", "village", mystery=True)["teacher/reveal.pdf"]
    pages("mystery", (reveal, 2), (reveal, 5))
    rounds = sheets.build("make", "fair-day", people=20, rounds="temperature,bias,fine-tuning")
    guide = rounds["teacher/rounds.pdf"]
    pages("rounds", (guide, 0), (guide, 1), (rounds["rounds.pdf"], 1))
    plan = sheets.build("course", "fair-day", people=28)["teacher/course.pdf"]
    pages("course", (plan, 0), (plan, 1), (plan, plan.pages - 1))
    for name, text, shown in (
        ("grid", "goat-post", [("grid.pdf", 0), ("teacher/grid-key.pdf", 0)]),
        (
            "workshop",
            "moon-bus",
            [("workshop.pdf", 0), ("workshop.pdf", 1), ("teacher/workshop-guide.pdf", 0)],
        ),
        ("cutouts", "goat-post", [("cutouts.pdf", 0), ("teacher/cutouts-guide.pdf", 0)]),
        ("ledger", "goat-post", [("ledger.pdf", 1), ("teacher/ledger-key.pdf", 1)]),
        ("booklet", "voyages", [("booklet.pdf", 0), ("booklet.pdf", 3)]),
        ("votes", (), [("votes.pdf", 0), ("votes.pdf", 1)]),
        ("toy", (), [("toy.pdf", 0), ("toy.pdf", 1)]),
    ):
        pack = sheets.build(name, text)
        pages(name, *((pack[path], page) for path, page in shown))


def on_screen() -> None:
    server, address = listen("127.0.0.1", 0)
    threading.Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 860})
        page.goto(address)
        page.wait_for_selector("#picture")
        page.wait_for_load_state("networkidle")
        keep("web", Image.open(io.BytesIO(page.screenshot(animations="disabled"))))
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto((sheets.save(sheets.make("goat-post"), scratch) / "teacher/board.html").as_uri())
        page.click("#show-chart")
        page.fill("#word", "the old farmer put on Friday, said the")
        page.press("#word", "Enter")
        keep("board", Image.open(io.BytesIO(page.screenshot())))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    printed()
    on_screen()
