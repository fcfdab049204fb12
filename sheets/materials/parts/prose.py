"""Pages of prose: a jinja2 template makes markup (see blocks.py), which is flowed onto pages.

A template is a series of <page footer="…"> elements. Each shrinks its type a little if that
makes it one page, and otherwise runs on; with flow="yes" it always runs on. With
middle="yes" it is centred from top to bottom.
"""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring

from sheets.materials.parts.templating import render
from sheets.page.layout.blocks import Figure, Layout, Strip, height_of, paint_all, trimmed
from sheets.page.pen import Pen
from sheets.page.words import GREY

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FOOTER_HEIGHT, _FOOTER_SIZE = 14, 7.5
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def write_pages(
    pen: Pen,
    template: str,
    values: Mapping[str, object],
    figures: Mapping[str, Figure] | None = None,
) -> None:
    """Add a template's pages to `pen`. The template also gets the pen's `look`."""
    markup = render(template, pen.look.language, {"look": pen.look, **values})
    frame = pen.paper.frame
    body = frame.trimmed(bottom=_FOOTER_HEIGHT)
    for page in fromstring(f"<pages>{_NOT_IN_XML.sub(' ', markup)}</pages>"):
        strips = _fitted(page, pen, figures or {}, body.width, body.height)
        for on_page in _paginated(strips, body.height):
            spare = body.height - height_of(on_page) if page.get("middle") else 0
            paint_all(on_page, pen, body.left, body.top - spare / 2)
            if footer := page.get("footer"):
                y = frame.bottom + 2
                pen.text(footer, frame.left, y, _FOOTER_SIZE, colour=GREY, within=frame.width)
            pen.end_page()


def _fitted(
    page: Element, pen: Pen, figures: Mapping[str, Figure], width: float, height: float
) -> list[Strip]:
    for scale in _SCALES:
        strips = trimmed(Layout(pen.look, figures, scale).contents(page, width))
        if page.get("flow") or height_of(strips) <= height:
            break
    return strips


def _paginated(strips: list[Strip], height: float) -> Iterator[list[Strip]]:
    page: list[Strip] = []
    used = 0.0
    for strip in strips:
        if strip.paint and used + strip.height > height + 0.01:
            stay = len(page)
            while stay and page[stay - 1].keep_with_next:
                stay -= 1
            if finished := trimmed(page[:stay]):
                yield finished
                page = page[stay:]
                while page and not page[0].paint:
                    del page[0]
                used = height_of(page)
        page.append(strip)
        used += strip.height
    yield page
