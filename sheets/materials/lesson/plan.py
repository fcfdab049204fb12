"""What a pack's files are all made from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.parts.fitting import FittedDeal, Room, fit_deal
from sheets.materials.parts.sheet_size import SheetDesign
from sheets.model.pairs import cut_into_pairs
from sheets.model.sampling import Model
from sheets.page.layout.columns import Format
from sheets.page.paper import hand_out_paper
from sheets.text.reading import read_texts
from sheets.text.sources import Source
from sheets.text.stored import StoredDeal, not_a_deal, stored_deal
from sheets.text.texts import Text, is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

_LARGEST_CLASS = 60
_DEALT_BY = ("people", "copies", "context", "seed", "per_sheet", "whole", "start", "end")


@dataclass(frozen=True)
class Lesson(FittedDeal):
    """Its `texts` were cut from `whole_texts`."""

    options: LessonOptions
    whole_texts: Sequence[Text]
    design: SheetDesign
    form: Format
    stored: StoredDeal | None

    @property
    def is_cut(self) -> bool:
        """Whether some of a text is on no sheet."""
        return self.stored.is_cut if self.stored else self.texts != self.whole_texts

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


def plan_lesson(
    texts: Sequence[Text], options: LessonOptions, stored: StoredDeal | None = None
) -> Lesson:
    design = SheetDesign.on(hand_out_paper(options), options.two_up, options.language.right_to_left)
    room = Room(*(getattr(options, name) for name in Room._fields))
    fit, form = fit_deal(texts, room, design, options, stored)
    return Lesson(
        fit.texts, fit.pairs, fit.deal, fit.look, fit.per_page, options, texts, design, form, stored
    )


def read_lesson(sources: Sequence[Source], options: LessonOptions, as_printed: bool) -> Lesson:
    """`as_printed` keeps the sheets of a deal.json, where otherwise its passages are dealt anew."""
    texts = read_texts(sources, options)
    if stored := stored_deal(sources) if as_printed else None:
        options = _settled(options, stored)
        if any(stored.settings.get(name) != getattr(options, name) for name in ("paper", "two_up")):
            stored = stored._replace(columns=0)
    return plan_lesson(texts, replace(options, mystery=is_mystery(texts)), stored)


def _settled(options: LessonOptions, stored: StoredDeal) -> LessonOptions:
    """An option that is not given takes the stored value."""
    try:
        printed = LessonOptions.parse(stored.settings)
    except SheetsError:
        raise not_a_deal(stored.upload) from None
    given = options.given
    for name in (name for name in _DEALT_BY if name in given):
        if getattr(options, name) != getattr(printed, name):
            raise SheetsError(
                msg(
                    "These sheets are already dealt, so %(setting)s cannot change",
                    setting=Setting(name),
                ),
                msg("leave it out"),
                msg("give the text itself"),
                option=name,
            )
    settled = {name: getattr(printed, name) for name in stored.settings if name not in given}
    if "large" in given:
        settled.pop("two_up", None)
    return replace(options, **settled)
