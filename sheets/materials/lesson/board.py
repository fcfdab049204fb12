"""teacher/board.html: the projector page, as one file that needs no network."""

from collections.abc import Sequence

from sheets.constants import bundled
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.rounds import Rounds
from sheets.materials.parts.common import credit, fingerprint, text_label, title_of_all
from sheets.materials.parts.templating import inlined, render, script_of
from sheets.model.colours import PALETTE
from sheets.model.dealing import Sheet
from sheets.page.inks import BLACK
from sheets.page.shapes import svg_path
from sheets.script.languages import UNKNOWN
from sheets.script.marks import MARKS, SENTENCE_ENDS
from sheets.script.sentences import openers_in
from sheets.wording.marks import MARK_NAMES, NAMED_IN_PRINT
from sheets.wording.messages import msg, plural, term

_BOARD = bundled.TEMPLATES / "board"
_SCRIPTS = ("model", "typing", "drawing", "board")
# What the scripts say. They fill in the values, and so choose each plural themselves.
_WORDING = {
    "join": term("under a word that joins a text's end to its start", "join"),
    "onASlip": term("under a word that only a slip has", "slip"),
    "quotation": plural(
        "So far, this is word for word in the text.",
        "So far, this is word for word in one of the texts.",
        0,
    ),
    "new": plural("New! It is nowhere in the text.", "New! It is nowhere in the texts.", 0),
    "newInPart": plural(
        "New! It is nowhere in the part that we used of the text.",
        "New! It is nowhere in the part that we used of the texts.",
        0,
    ),
    "copied": plural(
        "Longest copied run: %(count)s word.", "Longest copied run: %(count)s words.", 0
    ),
    "empty": msg("Our sentence will grow here."),
    "firstRun": msg("First run"),
    "secondRun": msg("Second run"),
    "call": msg("Hands up if you have"),
    "stuck": msg("No sheet carries on from here. Undo, or add each word of a new pair."),
    "begin": msg("Ask a volunteer to read any pair, and add each of its words."),
    "others": plural("and %(count)s other", "and %(count)s others", 0),
    "unlisted": plural(
        "%(count)s rarer word is not listed: type its first letters.",
        "%(count)s rarer words are not listed: type their first letters.",
        0,
    ),
    "chart": msg("Hands in a full room"),
    "roughChart": msg("Hands in a full room, roughly"),
    "chances": msg("Chances at this temperature"),
    "percent": msg("%(number)s%%"),
    "slip": msg("Slip %(number)s"),
    "reads": msg("has “%(word)s”"),
    "sheet": msg("Sheet %(number)s"),
    "pickAgain": msg("No answer? Pick again."),
    "lastSheet": msg("No answer? Press “No hands”."),
    "emptySeat": msg("An empty seat has “%(word)s”. Press Enter to add it."),
    "anyway": msg("Add it anyway"),
    "which": msg("Which of these was it?"),
    "notAfter": msg("Hmm, no sheet has “%(word)s” after “%(before)s”. Could they read it again?"),
    "notBoxed": msg("Hmm, no sheet has “%(word)s” in a box. Could they read it again?"),
    "hand": msg("Hand %(number)s"),
    "ofHands": plural("of %(count)s, counting along", "of %(count)s, counting along", 0),
}


def board_html(lesson: Lesson, rounds: Rounds) -> bytes:
    options, look = lesson.options, rounds.look
    number = look.alphabet.ranks(look.colours)  # which breaks a tie when it is cold

    unprinted = MARK_NAMES.keys() - NAMED_IN_PRINT

    def end_to_end(sheets: Sequence[Sheet]) -> list[list[int]]:
        return [[number[word] for pair in sheet for word in pair] for sheet in sheets]

    texts = [
        {
            "label": text_label(i),
            "credit": look.language.say(credit(text)),
            "tokens": [number[w] for w in text.tokens],
        }
        for i, text in enumerate(lesson.texts)
    ]
    deal = {
        # Names the saved sentence, so that one pack's board never shows another's.
        "id": f"{fingerprint(lesson.texts)}-{options.context}",
        "context": options.context,
        "sheets": end_to_end(lesson.deal.sheets),
        "slips": end_to_end(rounds.slips),
        "language": look.text_language.replace(UNKNOWN, ""),
        "ends": sorted(SENTENCE_ENDS.intersection(number)),
        "openers": openers_in(look.text_language),
        "copies": options.copies,
        "mystery": options.mystery,
        "isCut": lesson.is_cut,
        "words": list(number),
        "colours": [PALETTE.index(look.colours[word]) for word in number],
        "palette": [
            {
                "ink": BLACK if look.mono else c.hex,
                "cue": look.language.say(c.cue(look.mono)),
                "path": svg_path(c.shape),
            }
            for c in PALETTE
        ],
        "marks": sorted(MARKS.intersection(number), key=lambda m: (m not in SENTENCE_ENDS, m)),
        "names": {w: look.language.say(MARK_NAMES[w]) for w in number if w in NAMED_IN_PRINT},
        "texts": texts,
    }
    values = {
        "title": msg("Mystery sentence")
        if options.mystery
        else title_of_all(lesson.texts, options),
        "direction": "rtl" if look.right_to_left else "ltr",
        "deal": deal,
        "lesson": lesson,
        "spoken": {w: look.language.say(MARK_NAMES[w]) for w in number if w in unprinted},
        "style": inlined(_BOARD / "board.css"),
        "script": script_of(*(_BOARD / f"{name}.js" for name in _SCRIPTS)),
        "wording": look.language.for_script(_WORDING),
    }
    return render("board/board.html", look.language, values).encode()
