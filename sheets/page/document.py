"""What a material hands to the painter."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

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


class LaidOutLater(Sequence[Page]):
    """Going through them keeps none, so that a thousand are never in memory at once.

    Picking one keeps them all, and so does counting them unless their `count` is known.
    """

    def __init__(self, lay_out: Callable[[], Iterable[Page]], count: int | None = None) -> None:
        self._lay_out, self._count = lay_out, count
        self._kept: list[Page] | None = None

    def __iter__(self) -> Iterator[Page]:
        return iter(self._lay_out() if self._kept is None else self._kept)

    def __len__(self) -> int:
        return len(self._all()) if self._count is None else self._count

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]

    def _all(self) -> list[Page]:
        if self._kept is None:
            pages = list(islice(self._lay_out(), limits.PAGES + 1))
            require_page_limit(len(pages))
            self._kept = pages
        return self._kept


class Pdf(NamedTuple):
    """A painted document. `paper` is the name of its size."""

    data: bytes
    pages: int
    paper: str
    duplex: bool


class Document(NamedTuple):
    """`title` goes in the metadata, so a hand-out's must name no text."""

    title: Message
    paper: Paper
    look: Look
    pages: Sequence[Page]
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
