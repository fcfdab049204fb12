"""From characters to tokens."""

import pytest
from texts import tokens_of, typed

import sheets


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dad’s owl can't fly", "dad's owl can't fly"),
        ("he said ‘go’ and 'stop' (twice)", "he said go and stop twice"),
        ("Mr. Pike met J. R. Toad, e.g. in the U.S.A. today", None),
        ("so did I. Then we ate", "so did I . Then we ate"),
        ("wait... no… oh . . . yes", "wait … no … oh … yes"),
        ("an ice‑cold drink—ah--yes - please", "an ice-cold drink ah yes please"),
        ("what??? ¿qué? ¡no!", "what ? qué ? no !"),
        ("$4.25 or 7€ is 12.5% of 2,000 at 9:15, on the 3rd.", None),
        ("_very_ *good* R&D & co", "very good R&D & co"),
        ("The Fox saw the FOX. Ann saw ANN and Ann", "the Fox saw the Fox . Ann saw Ann and Ann"),
        ("İyi iyi Maße Masse", "iyi iyi Maße Masse"),
        ("A fox met Mr. Fox. Fox and Mrs. Fox ran", "A fox met Mr. Fox . Fox and Mrs. Fox ran"),
        ("Wir essen, essen. Essen wir das Essen", "wir essen , essen . essen wir das Essen"),
        ('he said "Run" and\nRun he did: Run, run', "he said run and run he did : run , run"),
        (
            "so 4 + 1 = 5, 9 - 2 > 3×2 and x=y at -7 °C",
            "so 4 + 1 = 5 , 9 - 2 > 3 × 2 and x = y at -7 °C",
        ),
        (
            "a =bold= word\n> quoted\n+ listed\n=====\nand 3 - or 4",
            "a bold word quoted listed and 3 or 4",
        ),
        ("see https://a.example/b?c=1, www.a.example or me@a.example.", "see , or ."),
        ('a <b>big</b> <a href="x y">hen</a><br/> if 1 < 2', "a big hen if 1 < 2"),
        ("one eve-\nning a well-\nfed cat was well-fed", "one evening a well-fed cat was well-fed"),
        ("ne\u0301e née ﬁsh sun\u00adny\u200b", "née née fish sunny"),
        ("J.K.Moss has a Ph.D. at 7a.m. in 5°C", "J.K. Moss has a Ph.D. at 7a.m. in 5°C"),
        ("he said no. 5 hens left No. 9….", "he said no . 5 hens left No. 9 …"),
        ("Ёж спит; γάτα", "Ёж спит ; γάτα"),
    ],
)
def test_tokens(text, expected):
    expected = expected or text.replace(", ", " , ").replace("rd.", "rd .")
    assert tokens_of(text) == expected.split()


def test_case_is_decided_across_a_set():
    first, _ = sheets.read([typed("Rain fell."), typed("I like rain.")])
    assert first.tokens[0] == "rain"


def test_a_text_longer_than_one_tokenizer_call_loses_nothing():
    assert tokens_of("by A. Milne ran far. " * 12_000) == "by A. Milne ran far .".split() * 12_000


def test_a_long_run_of_flags_is_split_in_pairs():
    assert tokens_of("🇳🇿" * 60_000) == ["🇳🇿"] * 60_000


def test_start_and_end_ignore_case_and_punctuation():
    story = typed("One, two. Three four, five six! Seven five six.")
    bounds = sheets.PassageOptions(start="three FOUR five", end="five six")
    assert sheets.read(story, bounds)[0].tokens == ("Three", "four", ",", "five", "six", "!")
    with pytest.raises(sheets.SheetsError, match="--start phrase"):
        sheets.read(story, sheets.PassageOptions(start="our five"))
