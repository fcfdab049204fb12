"""Clusters, brackets among mixed directions, and the tokens that only some languages have."""

from random import Random

import bidi
import pytest
from texts import typed

import sheets
from sheets.script.breaks import clusters
from sheets.script.directions import levels_of, visual_order
from sheets.script.sentences import as_sentences
from sheets.text.tokens import tokenise


@pytest.mark.parametrize(
    "spaced",
    ["न म स्ते", "স্কু ল", "น้ำ ต า ล", "🇵🇪 🇰🇪", "👩‍👩‍👧 👍🏽", "e\u0301 a\u200e b", "ကာ"],
)
def test_a_cluster_is_what_a_reader_takes_for_one_character(spaced):
    assert clusters(spaced.replace(" ", "")) == spaced.split()


@pytest.mark.parametrize(
    ("text", "right_to_left", "levels"),
    [
        ("אב Hen (b)", True, "1112222222"),
        ("ab אב (ג)", False, "000111111"),
        ("ab (אב) c", False, "000011000"),
        ("א a(b", True, "11222"),
        ("א a(b]", True, "112221"),
    ],
)
def test_both_brackets_of_a_pair_run_the_same_way(text, right_to_left, levels):
    assert "".join(map(str, levels_of(text, right_to_left))) == levels


@pytest.mark.parametrize("right_to_left", [False, True])
def test_mixed_directions_are_ordered_as_the_compiled_library_orders_them(right_to_left):
    """That is a separate program, in Rust, which has the rule for brackets."""
    rng = Random(0)
    for _ in range(2000):
        text = "".join(rng.choices("abאבج12 .(())[]", k=12)).strip()
        levels = levels_of(text, right_to_left)
        faces = (text, text.translate(str.maketrans("()[]", ")(][")))
        ours = "".join(faces[levels[place] % 2][place] for place in visual_order(levels))
        assert ours == bidi.get_display(text, base_dir="R" if right_to_left else "L"), text


@pytest.mark.parametrize(
    ("language", "text", "tokens"),
    [
        ("de", "Am 12. Juni war sein 8. Fest.", "Am 12. Juni war sein 8. Fest ."),
        ("de-AT", "Montag, 1. Jänner", "Montag , 1. Jänner"),
        ("de", "vom 2. bis 5.6. nie", "vom 2. bis 5.6. nie"),
        ("de", "Ich zähle bis 10. Dann komme ich.", "Ich zähle bis 10 . Dann komme ich ."),
        ("de", "Es war im Jahr 1990. da", "Es war im Jahr 1990 . da"),
        ("de", "Das kostet die 3.50 Euro", "Das kostet die 3.50 Euro"),
        ("da", "den 5. juni", "den 5. juni"),
        ("en", "i am 7. my dog is 2.", "i am 7 . my dog is 2 ."),
        ("en", "a tale by E.Nesbit", "a tale by E. Nesbit"),
        ("en", "We chose plan B.Then we left", "We chose plan B . Then we left"),
        ("nl", "Is ’t koud in 's-Hertogenbosch?", "Is 't koud in 's-Hertogenbosch ?"),
        ("nl", "de 's' van 'sok' en oma's", "de s van sok en oma's"),
        ("af", "Dit is 'n hond", "Dit is 'n hond"),
        ("en", "He said 'm for mouse'", "He said m for mouse"),
        ("en", "See Example.com or EXAMPLE.ORG or Www.Example.nl now", "See or or now"),
        ("pt", "Fui a casa.Com ela", "Fui a casa . Com ela"),
    ],
)
def test_tokens(language, text, tokens):
    assert tokenise(text, language) == tokens.split()


def test_a_clipped_word_passes_its_sentences_capital_on():
    text = "'s Nachts jaagt de uil. De muis slaapt 's nachts niet."
    (read,) = sheets.read(typed(text), sheets.PassageOptions(text_lang="nl"))
    assert read.tokens.count("nachts") == 2
    assert as_sentences(read.tokens, "nl") == text
