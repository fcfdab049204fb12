"""Every rule for leaving something out of a text, in the order in which they are applied.

A test tries each example with its rule and without it. benchmarks/story_score.py counts the real
texts that each one rescues: a rule for only one text is not worth having, since a teacher can
overrule a line.
"""

from collections.abc import Callable

from sheets.text.story import headings, inserts, labels, naming, performed, restating, wrappers
from sheets.text.story.finding import Finding, Rule, on_lines


def _unless_gutenbergs(apply: Callable[[Finding], None]) -> Callable[[Finding], None]:
    """Such a book has a header that names it, and is nobody's worksheet."""
    return lambda finding: None if finding.is_gutenbergs else apply(finding)


def _roll(finding: Finding) -> None:
    if finding.is_timed:
        performed.mark_rolling_captions(finding.lines)


RULES = (
    Rule(
        "Gutenberg's wrapper",
        "Its header and licence are longer than many stories.",
        "…\n\n«End of the Project Gutenberg EBook of Hens.\n\nYou may copy it freely.»",
        naming.read_gutenbergs_header,
    ),
    Rule(
        "chords",
        "They stand over a song's words or among them, and are played and not sung.",
        "«[G]»We row the «[C]»boat,\nAnd «[Am7]»keep a«[D]»float.",
        on_lines(performed.mark_chords),
    ),
    Rule(
        "bracketed inserts",
        "A transcriber marks pictures, notes and pages in square brackets.",
        "…\n\n«[Illustration: a hen on a wall.]»\n\n…",
        on_lines(inserts.mark_brackets),
    ),
    Rule(
        "notes",
        "A mark stuck to a word calls a note, which is the editor's.",
        "The hen sat on the wall.«[1]»\n\n«[1] Some say that it was a gate.»\n\n…",
        on_lines(inserts.mark_notes),
    ),
    Rule(
        "addresses",
        "Nobody can call out a web address or a tag.",
        "…\n\n«More stories at https://example.org/hens»",
        on_lines(inserts.mark_addresses),
    ),
    Rule(
        "readings",
        "They say a Japanese or Chinese word a second time.",
        "猫«《ねこ》»は魚が好きです。",
        on_lines(inserts.mark_readings),
    ),
    Rule(
        "links",
        "A saved page points to other articles and to larger pictures.",
        "…\n\n«Main article: the hens of the world.»\n\n…",
        on_lines(inserts.mark_links),
    ),
    Rule(
        "line numbers",
        "An exam paper or a poem counts its lines in the margin.",
        "«1»\tThe hen sat on the wall,\n«2»\tand the fox sat in the rain.",
        on_lines(inserts.mark_margin_numbers),
    ),
    Rule(
        "times",
        "Subtitles and transcripts say when each line is spoken.",
        "«1\n00:00:01,000 --> 00:00:02,000»\nThe hen sat on the wall.",
        on_lines(performed.mark_times),
    ),
    Rule(
        "rolling captions",
        "Automatic captions show each line two or three times.",
        "0:01 the hen sat\n0:02 «the hen sat»\n0:03 on the wall\n0:04 «on the wall»",
        _roll,
    ),
    Rule(
        "song labels",
        "They name a part of a song, or a sound.",
        "«Chorus:»\nWe row the boat,\nAnd keep afloat.",
        on_lines(performed.mark_song_labels),
    ),
    Rule(
        "speakers",
        "A play's cast, speakers and directions are not said aloud.",
        "«HEN:» Go home.\n«FOX:» I will not.\n«HEN: (loudly)» Go!\n«FOX:» Very well.",
        lambda finding: performed.mark_speakers(finding.lines, finding.is_timed),
    ),
    Rule(
        "chat",
        "A chatbot greets whoever asked for the story, and offers more.",
        "«Sure! Here is a story for you:»\n\n…\n\n«Would you like another?»",
        _unless_gutenbergs(on_lines(wrappers.mark_chat)),
    ),
    Rule(
        "tasks",
        "A worksheet has an instruction over the story, and questions under it.",
        "«Read the story below.»\n\n…\n\n«Now answer these:\nWho hid?\nWhy did she?»",
        _unless_gutenbergs(on_lines(wrappers.mark_tasks)),
    ),
    Rule(
        "title",
        "The title and by-line are unlike the lines under them.",
        "«The Tin Hen\nby Ada Moss»\n\n…",
        _unless_gutenbergs(naming.read_the_title),
    ),
    Rule(
        "closing credits",
        "An early reader ends with its licence, and with who made it.",
        "…\n\n«Licence: CC-BY\nText: Ada Moss\nIllustration: Bo Reed»",
        _unless_gutenbergs(naming.read_closing_credits),
    ),
    Rule(
        "a book's ends",
        "Prefaces come before the story, and notes and advertisements after it.",
        "…\n\n…\n\n«THE END\n\nAsk for our other books.»",
        naming.mark_a_books_ends,
    ),
    Rule(
        "unheaded contents",
        "A list at the top whose lines come again is a list of chapters.",
        "# Hens\n\n«up high\nin hiding\nhome again»\n\n…\n\n«in hiding»\n\n…\n\n«home again»\n\n…",
        on_lines(headings.mark_unheaded_contents),
    ),
    Rule(
        "headings",
        "Chapters' names, page numbers and contents stand apart from any sentence.",
        "…\n\n«Chapter 2»\n\n…",
        on_lines(headings.mark_headings),
    ),
    Rule(
        "a chapter's number",
        "It may stand alone, over the chapter's name.",
        "…\n\n«7»\n\n# The fox\n\n…",
        on_lines(headings.mark_bare_numbers),
    ),
    Rule(
        "list numbers",
        "A word processor draws them itself, so typed ones go too.",
        "«1.» The hen sat.\n«2.» The fox ran.",
        on_lines(inserts.mark_list_numbers),
    ),
    Rule(
        "ornaments",
        "A row of dots or signs is no story if something left out stands between them.",
        "…\n\n«by Ada Moss\n\n: : :»",
        on_lines(naming.mark_ornaments),
    ),
    Rule(
        "talk of the text",
        "A sentence near either end that speaks of the story may name it, in any words.",
        "«The extract that we will read today is from an old novel by Ada Moss.» …",
        restating.mark_talk_of_the_text,
        is_for_mysteries=True,
    ),
    Rule(
        "labels",
        "At either end, a line that is not prose may be a title or a name.",
        "«Who is on the wall?»\n\n…\n\n«Ada Moss, aged 9»",
        labels.mark_labels,
        is_for_mysteries=True,
    ),
    Rule(
        "restatements",
        "A sentence that has the title, the author or the file's name gives it away.",
        "A Wet Day\n\n…\n\n«You will like a wet day, I think.»\n\n…",
        restating.mark_restatements,
        is_for_mysteries=True,
    ),
)
