"""A mystery's answers, in the reveal and the guide, checked against the texts in deal.json."""

from functools import cache
from itertools import pairwise, product

import pytest
from counting import dealt, followers_in, number, pairs_of, passages_of, quotes, spelt
from paper import read_words, record_of
from tallied import panel_on

import sheets

every_context = pytest.mark.parametrize("context", [1, 2])


@cache
def mystery(context):
    return sheets.build(
        "make", "village", mystery=True, people=12, context=context, only="guide,reveal"
    )


@cache
def slides(context):
    return read_words(mystery(context)["teacher/reveal.pdf"].data)


def texts_in(context):
    return record_of(mystery(context))["texts"]


def test_each_story_has_its_letter_title_opening_and_words_of_its_own():
    question, *stories, _, drift = slides(1)
    texts = texts_in(1)
    question.says(f"There were {len(texts)}\\.")
    for letter, text, slide in zip("ABC", texts, stories, strict=True):
        opening = spelt(panel_on(slide).says(f"Story {letter} {text['title']} (.+) …")[1])
        assert len(opening) > 8 and opening == spelt(text["tokens"])[: len(opening)]
        own = slide.says("Only this story gave you (.+)")[1].split()
        assert len(set(own)) == len(own) > 3
        for word in own:
            assert [other for other in texts if word in other["tokens"]] == [text]
            assert text["tokens"].count(word) > 1
        drift.says(f"{letter} {text['title']}")


@every_context
def test_the_shared_table_has_a_next_word_from_each_story(context):
    texts, slide = texts_in(context), slides(context)[-2]
    models = [followers_in(pairs_of(text["tokens"], context)) for text in texts]
    shared = {boxed for m in models for boxed in m if sum(boxed in each for each in models) > 1}
    slide.says(f"The stories share {len(shared)} ")
    headings = [f"{n}: {text['title'][:9]}" for n, text in zip("ABC", texts, strict=True)]
    head = slide.part(top=slide.find("Shared").baseline - 25)
    edges = [0, *(head.find(heading).left - 2 for heading in headings), slide.width]
    rows = [[band.between(a, b) for a, b in pairwise(edges)] for band in head.bands()[1:]]
    assert len({label.boxed for label, *_ in rows} & shared) == len(rows) > 4
    for label, *cells in rows:
        for cell, model in zip(cells, models, strict=True):
            assert cell.prose in model.get(label.boxed, [""])


@every_context
def test_the_drifting_sentence_counts_its_crossings(context):
    slide, texts = slides(context)[-1], texts_in(context)
    first = slide.find("start")
    rows = slide.part(top=first.baseline - 60, bottom=slide.lines[0]["top"]).rows
    words, sources = [], []
    for row, captions in zip(rows[::2], rows[1::2], strict=True):
        under = {word.left: [] for word in row}
        for caption in captions:
            nearest = min(
                row, key=lambda w: max(w.left - caption.middle, caption.middle - w.right - 25)
            )
            under[nearest.left].append(caption.text)
        words += [word.text for word in row]
        sources += under.values()
    assert sources[:context] == [["start"]] * context
    for pair, letters in zip(pairs_of(words, context), sources[context:], strict=True):
        having = (pair in pairs_of(text["tokens"], context) for text in texts)
        assert letters == [n for n, has in zip("ABC", having, strict=True) if has]
        assert pair in dealt(record_of(mystery(context)))
    routes = product(*sources[context:])
    fewest = min(sum(a != b for a, b in pairwise(route)) for route in routes)
    assert number(slide.says(r"changes story (.+?)\.")[1]) == fewest
    is_new = not any(quotes(words, tokens) for tokens in passages_of("village"))
    assert ("Nobody ever wrote" in slide.prose) == is_new


def test_the_guide_lists_each_texts_own_giveaways():
    (page,) = read_words(mystery(1)["teacher/guide.pdf"].data, -1)
    rows = page.section("Text Words that").table("Text", "Words that")
    for (title, words), text in zip(rows, texts_in(1), strict=True):
        assert title.prose == text["title"] and set(words.words) <= set(text["tokens"])
        telling = {w for w in spelt(text["title"]) if len(w) > 3 and w in text["tokens"]}
        assert telling and telling <= set(words.words)
