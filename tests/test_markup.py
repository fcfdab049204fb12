"""What a web page, an e-book or Markdown says about its own parts is believed."""

import documents
import pytest

import sheets
from sheets.text.formats import read_document
from sheets.text.lines import Role

SANG, FLEW = "<p>A wren sang.</p>", "<p>Then she flew.</p>"
STORY = "a wren sang . then she flew ."
OTHER = "<p>Many have written on birds.</p>"


def words(data, name="a.html"):
    upload = sheets.Upload(name, data.encode() if isinstance(data, str) else data)
    return " ".join(sheets.read(upload)[0].tokens).lower()


def left_out(page, role):
    lines = read_document(sheets.Upload("a.html", page.encode())).lines
    return [text.strip() for line in lines for text, its in line.parts() if its is role]


@pytest.mark.parametrize(
    "beside",
    [
        f'<div role="dialog">{OTHER}</div>',
        f'<div class="modal fade">{OTHER}</div>',
        f'<div aria-modal="true">{OTHER}</div>',
        f'<div id="credits">{OTHER}</div>',
        '<p>Share it under <a rel="license" href="terms">these terms</a>, please.</p>',
        "<footer>Thank you for calling.</footer>",
        '<section><footer>Filed under <a href="/birds">birds</a>.</footer></section>',
        f"<style>/* a {{ */ h6, .fr {{ display: none }}</style><div class=fr>{OTHER}</div>",
        f"<style>@media screen {{ #a > p {{ display:none }} }}</style><div id=a>{OTHER}</div>",
        f"<style>div{{display:block}} .a{{display:none}} .a.open{{display:block}}</style>"
        f"<div class=a>{OTHER}</div>",
    ],
    ids=range(10),
)
def test_a_page_leaves_out(beside):
    assert words(f"{SANG}{beside}{FLEW}") == STORY


@pytest.mark.parametrize(
    "rest",
    [
        f"<style>@media print {{ .a {{ display: none }} }}</style><div class=a>{FLEW}</div>",
        f"<style media=print>.a {{ display: none }}</style><div class=a>{FLEW}</div>",
        f"<style>.b .a {{ display: none }}</style><div class=a>{FLEW}</div>",
        "<style>.a{display:none} @media (min-width:9em){.a{display:flex}}</style>"
        f"<div class=a>{FLEW}</div>",
        "<style>.a{display:none} .a.on{display:block}</style>"
        "<p class='a on'>Then she<p class=a>flew.",
        "<style>.a{display:none} .a:first-child{display:block}</style>"
        "<div><p class=a>Then she<p class=a>flew.</div>",
        f"<style>.off{{display:none}}</style><div class='page off'>{FLEW}</div>",
        f"<style>p{{display:none}}</style>{FLEW}",
        "<style>.dropcap, br{display:none}</style><p><b class=dropcap>T</b>hen she<br>flew.",
        "<style>.key{display:none}</style><p>Then she fl<b class=key>verb</b>ew.",
        "<p>Then she <span class=popup>flew</span>.",
        "<p>Then <span class=speaker>she</span> flew.",
        "<p><span class=character-name>Then she</span> flew.",
        f"<section><footer>{FLEW}</footer></section>",
        "<footer class=moral>Then she flew.</footer>",
    ],
    ids=range(15),
)
def test_a_page_keeps(rest):
    assert words(SANG + rest) == STORY


def test_a_block_that_a_style_sheet_hides_is_listed():
    page = f"<style>.a{{display:none}}</style>{SANG}<div class=a>{FLEW}</div>"
    assert left_out(page, Role.MENU) == ["Then she flew."]


UN, PUIS = '<p lang="fr">Un oiseau chanta.</p>', '<p lang="fr">Puis il partit.</p>'


@pytest.mark.parametrize(
    "page",
    [
        f'<html lang="en-GB">{UN}{SANG}{PUIS}{FLEW}',
        f'<html lang="de"><div lang="en">{SANG}{FLEW}</div><div>{UN}{PUIS}</div>',
        f"{SANG}{UN}{FLEW}{PUIS}",
    ],
    ids=range(3),
)
def test_a_translation_beside_the_story(page):
    assert words(page) == STORY


@pytest.mark.parametrize("body", [SANG + UN + FLEW, SANG + FLEW + UN + PUIS], ids=range(2))
def test_another_language_is_not_always_a_translation(body):
    assert "oiseau" in words(f'<html lang="en">{body}')


@pytest.mark.parametrize(
    "speech",
    [
        "<p><b>{}</b></p><blockquote>{}</blockquote>",
        "<a name=speech7><b>{}</b></a><blockquote><a name=1.1>{}</a><br></blockquote>",
        "<dl><dt>{}<dd>{}</dl>",
        "<p><span class=speaker>{}</span>: {}</p>",
        "<table><tr><td epub:type='z3998:persona'>{}<td>{}</table>",
    ],
)
def test_a_play(speech):
    turns = [("Old Owl", "Who is it?"), ("Wren", "Me. [Bows]"), ("Old Owl", "Come in.")]
    speeches = "".join(speech.format(*turn) for turn in [*turns, ("Wren", "<i>La la.</i>")])
    page = f"<p><i>A hollow tree</i></p>{speeches}<p><i>They go in</i></p>"
    assert words(page) == "who is it ? me . come in . la la ."
    assert left_out(page, Role.SPEAKER) == ["Old Owl", "Wren"] * 2
    assert left_out(page, Role.DIRECTION) == ["A hollow tree", "[Bows]", "They go in"]


def test_a_bold_refrain_is_no_speaker():
    page = f"<p><b>Splish</b></p>{SANG}<p><b>Splash</b></p>{FLEW}" * 2
    assert not left_out(page, Role.SPEAKER)


def epub(*bodies, landmarks=(), guide=(), styles=""):
    """Its pages are text/0.xhtml, text/1.xhtml and so on."""
    numbers = range(len(bodies))
    items = "".join(f'<item id="p{n}" href="text/{n}.xhtml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
    references = "".join(f'<reference type="{kind}" href="text/{to}"/>' for kind, to in guide)
    marks = "".join(f'<a epub:type="{kind}" href="{to}">Go</a>' for kind, to in landmarks)
    head = '<head><link rel="stylesheet" href="../a.css"/></head>'
    return documents.zipped(
        {
            "META-INF/container.xml": '<c><rootfile full-path="p.opf"/></c>',
            "p.opf": f'<package><manifest>{items}<item href="text/nav.xhtml" properties="nav"/>'
            f"</manifest><spine>{spine}</spine><guide>{references}</guide></package>",
            "a.css": styles,
            "text/nav.xhtml": f'<nav epub:type="landmarks">{marks}</nav>',
            **{f"text/{n}.xhtml": head + body for n, body in enumerate(bodies)},
        }
    )


def typed(kind, content, tag="section"):
    return f'<{tag} epub:type="{kind}">{content}</{tag}>'


BOTH = SANG + FLEW
BOOKS = {
    "bodies": epub(typed("frontmatter", OTHER, "body"), BOTH, typed("backmatter", OTHER, "body")),
    "sections": epub(typed("introduction", OTHER) + BOTH + typed("afterword", OTHER)),
    "prologue": epub(typed("frontmatter", OTHER + typed("prologue", SANG)), FLEW),
    "moral": epub(f"{SANG}<footer>{FLEW}</footer>"),
    "styles": epub(f'{BOTH}<div class="key">{OTHER}</div>', styles=".key { display: none }"),
    "landmarks": epub(
        *(OTHER * 9, SANG, FLEW, OTHER),
        landmarks=[("bodymatter", "1.xhtml"), ("backmatter", "3.xhtml")],
    ),
    "anchors": epub(
        f'{OTHER}<div id="a">{SANG}</div><p>Then she flew.<a id="z"/></p>{OTHER}',
        landmarks=[("bodymatter", "0.xhtml#a"), ("backmatter", "0.xhtml#z")],
    ),
    "guide": epub(OTHER, BOTH, OTHER, guide=[("text", "1.xhtml"), ("colophon", "2.xhtml")]),
    "preface": epub(OTHER * 9, BOTH, guide=[("preface", "0.xhtml")]),
    "title page runs on": epub(BOTH, guide=[("title-page", "0.xhtml")]),
    "start at the very end": epub(BOTH, "<p></p>", guide=[("text", "1.xhtml")]),
    "broken links": epub(SANG, FLEW, guide=[("text", "1.xhtml#gone"), ("toc", "9.xhtml")]),
}


@pytest.mark.parametrize("book", BOOKS)
def test_an_e_book(book):
    assert words(BOOKS[book], "a.epub") == STORY


@pytest.mark.parametrize(
    "picture",
    [
        "![A bird.](my pictures/bird one.png)",
        '![A [small] bird.](bird (2).png "On a twig"){width=50%}',
        "![A bird,\nsinging.]({{ base }}/1.jpg)",
        "![A bird.](file:///C:/bird.png)",
        "[![A bird.](small bird.png)](large bird.png)",
        "![[bird one.png]]",
    ],
)
def test_a_markdown_picture(picture):
    assert words(f"A [wren](all birds.md) sang.\n\n{picture}\n\nThen she flew.", "a.md") == STORY
