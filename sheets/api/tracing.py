"""`sheets trace`: checking the room's sentence against the texts."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.constants import limits
from sheets.model.tracing import Step, Tracer
from sheets.options.groups import ContextOptions, PassageOptions
from sheets.text.reading import read_texts, read_typed
from sheets.text.sources import Sources, as_sources
from sheets.text.texts import Text, require_pairs
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg


@dataclass(frozen=True, kw_only=True)
class TraceOptions(ContextOptions, PassageOptions):
    pass


@dataclass(frozen=True)
class Trace:
    """`quoted_in` and each step's `sources` index `texts`."""

    texts: Sequence[Text]
    words: tuple[str, ...]
    steps: Sequence[Step]
    longest_quotation: tuple[str, ...]
    quoted_in: tuple[int, ...]

    @property
    def is_new(self) -> bool:
        return self.longest_quotation != self.words


def trace(sentence: str, texts: Sources, options: TraceOptions | None = None) -> Trace:
    """Which text each step of `sentence` could have come from, and whether it is new."""
    options = options or TraceOptions()
    found = read_texts(as_sources(texts), options)
    context = max(options.context, *(text.dealt_context for text in found))
    require_pairs(found, context)
    words = read_typed(sentence, found)
    if not context < len(words) <= limits.LINE_TOKENS:
        raise SheetsError(
            msg(
                "The sentence must have from %(low)s to %(high)s words",
                low=context + 1,
                high=limits.LINE_TOKENS,
            ),
            msg("put it first, in quotation marks"),
            option="sentence",
        )
    tracer = Tracer([text.tokens for text in found], context)
    quotation = tracer.longest_quotation(words)
    found_in = tracer.quoted_in(quotation) if quotation else ()
    return Trace(found, words, tracer.steps(words), quotation, found_in)
