"""The languages that ship: whole, up to date, and fitting their pages with their own stories."""

import re
from functools import cache

import polib
import pytest
from trees import faults_of, laid_out, lettering, text_of

import sheets
from sheets.constants import bundled
from sheets.materials import MATERIALS
from sheets.materials.lesson.round_list import ROUNDS
from sheets.page.boxes import Letters, Words
from sheets.text.sources import groups
from sheets.wording.language import language_codes, language_of
from sheets.wording.messages import msg

LANGUAGES = ("ar", "de", "es", "fr", "pt", "zh")
every_language = pytest.mark.parametrize("lang", LANGUAGES)
CASES = {
    "class": ("make", {"people": 12, "rounds": "all", "large_for": "1"}),
    "hall": ("make", {"people": 70, "mystery": True, "context": 2, "mono": True, "two_up": True}),
    "whole": ("make", {"people": 4, "copies": 2, "whole": True, "context": 3, "paper": "letter"}),
    "course": ("course", {"people": 12}),
    "grid": ("grid", {}),
    "workshop": ("workshop", {"tables": 1, "die": 10}),
    "small workshop": ("workshop", {"tables": 1, "paper": "a5"}),
    "cutouts": ("cutouts", {"tables": 2, "cards": 20}),
    "ledger": ("ledger", {"people": 20}),
    "tallied ledger": ("ledger", {"fill": "tallies", "paper": "a5"}),
    "booklet": ("booklet", {"volumes": 2}),
    "votes": ("votes", {}),
    "toy": ("toy", {}),
}
# Files that are promised to have so many pages. A guide's first pages are checked by its briefing.
PAGES = {
    **dict.fromkeys(("grid.pdf", "teacher/grid-key.pdf", "teacher/print-slip.pdf"), 1),
    **{f"teacher/{name}-guide.pdf": 1 for name in MATERIALS},
    **dict.fromkeys(("workshop.pdf", "cutouts-card.pdf", "votes.pdf", "toy.pdf"), 2),
    **{"teacher/cutouts-key.pdf": 1, "teacher/rounds.pdf": len(ROUNDS)},
}
NAMES = r"[\w/-]+\.(?:pdf|html|json|xlsx)|\b\d-[a-z-]+|LLMs Unplugged|ANU School of Cybernetics"
NAMES += r"|Ben Swift|\bANU\b|School of Cybernetics|\b(?:A[345]|Letter|teacher|[A-Z])\b"
ENGLISH_ONLY = re.compile(r"\b(?:the|and|with|your|each|word|words|sheet|hands|pair|of|is)\b")


@cache
def entries(name):
    catalogue = polib.pofile(str(bundled.LOCALES / name))
    return {(e.msgctxt, e.msgid, e.msgid_plural): e for e in catalogue}


def test_these_are_the_languages_that_ship():
    assert language_codes() == ("en", *LANGUAGES)


@every_language
def test_no_entry_is_missing_stale_or_mismatched(lang):
    catalogue = entries(f"{lang}.po")
    assert catalogue.keys() == entries("messages.pot").keys(), "merge in messages.pot"
    assert [english for (_, english, _), entry in catalogue.items() if not entry.translated()] == []
    assert language_of(lang).right_to_left == (
        lang == "ar"
    )  # which checks each placeholder and tag
    forms = {"ar": 6, "zh": 1}.get(lang, 2)
    assert {len(e.msgstr_plural) for e in catalogue.values() if e.msgid_plural} == {forms}
    copied = [e.msgid for e in catalogue.values() if e.msgstr == e.msgid]
    assert [each for each in copied if ENGLISH_ONLY.search(re.sub(r"%\(\w+\)s", "", each))] == []


@every_language
def test_it_has_a_mystery_set_of_three_stories_that_share_words(lang):
    texts = sheets.read(lang)
    assert len(texts) == 3 and {text.language for text in texts} == {lang}
    assert len(set.intersection(*(set(text.tokens) for text in texts))) >= 20


@every_language
def test_its_votes_and_its_toy_come_out_as_the_english_do(lang):
    votes, toy = (sheets.build(name, lang=lang).data for name in ("votes", "toy"))
    assert list(votes["scores"].values()) == [6, 1, 1]
    assert toy["next_token"]["likeliest"] == list(toy["vocabulary"])[9] != "fluently"
    changed = sheets.build("toy", lang=lang, set="French:speaking=0.8").data
    assert changed["next_token"]["likeliest"] == list(toy["vocabulary"])[7]


@pytest.mark.slow
@every_language
@pytest.mark.parametrize("name", ROUNDS)
def test_the_story_that_a_round_suggests_is_in_the_language_and_shows_it(lang, name):
    story = language_of(lang).plain(ROUNDS[name].story)
    assert story in [path.stem for path in groups()[lang]]
    pack = laid_out("make", story, rounds=name, only="rounds", people=20)[0]
    assert "Note" not in dict(pack.summary)


@cache
def made(case, lang):
    command, options = CASES[case]
    story = lang if options.get("mystery") else language_of(lang).plain(ROUNDS["context"].story)
    return laid_out(
        command, story if "texts" in MATERIALS[command].takes else (), lang=lang, **options
    )


@pytest.mark.slow
@every_language
@pytest.mark.parametrize("case", CASES)
def test_every_page_fits_and_has_no_english(case, lang):
    pack, documents = made(case, lang)
    stories = "|".join(path.stem for path in groups()[lang])
    for path, (document, pages) in documents.items():
        assert len(pages) == PAGES.get(path, len(pages)), path
        for page in pages[:12]:
            assert faults_of(page, document.paper.frame) == [], path
            assert not any(e.shortened for e in lettering(page) if isinstance(e, Words)), path
            assert (page.language, page.right_to_left) == (lang, lang == "ar")
        leaves = [
            leaf for page in pages for leaf in lettering(page) if isinstance(leaf, Letters | Words)
        ]
        said = re.sub(f"{NAMES}|{stories}", "", " ".join(map(text_of, leaves)), flags=re.A)
        english = (
            re.findall("[A-Za-z]+", said) if lang in ("ar", "zh") else ENGLISH_ONLY.findall(said)
        )
        assert english == [], path
    if case in ("class", "hall", "whole"):
        after = documents["teacher/guide.pdf"].pages[pack["teacher/guide.pdf"].role.briefing :]
        talking = language_of(lang).plain(msg("Two things to say as you play"))
        opening = "".join(map(text_of, lettering(after[0])))
        assert opening.replace(" ", "").startswith(talking.replace(" ", ""))
        index = language_of(lang).plain(msg("Word index"))
        assert (
            "".join(map(text_of, lettering(after[1])))
            .replace(" ", "")
            .startswith(index.replace(" ", ""))
        )
