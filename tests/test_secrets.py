"""No layout, material or message gives a mystery away."""

import json
from pathlib import Path
from textwrap import fill

import pytest
from paper import metadata_of, text_of
from texts import typed

import sheets
from sheets.text.lines import Role
from sheets.text.shapes import gist
from sheets.text.tokens import tokenise
from sheets.web import work
from sheets.web.form import Order

SECRETS = ("quillon", "marsk", "brindlewort")
MYSTERY = sheets.PassageOptions(mystery=True)
PARAGRAPHS = [
    "A brown hen lived on the wall by the mill. She did not like the rain, and she did not like "
    "the wind. So she hid in the mill.",
    "One day the fox came to the mill. He looked at the wall and he looked at the door, but the "
    "hen was not on the wall.",
    '"Come out," said the fox. The hen did not come out. She sat in the mill and looked at the '
    "rain, and the fox sat in the rain.",
]
STORIES = {
    "prose": "\n\n".join(PARAGRAPHS),
    "word processor": "\n".join(PARAGRAPHS),
    "wrapped": "\n\n".join(map(fill, PARAGRAPHS)),
    "picture book": "The hen sat.\nThe hen ran.\nThe fox sat.\nThe fox ran to the hen.\n"
    "The hen hid.\nThe fox had a nap.\nThe hen had a nap.\nThe sun set on the hen.\nThe fox ran.",
    "verse": "The hen is on the garden wall\nThe fox is in the rain\nThe hen will never fall\n"
    "The fox goes home again\n\nThe sun is on the garden wall\nThe rain is in the drain\n"
    "The fox will never come at all\nThe hen goes home again",
}
TOPS = [
    "Read the text and answer the questions.\n\nThe Quillon Affair\nby Ida Marsk",
    "Read this carefully with your partner. Then talk about what the hen might do next, and why "
    "you think so.\n\nThe Quillon Affair",
    "LO: to make inferences from a text\n\nThe Quillon Affair\nIda Marsk",
    "WALT retrieve facts.\nWho is Quillon?",
    "Homework, due on Friday.\n\nThe day that Quillon came.",
    "Year 4 guided reading\nName: ________\n\nQuillon!\nWritten by Ida Marsk.",
    "Ida Marsk\nMr. Reed\nEnglish 8\n3 May 2025\n\nThe Quillon Affair",
    "Ida Marsk, Class 4B\n\nMy story about Quillon",
    "Who is Quillon?",
    "Quillon!",
    "Quillon comes home.",
    "The Quillon Affair:",
    "“Quillon!”",
    "the quillon affair.\nby ida marsk.",
    "The Quillon Affair\n\nOr, what became of Brindlewort.",
    "This extract is from The Quillon Affair, a novel by Ida Marsk. In it, a hen has to be brave.",
    "Here is one for Friday.\n\n# The Quillon Affair\n\nIda Marsk.",
    "Lee el cuento y contesta.\n\n¿Dónde está Quillon?\npor Ida Marsk",
    "Chers élèves, voici le conte « Le Quillon perdu », de la conteuse Ida Marsk.",
    "Nom : ........\nConsigne : lis le texte.\n\nTitre : Quillon !\nAuteure : Ida Marsk",
    "FICHA 2\nLee el texto.\n\n¿Quién es Quillon?",
    "¡Corre, Quillon!\nAutora: Ida Marsk",
]
BOTTOMS = [
    "Written by Ida Marsk.",
    "Ida Marsk",
    "Ida Marsk, aged 9.",
    "- ida marsk",
    "by marsk",
    "From The Quillon Affair by Ida Marsk",
    "(Adapted from 'The Quillon Affair', Brindlewort Press, 1998.)",
    "Source: www.brindlewort.example/quillon",
    "THE END\n\nThanks for reading! Love from Marsk.",
    "About the author\n\nIda Marsk lives by the sea with two dogs and a parrot, and has won many "
    "prizes. She wrote The Quillon Affair for her niece.",
    "Questions\n1. Why did the hen hide?\n2. Why is it called The Quillon Affair?\n"
    "3. How does Marsk make us feel sorry for the fox?",
    "Text © Ida Marsk 2001. Reproduced by kind permission of Brindlewort Books, London.",
    "Das war »Quillon im Schnee« von Ida Marsk.",
    "MARSK, Ida. Contos de Quillon. Lisboa: Brindlewort, 2004.",
    "Ida Marsk, Le Quillon, éd. Brindlewort, 2011.\n\nDessine la poule sur son mur, et colorie-la.",
    "Zur Autorin: Ida Marsk lebt am Meer.",
]


def dealt(text, name="story.txt", options=MYSTERY):
    return " ".join(sheets.read(typed(text, name), options)[0].tokens).lower()


def plain(text):
    return " ".join(tokenise(text)).lower()


def leaks(text):
    return [secret for secret in SECRETS if secret in text.lower()]


@pytest.mark.parametrize("kind", STORIES)
def test_no_layout_deals_a_title_or_author_or_costs_more_than_a_line_at_each_end(kind):
    story = STORIES[kind]
    inner = plain(
        story if "\n\n" in story and kind != "verse" else " ".join(story.split("\n")[1:-1])
    )
    layouts = [f"{top}\n\n{story}" for top in TOPS] + [f"{story}\n\n{end}" for end in BOTTOMS]
    layouts += [f"{top}\n\n{story}\n\n{end}" for top, end in zip(TOPS, BOTTOMS, strict=False)]
    found = {layout.replace(story, "…"): dealt(layout) for layout in layouts}
    assert [layout for layout, words in found.items() if leaks(words)] == []
    assert [layout for layout, words in found.items() if inner not in words] == []


@pytest.mark.parametrize(
    ("name", "top", "line"),
    [
        ("story.txt", "The Quillon Affair", "Quillon Affair (continued)"),
        ("story.txt", "The Quillon Affair", "You are reading The Quillon Affair, so keep going."),
        ("story.txt", "Hen\nby Ida Marsk", "Ida Marsk, page 2"),
        ("story.txt", "Hen\nby Ida Marsk", "How does Marsk show that the hen is brave?"),
        ("story.txt", "Hen", "The Quillon Affair\nby Ida Marsk"),
        ("Marsk - quillon_affair (2).txt", "", "the quillon affair."),
    ],
)
def test_a_line_that_restates_a_name_goes_wherever_it_stands(name, top, line):
    half = "\n\n".join(PARAGRAPHS * 5)
    assert dealt(f"{top}\n\n{half}\n\n{line}\n\n{half}", name) == plain(f"{half} {half}")


def test_a_title_is_found_under_a_long_preamble():
    criteria = "- Remember to check every spelling in a dictionary before you hand it in.\n" * 6
    story = "\n\n".join(PARAGRAPHS * 3)
    words = dealt(f"Success criteria:\n{criteria}\nThe Quillon Affair\n\n{story}")
    assert plain(story) in words and not leaks(words)


def test_a_hero_named_in_the_title_stays_in_the_story():
    story = "\n\n".join(PARAGRAPHS).replace("the hen", "Tin Hen").replace("The hen", "Tin Hen")
    story += " Then Tin Hen slept. The fox let Tin Hen be."
    assert dealt(f"Tin Hen\n\n{story}") == plain(story)


def test_the_bundled_stories_lose_only_sentences_that_have_their_titles():
    for example in sheets.list_examples():
        (text,) = sheets.read(example.name, MYSTERY)
        lost = [part for line in text.lines for part, role in line.parts() if role is Role.DOUBT]
        title = gist(text.title.partition(" ")[2] or text.title)
        assert [part for part in lost if title not in gist(part)] == [], example.name


@pytest.mark.parametrize("top", [TOPS[0], TOPS[2], TOPS[6]])
def test_the_reveal_still_gets_the_title_and_author(top):
    (text,) = sheets.read(typed(f"{top}\n\n{STORIES['prose']}"), MYSTERY)
    assert (text.title, text.author) == ("The Quillon Affair", "Ida Marsk")


@pytest.mark.parametrize("kind", STORIES)
@pytest.mark.parametrize(
    "end", ["", "Questions\n1. Who hid?", '"Go home," said Gran.\nOff he went.']
)
def test_a_trimmed_line_never_displaces_the_title(kind, end):
    (text,) = sheets.read(typed(f"Quillon Marmalade\n\n{STORIES[kind]}\n\n{end}"), MYSTERY)
    assert (text.title, text.author) == ("Quillon Marmalade", "")


@pytest.fixture
def book(cli):
    story = " ".join(sheets.read("moon-bus")[0].tokens)
    Path("brindlewort.txt").write_text(f"The Quillon Affair\nby Ida Marsk\n\n{story}", "utf-8")
    return "brindlewort.txt"


@pytest.mark.parametrize("by_deal", [False, True])
@pytest.mark.parametrize("command", ["make", "grid", "workshop", "cutouts", "ledger", "booklet"])
def test_every_material_keeps_the_secret(cli, book, command, by_deal):
    cli("make", book, "--mystery", "--people", "5", "--only", "sheets", "--out", "hall")
    given = ["hall/teacher/deal.json"] if by_deal else [book, "--mystery"]
    result = cli(command, *given, *{"make": ["--people", "2"]}.get(command, []))
    (folder,) = Path().glob("mystery-*")
    hand_outs = [path.read_bytes() for path in folder.glob("*.pdf")]
    assert hand_outs and not leaks(f"{result} {list(folder.rglob('*'))}")
    assert not leaks(" ".join(f"{text_of(pdf)} {metadata_of(pdf)}" for pdf in hand_outs))
    for guide in folder.glob("teacher/*guide.pdf"):
        assert "The Quillon Affair, by Ida Marsk" in text_of(guide.read_bytes())


def test_a_mysterys_deal_keeps_the_files_beside_it_secret(cli):
    cli("make", "village", "--mystery", "--only", "sheets", "--out", "hall")
    Path("jobs.csv").write_text("name,text,people\na,quillon.txt; hall/teacher/deal.json,3")
    for result in (cli("make", "quillon.txt", "hall/teacher/deal.json"), cli("batch", "jobs.csv")):
        assert "Mystery text 1" in result.err and not leaks(str(result))


def test_trace_names_a_mysterys_texts_only_when_asked(cli, book):
    cli("make", "big-dog", book, "--mystery", "--only", "sheets", "--out", "hall")
    asked = ["trace", "the bus", "hall/teacher/deal.json"]
    assert "text 2" in cli(*asked).out and not leaks(cli(*asked).out)
    assert "The Quillon Affair" in cli(*asked, "--reveal").out


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("quillon.txt", None),
        ("quillon.txt", b""),
        ("quillon.txt", b"Hello."),
        ("quillon.png", b"\x89PNG"),
        ("quillon.docx", b"PK\x03\x04broken"),
        ("quillon.pdf", b"%PDF-broken"),
        ("quillon.json", b"[]"),
        ("quillon.txt", bytes(range(256)) * 9),
        ("quillon.txt", f"Quillonཀ\nby Ida Marsk\n\n{PARAGRAPHS[0]}".encode()),
    ],
)
def test_an_error_says_which_text_by_its_number(cli, name, data):
    if data is not None:
        Path(name).write_bytes(data)
    Path("jobs.csv").write_text(f"name,text,people,mystery\na,big-dog; {name},3,yes")
    batch = cli("batch", "jobs.csv", "--json")
    (problem,) = json.loads(batch.out)["packs"][0]["problems"]
    for said in (cli("make", "big-dog", name, "--mystery").err, problem + batch.err):
        assert "text 2" in said and not leaks(said)


STORY = STORIES["prose"]
IN_CHINESE = (
    "从前有一只小鸡，它住在墙上。有一天，狐狸来了，小鸡躲进了磨坊。狐狸等了很久，只好回家了。"
)
IN_ARABIC = (
    "كانت دجاجة صغيرة تعيش على السور. جاء الثعلب فاختبأت في الطاحونة. وانتظر الثعلب طويلا ثم ذهب."
)


@pytest.mark.parametrize(
    ("top", "story", "giveaway"),
    [
        ("La tarde mojada", STORY, "Nos gustó mucho la tarde mojada, de verdad."),
        ("L’été perdu", STORY, "Nous avons tous aimé L’ÉTÉ PERDU, je crois."),
        (
            "The Quillon Affair",
            STORY,
            "All of us have now been to the end of The Quillon\nAffair at last.",
        ),
        ("اليوم الماطر", IN_ARABIC, "أعجبنا كثيرا اليومُ الماطرُ يا أصدقائي."),
        ("يوم\nبقلم: سلمى الحداد", IN_ARABIC, "شكرا لك يا سلمى الحداد على كل هذا."),
        ("下雨的日子", IN_CHINESE, "我们都很喜欢下雨的日子，真的。"),
        ("雨\n作者：林小雨", IN_CHINESE, "我们都要谢谢林小雨同学。"),
    ],
)
def test_only_the_whole_sentence_that_restates_a_name_goes_in_any_script(top, story, giveaway):
    thrice = "\n\n".join([story] * 3)
    text = f"{top}\n\n{thrice}\n\n{giveaway}\n\n{thrice}"
    assert dealt(text) == dealt(f"{thrice}\n\n{thrice}", options=sheets.PassageOptions())


@pytest.mark.parametrize(
    ("top", "story"),
    [
        ("The Old Mill", f"{STORIES['word processor']}\nCRASH!\nThe door fell. They ran home."),
        ("Sam at Sea\nby Sam Reed", f"Sam had a boat. It was red.\n\n{STORY} Then Sam went home."),
        ("Noises", "Here is the yard.\n\nThe hen says, “Cluck.”\n\nThe cow says, “Moo.”\n\nHush!"),
        ("Im Hof", "Es schneit.\n\nOpa holt den Schlitten.\n\nWer kommt mit?\n\nWir essen Suppe."),
    ],
)
def test_a_story_as_pupils_write_it_loses_nothing(top, story):
    assert dealt(f"{top}\n\n{story}") == plain(story)


def test_every_summary_says_what_a_mystery_lost_and_where_to_see_it(cli):
    text = f"The Quillon Affair\n\n{STORY}\n\nSo ends The Quillon Affair, my friends."
    Path("a.txt").write_text(text)
    Path("jobs.csv").write_text("name,text,people,mystery,only\na,a.txt,2,yes,board")
    runs = [[name, "a.txt", "--mystery"] for name in ("make", "grid", "ledger")]
    for run in (*runs, ["course", "a.txt", "--mystery", "--lessons", 1], ["batch", "jobs.csv"]):
        said = cli(*run).out
        assert "7 words that could give the mystery away" in said and "--left-out" in said, run
    summary = work.preview(Order({"pasted": [text], "mystery": ["yes"]}))["summary"]
    assert dict(summary)["Left out"].endswith("to see which, use “Check your text”")


def test_a_heroine_named_in_the_files_name_may_read_a_book():
    story = f"Edda sat by the fire with a book of maps. Edda read on.\n\n{STORY}"
    assert dealt(story, "edda.txt") == plain(story)
