"""teacher/board.html: the projector page, as one file that needs no network."""

from markupsafe import Markup

from sheets.constants import bundled
from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.common import credit, fingerprint, text_label, title_of_all
from sheets.materials.parts.templating import templates
from sheets.model.colours import PALETTE
from sheets.page.shapes import svg_path
from sheets.page.words import BLACK
from sheets.script.marks import MARKS, SENTENCE_ENDS


def board_html(lesson: Lesson) -> bytes:
    options, look = lesson.options, lesson.look
    number = {word: index for index, word in enumerate(look.colours)}
    texts = [
        {"label": text_label(i), "credit": credit(text), "tokens": [number[w] for w in text.tokens]}
        for i, text in enumerate(lesson.texts)
    ]
    deal = {
        # Names the saved sentence, so that one pack's board never shows another's.
        "id": f"{fingerprint(lesson.texts)}-{options.context}",
        "context": options.context,
        "sheets": lesson.stack,
        "copies": options.copies,
        "mystery": options.mystery,
        "isCut": lesson.texts != lesson.whole_texts,
        "words": list(number),
        "colours": [PALETTE.index(colour) for colour in look.colours.values()],
        "palette": [
            {
                "ink": BLACK if look.mono else c.hex,
                "cue": c.cue(look.mono),
                "path": svg_path(c.shape),
            }
            for c in PALETTE
        ],
        "marks": sorted(MARKS.intersection(number), key=lambda m: (m not in SENTENCE_ENDS, m)),
        "texts": texts,
        "closing": lesson.pairs.closing,
    }
    page = (
        templates()
        .get_template("board/board.html")
        .render(
            title="Mystery sentence" if options.mystery else title_of_all(lesson.texts, options),
            direction="rtl" if look.right_to_left else "ltr",
            deal=deal,
            style=_inlined("board.css"),
            script=_inlined("model.js") + _inlined("board.js"),
        )
    )
    return page.encode()


def _inlined(name: str) -> Markup:
    return Markup((bundled.TEMPLATES / "board" / name).read_text("utf-8"))
