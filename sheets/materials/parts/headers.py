"""The top line of a hand-out that is not made from a template."""

from sheets.page.boxes import Box, Role, facing, holding
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import heading, label
from sheets.page.layout.placing import letters
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.messages import Message

_HEIGHT = 23  # points
_CLEAR = 12  # points
_ASIDE = Style(11, bold=True)


def title_line(
    look: Look, frame: Frame, title: Message, aside: Message | None = None, style: Style = _ASIDE
) -> Box:
    """The title, and `aside` at the far end of its line in `style`."""
    band = frame.band(0, _HEIGHT)
    name = letters(look, title, band.left, band.top - 17, 18, bold=True, within=0.6 * band.width)
    parts = [heading(holding(Role.HEADING, name))]
    if aside:
        rest = band.part(0, band.width - name.width - _CLEAR, from_right=True)
        parts.append(label(look, aside, rest.trimmed(top=4), style, "end"))
    return facing(Box(Role.GROUP, band, parts), look.language.right_to_left)
