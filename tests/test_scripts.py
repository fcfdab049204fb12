"""Other scripts on paper, and any Unicode at all through the whole path."""

import subprocess
import sys
from random import Random

import pypdfium2
import pytest
from paper import assert_within_margins, grid_on, read_pages, record_of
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
    assert words[0].left > words[1].left > words[2].left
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


@pytest.mark.parametrize("seed", range(60))
def test_any_unicode_gives_a_pack_or_a_clear_error(seed):
    rng = Random(seed)
    alphabet = list("  \n.,<&#[]*-'") + [
        chr(
            rng.randrange(
                *rng.choice([(0, 0x500), (0x590, 0xE80), (0x2000, 0x3100), (0, 0x110000)])
            )
        )
        for _ in range(rng.randint(1, 6))
    ]
    alphabet += rng.choice(list(SAMPLES.values()))
    text, title = ("".join(rng.choices(alphabet, k=rng.randint(0, n))) for n in (200, 9))
    upload = sheets.Upload(rng.choice(["a.txt", "a.md"]), text.encode(errors="surrogatepass"))
    options = {"people": rng.randint(1, 4), "context": rng.randint(1, 3), "mystery": seed % 2}
    try:
        pack = sheets.build("make", upload, title=title, **options)
    except sheets.SheetsError as error:
        assert str(error).endswith(".")
    else:
        with pypdfium2.PdfDocument(pack["sheets.pdf"].data) as pdf:
            assert len(pdf) == len(record_of(pack)["sheets"]) == options["people"]
