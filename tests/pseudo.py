"""Made-up languages, each hard on a page in its own way, in which no English letter is left."""

import re
import string

import polib

from sheets.constants import bundled
from sheets.model.toy import VOCABULARY

TEMPLATE = bundled.LOCALES / "messages.pot"
FILE_NAME = r"[\w-]*\.(?:pdf|html|json|csv|xlsx|docx|txt|zip)\b|teacher/"
_KEPT = re.compile(rf"(%\(\w+\)s|%%|</?\w+>|{FILE_NAME})")
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñöþǫŕšţüṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ"
)
_HEBREW = str.maketrans(string.ascii_letters, 2 * "אבגדהוזחטיכלמנסעפצקרשתךםןף")
_HAN_MARKS = str.maketrans(".,:;?!()", "。，：；？！（）", " ")


def _longer(english):
    """Every vowel twice, which is a third longer: more than French or German."""
    return re.sub("[aeiou]", r"\g<0>\g<0>", english).translate(_ACCENTED)


def _unspaced(english):
    def characters(word):
        return "".join(chr(0x4E00 + 7 * ord(letter)) for letter in word[0][::3])

    return re.sub("[A-Za-z]+", characters, english).translate(_HAN_MARKS)


# Each has its spelling, its rule for plurals, and its own answers to the catalogue's questions.
LANGUAGES = {
    "xl": (
        _longer,
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
        {"ltr": "ltr", "1,234.5": "1.234,5"},
    ),
    "xr": (
        lambda english: english.translate(_HEBREW),
        "nplurals=2; plural=(n != 1);",
        {"ltr": "rtl"},
    ),
    "xh": (
        _unspaced,
        "nplurals=1; plural=0;",
        {
            "ltr": "ltr",
            "1,234.5": "1234.5",
            " ".join(VOCABULARY): " ".join("我你说世语这真法英畅差跟"),
        },
    ),
}


def translated(english, code):
    spell, _, answers = LANGUAGES[code]
    parts = enumerate(_KEPT.split(english))
    return answers.get(english) or "".join(part if i % 2 else spell(part) for i, part in parts)


def write_catalogues(folder):
    for code, (_, plurals, _) in LANGUAGES.items():
        catalogue = polib.pofile(str(TEMPLATE))
        catalogue.metadata["Plural-Forms"] = plurals
        for entry in catalogue:
            if entry.msgid_plural:
                forms = [entry.msgid, entry.msgid_plural, f"{entry.msgid_plural}·"]
                count = int(plurals[len("nplurals=")])
                english = forms[:count] if count > 1 else forms[1:2]
                entry.msgstr_plural = {i: translated(each, code) for i, each in enumerate(english)}
            else:
                entry.msgstr = translated(entry.msgid, code)
        catalogue.save(str(folder / f"{code}.po"))
    return folder
