"""teacher/reveal.pdf: a mystery set's answer, as slides to show last."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.common import text_label
from sheets.materials.parts.prose import prose_pages
from sheets.materials.parts.secrets import texts_using
from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, pairs_in
from sheets.model.tracing import Step, crossings
from sheets.page.document import Document
from sheets.page.layout.blocks import Figure
from sheets.page.layout.captioned import captioned_words
from sheets.page.look import Look
from sheets.page.paper import desk_paper
from sheets.script.marks import MARKS
from sheets.wording.messages import Wording, msg, term

_SHARED_SHOWN = 8  # words
_OWN_SHOWN = 6  # words


def reveal_document(lesson: Lesson, examples: Examples) -> Document:
    texts, context = lesson.texts, lesson.options.context
    counts = [Counter(text.tokens) for text in texts]
    spread = texts_using(texts)
    own = [
        sorted(
            (w for w in each if spread[w] == 1 and w not in MARKS),
            key=partial(_clue, each),
            reverse=True,
        )
        for each in counts
    ]
    sentence = _drifting_sentence(lesson, examples)
    steps = examples.tracer.steps(sentence)
    shared = _shared_contexts([text.tokens for text in texts], context)
    values = {
        "texts": texts,
        "letters": [text_label(index) for index in range(len(texts))],
        "own_words": [words[:_OWN_SHOWN] for words in own],
        "context": context,
        "shared": shared[:_SHARED_SHOWN],
        "shared_in_all": len(shared),
        "crossings": crossings(step.sources for step in steps),
        "is_new": lesson.knows_the_whole and examples.is_new(sentence),
    }
    paper, look = desk_paper(lesson.options.paper).turned(), lesson.look
    figures = {"sentence": _marked(sentence, steps, look)}
    pages = prose_pages("reveal.xml", paper, look, values, figures)
    return Document(msg("The reveal"), paper, look, pages)


def _clue(counts: Counter[str], word: str) -> Merit:
    """Short words and contractions say little about which story it is."""
    return in_turn(is_telling=len(word) > 3 and "'" not in word, uses=counts[word])


def _shared_contexts(
    passages: Sequence[Sequence[str]], context: int
) -> list[tuple[Context, list[str]]]:
    """Contexts in several texts, best bridges first, with a word that each text has next."""
    followers: dict[Context, dict[int, Counter[str]]] = {}
    for index, tokens in enumerate(passages):
        for pair, count in Counter(pairs_in(tokens, context)).items():
            followers.setdefault(pair[:-1], {}).setdefault(index, Counter())[pair[-1]] = count

    def merit(boxed: Context) -> Merit:
        uses = [each.total() for each in followers[boxed].values()]
        return in_turn(is_no_mark=MARKS.isdisjoint(boxed), texts=len(uses), fewest_uses=min(uses))

    def telling(boxed: Context, index: int) -> str:
        by_text = followers[boxed]
        found = by_text.get(index, Counter())
        others = [each for other, each in by_text.items() if other != index]
        unshared = {word: not any(word in each for each in others) for word in found}
        merits = {
            w: in_turn(unshared=unshared[w], is_no_mark=w not in MARKS, uses=found[w])
            for w in found
        }
        return max(found, key=merits.__getitem__, default="")

    shared = sorted((c for c in followers if len(followers[c]) > 1), key=merit, reverse=True)
    return [
        (boxed, [telling(boxed, i) for i in range(len(passages))] if rank < _SHARED_SHOWN else [])
        for rank, boxed in enumerate(shared)
    ]


def _drifting_sentence(lesson: Lesson, examples: Examples) -> tuple[str, ...]:
    rng = examples.rng("drift")

    def merit(words: tuple[str, ...]) -> Merit:
        sources = [
            examples.tracer.quoted_in(pair) for pair in pairs_in(words, lesson.model.context)
        ]
        visited = {found for found in sources if len(found) == 1}
        return in_turn(
            needs_no_join=all(sources),
            texts_visited=len(visited),
            is_new=examples.is_new(words),
            ends_with_a_mark=words[-1] in MARKS,
            crossings=min(3, crossings(sources)),
            brevity=-len(words),
        )

    starts = rng.choices(examples.starts, k=60)
    return max((lesson.model.sentence(s, rng, shortest=12, longest=20) for s in starts), key=merit)


def _marked(sentence: Sequence[str], steps: Sequence[Step], look: Look) -> Figure:
    """The sentence, with the letters of the texts that could have supplied each word under it."""
    start = term("under a sentence's first word", "start")
    join = term("under a word that joins a text's end to its start", "join")
    captions: list[Wording] = [start for _ in range(len(sentence) - len(steps))]
    captions += [" ".join(map(text_label, step.sources)) or join for step in steps]
    return captioned_words(look, sentence, captions, largest=40, height=270, bold=True)
