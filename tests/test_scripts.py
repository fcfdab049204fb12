"""Other scripts on paper, and any Unicode at all through the whole path."""

import subprocess
import sys
from collections import Counter
from random import Random
from unicodedata import normalize

import pypdfium2
import pytest
from counting import dealt, pairs_of
from paper import MARK_NAMES, assert_within_margins, read_pages, record_of
from tallied import grid_on
from texts import tokens_of, typed

import sheets
from sheets.constants import bundled
from sheets.page.type.lettering import Lettering

SAMPLES = {
    "Arabic": "الولد يقرأ كتابا، والبنت تكتب درسا؟",
    "Hebrew": "הילד קורא ספר, והילדה כותבת.",
    "Devanagari": "लड़की किताब पढ़ती है।",
    "Bengali": "আমি বাংলায় কথা বলি।",
    "Gurmukhi": "ਮੈਂ ਕਿਤਾਬ ਪੜ੍ਹਦਾ ਹਾਂ।",
    "Gujarati": "હું પુસ્તક વાંચું છું.",
    "Odia": "ମୁଁ ବହି ପଢ଼େ।",
    "Tamil": "நான் புத்தகம் படிக்கிறேன்.",
    "Telugu": "నేను పుస్తకం చదువుతాను.",
    "Kannada": "ನಾನು ಪುಸ್ತಕ ಓದುತ್ತೇನೆ.",
    "Malayalam": "ഞാൻ പുസ്തകം വായിക്കുന്നു.",
    "Sinhala": "මම පොතක් කියවමි.",
    "Thai": "เด็กอ่านหนังสือที่โรงเรียน",
    "Chinese": "老师喜欢音乐，学生喜欢电影。",
    "Japanese": "猫は魚が好きです。",
    "Korean": "아이가 책을 읽는다.",
    "emoji": "we 🐸 love ❤️ the 👩‍🚀 in 🇬🇷",
}


@pytest.mark.parametrize("script", SAMPLES)
def test_each_script_prints_and_can_be_copied_back_out(script):
    pack = sheets.build("make", typed(SAMPLES[script]), people=1, only="sheets,grid")
    with pypdfium2.PdfDocument(pack["sheets.pdf"].data) as pdf:
        copied = pdf[0].get_textpage().get_text_range()
    for word in record_of(pack)["colours"]:
        assert word in copied or max(word) > "\uffff"  # this reader drops those
    assert_within_margins(read_pages(pack["sheets.pdf"].data)[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SAMPLES["Chinese"], "老师 喜欢 音乐 ， 学生 喜欢 电影 。"),
        ("老师喜欢 音乐 。", "老师喜欢 音乐 。"),
        (SAMPLES["Thai"], "เด็ก อ่าน หนังสือ ที่ โรงเรียน"),
        (SAMPLES["Japanese"], "猫 は 魚 が 好き です 。"),
        ('\u200fמנכ״ל צה"ל', 'מנכ״ל צה"ל'),
        ("می‌روم بـــه ﻻ", "می‌روم به لا"),
        ("hi👩‍🚀👍🏽🇬🇷 © ok\u200d", "hi 👩‍🚀 👍🏽 🇬🇷 ok"),
        ("Işık ışık", "ışık ışık"),
    ],
)
def test_tokens_in_other_scripts(text, expected):
    assert tokens_of(text) == expected.split()


def glyphs(text):
    spans = [span for _, spans, _ in Lettering().set(text, True).parts for span in spans]
    return [code for code, _, _ in sorted(spans, key=lambda span: span[1])]


def test_letters_join_change_places_and_run_the_right_way():
    assert len(set(glyphs("ههه"))) == 3  # first, middle and last forms
    assert glyphs("कि")[1] == "क"  # the vowel is written before its consonant
    assert glyphs("אב12") == ["1", "2", "ב", "א"]
    assert len(glyphs("👩‍🚀")) == 1


def test_a_right_to_left_text_runs_from_the_right():
    pack = sheets.build("make", typed("א ב ג ד ה ו ז ח ט י " * 7), people=1)
    words = [w for w in read_pages(pack["sheets.pdf"].data)[0].printed if len(w.text) == 1]
    assert words[0].box and not words[1].box
    assert words[0].left > words[1].left and words[0].left > words[-2].left + 200
    key = sheets.build("grid", line="א ב א ג")["teacher/grid-key.pdf"]
    page = read_pages(key.data)[0]
    assert grid_on(page).counts == {("א", "ב"): 1, ("ב", "א"): 1, ("א", "ג"): 1}
    line = [w for w in page.printed if w.size > 12.5 and len(w.text) == 1]
    assert [w.text for w in sorted(line, key=lambda w: -w.left)] == ["א", "ב", "א", "ג"]


def test_a_pack_does_not_depend_on_what_was_drawn_before(tmp_path):
    (tmp_path / "a.txt").write_text(SAMPLES["Tamil"], "utf-8")
    command = [sys.executable, "-m", "sheets", "make", "a.txt", "--people", "2", "--out", "."]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    sheets.build("make", typed("கொக்கு பூ கீரை"), people=1, only="sheets")
    pack = sheets.build("make", tmp_path / "a.txt", people=2, only="sheets")
    assert pack["sheets.pdf"].data == (tmp_path / "sheets.pdf").read_bytes()


def test_an_english_run_loads_no_other_script_or_format():
    program = (
        "import sys, sheets; from reportlab.pdfbase import pdfmetrics; sheets.make('big-dog');"
        "print(*sys.modules, *pdfmetrics.getRegisteredFontNames())"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "Andika-Bold" in loaded
    for name in ("shaping", "icu4py", "Noto", "wqy", "docx", "odfdo", "pypdfium2", "selectolax"):
        assert name not in loaded


def test_an_added_font_prints_the_words():
    options = {"people": 1, "only": "sheets"}
    pack = sheets.build("make", "big-dog", font=bundled.FONTS / "NotoSans-Bold.ttf", **options)
    assert b"NotoSans" in pack["sheets.pdf"].data
    with pytest.raises(sheets.SheetsError, match="TrueType"):
        sheets.build("make", "big-dog", font=__file__, **options)
    with pytest.raises(sheets.SheetsError, match=r'"ཀ" \(U\+0F40.* in "aཀa".*--font'):
        sheets.build("make", typed("an aཀa sat"), **options)


def letters(first, last):
    return [chr(code) for code in range(ord(first), ord(last) + 1) if chr(code).isalpha()]


# Letters without capitals, so that a word is its own token, and signs that may follow any of them.
ALPHABETS = [
    (letters("a", "z") + letters("à", "ÿ"), ""),
    (letters("α", "ω"), ""),
    (letters("а", "я"), ""),
    (letters("ա", "ֆ"), ""),
    (letters("א", "ת"), ""),
    (letters("ب", "غ"), ""),
    (letters("क", "न"), "ािीुे"),
    (letters("ক", "ন"), "ািীুে"),
    (letters("ப", "ற"), "ாிீுெ"),
    (letters("ሀ", "ቆ"), ""),
    (letters("가", "힣"), ""),
]
# None of these is part of a word: markup, signs, odd spaces, private use and unassigned.
BETWEEN_WORDS = [
    *"#[]*_/\\{}()“”«»—|~^→∑©\t\u00a0\u2003\u3000\ue000\u0378\U000e0fff",
    "{{",
    "</",
]


def random_tokens(rng, seed):
    """Words from one or two scripts, with marks and emoji among them."""
    alphabets = [ALPHABETS[seed % len(ALPHABETS)], rng.choice(ALPHABETS)]
    words = [
        "".join(rng.choice(bases) + rng.choice(["", *signs]) for _ in range(rng.randint(2, 6)))
        for bases, signs in rng.choices(alphabets, [3, 1], k=rng.randint(3, 12))
    ]
    words += rng.choices(letters("一", "龥"), k=seed % 3)  # longer ones would be segmented
    tokens = []
    for word in rng.choices(words, k=rng.randint(8, 30)):
        tokens += [word, *rng.choices([*".,!?;…،。।&❤", None], [1] * 11 + [30])]
    return [token for token in tokens if token]


@pytest.mark.parametrize("seed", range(22))
def test_any_mix_of_scripts_and_signs_gives_a_correct_pack(seed):
    rng = Random(seed)
    tokens = random_tokens(rng, seed)
    text = "".join(f"{token} {rng.choice(BETWEEN_WORDS) * rng.randint(0, 1)} " for token in tokens)
    title = " ".join(rng.choices([*tokens, "<b>", "&amp;", "{{", "]]>", '"'], k=3))
    people, context = rng.randint(1, 4), rng.randint(1, 3)
    options = {"people": people, "context": context, "title": title, "paper": "a3"}
    pack = sheets.build("make", typed(text), **options)
    record = record_of(pack)
    assert [(text["title"], text["tokens"]) for text in record["texts"]] == [(title, tokens)]
    pairs, closing = dealt(record), list(map(tuple, record["closing_pairs"]))
    assert Counter(pairs) == Counter(pairs_of(tokens, context) + closing)
    assert len(closing) <= context and {p[1:] for p in pairs} <= {p[:-1] for p in pairs}
    with pypdfium2.PdfDocument(pack["sheets.pdf"].data) as pdf:
        assert len(pdf) == people
        for page, sheet in zip(pdf, record["sheets"], strict=True):
            words = [normalize("NFKD", word) for pair in sheet for word in pair]
            copied = normalize("NFKD", page.get_textpage().get_text_range()).split("comes next.")[1]
            assert all(word in copied for word in words)
            names = (MARK_NAMES.get(word, "").replace(" ", "") for pair in sheet for word in pair)
            assert Counter("".join(copied.split())) == Counter("".join([*words, *names]))


def with_a_letter_that_no_font_has(rng, words):
    letter = rng.choice(letters("ཀ", "ཇ") + letters("ᚠ", "ᛪ") + letters("𓀀", "𓀿"))
    spoilt = [*words]
    spoilt.insert(rng.randrange(len(words)), word := f"a{letter}a")
    return (words, {}), (spoilt, {}), rf'No font has .*U\+{ord(letter):04X}.* in "{word}"'


def with_too_few_words(rng, words):
    context = rng.randint(1, 3)
    enough, short = (([*words[:n], "!"], {"context": context}) for n in (context + 1, context))
    return enough, short, f"only {context} words?, and a pair takes {context + 1}"


def with_too_many_people(rng, words):
    ring = [*words, words[0]]  # which needs no closing pair
    enough, crowd = ((ring, {"people": len(words) + more}) for more in (0, 1))
    return enough, crowd, f"makes {len(words)} pairs, too few for {len(words) + 1} people"


def with_too_long_a_word(rng, words):
    letter = rng.choice("xжλב")
    longest, over = (([*words, letter * length], {}) for length in (200, 201))
    return longest, over, f'over 200 letters \\("{letter}'


@pytest.mark.parametrize("seed", range(0, 12, 3))
@pytest.mark.parametrize(
    "spoil",
    [
        with_a_letter_that_no_font_has,
        with_too_few_words,
        with_too_many_people,
        with_too_long_a_word,
    ],
)
def test_one_step_past_what_can_be_printed_is_refused_with_its_cause(spoil, seed):
    def build(words, options):
        return sheets.build(
            "make",
            typed(" ".join(words)),
            **{"people": 1, "only": "sheets", "whole": True} | options,
        )

    rng = Random(seed)
    good, bad, cause = spoil(rng, [word for word in random_tokens(rng, seed) if len(word) > 1])
    assert record_of(build(*good))["texts"][0]["tokens"] == good[0]
    with pytest.raises(sheets.SheetsError, match=cause):
        build(*bad)
