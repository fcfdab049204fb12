"""Word and OpenDocument files are read as they are shown, whatever else they hold."""

import documents
import pytest

import sheets
from sheets.constants import limits

NAMES = 'xmlns:w="urn:w" xmlns:r="urn:r"'
STORY = "a newt swam . it hid ."


def words(name, data):
    return " ".join(sheets.read(sheets.Upload(name, data))[0].tokens).lower()


def docx(body, styles="", parts=None):
    return documents.zipped(
        {
            "word/document.xml": f"<w:document {NAMES}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {NAMES}>{styles}</w:styles>",
            **(parts or {}),
        }
    )


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, style="", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(runs)}</w:p>'


def style(name, parent="", settings=""):
    about = f'<w:name w:val="{name}"/><w:basedOn w:val="{parent}"/>'
    return f'<w:style w:styleId="{name}">{about}{settings}</w:style>'


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content}</w:tc>"


def row(*cells, properties=""):
    return f"<w:tbl><w:tr><w:trPr>{properties}</w:trPr>{''.join(cells)}</w:tr></w:tbl>"


def mark(kind, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:fldChar w:fldCharType="{kind}"/></w:r>'


def code(text):
    return f"<w:r><w:instrText>{text}</w:instrText></w:r>"


def field(codes, result=""):
    return mark("begin") + codes + (result and mark("separate") + result) + mark("end")


SWAM, HID, ANSWER = (paragraph(run(text)) for text in ("A newt swam.", "It hid.", "Six legs."))
SHOWN = '<w:vanish w:val="0"/>'
DELETED = "<w:rPr><w:del/></w:rPr>"
STYLES = "".join(
    [
        style("Key", settings="<w:rPr><w:vanish/></w:rPr>"),
        style("Red key", "Key"),
        style("Big red key", "Red key"),
        style("Open key", "Key", f"<w:rPr>{SHOWN}</w:rPr>"),
        style("Part", "heading 2"),
        style("Large", "heading 2", '<w:pPr><w:outlineLvl w:val="9"/></w:pPr>'),
        style("Hen", "Egg"),
        style("Egg", "Hen"),
    ]
)


@pytest.mark.parametrize(
    "unseen",
    [
        paragraph(run("Six legs."), style="Big red key"),
        paragraph(run("Six legs.", '<w:rStyle w:val="Red key"/>')),
        paragraph(run("then the pond froze."), style="Part"),
        row(cell(ANSWER), properties="<w:hidden/>"),
        row(cell(ANSWER, "<w:vMerge/>")),
        paragraph(f'<w:r><w:anchor><w:docPr hidden="1"/>{ANSWER}</w:anchor></w:r>'),
    ],
    ids=range(6),
)
def test_word_leaves_out(unseen):
    assert words("a.docx", docx(SWAM + unseen + HID, STYLES)) == STORY


@pytest.mark.parametrize(
    "seen",
    [
        *(paragraph(run("It hid."), style=name) for name in ("Open key", "Large", "Hen")),
        paragraph(run("Six legs."), run("It hid.", SHOWN), style="Key"),
        row(cell(HID, '<w:vMerge w:val="restart"/>')),
        paragraph(run("It h"), properties=DELETED) + paragraph(run("id.")),
        paragraph(run("It hid."), properties=DELETED),
        row(cell(paragraph(run("It"), properties=DELETED)), cell(paragraph(run("hid.")))),
        paragraph(
            field(code("IF ") + field(code("REF a"), run("yes")) + code("= 1"), run("It hid."))
        )
        + paragraph(),
        paragraph(field(code("REF a"), run("It ") + field(code("REF b"), run("hid.")))),
        paragraph(mark("begin"), code("XE newt"), mark("end", "<w:vanish/>"))
        + paragraph(field(code("REF a"), run("It hid."))),
        paragraph(mark("begin"), code("PAGE")) + HID,
    ],
    ids=range(12),
)
def test_word_keeps(seen):
    assert words("a.docx", docx(SWAM + seen, STYLES)) == STORY


@pytest.mark.parametrize(
    "ruby",
    [
        field(code(r"EQ \* jc2 \* hps12 \o\ad(\s\up 11(") + code("やま") + code("),山)")),
        field(code(r"eq \o\ac(\s\up 9(やま);山) ")),
        field(code(r"EQ \o(\s\up 9(やま),山)"), run("山")),
        r'<w:fldSimple w:instr="EQ \o\ad(\s\up 9(やま),山)"/>',
    ],
    ids=range(4),
)
def test_a_ruby_field_gives_its_base(ruby):
    body = paragraph(run("あの"), ruby, run("は高い。"))
    assert words("a.docx", docx(body)).replace(" ", "") == "あの山は高い。"


def with_chunk(name, data):
    parts = {"word/_rels/document.xml.rels": documents.links(("aFChunk", name)), name[1:]: data}
    return docx(f'{SWAM}<w:altChunk r:id="r0"/>{paragraph(run("Hush."))}', parts=parts)


MHT = (
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="cut"\n\n--cut\n'
    'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n'
    '<p class=3D"a">It h=\nid.</p>\n--cut--\n'
)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("/word/a.html", "<p>It hid.<p hidden>Six legs."),
        ("/word/a.dat", "<html><p>It hid."),
        ("/word/a.mht", MHT),
        ("/a.rtf", r"{\rtf1 It hid.}"),
        ("/a.txt", "It hid."),
        ("/word/a.docx", docx(HID)),
    ],
    ids=range(6),
)
def test_a_file_merged_into_a_document(name, data):
    assert words("a.docx", with_chunk(name, data)) == f"{STORY} hush ."


def test_a_merged_document_counts_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MARKUP_BYTES", 5000)
    inner = docx(HID + " " * 4500)
    assert words("a.docx", inner) == "it hid ."
    with pytest.raises(sheets.SheetsError, match=r"a\.docx unpacks to over"):
        words("a.docx", with_chunk("/word/b.docx", inner))


def odt(body):
    def styled(name, parent="", display="", family="paragraph"):
        about = f'name="{name}" family="{family}" parent-style-name="{parent}"'
        setting = f'<text-properties display="{display}"/>' if display else ""
        return f"<style {about}>{setting}</style>"

    named = styled("Key", display="none") + styled("Red", "Key") + styled("Part", "Heading_20_2")
    named += styled("Text", "Caption") + styled("Red", family="text")
    own = styled("P1", "Red") + styled("P2", "Red", "true") + styled("P3", "Part")
    content = f"<c><automatic-styles>{own}</automatic-styles><body><p>A newt swam.</p>{body}</body>"
    return documents.zipped({"content.xml": f"{content}</c>", "styles.xml": f"<s>{named}</s>"})


@pytest.mark.parametrize(
    "unseen",
    [
        '<p style-name="P1">Six legs.</p>',
        '<p style-name="P3">then the pond froze.</p>',
        '<p>Six <hidden-paragraph condition="ooow:key == 0" is-hidden="true"/>legs.</p>',
        '<p><span><hidden-paragraph condition="ooow:1"/></span>Six legs.</p>',
        '<section display="condition" is-hidden="true"><p>Six legs.</p></section>',
        "<table><table-row><covered-table-cell><p>Six.</p></covered-table-cell></table-row></table>",
        '<table><table-row visibility="collapse"><table-cell><p>Six.</p></table-cell></table-row>'
        "</table>",
    ],
)
def test_opendocument_leaves_out(unseen):
    assert words("a.odt", odt(f"{unseen}<p>It hid.</p>")) == STORY


@pytest.mark.parametrize(
    "seen",
    [
        '<p style-name="P2">It hid.</p>',
        '<p style-name="Text">It hid.</p>',
        '<p><span style-name="Red">It hid.</span></p>',
        '<p><hidden-paragraph condition="ooow:key == 0"/>It hid.</p>',
    ],
)
def test_opendocument_keeps(seen):
    assert words("a.odt", odt(seen)) == STORY
