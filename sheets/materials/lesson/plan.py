"""What a pack's files are all made from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Any

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.lesson.round_list import ROUNDS
from sheets.materials.parts.common import Usage
from sheets.materials.parts.fitting import FittedDeal, fit_deal
from sheets.materials.parts.sheet_size import SheetDesign
from sheets.model.pairs import cut_into_pairs
from sheets.model.sampling import Model
from sheets.options.groups import PassageOptions
from sheets.options.sheet_numbers import sheet_numbers
from sheets.page.layout.columns import Format
from sheets.page.paper import hand_out_paper
from sheets.text.reading import read_texts
from sheets.text.stored import Additions, PackRecord, Readable, Uncut, lone_record, with_deals_read
from sheets.text.texts import Text, is_mystery
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

_LARGEST_CLASS = 60  # people


@dataclass(frozen=True)
class Lesson(FittedDeal):
    """Its `texts` were cut from `whole_texts`. `parts` are those that its pack has.

    If the texts came from a deal.json, that is its `source`. It is also `stored` if its sheets were
    kept, and not dealt again.
    """

    options: LessonOptions
    whole_texts: Sequence[Text]
    design: SheetDesign
    form: Format
    parts: tuple[str, ...]
    additions: Additions
    source: PackRecord | None = None
    stored: PackRecord | None = None

    @property
    def knows_the_whole(self) -> bool:
        """A deal.json holds only what was dealt."""
        return not (self.source and self.source.is_cut)

    @property
    def is_cut(self) -> bool:
        """Whether some of a text is on no sheet."""
        return not self.knows_the_whole or self.texts != self.whole_texts

    @cached_property
    def uncut(self) -> Uncut | None:
        """None if nothing was cut, or if how much is not known."""
        if self.stored:
            return self.stored.uncut
        if not (self.is_cut and self.knows_the_whole):
            return None
        passages = [text.tokens for text in self.whole_texts]
        pairs = len(cut_into_pairs(passages, self.options.context).all)
        return Uncut(sum(map(len, passages)), ceil(pairs / self.per_page) * self.options.copies)

    @property
    def usage(self) -> Usage:
        used = sum(len(text.tokens) for text in self.texts)
        return Usage(used, self.uncut.tokens if self.uncut else used)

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
    def model(self) -> Model:
        return Model(self.pairs.all)

    @cached_property
    def looks_as_stored(self) -> bool:
        """Whether it keeps a deal's sheets, with no option that would print them differently."""
        if not self.stored or self.options.printing != self.stored.printing:
            return False
        texts = zip(self.texts, self.stored.texts, strict=True)
        # The first release did not store a text's language.
        return all(
            (now.title, now.author) == (was.title, was.author)
            and was.language in ("", now.language)
            for now, was in texts
        )

    @cached_property
    def as_printed(self) -> Lesson:
        """The sheets stay as they were when only other parts are printed differently."""
        if not self.stored or self.looks_as_stored or "sheets" in self.options.parts:
            return self
        return read_lesson([self.stored.adding(self.additions)], LessonOptions())

    @cached_property
    def record(self) -> PackRecord:
        """It describes the sheets."""
        if self.stored and (self.looks_as_stored or self.as_printed is not self):
            return self.stored.adding(self.additions)
        colours = {word: colour.name for word, colour in self.look.colours.items()}
        dealt: dict[str, Any] = {"dealt_context": self.options.context, "dealt_colours": colours}
        return PackRecord(
            [replace(text, lines=(), line_of=(), **dealt) for text in self.texts],
            self.options.room,
            self.options.printing,
            self.additions,
            self.deal.sheets,
            self.pairs.closing,
            colours,
            self.deal.min_people,
            self.pages_each,
            self.form.columns,
            self.is_cut,
            self.uncut,
        )

    def adding(self, additions: Additions) -> Lesson:
        return replace(self, additions=self.additions.and_then(additions))

    @property
    def rounds(self) -> list[str]:
        """In the order of teaching."""
        return [name for name in ROUNDS if name in self.additions.rounds]


def plan_lesson(
    texts: Sequence[Text], options: LessonOptions, stored: PackRecord | None = None
) -> Lesson:
    design = SheetDesign.on(hand_out_paper(options), options.two_up, options.language.right_to_left)
    fit, form = fit_deal(texts, options.room, design, options, stored)
    fitted = fit.texts, fit.pairs, fit.deal, fit.look, fit.per_page
    additions = stored.additions if stored else Additions()
    return Lesson(*fitted, options, texts, design, form, options.parts, additions, stored, stored)


def read_lesson(sources: Sequence[Readable], options: LessonOptions) -> Lesson:
    """A deal.json keeps its sheets, unless an option is given that changes the deal."""
    sources = with_deals_read(sources)
    if source := lone_record(sources):
        options = _settled(options, source)
    options.require_room_for_the_rounds()
    texts = read_texts(sources, options)
    options = replace(options, mystery=is_mystery(texts))
    asked = _additions(options)
    change = _what_deals_again(options, texts, source) if source else None
    if change and asked != Additions() and "sheets" not in options.parts:
        raise SheetsError(
            msg(
                "These sheets are already dealt, so %(setting)s cannot change",
                setting=Setting(change),
            ),
            msg("leave it out"),
            msg("make the whole pack again"),
            option=change,
        )
    if change or not source:
        options.require_different_sheets()
    lesson = plan_lesson(texts, options, None if change else source)
    return replace(lesson, source=source).adding(asked)


def _settled(options: LessonOptions, stored: PackRecord) -> LessonOptions:
    """An option that is not given takes the stored value."""
    try:
        LessonOptions.parse(stored.settings | {"rounds": stored.additions.rounds})
    except SheetsError:
        raise stored.damage() from None
    settings, given = stored.settings, options.given
    # Large print and two sheets a page rule each other out.
    settings["two_up"] &= not options.large
    settings["large"] &= not options.two_up
    return LessonOptions.parse(settings | given)


def _what_deals_again(options: LessonOptions, texts: Sequence[Text], stored: PackRecord) -> str:
    """The name of the option, if there is one."""
    for name, value in options.room._asdict().items():
        if value != getattr(stored.room, name):
            return name
    if [text.tokens for text in texts] != [text.tokens for text in stored.texts]:
        return "start" if options.start else "end"
    return ""


def _additions(options: LessonOptions) -> Additions:
    second = read_texts(options.tune_on, PassageOptions()) if options.tune_on else []
    return Additions(
        options.chosen_rounds,
        options.compared,
        tuple(token for text in second for token in text.tokens),
        tuple(sheet_numbers(options.large_for, "large_for")),
        tuple(sheet_numbers(options.plain_for, "plain_for")),
        tuple(sheet_numbers(options.screen_for, "screen_for")),
    )
