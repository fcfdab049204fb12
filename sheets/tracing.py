"""`sheets trace`: checking the room's sentence against the texts."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets import limits
from sheets.errors import SheetsError
from sheets.materials.common import require_pairs
from sheets.model.tracing import Step, Tracer
from sheets.options import ContextOptions, PassageOptions
from sheets.text.reading import Text, read_typed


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


def trace_sentence(sentence: str, texts: Sequence[Text], context: int) -> Trace:
    context = max(context, *(text.dealt_context for text in texts))
    require_pairs(texts, context)
    words = read_typed(sentence, texts)
    if not context < len(words) <= limits.LINE_TOKENS:
        raise SheetsError(
            f"The sentence must have from {context + 1} to {limits.LINE_TOKENS} words: "
            "put it first, in quotation marks.",
            "sentence",
        )
    tracer = Tracer([text.tokens for text in texts], context)
    quotation = tracer.longest_quotation(words)
    found_in = tracer.quoted_in(quotation) if quotation else ()
    return Trace(texts, words, tracer.steps(words), quotation, found_in)
