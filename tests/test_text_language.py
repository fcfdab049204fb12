"""A text's own language decides its order, its sentences and its abbreviations."""

import json
from random import Random

import pytest
from listening import heard
from paper import as_pairs, read_pages, record_of
from texts import typed
from trees import having, laid_out

import sheets
from sheets.model.order import Alphabet
from sheets.page.boxes import Role
from sheets.script.languages import known_languages
from sheets.script.sentences import as_sentences

SPANISH = "¿Sabes volar? El ñandú no sabe volar. ¡Qué pena! La Sra. Ruiz vio un nido en la Av. Sol."
SWEDISH = "En älg och en apa och en åsna och en zebra bor här på ön. De äter äpplen varje dag."
TURKISH = "İyi günler. Bugün hava çok iyi ve ılık. İyi bir gün için ışık gerek. Işık geldi."


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("sv", "apa zebra åsna älg ört"),
        ("es", "nido nube ñandú oso"),
        ("uk", "гора ґанок дім ера єнот жук ирій іній їжак йод кіт яма"),
        ("de", "Apfel Äpfel Arm Maße Mast Ofen Öl Zug"),
        ("tr", "hava Irmak ışık iğne İyi oda öykü"),
        ("cs", "cena čaj hrad chata iglů"),
        ("zh", "爸爸 吃 狗 妈妈 鱼 走"),
        ("ja", "あめ イヌ うし かさ ガム きく"),
        ("th", "กา ไก่ ขา แมว"),
        ("zh-hant", "一 人 大 吃 走 爸爸 狗 個 這 魚 媽媽 說 貓"),
        ("zh-TW", "丁 山 兔 俍 鳥 龍"),
        ("ta", "அக்கா அகல் ஓடு ஔவை கை கொடி கோழி பல் பழம் பறவை பனி மரம் மலை மழை மனம் ஜன்னல்"),
        ("pa", "ਉੱਲੂ ਓਟ ਅੱਖ ਅੰਬ ਇੱਟ ਸੇਬ ਸ਼ੇਰ ਹਾਥੀ ਕਮਲ ਕਾਂ ਕੁੱਤਾ"),
        ("lo", "ກາ ໄກ່ ງົວ ສາມ ເສືອ ຊ້າງ ປ່າ ປາກ ໜູ ໝາ ຫົວ"),
        ("und", ". ? apple Émile zoo"),
    ],
)
def test_dictionary_order(language, words):
    shuffled = Random(0).sample(words.split(), len(words.split()))
    assert sorted(shuffled, key=Alphabet(language).key) == words.split()


def test_each_languages_own_letters_stand_where_a_browser_puts_them(page):
    """Its collator is ICU's, with the Unicode Consortium's data."""
    wrong, checked = {}, 0
    for code, habits in known_languages().items():
        own = habits.order.replace(",", " ").replace("=", " ").split()
        if not own or not page.evaluate("c => Intl.Collator.supportedLocalesOf(c).length", code):
            continue
        script = "abcdefghijklmnopqrstuvwxyz" if own[0].isascii() else ""
        words = sorted({letter + digit for letter in {*own, *script} for digit in "19"})
        ours = sorted(words, key=Alphabet(code).key)
        checked += 1
        if found := page.evaluate(
            """([code, words]) => {
                const { compare } = new Intl.Collator(code, { sensitivity: "base" });
                return words.filter((word, i) => i && compare(words[i - 1], word) > 0);
            }""",
            [{"sr": "sr-Latn"}.get(code, code), ours],
        ):
            wrong[code] = found
    assert checked > 15 and wrong == {}


def sorted_boxes(text, **options):
    pack = sheets.build("make", typed(text), people=1, only="sorted", **options)
    pairs = as_pairs(read_pages(pack["sorted.pdf"].data)[0].printed)
    return pack, list(dict.fromkeys(boxed for boxed, _ in pairs))


def test_the_language_is_found_named_and_followed_unless_it_is_overruled():
    pack, boxed = sorted_boxes(SWEDISH)
    assert dict(pack.summary)["Language"] == "Svenska"
    assert boxed[-6:] == ["zebra", "åsna", "älg", "äpplen", "äter", "ön"]
    for typed_as in ("de", "DE-at", "Deutsch"):
        pack, boxed = sorted_boxes(SWEDISH, text_lang=typed_as)
        assert dict(pack.summary)["Language"] == "Deutsch" and boxed[1:3] == ["älg", "apa"]


def test_a_deal_keeps_its_language_and_an_older_one_is_judged_by_its_words():
    record = record_of(sheets.build("make", typed(SWEDISH), people=1, only="board", text_lang="fi"))

    def language():
        return sheets.read(sheets.Upload("deal.json", json.dumps(record).encode()))[0].language

    assert language() == "fi"
    del record["texts"][0]["language"]
    assert language() == "sv"


def test_a_language_that_we_know_nothing_of_is_taken_and_a_slip_is_not():
    assert dict(sorted_boxes(SWEDISH, text_lang="yo")[0].summary)["Language"] == "yo"
    with pytest.raises(sheets.SheetsError, match="such as fr"):
        sorted_boxes(SWEDISH, text_lang="Swedish please")


def test_a_few_short_words_are_not_taken_for_another_language():
    text = "Tom ran. Tom sat. Sam ran! Is Sam mad?"
    assert sheets.read(typed(text))[0].language == "und"
    assert dict(sorted_boxes(text)[0].summary)["Language"] == "English"  # as the pack is
    pack, _ = sorted_boxes("Zim zam zog. Zog zim!")
    assert dict(pack.summary)["Language"].startswith("not clear")


@pytest.mark.parametrize(
    ("text", "language", "written"),
    [
        (SPANISH, "", SPANISH),
        (TURKISH, "", TURKISH),
        ("Où est-il ? Ah ! Voilà : il dort.", "fr", "Où est-il\xa0? Ah\xa0! Voilà\xa0: il dort."),
        ("小猫喜欢鱼，小狗喜欢骨头。", "", "小猫喜欢鱼，小狗喜欢骨头。"),
        ("Is it? It is!", "", "Is it? It is!"),
    ],
)
def test_sentences_are_written_back_as_they_were(text, language, written):
    (read,) = sheets.read(typed(text), sheets.PassageOptions(text_lang=language))
    assert as_sentences(read.tokens, read.language) == written


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Vino Ud. con Dña. Ana y D. José a la pág. tres."),
        ("fr", "Voici M. et MM. Martin, env. dix ans av. lui."),
        ("de", "Das ist z. B. bei Hr. Braun ca. zehn Jahre bzw. evtl. mehr."),
        ("pt", "A Dra. Ana e a Profa. Lia moram na Av. Sol."),
        ("ru", "Мы жили на ул. Мира в г. Твери и т. п. ещё долго."),
        ("sv", "Vi har t.ex. katter och bl.a. hundar kl. fem."),
    ],
)
def test_common_abbreviations_end_no_sentence(language, text):
    (read,) = sheets.read(typed(text), sheets.PassageOptions(text_lang=language))
    assert read.tokens.index(".") == len(read.tokens) - 1


def test_another_languages_abbreviation_still_ends_an_english_sentence():
    assert sheets.read(typed("The hen met her ex. Then she ran."))[0].tokens.count(".") == 2


def test_the_board_opens_a_spanish_question(page, tmp_path):
    pack = sheets.build("make", typed(SPANISH), people=2, only="board")
    page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
    for words, shown in (("sabes volar", "sabesvolar"), ("?", "¿sabesvolar?")):
        page.fill("#word", words)
        page.press("#word", "Enter")
        assert "".join(page.inner_text(".sentence").lower().split()) == shown


@pytest.mark.parametrize(
    "lines",
    [
        ["قال المعلم: «ادخل يا جمل.»", "قال الجمل: الباب صغير.", "فقالت ليلى: نفتح النافذة."],
        ["小猫说：我饿了。", "小狗：“我也饿了。”", "妈妈问：你们想吃什么？"],
    ],
)
def test_dialogue_in_a_script_without_capitals_is_not_taken_for_a_play(lines):
    text = typed("\n\n".join(lines * 3))
    whole = sheets.read(text, sheets.PassageOptions(keep_all=True))[0].tokens
    assert sheets.read(text)[0].tokens == whole


def test_a_play_in_such_a_script_still_loses_its_speakers():
    play = typed("\n".join(["المعلم: ادخل يا صديقي.", "الجمل: الباب صغير."] * 3))
    assert {"المعلم", "الجمل"}.isdisjoint(sheets.read(play)[0].tokens)


def test_a_german_mystery_keeps_dialogue_that_has_a_new_noun():
    middle = "Der Hund sah die Katze im Garten, und die Katze sah den Hund am Zaun."
    opening = "„Na gut“, sagte die Fahrerin. „Aber nur bis zum Markt.“"
    story = typed("\n\n".join(["Der Dackel", middle, opening, *[middle] * 30]))
    assert "Fahrerin" in sheets.read(story, sheets.PassageOptions(mystery=True))[0].tokens


def test_two_up_begins_on_the_right_in_arabic():
    options = {"people": 2, "two_up": True, "only": "sheets", "lang": "ar"}
    (page,) = laid_out("make", "big-dog", **options)[1]["sheets.pdf"].pages
    first, second = having(Role.HEADING, page)
    assert first.frame.left > page.frame.centre > second.frame.right


def test_the_guides_index_follows_the_texts_alphabet():
    guide = sheets.build("make", typed(SWEDISH), people=2, only="guide")["teacher/guide.pdf"]
    tables = [t for t in heard(guide.data).every("Table") if t.said("TH")[0] == "you call"]
    calls = [row.kids[0].text for table in tables for row in table.kids[1:]]
    assert calls[-6:] == ["zebra", "åsna", "älg", "äpplen", "äter", "ön"]


def test_two_boxes_are_sorted_by_the_first_and_then_by_the_second():
    text = typed("bee ant cow ant cow bee bee cow ant ant bee ant cow cow")
    pack = sheets.build("make", text, people=1, context=2, only="sorted")
    boxes = [pair[:2] for pair in as_pairs(read_pages(pack["sorted.pdf"].data)[0].printed)]
    assert boxes == sorted(boxes) != sorted(boxes, key=lambda pair: pair[::-1])
