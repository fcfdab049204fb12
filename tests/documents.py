"""One story, saved in every format."""

import io
import textwrap
import zipfile
from html import escape

import docx
import odfdo
import openpyxl
from reportlab.pdfgen.canvas import Canvas

TITLE, AUTHOR = "The Naïve Café", "Class Four"
PARAGRAPHS = [
    "Zoë’s café opened at 9:30, and the well-fed cat walked in as though she owned the place… "
    "“Milk!” she said, and paid £1.50 for an extraordinarily small saucer.",
    "Nobody argued with her, because nobody had ever argued with a well-fed cat and won.",
]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_txt(encoding="utf-8", newline="\n"):
    blocks = [f"{TITLE}\nby {AUTHOR}", "Chapter 1", *map(textwrap.fill, PARAGRAPHS)]
    return "\n\n".join(blocks).replace("\n", newline).encode(encoding)


def as_md():
    body = "\n\n".join(PARAGRAPHS).replace("cat walked", "[**cat**](cat.html)[^1] walked")
    top = f"---\ntitle: {TITLE}\nauthor: {AUTHOR}\n---\n\n## Morning\n\n![a cat](cat.png)"
    return f"{top}\n\n{body}\n\n[^1]: A tabby.\n".encode()


def as_html():
    body = "".join(f"<p>{escape(each)}</p>" for each in PARAGRAPHS)
    body = body.replace("Milk", "M<i>il</i>k<del>shake</del><sup><a href='#n1'>1</a></sup>")
    return (
        f"<!DOCTYPE html><title>{TITLE} | Stories</title><meta name='Author' content='{AUTHOR}'>"
        f"<script>let a;</script><nav>Home</nav><h1>{TITLE}</h1>{body}<footer>Contact</footer>"
    ).encode()


def as_epub():
    package = (
        '<package xmlns="urn:opf" xmlns:dc="urn:dc"><metadata>'
        f"<dc:title>{TITLE}</dc:title><dc:creator>{AUTHOR}</dc:creator></metadata><manifest>"
        '<item id="b" href="b.xhtml"/><item id="a" href="a%20a.xhtml"/>'
        '<item id="n" href="n.xhtml" properties="nav"/></manifest>'
        '<spine><itemref idref="n"/><itemref idref="a"/><itemref idref="b"/></spine></package>'
    )
    return zipped(
        {
            "META-INF/container.xml": '<c><rootfile full-path="book/p.opf"/></c>',
            "book/p.opf": package,
            "book/n.xhtml": "<body><p>Jump to a chapter.</p></body>",
            "book/b.xhtml": f'<body><span epub:type="pagebreak"/><p>{PARAGRAPHS[1]}</p></body>',
            "book/a a.xhtml": f"<head><title/></head><body><h2>Morning</h2><p>{PARAGRAPHS[0]}</p>",
        }
    )


def as_docx():
    document = docx.Document()
    document.core_properties.title, document.core_properties.author = TITLE, AUTHOR
    document.add_heading("Morning")
    deleted = f"<w:del {docx.oxml.ns.nsdecls('w')}><w:r><w:delText>Oops</w:delText></w:r></w:del>"
    document.add_paragraph(PARAGRAPHS[0])._p.append(docx.oxml.parse_xml(deleted))
    document.add_heading("Noon")
    document.add_table(1, 1).cell(0, 0).text = PARAGRAPHS[1]
    return saved(document)


def as_odt():
    document = odfdo.Document("text")
    document.meta.title, document.meta.initial_creator = TITLE, AUTHOR
    first, second = map(odfdo.Paragraph, PARAGRAPHS)
    first.insert_note(after="opened", note_id="n1", citation="1", body="Late, as usual.")
    document.body.extend([odfdo.Header(1, "Morning"), first, odfdo.Header(1, "Noon"), second])
    return saved(document)


def links(*targets):
    """A part's relationships, from their kinds and paths. Their ids are r0, r1 and so on."""
    listed = "".join(
        f'<Relationship Id="r{number}" Type="urn:office/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(targets)
    )
    return f"<Relationships>{listed}</Relationships>"


SLIDE_NAMES = 'xmlns:p="urn:p" xmlns:a="urn:a" xmlns:r="urn:r" xmlns:mc="urn:mc"'


def slide_text(text):
    return "".join(f"<a:p><a:r><a:t>{each}</a:t></a:r></a:p>" for each in text.split("\n"))


def frame(box):
    place = '<a:xfrm><a:off x="{}" y="{}"/><a:ext cx="{}" cy="{}"/></a:xfrm>'
    return place.format(*box) if box else ""


def shape(text, box=None, placeholder=None, about=""):
    """`box` is its left, top, width and height on a slide of 100 by 100."""
    holds = "" if placeholder is None else f"<p:ph {placeholder}/>"
    return (
        f"<p:sp><p:nvSpPr><p:cNvPr {about}/><p:nvPr>{holds}</p:nvPr></p:nvSpPr>"
        f"<p:spPr>{frame(box)}</p:spPr><p:txBody>{slide_text(text)}</p:txBody></p:sp>"
    )


def slide(*shapes, about=""):
    tree = f"<p:cSld><p:spTree>{''.join(shapes)}</p:spTree></p:cSld>"
    return f"<p:sld {SLIDE_NAMES} {about}>{tree}</p:sld>"


def pptx_of(*slides, parts=None):
    """The files are numbered backwards, as after slides have been moved about."""
    paths = [f"slides/slide{number}.xml" for number in range(len(slides), 0, -1)]
    listed = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in range(len(slides)))
    inside = f'<p:sldIdLst>{listed}</p:sldIdLst><p:sldSz cx="100" cy="100"/>'
    return zipped(
        {
            "ppt/presentation.xml": f"<p:presentation {SLIDE_NAMES}>{inside}</p:presentation>",
            "ppt/_rels/presentation.xml.rels": links(*(("slide", path) for path in paths)),
            **dict(sorted((f"ppt/{p}", each) for p, each in zip(paths, slides, strict=True))),
            **(parts or {}),
        }
    )


def as_pptx():
    cover = shape(TITLE, None, 'type="ctrTitle"'), shape(f"by {AUTHOR}", None, 'type="subTitle"')
    pages = (
        slide(shape(paragraph), shape(heading, None, 'type="title"'))
        for heading, paragraph in zip(("Morning", "Noon"), PARAGRAPHS, strict=True)
    )
    return pptx_of(slide(*cover), *pages)


def as_rtf():
    def escaped(text):
        return "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text)

    body = "\\par \\outlinelevel0 Noon\\par ".join(map(escaped, PARAGRAPHS))
    info = f"{{\\info{{\\title {escaped(TITLE)}}}{{\\author {AUTHOR}}}}}"
    return f"{{\\rtf1\\ansi{info}\\outlinelevel0 Morning\\par {{\\deleted Oops }}{body}}}".encode()


def as_pdf(**options):
    canvas = Canvas(file := io.BytesIO(), **options)
    canvas.setTitle(TITLE)
    canvas.setAuthor(AUTHOR)
    for number, paragraph in enumerate(PARAGRAPHS, 1):
        canvas.drawString(70, 800, "Stories from our school")
        broken = paragraph.replace("extraord", "extra-\nord").replace("a well-", "a well-\n")
        lines = [line for part in broken.split("\n") for line in textwrap.wrap(part)]
        for index, line in enumerate(lines):
            canvas.drawString(70, 700 - 15 * index, line)
        canvas.drawString(300, 40, str(number))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def pdf_of(pages):
    """Each line is its text and type size; a third value is its height on the page."""
    canvas = Canvas(io.BytesIO())
    for page in pages:
        for index, (text, size, *level) in enumerate(page):
            canvas.setFont("Helvetica", size)
            canvas.drawString(70, level[0] if level else 750 - 30 * index, text)
        canvas.showPage()
    return canvas.getpdfdata()


def docx_of(paragraphs, style=None):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph, style)
    return saved(document)


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book)


def as_scan():
    canvas = Canvas(io.BytesIO())
    canvas.rect(10, 10, 99, 99, fill=1)
    return canvas.getpdfdata()
