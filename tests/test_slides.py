"""Slides are read as a class would see them."""

import pytest
from documents import SLIDE_NAMES, frame, links, pptx_of, shape, slide, slide_text

import sheets
from sheets.constants import limits

TITLE = 'type="title"'


def read(*slides, name="a.pptx", parts=None):
    return sheets.read(sheets.Upload(name, pptx_of(*slides, parts=parts)))[0]


def words(*slides, **others):
    return " ".join(read(*slides, **others).tokens).lower().replace(" .", ".")


@pytest.mark.parametrize("name", ["a.pptx", "a.ppsx", "a.pptm", "a.potx"])
def test_slides_come_in_the_order_of_the_show(name):
    hidden = slide(shape("The answer is six."), about='show="0"')
    assert words(slide(shape("Up.")), hidden, slide(shape("Down.")), name=name) == "up. down."


@pytest.mark.parametrize(
    "unseen",
    [
        *(shape("Room 9.", None, f'type="{kind}"') for kind in ("ftr", "dt", "sldNum", "hdr")),
        shape("Ask why.", about='hidden="1"'),
        shape("Spare words.", (120, 0, 30, 10)),
        shape("Monday").replace("<a:r>", '<a:fld type="datetime2">').replace("/a:r>", "/a:fld>"),
    ],
    ids=range(7),
)
def test_what_is_not_the_slides_own_text(unseen):
    assert words(slide(shape("A vole dug."), unseen)) == "a vole dug."


def test_notes_and_a_layouts_prompts_are_not_read_but_its_places_are():
    parts = {
        "ppt/slides/_rels/slide1.xml.rels": links(
            ("notesSlide", "../notes.xml"), ("slideLayout", "../layout.xml")
        ),
        "ppt/notes.xml": slide(shape("Pause here.")),
        "ppt/layout.xml": slide(
            shape("Click to add.", (0, 70, 90, 20), 'idx="2"'), shape("Click.", None, 'idx="1"')
        ),
        "ppt/_rels/layout.xml.rels": links(("slideMaster", "/ppt/master.xml")),
        "ppt/master.xml": slide(shape("Edit me.", (0, 0, 90, 20), 'type="body" idx="9"')),
    }
    shapes = shape("C.", None, 'idx="2"'), shape("B.", (0, 40, 90, 9)), shape("A.", None, 'idx="1"')
    assert words(slide(*shapes), parts=parts).replace(" ", "") == "a.b.c."


def test_boxes_are_read_by_where_they_stand():
    boxes = {
        "Four.": (0, 80, 100, 15),
        "Three.": (52, 3, 45, 70),
        "Two.": (0, 40, 54, 30),
        "One.": (0, 5, 50, 30),
    }
    assert words(slide(*map(shape, boxes, boxes.values(), strict=True))) == "one. two. three. four."


def test_a_right_to_left_row_begins_on_the_right():
    assert (
        words(slide(shape("ישן.", (0, 0, 40, 9)), shape("חתול רץ.", (50, 2, 40, 9))))
        == "חתול רץ. ישן."
    )


def test_groups_tables_and_copies_for_older_programs():
    members = shape("Two.", (0, 900, 9, 9)) + shape("One.", (0, 500, 9, 9))
    group = f"<p:grpSp><p:grpSpPr>{frame((0, 0, 90, 20))}</p:grpSpPr>{members}</p:grpSp>"
    cells = "".join(
        f"<a:tc {merged}><a:txBody>{slide_text(text)}</a:txBody></a:tc>"
        for merged, text in [("", "Three."), ('hMerge="1"', "Covered."), ("", "Four.")]
    )
    table = (
        f"<p:graphicFrame>{frame((0, 30, 90, 20))}<a:graphic><a:graphicData>"
        f"<a:tbl><a:tr>{cells}</a:tr></a:tbl></a:graphicData></a:graphic></p:graphicFrame>"
    )
    last = shape("Five.", (0, 70, 90, 9))
    copies = f"<mc:Choice>{last}</mc:Choice><mc:Fallback>{last}</mc:Fallback>"
    twice = f"<mc:AlternateContent>{copies}</mc:AlternateContent>"
    assert words(slide(twice, table, group)) == "one. two. three. four. five."


def test_smartart():
    diagram = '<a:graphic><a:graphicData><a:relIds r:dm="r0"/></a:graphicData></a:graphic>'
    steps = shape("It hatched.", (50, 0, 9, 9)) + shape("An egg lay.", (0, 0, 9, 9))
    parts = {
        "ppt/slides/_rels/slide1.xml.rels": links(("data", "../a.xml"), ("drawing", "../b.xml")),
        "ppt/a.xml": '<model><dataModelExt relId="r1"/></model>',
        "ppt/b.xml": f"<p:drawing {SLIDE_NAMES}><p:spTree>{steps}</p:spTree></p:drawing>",
    }
    page = slide(f"<p:graphicFrame>{diagram}</p:graphicFrame>")
    assert words(page, parts=parts) == "an egg lay. it hatched."


def test_sentences_typed_where_a_title_should_go_are_story():
    text = read(
        slide(shape("The Vole", None, TITLE)),
        slide(shape("A vole dug.", None, TITLE), shape("She dug on", None, 'type="subTitle"')),
        slide(shape("Who was there?", None, TITLE)),
        slide(shape("Underground", None, TITLE), shape("It was a worm.")),
    )
    story = "a vole dug . she dug on who was there ? it was a worm ."
    assert (text.title, " ".join(text.tokens).lower()) == ("The Vole", story)


def test_powerpoints_own_name_is_no_title():
    parts = {
        "_rels/.rels": links(("core-properties", "core.xml")),
        "core.xml": "<about><title>Présentation PowerPoint</title></about>",
    }
    assert read(slide(shape("A vole dug.")), name="voles.pptx", parts=parts).title == "voles"


def test_a_film_does_not_count_as_text(monkeypatch):
    monkeypatch.setattr(limits, "MARKUP_BYTES", 5000)
    assert words(slide(shape("Look.")), parts={"ppt/media/a.mp4": bytes(9000)}) == "look."
