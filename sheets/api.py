"""The functions behind every interface. `sheets` exports them; docs/python.md describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from random import Random

from sheets.errors import SheetsError
from sheets.marks import join
from sheets.materials import MATERIALS
from sheets.materials.common import require_pairs
from sheets.materials.lesson.options import LessonOptions
from sheets.materials.product import Pack
from sheets.model.pairs import cut_into_pairs
from sheets.model.sampling import Model, sentence_starts
from sheets.options import ContextOptions, PassageOptions, SeedOptions, option
from sheets.phrases import listed
from sheets.text.reading import Text, read_texts
from sheets.text.sources import Source, Upload, stories
from sheets.tracing import Trace, TraceOptions, trace_sentence

Sources = Source | Sequence[Source]


@dataclass(frozen=True, kw_only=True)
class GenerateOptions(ContextOptions, PassageOptions, SeedOptions):
    count: int = option(5, "How many sentences.", within=(1, 10_000))


@dataclass(frozen=True)
class Example:
    name: str
    group: str
    text: Text


def _listed(sources: Sources) -> Sequence[Source]:
    return [sources] if isinstance(sources, str | PathLike | Upload) else sources


def make(texts: Sources, options: LessonOptions | None = None) -> Pack:
    """The search-sheet pack, in memory. `save` writes it."""
    return MATERIALS["make"].build(_listed(texts), options or LessonOptions())


def build(command: str, sources: Sources = (), /, **options: object) -> Pack:
    """Any material by its command's name, with its options as keywords."""
    if command not in MATERIALS:
        raise SheetsError(f'There is no material "{command}": use {listed(MATERIALS, "or")}.')
    material = MATERIALS[command]
    return material.build(_listed(sources), material.options.parse(options))


def read(texts: Sources, options: PassageOptions | None = None) -> list[Text]:
    """Each text's title, author and tokens."""
    return read_texts(_listed(texts), options or PassageOptions())


def generate(texts: Sources, options: GenerateOptions | None = None) -> list[str]:
    """Sentences of the kind that a room would write."""
    options = options or GenerateOptions()
    found = read(texts, options)
    require_pairs(found, options.context)
    passages = [text.tokens for text in found]
    model = Model(cut_into_pairs(passages, options.context).all)
    starts = sentence_starts(passages, options.context)
    rng = Random(options.seed)
    return [join(model.sentence(rng.choice(starts), rng, longest=40)) for _ in range(options.count)]


def trace(sentence: str, texts: Sources, options: TraceOptions | None = None) -> Trace:
    """Which text each step of `sentence` could have come from, and whether it is new."""
    options = options or TraceOptions()
    return trace_sentence(sentence, read(texts, options), options.context)


def list_examples() -> list[Example]:
    """The bundled stories."""
    return [Example(name, path.parent.name, read(path)[0]) for name, path in stories().items()]
