"""A reader gives the words that are on the page: none lost, and none invented."""

import io
import zipfile

import documents
import pytest
from reportlab.pdfgen.canvas import Canvas

import sheets
from sheets.text.tables import read_table

SENTENCE = "the stoat crept out . the owl saw her ."
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
ROWS = [
    "Once a stoat lived under a shed and",
    "crept out every night to look at the",
    "moon. One night it was gone, so she",
    "went to ask the owl about it. The owl",
    "said that it would soon come back,",
    "and the very next night it did so.",
]
PROSE = " ".join(ROWS).lower().replace(".", " .").replace(",", " ,")


def read(name, data):
    return sheets.read(sheets.Upload(name, data))[0]


def words(name, data):
    return " ".join(read(name, data).tokens).lower()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def docx(body, namespace=WORD):
    names = f'xmlns:w="{namespace}" xmlns:mc="urn:mc"'
    hiding = (
        '<w:style w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>'
    )
    return documents.zipped(
        {
            "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {names}>{hiding}</w:styles>",
        }
    )


def boxed(paragraph):
    box = f"<w:txbxContent>{paragraph}</w:txbxContent>"
    copies = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:r><mc:AlternateContent>{copies}</mc:AlternateContent></w:r>"


FIRST, SECOND = run("The stoat crept out."), run(" The owl saw her.")
CAPTION = f'<w:p><w:pPr><w:pStyle w:val="Caption"/></w:pPr>{run("A stoat")}</w:p>'


@pytest.mark.parametrize("namespace", [WORD, "http://purl.oclc.org/ooxml/wordprocessingml/main"])
@pytest.mark.parametrize(
    "body",
    [
        f"<w:p>{FIRST}{boxed(CAPTION)}{SECOND}</w:p>",
        f"<w:p>{boxed(f'<w:p>{FIRST}</w:p>')}{SECOND}</w:p>",
        f"<w:p>{FIRST}{run('Ask why.', '<w:vanish/>')}{SECOND}</w:p>",
        "<w:p>" + FIRST + run("Ask why.", '<w:rStyle w:val="Secret"/>') + SECOND + "</w:p>",
        f"<w:p>{FIRST}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('Click.')}</w:sdt>"
        f"{SECOND}</w:p>",
        '<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>'
        f"{run('T')}</w:p><w:p>{run('he stoat crept')}"
        f"<w:r><w:ptab/></w:r>{run('out.')}{SECOND}</w:p>",
        f'<w:p>{FIRST}</w:p><w:p><w:pPr><w:pPrChange><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>'
        f"</w:pPrChange></w:pPr>{SECOND}</w:p>",
    ],
    ids=range(7),
)
def test_word(body, namespace):
    assert words("a.dotx", docx(body, namespace)) == SENTENCE


def test_words_emoji():
    copies = "<mc:Choice><w:symEx/></mc:Choice><mc:Fallback><w:t>🦉</w:t></mc:Fallback>"
    body = f"<w:p>{run('an ')}<w:r><mc:AlternateContent>{copies}</mc:AlternateContent></w:r></w:p>"
    assert words("a.docx", docx(body)) == "an 🦉"


@pytest.mark.parametrize(
    "middle",
    [
        '<t:a href="https://a.example/stoat">crept</t:a>',
        '<t:frame><t:image href="Pictures/1.png"/><t:title>a stoat</t:title></t:frame>crept',
        '<t:span t:style-name="T1">secretly </t:span><t:placeholder>Type here</t:placeholder>crept',
    ],
)
def test_opendocument(middle):
    style = '<t:style t:name="T1"><t:text-properties t:display="none"/></t:style>'
    hidden = '<t:section t:display="none"><t:p>Ask why.</t:p></t:section>'
    body = f"<t:p>The stoat {middle}<t:s/>out.</t:p>{hidden}<t:p>The owl saw her.</t:p>"
    content = f'<t:c xmlns:t="urn:t"><t:styles>{style}</t:styles><t:body>{body}</t:body></t:c>'
    assert words("a.odt", documents.zipped({"content.xml": content})) == SENTENCE


@pytest.mark.parametrize(
    "middle",
    [
        r'{\field{\*\fldinst{HYPERLINK "https://a.example/b"}}{\fldrslt crept}}',
        r"{\v secretly }crept",
        r"\v secretly \v0 crept",
    ],
)
def test_rich_text(middle):
    assert (
        words("a.rtf", rf"{{\rtf1 The stoat {middle} out. The owl saw her.}}".encode()) == SENTENCE
    )


def test_rich_text_starts_in_its_default_font():
    table = r"{\fonttbl{\f3\fcharset161 Arial;}}"
    assert words("a.rtf", rf"{{\rtf1\deff3{table}\'e3\'dc\'f4\'e1}}".encode()) == "γάτα"


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ('<p><span class="dropcap">T</span>\nhe stoat', "the stoat"),
        ('<div><img alt="T" src="t.png"></div><p>he stoat', "the stoat"),
        ('<p><img alt="T" src="t.png">The stoat', "the stoat"),
        ('<p><span style="float:left">A</span> stoat', "a stoat"),
    ],
)
def test_a_web_pages_drop_capital(opening, expected):
    assert words("a.html", f"{opening} saw a stoat.".encode()) == f"{expected} saw a stoat ."


def test_a_menus_one_letter_icon_is_no_drop_capital():
    icon = '<div class="share"><a href="/share"><img alt="X" src="x.png"></a></div>'
    assert words("a.html", f"{icon}<p>The stoat crept out. The owl saw her.".encode()) == SENTENCE


def test_a_page_is_read_in_the_encoding_that_it_declares():
    page = '<meta charset="iso-8859-2"><p>Gąska śpi.'.encode("iso-8859-2")
    assert words("a.html", page) == "gąska śpi ."


def test_an_article_is_told_from_the_site_round_it():
    links = "".join(f"<li><a href='/{n}'>ཀ page {n}</a>" for n in range(9))
    story = f"<p>{' '.join(ROWS)}</p>" * 2
    page = (
        f"<title>Owl Tales: the best stories</title><div><ul>{links}</ul></div><h1>The Stoat</h1>"
        "<div>Posted in May</div><div><table class='infobox'><tr><td>Legs<td>Four</table>"
        f"{story}<p><a href='big.jpg'>Larger</a></div><div><p>Do subscribe.</p></div>"
    )
    text = read("a.html", page.encode())
    assert (text.title, " ".join(text.tokens).lower()) == ("The Stoat", f"{PROSE} {PROSE}")


def pdf(*drawn, title=""):
    canvas = Canvas(io.BytesIO())
    canvas.setTitle(title)
    canvas.setAuthor("Office PC")
    for text, x, y, size in drawn:
        canvas.setFont("Helvetica", size)
        canvas.drawString(x, y, text)
    return canvas.getpdfdata()


def column(rows, x=60, top=700):
    return [(row, x, top - 15 * n, 12) for n, row in enumerate(rows)]


@pytest.mark.parametrize("place", [0, 2, 6])
def test_a_pdfs_drop_capital_wherever_it_is_drawn(place):
    drawn = column([ROWS[0][1:], *ROWS[1:3]], x=100) + column(ROWS[3:], top=655)
    drawn.insert(place, ("O", 60, 670, 48))
    assert words("a.pdf", pdf(*drawn)) == PROSE


@pytest.mark.parametrize("called", ["shed", "owl"])
def test_a_drop_capital_does_not_bring_back_a_footnotes_number(called):
    rows = [row.replace(called, f"{called}1", 1) for row in ROWS]
    drawn = column([rows[0][1:], *rows[1:3]], x=100) + column(rows[3:], top=655)
    note = ("1 As her mother had.", 60, 100, 8)
    assert words("a.pdf", pdf(("O", 60, 670, 48), *drawn, note)) == PROSE


def test_columns_that_were_drawn_row_by_row():
    left, right = column(ROWS[:3] + ROWS[3:4]), column(ROWS[4:] + ROWS[:1], x=320)
    drawn = sorted(left + right, key=lambda each: -each[2])
    assert words("a.pdf", pdf(*drawn)) == f"{PROSE} {ROWS[0].lower()}"


def test_a_table_is_still_read_across():
    drawn = column(["hens", "owls", "stoats"]) + column(["lay", "hoot", "creep"], x=320)
    assert (
        words("a.pdf", pdf(*sorted(drawn, key=lambda e: -e[2])))
        == "hens lay owls hoot stoats creep"
    )


def test_a_printed_title_beats_stale_properties():
    text = read("a.pdf", pdf(("The Stoat", 60, 740, 20), *column(ROWS), title="Spelling test 4"))
    assert (text.title, text.author) == ("The Stoat", "")


@pytest.mark.parametrize("line", ["החתול ישב על הקיר", "बिल्ली दीवार पर बैठी", "แมว นั่ง บน กำแพง"])
def test_a_pdf_that_would_be_garbled_is_refused(line):
    printed = sheets.build("ledger", sheets.Upload("a.txt", f"{line} ".encode() * 20))
    with pytest.raises(sheets.SheetsError, match=r"not give back in order.*paste"):
        read("a.pdf", printed["teacher/ledger-text.pdf"].data)


def test_a_strict_workbook():
    with zipfile.ZipFile(io.BytesIO(documents.as_xlsx([["stoat", 4]]))) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    for kind in ("spreadsheetml", "officeDocument"):
        ordinary, strict = (
            f"schemas.openxmlformats.org/{kind}/2006/",
            f"purl.oclc.org/ooxml/{kind}/",
        )
        members = {name: xml.replace(ordinary, strict) for name, xml in members.items()}
    assert read_table(sheets.Upload("a.xlsx", documents.zipped(members))).rows[0].cells == (
        "stoat",
        "4",
    )
