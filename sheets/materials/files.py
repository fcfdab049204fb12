"""A file of a pack: what it holds, and its role. Nothing is told from its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from sheets.constants import limits
from sheets.wording.messages import Message, Wording, msg

if TYPE_CHECKING:
    from sheets.page.document import Document, Pdf

EVERY_PAGE = limits.PAGES


class Audience(Enum):
    PUPILS = auto()
    TEACHER = auto()
    COPY_SHOP = auto()  # it lists the other files, and is on no list itself
    PROJECTOR = auto()
    SCREEN_READER = auto()
    PROGRAM = auto()


class FileRole(NamedTuple):
    """Who a file is for, and how it is printed. Its sides are its document's."""

    audience: Audience = Audience.PUPILS
    copies: int = 1
    is_cut_in_half: bool = False
    is_optional: bool = False  # the lesson can do without it
    briefing: int = 0  # how many of a teacher's pages are needed to play, and keep any mystery
    serves: int = 0  # how many people one copy is for, if it is not for the whole room
    group: str = ""  # the class, in a pack for several


FOR_THE_TEACHER = FileRole(Audience.TEACHER)


@dataclass(frozen=True)
class File:
    """`path` is inside the pack, with forward slashes. `advice` says what to do with it.

    A document is painted only when its `data` is asked for. One that mentions other files has
    `citing`, which makes it again for where they are. `made_from` is whatever an addition to the
    pack can change about it.
    """

    path: str
    content: bytes | Document | Pdf = field(repr=False)
    advice: Message
    role: FileRole = FileRole()  # noqa: RUF009 (it cannot change)
    citing: Callable[[Whereabouts], Document] | None = field(default=None, compare=False)
    made_from: object = field(default=None, compare=False, repr=False)

    @property
    def data(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self._pdf.data

    @property
    def pages(self) -> int:
        """0 if it is not a PDF."""
        if isinstance(self.content, bytes):
            return 0
        pages = (self._pdf if "_pdf" in vars(self) else self.content).pages
        return pages if isinstance(pages, int) else len(pages)

    @property
    def is_printed(self) -> bool:
        is_on_paper = self.role.audience in (Audience.PUPILS, Audience.TEACHER)
        return is_on_paper and not isinstance(self.content, bytes)

    @property
    def note(self) -> str:
        """The advice in English."""
        return str(self.advice)

    @cached_property
    def _pdf(self) -> Pdf:
        from sheets.page.document import Pdf
        from sheets.page.pdf.painter import paint

        assert not isinstance(self.content, bytes)
        return self.content if isinstance(self.content, Pdf) else paint(self.content)

    def painted(self) -> File:
        """It then holds nothing of the lesson that it was made from."""
        content = self.content if isinstance(self.content, bytes) else self._pdf
        return File(self.path, content, self.advice, self.role)

    def moved_into(self, folder: str) -> File:
        moved, citing = replace(self, path=f"{folder}/{self.path}"), self.citing
        if not citing:
            return moved
        return replace(moved, citing=lambda where: citing(where.inside(folder)))

    def for_a_room_of(self, people: int) -> File:
        """With as many copies as they need."""
        copies = ceil(people / (self.role.serves or people))
        return replace(self, role=self.role._replace(copies=copies)) if copies > 1 else self

    def among(self, files: Sequence[File]) -> File:
        """Mentioning those files."""
        return replace(self, content=self.citing(Whereabouts(files))) if self.citing else self


def citing_file(
    path: str,
    citing: Callable[[Whereabouts], Document],
    advice: Message,
    role: FileRole,
    made_from: object = None,
) -> File:
    return File(path, citing(Whereabouts()), advice, role, citing, made_from)


@dataclass(frozen=True)
class Whereabouts:
    """Where a reader finds the pack's `files`: by their names, or at `pages` of the one PDF.

    Paths are asked for from within `folder`.
    """

    files: Sequence[File] = ()
    pages: Mapping[str, range] | None = None
    folder: str = ""

    @property
    def is_one_pdf(self) -> bool:
        return self.pages is not None

    def inside(self, folder: str) -> Whereabouts:
        return replace(self, folder=f"{self.folder}{folder}/")

    def pages_of(self, path: str) -> range:
        """Empty if it is not in the one PDF."""
        return (self.pages or {}).get(self.folder + path, range(0))

    def __call__(self, path: str) -> Wording:
        """What to call it in a sentence."""
        name, pages = path.rpartition("/")[2], self.pages_of(path)
        if not self.is_one_pdf:
            return name
        if not pages:
            return msg("%(file)s (in the zip)", file=name)
        if len(pages) == 1:
            return msg("page %(number)s", number=pages[0])
        return msg("pages %(first)s to %(last)s", first=pages[0], last=pages[-1])
