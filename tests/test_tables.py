"""The table activities, with the model rebuilt from what is on the paper."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise

import pypdfium2
import pytest
from paper import as_pairs, assert_within_margins, read_pages, text_of
from rolling import chances
from tallied import grid_on
from texts import invented_story, typed

import sheets

STORY = typed(
    "red hen sat , red hen ran , red fox sat , old fox ran , old red fox hid . " * 3 + "fin"
)
ACTIVITIES = ("workshop", "cutouts", "ledger", "booklet")


def pages_of(pack, path):
    pages = read_pages(pack[path].data)
    for page in pages:
        assert_within_margins(page)
    return pages


def model_of(text, context=1):
    """Every pair, with the end joined to the start if it needs to be."""
    tokens = list(sheets.read(text)[0].tokens)
    tokens += tokens[:context] if tokens[-1] == "fin" else []
    return Counter(tuple(tokens[i : i + context + 1]) for i in range(len(tokens) - context))


def assert_no_dead_end(pairs):
    assert {pair[1:] for pair in pairs} <= {pair[:-1] for pair in pairs}


@pytest.mark.parametrize("die", [6, 20])
def test_each_kit_has_its_own_passage_a_true_key_and_exact_rolls(die):
    pack = sheets.build("workshop", "moon-bus", tables=3, die=die)
    kits, keys = pages_of(pack, "workshop.pdf"), pages_of(pack, "teacher/workshop-key.pdf")
    assert (len(kits), len(keys)) == (6, 3)
    passages = set()
    for train, write, key in zip(kits[::2], kits[1::2], keys, strict=True):
        captioned = [
            (a.text, b.text)
            for a, b in pairwise(train.printed)
            if re.fullmatch(r"\d+|again", b.text)
        ]
        numbers = [int(caption) for _, caption in captioned if caption != "again"]
        words = [word for word, _ in captioned]
        assert numbers == list(range(1, len(numbers) + 1))
        assert " ".join(words[: len(numbers)]) in " ".join(sheets.read("moon-bus")[0].tokens)
        counts = grid_on(key).counts
        assert counts == Counter(pairwise(words)) and not grid_on(train).counts
        assert_no_dead_end(counts)
        forks = [row for row, n in Counter(first for first, _ in counts).items() if n > 1]
        assert forks
        passages.add(tuple(words))
        table = " ".join(write.text.split())
        for total in {words[:-1].count(row) for row in forks}:
            row = re.search(
                rf"(?:die\)|again|mark \d) {total} ((?:\S+ → mark \d+ ){{{total}}}(?:\S+ → roll)?)",
                table,
            )
            printed = [
                (span, mark or None)
                for span, mark in re.findall(r"(\S+) → (?:mark (\d+)|roll)", row[1])
            ]
            assert list(chances(printed, 1, die).values()) == [Fraction(1, total)] * total
    assert len(passages) == 3


def test_a_text_without_choices_is_refused_for_a_workshop():
    with pytest.raises(sheets.SheetsError, match="offer a choice"):
        sheets.build("workshop", typed("one two three four five six"))


@pytest.mark.parametrize("context", [1, 2])
def test_each_set_of_cards_is_the_model_and_backs_line_up(context):
    pack = sheets.build("cutouts", STORY, tables=2, duplex=True, context=context)
    pages = pages_of(pack, "cutouts.pdf")
    sets = defaultdict(Counter)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        cards = as_pairs(front.printed)
        assert as_pairs(back.printed) == cards
        (mark,) = set(re.findall(r"set (\d)", front.text))
        sets[mark].update(map(tuple, cards))
        cuts = sorted(line["x0"] for line in front.lines if line["width"] < 0.1)
        assert len({(line["x0"], line["x1"]) for line in front.lines if line["width"]}) == 1
        for a, b in zip(
            *([w for w in p.printed if w.size > 9] for p in (front, back)), strict=True
        ):
            assert (
                bisect(cuts, a.left) == bisect(cuts, a.right) == bisect(cuts, back.width - b.left)
            )
            assert a.baseline == b.baseline and a.size >= 16
    assert sets == {"1": model_of(STORY, context), "2": model_of(STORY, context)}
    assert f"{sets['1'].total()} cards on {len(pages)} pages" in dict(pack.summary)["Cards"]


def test_cards_are_few_and_shuffled_unless_asked():
    text = invented_story(900)
    shuffled, ordered = (
        [
            tuple(c)
            for p in pages_of(sheets.build("cutouts", text, in_order=o), "cutouts.pdf")
            for c in as_pairs(p.printed)
        ]
        for o in (False, True)
    )
    assert 60 < len(ordered) <= 120 and shuffled != ordered and sorted(shuffled) == sorted(ordered)
    assert all(a[1] == b[0] for a, b in pairwise(ordered))
    assert_no_dead_end(ordered)


def ledger_on(page):
    """Strokes by pair, and each follower's printed rolls."""
    strokes = [line for line in page.lines if max(line["width"], line["height"]) < 20]
    counts, row = {}, None
    for each in (each for each in page.printed if each.baseline > page.lines[0]["top"]):
        if each.box:
            row = each.text
        elif each.size > 10.5:
            below = (s for s in strokes if 0 < s["top"] - each.baseline < 25)
            counts[row, each.text] = sum(-8 < s["x0"] - each.left < 70 for s in below)
    return counts


def test_ledgers_share_the_model_alphabetically():
    pack = sheets.build("ledger", "frog-jump", people=3)
    model = model_of("frog-jump")
    blank, key = (
        list(map(ledger_on, pages_of(pack, p))) for p in ("ledger.pdf", "teacher/ledger-key.pdf")
    )
    assert len(key) == 3 and {pair: n for page in key for pair, n in page.items()} == model
    assert [pair for page in blank for pair, n in page.items() if not n] == [
        p for page in key for p in page
    ]
    rows = [row.lower() for page in key for row, _ in page if row.isalpha()]
    assert rows == sorted(rows)
    assert "I can jump on a log ." in text_of(pack["teacher/ledger-text.pdf"].data)
    assert not ledger_on(
        pages_of(sheets.build("ledger", "frog-jump", fill="blank"), "ledger.pdf")[0]
    )


def booklet_entries(pages, context):
    """Each context's number of dice and printed ranges."""
    entries = {}
    for page in pages:
        printed = page.printed[2 * context : -1]  # between the guide words and the page number
        while printed:
            if printed[0].box:
                boxed = tuple(each.text for each in printed[:context])
                after, printed = printed[context].text, printed[context + 1 :]
                dice = re.match(r"(\d) dic?e", after)
                entries.setdefault(boxed, (int(dice[1]), []) if dice else (0, after))
            else:
                (span, word), printed = (each.text for each in printed[:2]), printed[2:]
                entries[boxed][1].append((span, None if word == "roll again" else word))
    return entries


@pytest.mark.parametrize(
    ("text", "context", "die"), [("goat-post", 1, 6), (STORY, 2, 10), (STORY, 1, 20)]
)
def test_a_booklets_rolls_give_each_word_its_exact_share(text, context, die):
    pack = sheets.build("booklet", text, context=context, die=die, volumes=2)
    pages = [page for n in (1, 2) for page in pages_of(pack, f"booklet-{n}.pdf")[1:]]
    entries, model = booklet_entries(pages, context), model_of(text, context)
    totals = Counter(pair[:-1] for pair in model.elements())
    rebuilt = {
        (*boxed, word): chance
        for boxed, (dice, printed) in entries.items()
        for word, chance in (chances(printed, dice, die) if dice else {printed: 1}).items()
    }
    assert rebuilt == {pair: Fraction(count, totals[pair[:-1]]) for pair, count in model.items()}
    assert_no_dead_end(rebuilt)
    words = [boxed[0].lower() for boxed in entries if boxed[0].isalpha()]
    assert words == sorted(words)
    last = pages[-1].printed
    assert tuple(each.text for each in last[context : 2 * context]) == list(entries)[-1]
    with pypdfium2.PdfDocument(pack["booklet-2.pdf"].data) as pdf:
        assert [mark.get_title() for mark in pdf.get_toc()][-1] == words[-1][0].upper()
        assert last[-1].text == str(len(pdf))


@pytest.mark.parametrize("name", ACTIVITIES)
def test_each_guide_is_one_page_with_an_example_from_the_text(name):
    (guide,) = pages_of(sheets.build(name, "giant-sock"), f"teacher/{name}-guide.pdf")
    written = re.search(r"we have written “(.+?)”", guide.text)[1]
    words = re.findall(r"[\w']+|\S", written.lower())
    assert len(words) == 5 and set(pairwise(words)) <= {
        (a.lower(), b.lower()) for a, b in model_of("giant-sock")
    }


@pytest.mark.parametrize("name", ACTIVITIES)
@pytest.mark.parametrize("words", ["η γάτα τρώει το ψάρι σήμερα", "قطة تأكل سمكة في بيت كبير"])
def test_each_activity_prints_other_scripts_on_small_paper(name, words):
    a, b, c, d, e, f = words.split()
    text = typed(f"{a} {b} {a} {c} . {d} {e} {d} {f} {d} {e} . {a} {f} {a} {b} .")
    pack = sheets.build(
        name, text, paper="a5", mono=True, **{"tables": 2} if name == "workshop" else {}
    )
    assert any(each.box for page in pages_of(pack, f"{name}.pdf") for each in page.printed)
