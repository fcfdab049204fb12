"""What a material hands to the painter."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.constants import limits
from sheets.options.groups import CHOOSE_A_PASSAGE
from sheets.page.boxes import Box, Node, Role
from sheets.page.look import Look
from sheets.page.paper import Frame, Paper
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Message, Wording, msg


class Page(NamedTuple):
    """`bookmarks` list it in a reader's outline."""

    contents: Sequence[Node]
    bookmarks: Sequence[Wording] = ()


class Document(NamedTuple):
    """`title` goes in the metadata, so a hand-out's must name no text.

    `pages` may be a generator, so that a thousand of them are never in memory at once.
    """

    title: Message
    paper: Paper
    look: Look
    pages: Iterable[Page]
    duplex: bool = False

    def tree(self, page: Page) -> Box:
        whole, language = Frame(0, 0, self.paper.width, self.paper.height), self.look.language
        return Box(Role.PAGE, whole, page.contents, language.tag, language.right_to_left)


def require_page_limit(pages: int) -> None:
    if pages > limits.PAGES:
        raise SheetsError(
            msg("That would be over the limit of %(most)s pages", most=limits.PAGES),
            msg("ask for less"),
            CHOOSE_A_PASSAGE,
            option="whole",
        )
