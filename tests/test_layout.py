"""Geometry, from the tree alone."""

from random import Random

import pytest
from bidi.algorithm import get_display
from icu4py.breakers import LineBreaker
from texts import typed
from trees import faults_of, from_the_left, having, laid_out, lettering, text_of

from sheets.model.colours import colours_of
from sheets.options.groups import PrintOptions
from sheets.page.boxes import SMALLEST_SIZE, TEXTS_OWN, Role, Words, walk
from sheets.page.layout.blocks import Layout
from sheets.page.layout.markup import Style, atoms, parsed
from sheets.page.layout.pages import split
from sheets.page.layout.paragraphs import paragraph
from sheets.page.look import Look
from sheets.script.breaks import breaks_without_spaces
from sheets.script.directions import isolated, levels_of, visual_order

CHINESE = "从前有一只小猫，住在河边的（旧）房子里。它每天问：“鱼在哪里？”没有人回答它。"
JAPANESE = "むかしむかし、ちょっと小さなキャットが「コーヒー」を飲みました。"
THAI = "แมวตัวเล็กอาศัยอยู่ในบ้านเก่าริมแม่น้ำ"


def look_of(words="hen fox"):
    return Look(colours_of(words.split()), PrintOptions())


def laid(markup, width=200, right_to_left=False, look=None):
    content = atoms(parsed(markup), Style(10))
    return paragraph(look or look_of(), content, width, "start", right_to_left)


def lines_of(box):
    return ["".join(map(text_of, line.children)) for line in having(Role.LINE, box)]


def blocks(markup, width=300):
    return Layout(look_of(), {}).contents(parsed(markup), width)


@pytest.mark.parametrize("text", [CHINESE * 3, JAPANESE * 3, THAI * 4])
@pytest.mark.parametrize("width", [90, 137, 200])
def test_a_paragraph_without_spaces_is_broken_where_icu_allows_and_not_shrunk(text, width):
    box = laid(text, width)
    lines, allowed = lines_of(box), list(LineBreaker(text, "und@lb=strict"))
    starts = {"".join(allowed[:count]) for count in range(len(allowed) + 1)}
    assert "".join(lines) == text and len(lines) > 2
    assert all("".join(lines[:count]) in starts for count in range(len(lines)))
    assert {leaf.size for leaf in lettering(box)} == {10} and faults_of(box, box.frame) == []
    assert all(sum(e.width for e in line.children) > width - 45 for line in box.children[:-1])


def test_latin_words_are_broken_only_at_spaces():
    assert breaks_without_spaces("a well-known café, sheets.pdf") == set()


def test_a_latin_word_keeps_its_place_in_a_hebrew_sentence():
    box = laid("הדפיסו את sheets.pdf ואת guide.pdf היום", 400, right_to_left=True)
    assert from_the_left(box) == ["היום", "guide.pdf", "ואת", "sheets.pdf", "את", "הדפיסו"]
    assert [text_of(leaf) for leaf in lettering(box)] == from_the_left(box)[::-1]
    assert lettering(box)[0].frame.right == pytest.approx(400)


def test_a_quotation_keeps_its_full_stop_and_a_number_stays_outside_it():
    box = laid(f"It says {isolated('אב גד.')} 5 times", 400)
    assert from_the_left(box) == ["It says", "גד.", "אב", "5 times"]


def test_coloured_words_run_as_their_text_does_whatever_surrounds_them():
    box = laid("אב <box>hen</box> <w>fox</w> 7 גד", 400, right_to_left=True)
    assert from_the_left(box) == ["גד", "7", "hen", "fox", "אב"]
    box = laid("so <box>אב</box> <w>גד</w> 7 go", 400, look=look_of("אב גד"))
    assert from_the_left(box) == ["so", "גד", "אב", "7 go"]


@pytest.mark.parametrize("seed", range(10))
def test_characters_are_ordered_as_the_library_displays_them(seed):
    rng = Random(seed)
    text, backwards = "x" + "".join(rng.choices("abאבعر12٣.,-% ", k=30)) + "א", seed % 2
    order = visual_order(levels_of(text, backwards))
    assert "".join(text[i] for i in order) == get_display(text, base_dir="LR"[backwards])


def test_a_word_too_long_for_a_line_is_broken_and_not_made_tiny():
    box = laid(f"a {'w' * 90} b", 120)
    assert "".join(lines_of(box)).replace(" ", "") == f"a{'w' * 90}b"
    assert {leaf.size for leaf in lettering(box)} == {10} and faults_of(box, box.frame) == []


@pytest.mark.parametrize("command", ["make", "grid", "workshop", "cutouts", "ledger", "booklet"])
def test_the_longest_word_allowed_loses_its_middle_rather_than_become_unreadable(command):
    giant = "start" + "m" * 192 + "end"
    story = typed(f"the hen saw {giant}, the hen saw the fox, the hen ran. " * 2)
    options = {"make": {"people": 2}, "workshop": {"tables": 1}}.get(command, {})
    shortened = []
    for document, pages in laid_out(command, story, **options)[1].values():
        for page in pages:
            assert faults_of(page, document.paper.frame) == []
            rows = [
                leaf for leaf in lettering(page) if isinstance(leaf, Words) and giant in leaf.words
            ]
            shortened += [(row.size, row.shortened[row.words.index(giant)]) for row in rows]
    assert shortened and {size for size, _ in shortened} == {SMALLEST_SIZE}
    assert all(
        word.startswith("sta") and "…" in word and word.endswith("nd") for _, word in shortened
    )


def test_blocks_have_their_roles_and_stand_one_under_another():
    column = blocks(
        "<h2>Title</h2><p>Text</p><ol><li>One</li><li>Two</li></ol><rule/>"
        '<table widths="1 2"><tr><th>A</th><th>B</th></tr><tr><td>a</td><td>b</td></tr></table>'
    )
    heading, text, numbered, rule, table = column.children
    assert [each.role.name for each in column.children] == (
        "HEADING PARAGRAPH LIST DECORATION TABLE".split()
    )
    assert heading.level == 2 and heading.frame.top == 0
    assert text.frame.top == pytest.approx(heading.frame.bottom - 2.5)
    assert numbered.frame.bottom > rule.frame.top > table.frame.top
    assert [from_the_left(item) for item in numbered.children] == [["1", "One"], ["2", "Two"]]
    assert [(c.frame.left, c.frame.width) for c in having(Role.CELL, table)] == [
        (0, 100),
        (100, 200),
    ]
    assert [from_the_left(cell) for cell in having(Role.HEADER_CELL, table)] == [["A"], ["B"]]


@pytest.mark.parametrize("height", range(60, 130, 7))
def test_a_page_never_ends_with_a_heading_and_loses_nothing(height):
    section = "<h2>Head</h2><table><tr><th>Top</th></tr><tr><td>row</td></tr></table><p>{}</p>"
    column = blocks("".join(section.format("words " * 12 * n) for n in range(1, 5)))
    parts = list(split(column, height))
    assert len(parts) > 2 and all(part.frame.height <= height for part in parts)
    assert [leaf for part in parts for leaf in lettering(part)] == lettering(column)
    assert not {"Head", "Top"} & {text_of(lettering(part)[-1]) for part in parts}


def test_a_sheet_is_a_heading_and_its_pairs_in_the_texts_own_language():
    _, documents = laid_out("make", typed("אב גד הו זח " * 9), people=2, only="sheets")
    page = documents["sheets.pdf"].pages[1]
    assert from_the_left(having(Role.HEADING, page)[0]) == ["Sheet 2"]
    (body,) = having(Role.LIST, page)
    assert (body.language, body.right_to_left) == (TEXTS_OWN, True)
    assert (page.language, page.right_to_left) == ("en", False)
    assert {node.role for node in list(walk(body))[1:]} == {Role.PAIR}
    assert body.children[0].frame.right == pytest.approx(body.frame.right)
