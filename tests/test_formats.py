"""Every format gives the same story, and a file that cannot be read says why."""

import documents
import pytest

import sheets
from sheets.constants import limits

EXPECTED = (
    "Zoë's café opened at 9:30 , and the well-fed cat walked in as though she owned the place … "
    "Milk ! she said , and paid £1.50 for an extraordinarily small saucer . "
    "nobody argued with her , because nobody had ever argued with a well-fed cat and won ."
)
FORMATS = {
    kind: getattr(documents, f"as_{kind}")
    for kind in ("txt", "md", "html", "epub", "docx", "pptx", "odt", "rtf", "pdf")
}


def read(name, data):
    (text,) = sheets.read(sheets.Upload(name, data))
    return text.title, text.author, " ".join(text.tokens)


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_gives_the_same_story(kind):
    expected = (documents.TITLE, documents.AUTHOR, EXPECTED)
    assert read(f"STORY.{kind.upper()}", FORMATS[kind]()) == expected
    assert kind == "md" or read("no ending", FORMATS[kind]()) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends_change_nothing(encoding, newline):
    assert read("a.txt", documents.as_txt(encoding, newline))[2] == EXPECTED


def test_an_accent_late_in_a_long_file_is_read():
    assert read("a.txt", ("the cat sat. " * 20_000 + "café").encode())[2].endswith(". café")


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("a.pdf", documents.as_scan(), "a scan.*OCR"),
        ("a.pdf", documents.as_pdf(encrypt="secret"), "password"),
        ("a.pdf", documents.as_pdf()[:400], "damaged"),
        ("a.docx", documents.as_docx()[:900], "damaged"),
        ("a.docx", documents.zipped({"word/document.xml": "<"}), "damaged"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600), "old Office file.*docx"),
        ("a.ppt", b"\xd0\xcf\x11\xe0" + bytes(600), "old Office file.*pptx"),
        ("a.pptx", b"\xd0\xcf\x11\xe0" + bytes(600), "locked with a password"),
        ("a.pptx", documents.as_pptx()[:900], "damaged"),
        ("a.pptx", documents.pptx_of("<"), "damaged"),
        ("a.pptx", documents.pptx_of(documents.slide()), "no words"),
        ("a.txt", b"\x89PNG\r\n" + bytes(60), "picture"),
        ("a.zip", documents.zipped({"a.txt": "hello"}), "not a kind of document"),
        ("a.txt", "\ufeffa b \ufffd".encode(), "damaged characters"),
        ("a.html", b"<div>" * 30_000, "nests"),
        ("a.json", b"[1]", "not a pack's deal.json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause(name, data, says):
    with pytest.raises(sheets.SheetsError, match=says):
        read(name, data)


@pytest.mark.parametrize(
    "limit", ["FILE_BYTES", "UNPACKED_BYTES", "MARKUP_BYTES", "CHARACTERS", "LINES", "WORD_LENGTH"]
)
@pytest.mark.parametrize("kind", ["docx", "pptx"])
def test_past_a_limit_is_refused(monkeypatch, limit, kind):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(sheets.SheetsError, match="over"):
        read(f"a.{kind}", FORMATS[kind]())


LONG = "the wind blew all night long across the marsh and the old gate banged on its hinge"


def words(name, data):
    return read(name, data)[2].lower()


def test_a_picture_book_pdf_keeps_its_refrain_and_its_shouts():
    story = [["Run as fast as you can", f"I see {n} hens.", "SPLASH", "Off we go"] for n in "234"]
    pages = [
        [(line, 30 if line == "SPLASH" else 18) for line in page]
        + [("Our school reader", 9, 90), (str(number), 18, 60)]
        for number, page in enumerate(story, 2)
    ]
    expected = " ".join(" ".join(page) for page in story).replace(".", " .").lower()
    title, _, tokens = read("a.pdf", documents.pdf_of([[("Help!", 30)], *pages]))
    assert (title, tokens.lower()) == ("Help!", expected)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([(f"{LONG}.1", 12), (LONG, 12), ("1 It was oak.", 9, 80)], f"{LONG} . {LONG}"),
        ([(LONG, 12), ("3 mice hid.", 9, 80)], f"{LONG} 3 mice hid ."),
        ([(f"{LONG} so she fell", 12), ("ill.", 12)], f"{LONG} so she fell ill ."),
        ([(f"{LONG} all-", 12), ("night", 12)], f"{LONG} all-night"),
    ],
)
def test_the_foot_of_a_pdf_page(lines, expected):
    assert words("a.pdf", documents.pdf_of([lines])) == expected


def test_a_poem_has_the_same_title_and_author_in_each_format():
    blocks = ["Night Boats\nAda Moss", "Boats go out\nBoats come in", "Gulls go up\nAnd down"]
    rtf = "\\par ".join(blocks).replace("\n", "\\line ")
    for name, data in {
        "a.txt": "\n\n".join(blocks).encode(),
        "a.html": "<p><br>".join(f"\n{b}".replace("\n", "<p>") for b in blocks).encode(),
        "a.docx": documents.docx_of(blocks),
        "a.rtf": f"{{\\rtf1 {rtf}}}".encode(),
    }.items():
        story = "Boats go out Boats come in Gulls go up And down"
        assert read(name, data) == ("Night Boats", "Ada Moss", story)


def test_a_story_typed_in_a_heading_style_is_kept():
    data = documents.docx_of(["a hen sat.", "a fox ran.", "a dog hid."], "Heading 1")
    assert words("a.docx", data) == "a hen sat . a fox ran . a dog hid ."


def test_a_title_is_read_like_any_other_part_of_a_page():
    page = f"<h1><b>T</b>in Hen<span class=mw-editsection>edit</span></h1><p>{LONG}"
    assert read("a.html", page.encode())[0] == "Tin Hen"


@pytest.mark.parametrize("opening", ["<article>", "<p><object>"])
def test_deeply_nested_text_is_all_read(opening):
    assert words("a.html", f"{opening}a hen. ".encode() * 5000).count("hen") == 5000
