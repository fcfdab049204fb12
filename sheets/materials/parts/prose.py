"""Pages of prose: a template makes a series of <page> elements, which are flowed onto paper.

page/layout/pages.py and blocks.py list the markup, and templating.py what a template can use.
"""

from collections.abc import Iterator, Mapping

from sheets.materials.parts.templating import render
from sheets.page.boxes import Box
from sheets.page.document import LaidOutLater, Page
from sheets.page.layout.blocks import Figure, Layout
from sheets.page.layout.markup import parsed
from sheets.page.layout.pages import pages_of
from sheets.page.look import Look
from sheets.page.paper import Paper


def prose_pages(
    template: str,
    paper: Paper,
    look: Look,
    values: Mapping[str, object],
    figures: Mapping[str, Figure] | None = None,
) -> LaidOutLater:
    """`template` is a path in templates/. Besides its `values`, it gets `look` and `paper`."""
    look = look.on(paper)

    def lay_out() -> Iterator[Page]:
        markup = render(template, look.language, {"look": look, "paper": paper, **values})
        for element in parsed(markup):
            yield from pages_of(element, paper.frame, look, figures or {})

    return LaidOutLater(lay_out)


def prose_box(template: str, width: float, look: Look, values: Mapping[str, object]) -> Box:
    """A template of blocks with no <page>, hanging from the origin."""
    blocks = parsed(render(template, look.language, {"look": look, **values}))
    return Layout(look, {}).contents(blocks, width)
