"""The pages of the first five rounds, read from their trees, beside the deal that they are for."""

import re
from functools import cache
from types import SimpleNamespace

from counting import dealt, followers_in, spelt
from paper import record_of
from texts import invented_story
from trees import having, laid_out, lettering, text_of

from sheets.page.boxes import Letters, Role

NAMES = ("temperature", "context", "made-up", "bias", "fine-tuning")
LESSONS = {
    "class": ("goat-post", {"people": 12}),
    "another seed": ("fair-day", {"people": 9, "seed": 5, "mono": True}),
    "stacks": (["giant-sock", "fair-day"], {"people": 12, "copies": 2, "seed": 1}),
    "two boxes": ("fair-day", {"people": 10, "context": 2, "seed": 2}),
    "three boxes": ("goat-post", {"people": 14, "context": 3, "seed": 3}),
    "crowded": (invented_story(260, 4, 5), {"people": 4, "seed": 4, "compare": "gp,dbk"}),
}


def said(box):
    return " ".join(map(text_of, lettering(box)))


def in_bold(box):
    return spelt([leaf.text for leaf in lettering(box) if isinstance(leaf, Letters) and leaf.bold])


def pairs_on(box):
    return [tuple(pair.words) for pair in having(Role.PAIR, box)]


class RoundPage:
    def __init__(self, tree):
        self.tree, self.text = tree, said(tree)
        self.paragraphs = having(Role.PARAGRAPH, tree)
        self.tables = [
            [cells for row in having(Role.ROW, table) if (cells := having(Role.CELL, row))]
            for table in having(Role.TABLE, tree)
        ]

    def says(self, pattern):
        found = re.search(pattern, self.text)
        assert found, f"{pattern} is not in: {self.text}"
        return found.groups()

    def between(self, opening, closing):
        """The paragraphs after the one that begins in one way, up to one with the other."""
        texts = list(map(said, self.paragraphs))
        first = 1 + next(at for at, text in enumerate(texts) if text.startswith(opening))
        last = next(at for at in range(first, len(texts)) if texts[at].startswith(closing))
        return self.paragraphs[first:last]

    def counts(self, table):
        return {said(word): int(said(count)) for word, count, *_ in self.tables[table]}


def rounds_of(texts, names=NAMES, **options):
    pack, laid = laid_out("make", texts, only="rounds", rounds=names, **options)
    guide, record = laid["teacher/rounds.pdf"], record_of(pack)
    return SimpleNamespace(
        pages=dict(zip(names, map(RoundPage, guide.pages), strict=True)),
        frame=guide.document.paper.frame,
        hand_outs=laid["rounds.pdf"].pages if "rounds.pdf" in laid else [],
        record=record,
        back=record["context"],
        passages=[text["tokens"] for text in record["texts"]],
        model=followers_in(dealt(record)),
    )


@cache
def lesson(name):
    texts, options = LESSONS[name]
    return rounds_of(texts, **options)


def handed_out(made, label):
    """The pages that the cover gives for a round."""
    rows = {said(name): said(pages) for name, pages, _ in RoundPage(made.hand_outs[0]).tables[0]}
    numbers = [int(number) for number in re.findall(r"\d+", rows[label])]
    return made.hand_outs[numbers[0] - 1 : numbers[-1]]


def slips_of(made):
    """Each slip's number and pairs, in the order of printing."""
    pages = handed_out(made, "Fine-tuning")
    numbers = re.findall(r"Slip for sheet (\d+)", " ".join(map(said, pages)))
    tables = [table for page in pages for table in having(Role.TABLE, page)]
    cells = (filter(None, map(said, having(Role.CELL, table))) for table in tables)
    slips = [[tuple(cell.split()) for cell in each] for each in cells]
    return list(zip(map(int, numbers), slips, strict=True))
