"""Songs, plays, subtitles, worksheets, chats and books, and stories that only look like them."""

from textwrap import fill, wrap

import pytest
from texts import typed

import sheets
from sheets.text.tokens import tokenise

ONE = "A stoat lived under the shed, and every night she crept out to look at the moon."
TWO = "One night the moon was gone, so she asked the owl, who said that it would come back."
STORY = f"{ONE}\n\n{TWO}"
VERSE = (
    "Row the boat across the bay\nRow it home again\n\nRow the boat another day\nRow it in the rain"
)
WRAPPED = wrap(f"{ONE} {TWO} " * 3, 40)
SAID = ["Where is the moon?", "It is behind a cloud.", "Will it come back?", "It always does."]


def read(text, name="brought.txt"):
    (found,) = sheets.read(typed(text, name))
    return found


def dealt(text, name="brought.txt"):
    return " ".join(read(text, name).tokens).lower()


def plain(*parts):
    return " ".join(tokenise(" ".join(parts))).lower()


def turns(pattern):
    return "\n".join(
        pattern.format(who, said) for who, said in zip(["Stoat", "Owl"] * 2, SAID, strict=True)
    )


def numbered(pattern, every=5):
    return "\n".join(
        pattern.format(n=n, line=line) if n % every == 0 else line
        for n, line in enumerate(WRAPPED, 1)
    )


@pytest.mark.parametrize(
    ("text", "story"),
    [
        (numbered("{n} {line}"), WRAPPED),
        (numbered("{line} {n}"), WRAPPED),
        (numbered("{n}\t{line}", every=1), WRAPPED),
        ("Verse 1:\n" + VERSE.replace("\n\n", " (x2)\n\nCHORUS\n") + "\n(Repeat chorus)", [VERSE]),
        ("G   Em  D7\n" + VERSE.replace("\n\n", "\n\nRefrain : \nC G\n"), [VERSE]),
        (f"You said:\nA stoat story\nChatGPT said:\nHere is a story:\n\n{STORY}", [STORY]),
        (f"Name _____\n\n{STORY}\n\n1. Who hid?\n_____\n2. Draw the moon.", [STORY]),
        ("[Intro]\n" + VERSE.replace("\n\n", "\n\nRefrain: "), [VERSE]),
        ("Cast: Stoat, Owl\n\n" + turns("{}: {}"), SAID),
        (
            "Characters\nStoat: a worrier\nOwl: a sage\n\nScene 1\n\n" + turns("{} (softly): {}"),
            SAID,
        ),
        (
            turns("{}\n{} [A pause.]\n").replace("Stoat", "STOAT").replace("Owl", "OWL")
            + "Exit Owl.",
            SAID,
        ),
        (turns("**{}:** {}\n(They wait, and\nwait.)"), SAID),
        (
            f"WEBVTT\nKind: captions\n\nNOTE a draft\n\nintro\n"
            f"00:01.000 --> 00:04.000 align:start\n<v Owl>{ONE}\n\n"
            f"00:04.000 --> 00:06.000\n(sighs) {TWO}",
            [STORY],
        ),
        (
            f"1\n00:00:01,000 --> 00:00:02,000\n{{\\an8}}{ONE}\n\n"
            "2\n00:00:03,000 --> 00:00:04,000\n12",
            [ONE, "12"],
        ),
        (f"[00:00:02] {ONE}\n[00:00:09] [applause] {TWO}", [STORY]),
        (f"{ONE}[12][note 3]\n\nHabits[edit]\n{TWO}[clarification needed]", [STORY]),
        (f"{ONE}\n\nEnlarge image\n\n{TWO}\n\nEnlarge image\n\nEnlarge image", [STORY]),
        (
            "小《ちい》さな｜子猫《こねこ》が山（やま）へ行った。［＃改ページ］",
            ["小さな子猫が山へ行った。"],
        ),
        (
            f"Name ________\nUnderline the verbs in this story.\n\n{STORY}\n\n"
            "1) Who hid?\n2) She asked the ____.",
            [STORY],
        ),
        (f"Lee el cuento.\n\n{STORY}\n\nPreguntas\n¿Quién vive allí?\nDibuja la luna.", [STORY]),
        (
            f"Of course! Here is a bedtime story:\n\n{STORY}\n\nLet me know if you want it longer!",
            [STORY],
        ),
        (
            f"{STORY}\n\n---\n\nWould you like a shorter version?\n- for Year 1\n- for Year 2",
            [STORY],
        ),
    ],
)
def test_only_the_story_is_dealt(text, story):
    assert dealt(text) == plain(*story)


@pytest.mark.parametrize(
    "story",
    [
        "5 red hens sat down\n10 red hens got up\n15 red hens ran off\n20 red hens came back",
        "1 duck went out\n2 ducks went out\n3 ducks went out\n4 ducks went out\n5 ducks came home",
        "7:30 I get up.\n8:15 I walk to school.\n12:00 I eat my lunch.",
        "Monday: it rained.\nTuesday: it rained again.\nMonday: the roof fell in.",
        f"{STORY}\n\n1. What is round?\n3. What is bright?\n\nShe knew, and went home.",
        f"{ONE} She wrote: (1) find the moon, (2) bring it home.\n\n{TWO}",
        f"Sure enough, the story was all over the wood by morning.\n\n{STORY}",
        f'"Read the story again," said the stoat.\n\n{STORY}\n\nWould you like to see it too?',
        f"{STORY}\n\nWhere had it gone?\n\nWho had taken it?\n\nWould it ever come back?",
        "What has a face but no eyes?\nWhat has keys but no doors?\nWhat runs but never walks?",
        f"{ONE}\n\nBridge over the brook she went.\n\nChorus girls sang.\n\n{TWO}",
        f"{ONE}\n\nRun run run\n\n{TWO}\n\nRun run run\n\n{ONE}\n\nRun run run",
        "他读了《西游记》，很高兴（真的）。",
    ],
)
def test_a_story_that_only_looks_like_those_is_kept_whole(story):
    assert dealt(story) == plain(story)


@pytest.mark.parametrize(
    "text",
    [
        f"Certainly! Here's a story:\n\n---\n\n## **The Lost Moon**\n\n{STORY}\n\n**The End**",
        f"Name: _____ Date: _____\n\nThe Lost Moon\n\nRead the text below.\n\n{STORY}",
        f"The Lost Moon\n\nCharacters: Stoat, Owl\n\n{turns('{}: {}')}",
        f"The Lost Moon\n\n[Verse 1]\n{VERSE}",
    ],
)
def test_the_title_is_found_among_them(text):
    assert read(text).title == "The Lost Moon"


def paragraphs(opening, count):
    return "\n\n".join(fill(f"{opening} {ONE} {TWO}") for _ in range(count))


def book(front, body, back=""):
    return (
        "Title: The Lost Moon\nAuthor: Ida Marsk\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK THE LOST MOON ***\n\n"
        f"THE LOST MOON\n\nBY IDA MARSK\n\n{front}\n\n{body}\n\n{back}\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK THE LOST MOON ***"
    )


TALE, ASIDE = paragraphs("Story.", 40), paragraphs("Aside.", 15)
CHAPTERS = "\n\n".join(f"CHAPTER {n}. The Moon\n\n{TALE}" for n in (1, 2, 3))
TALES = f"THE STOAT\n\n{TALE}\n\nTHE OWL\n\n{TALE}\n\nI\n\n{TALE}\n\nII\n\n{TALE}"


@pytest.mark.parametrize("body", [CHAPTERS, TALES], ids=["chapters", "tales"])
@pytest.mark.parametrize(
    "front",
    [
        f"PREFACE TO THE SECOND EDITION\n\n{ASIDE}",
        f"Author’s Note\n\n{ASIDE}\n\nI. M.",
        f"EINLEITUNG\n\n{ASIDE}",
        f"{ASIDE}\n\nCONTENTS\n\nThe Stoat 1\nThe Owl 9",
        f"Dear Aunt,\n\n{paragraphs('Aside.', 2)}\n\nIda Marsk",
        f"Transcriber’s Notes:\n\n{paragraphs('Aside.', 1)}",
        "     Aside, the moon is but a borrowed lamp\n     that someone has to give back.",
        f"ETYMOLOGY.\n\n{ASIDE}\n\nEXTRACTS.\n\n{ASIDE}",
    ],
    ids=lambda front: front.strip()[:12],
)
def test_a_book_begins_at_its_story(front, body):
    words = dealt(book(front, body))
    assert "aside" not in words and words.count("story") == body.count("Story.")


@pytest.mark.parametrize(
    "front",
    [TALE, f"PROLOGUE\n\n{TALE}", f"PREFACE\n\n{ASIDE}\n\nPROLOGUE\n\n{TALE}"],
    ids=range(3),
)
def test_story_before_the_first_chapter_is_kept(front):
    words = dealt(book(front, CHAPTERS))
    assert "aside" not in words and words.count("story") == 160


def test_a_books_numbered_paragraphs_are_no_headings():
    sums = "\n\n".join(fill(f"{n}. Story. {ONE} How many moons? [{n}]") for n in range(1, 200))
    assert dealt(book("", sums)).count("story") == 199


@pytest.mark.parametrize("first", ["[Illustration: a moon\n\nChapter 1.]", "[Illustration]"])
def test_a_first_chapter_whose_heading_is_a_picture_is_not_lost(first):
    words = dealt(book(f"PREFACE\n\n{ASIDE}", CHAPTERS.replace("CHAPTER 1. The Moon", first)))
    assert words.count("story") == 120 and ("aside" in words) == (first == "[Illustration]")


@pytest.mark.parametrize(
    "back",
    [
        f"THE END\n\n{ASIDE}",
        f"FOOTNOTES:\n\n{ASIDE}",
        f"NEW BOOKS\n\nTHE FOUND MOON\n\nBy Ida Marsk\n\n{ASIDE}\n\nCloth, price two shillings.",
    ],
    ids=range(3),
)
def test_a_book_ends_with_its_story(back):
    words = dealt(book("", CHAPTERS, back))
    assert "aside" not in words and words.count("story") == 120 and words.endswith("come back .")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("the hen saw the fox and the fox saw the hen", ["no sentence ends"]),
        ("One hen met two foxes.", ["no choice"]),
        ("The hen sat. The hen ran.", []),
    ],
)
@pytest.mark.parametrize("command", ["make", "booklet"])
def test_the_summary_warns_of_a_dull_text(command, text, says):
    options = {"people": 2, "only": "sheets"} if command == "make" else {}
    notes = [
        said
        for label, said in sheets.build(command, typed(text), **options).summary
        if label == "Note"
    ]
    assert len(notes) == len(says) and all(
        words in note for words, note in zip(says, notes, strict=True)
    )


@pytest.mark.parametrize(
    "credits",
    [
        "* Licence: [CC-BY]\n* Text: Ida Marsk\n* Illustration: Bo Reed,\nCy Pike\n* Language: en",
        "Texto: Ida Marsk\nIlustraciones: Bo Reed",
        "Created by Ida Marsk\n\nThis work is licensed under a Creative Commons licence.",
        "More stories at HenTales.com",
        "作者：林小雨\n翻译：王大山",
    ],
)
def test_closing_credits_are_not_dealt(credits):
    assert (
        sheets.read(typed(f"{STORY}\n\n{credits}"))[0].tokens == sheets.read(typed(STORY))[0].tokens
    )
