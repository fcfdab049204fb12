"""Looking at texts. Nothing here draws, so nothing here loads reportlab."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from sheets.model.pairs import cut_into_pairs
from sheets.model.sampling import Model, sentence_starts
from sheets.options import option
from sheets.options.groups import ContextOptions, PassageOptions, SeedOptions
from sheets.script.sentences import join
from sheets.text.reading import read_texts
from sheets.text.sources import Sources, as_sources, stories
from sheets.text.texts import Text, require_pairs
from sheets.wording.messages import msg


@dataclass(frozen=True, kw_only=True)
class GenerateOptions(ContextOptions, PassageOptions, SeedOptions):
    count: int = option(5, msg("Count"), msg("How many sentences."), within=(1, 10_000))


@dataclass(frozen=True)
class Example:
    name: str
    group: str

    @cached_property
    def text(self) -> Text:
        return read(stories()[self.name])[0]


def read(texts: Sources, options: PassageOptions | None = None) -> list[Text]:
    """Each text's title, author and tokens."""
    return read_texts(as_sources(texts), options or PassageOptions())


def generate(texts: Sources, options: GenerateOptions | None = None) -> list[str]:
    """Sentences of the kind that a room would write."""
    options = options or GenerateOptions()
    found = read(texts, options)
    require_pairs(found, options.context)
    passages = [text.tokens for text in found]
    model = Model(cut_into_pairs(passages, options.context).all)
    starts = sentence_starts(passages, options.context)
    rng = Random(options.seed)
    runs = (model.sentence(rng.choice(starts), rng, longest=40) for _ in range(options.count))
    return [join(run, found[0].language) for run in runs]


def list_examples() -> list[Example]:
    """The bundled stories."""
    return [Example(name, path.parent.name) for name, path in stories().items()]
