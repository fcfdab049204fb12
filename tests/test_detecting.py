"""Telling a text's language."""

import pytest

import sheets
from sheets.constants import bundled
from sheets.script.detecting import detect_language

WELSH = (
    "Roedd ci bach yn byw ar fferm wrth ymyl y mynydd. Bob bore byddai'n rhedeg i lawr at yr afon "
    "i chwilio am ei ffrindiau. Un diwrnod gwelodd ddafad yn sownd yn y mwd, a dechreuodd gyfarth "
    "yn uchel. Daeth y ffermwr gyda rhaff hir a thynnu'r ddafad allan. Roedd pawb yn hapus iawn, "
    "a chafodd y ci asgwrn mawr i swper y noson honno."
)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Mi papá está en la sala. Mamá lava la ropa y mi tía me mira."),
        ("es", "¡Mira, Lola! ¿Ves patos?"),
        ("pt", "A vovó está em casa. Ela faz um bolo, e nós não vamos à escola."),
        ("fr", "Léo a un vélo. Il va à la mer avec sa sœur."),
        ("de", "Oma ist im Garten. Wir holen Äpfel für den Kuchen."),
        ("it", "La nonna è in giardino con il cane, che non vuole dormire."),
        ("nl", "De hond ligt in zijn mand en wil niet naar buiten."),
        ("en", "We had a bun at the café, and then we went home."),
        ("sw", "Mtoto alikuwa na mbuzi, lakini mbuzi huyo alikula mahindi ya jirani."),
        ("tl", "Ang aso ay nasa ilalim ng mesa, at ang mga bata ay naglalaro."),
        ("ru", "У нас был кот. Он очень любил спать, когда все уходили."),
        ("uk", "Це наш кіт. Він спить, коли вона читає, але їсть дуже багато."),
        ("cy", WELSH),
        ("ar", "ذَهَبَ الوَلَدُ إِلَى السُّوقِ."),
        ("fa", "گربه در خانه است و با بچه‌ها بازی می‌کند."),
        ("zh", "小猫说：这条鱼是我的。"),
        ("zh-hant", "小貓說：這條魚是我的。"),
        ("zh", "我们喜欢看 Peppa Pig 和 Bluey。"),
        ("ja", "猫が庭で昼寝をしています。"),
        ("ko", "고양이가 잠을 잡니다."),
        ("ta", "பூனை பால் குடித்தது."),
    ],
)
@pytest.mark.parametrize("likely", ["", "en", "es"])
def test_a_simple_text_has_its_own_language_whatever_the_packs(language, text, likely):
    assert detect_language(text, likely) == language


@pytest.mark.parametrize("text", ["", "1 2 3 !", "Zim zam zog.", "Мыла раму."])
def test_with_no_sign_of_any_language_there_is_none(text):
    assert detect_language(text) == detect_language(text, "de") == "und"


def test_the_packs_language_settles_a_doubt():
    found = [detect_language("Ana está triste.", likely) for likely in ("es", "pt", "de")]
    assert found == ["es", "pt", "und"]


def test_every_bundled_story_has_its_folders_language():
    stories = sorted(bundled.EXAMPLES.glob("*/*.txt"))
    assert stories
    for story in stories:
        folder = story.parent.name
        assert sheets.read(story)[0].language == (folder if len(folder) == 2 else "en"), story
