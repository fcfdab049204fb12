"""What a pack's files are all made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.parts.fitting import FittedDeal, Room, fit_deal
from sheets.materials.parts.sheet_size import SheetDesign
from sheets.model.pairs import cut_into_pairs
from sheets.model.sampling import Model
from sheets.page.layout.columns import Format
from sheets.text.texts import Text

_LARGEST_CLASS = 60


@dataclass(frozen=True)
class Lesson(FittedDeal):
    """Its `texts` were cut from `whole_texts`."""

    options: LessonOptions
    whole_texts: Sequence[Text]
    design: SheetDesign
    form: Format

    @property
    def stack(self) -> int:
        """How many different sheets there are."""
        return len(self.deal.sheets)

    @property
    def room(self) -> int:
        """How many sheets are printed."""
        return self.stack * self.options.copies

    @property
    def is_hall(self) -> bool:
        """Whether there can be too many hands to count."""
        return self.room > _LARGEST_CLASS

    @cached_property
    def people_for_whole(self) -> int:
        """The head count at which nothing would be cut."""
        whole = cut_into_pairs([text.tokens for text in self.whole_texts], self.options.context)
        return ceil(len(whole.all) / self.per_page) * self.options.copies

    @cached_property
    def model(self) -> Model:
        return Model(self.pairs.all)


def plan_lesson(texts: Sequence[Text], options: LessonOptions) -> Lesson:
    design = SheetDesign.on(options.paper, options.two_up)
    room = Room(*(getattr(options, name) for name in Room._fields))
    fit, form = fit_deal(texts, room, design.body, options)
    return Lesson(
        fit.texts, fit.pairs, fit.deal, fit.look, fit.per_page, options, texts, design, form
    )
