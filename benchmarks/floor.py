"""The least that a run on these libraries can cost: `floor.py TEXT PACK`.

It imports them, runs one typer command, decodes the text and sets a finished deal as bare words
in the same font. It does no cleaning, tokenising, dealing, fitting, boxes or guide.
"""

import gc
import json
from pathlib import Path

gc.disable()

import chardet  # noqa: E402
import jinja2  # noqa: E402, F401
import nltk  # noqa: E402, F401
import typer  # noqa: E402
from reportlab import rl_config  # noqa: E402
from reportlab.pdfbase import pdfmetrics, ttfonts  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402


def main(text: str, pack: str) -> None:
    chardet.detect(Path(text).read_bytes(), encoding_era=chardet.EncodingEra.MODERN_WEB)
    rl_config.useA85 = 0
    pdfmetrics.registerFont(
        ttfonts.TTFont("bold", Path(__file__).parents[1] / "fonts/Andika-Bold.ttf")
    )
    canvas = Canvas(f"{pack}/floor.pdf")
    for sheet in json.loads(Path(pack, "teacher/deal.json").read_bytes())["sheets"]:
        writer = canvas.beginText(40, 800)
        writer.setFont("bold", 10)
        writer.textLines([" ".join(pair) for pair in sheet])
        canvas.drawText(writer)
        canvas.showPage()
    canvas.save()
    gc.freeze()


typer.run(main)
