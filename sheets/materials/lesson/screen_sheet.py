"""One pupil's sheet as a web page, which says whether a call that is typed is on it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain

from sheets.constants import bundled
from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.templating import inlined, render, script_of
from sheets.model.pairs import Context
from sheets.script.spelling import FOLDS
from sheets.wording.marks import MARK_NAMES
from sheets.wording.messages import msg

_SCREEN = bundled.TEMPLATES / "screen"
_WORDING = {
    "yes": msg("Yes! Put your hand up. Your next word is “%(word)s”."),
    "no": msg("No. That is not on your sheet, so keep your hand down."),
    "nearly": msg(
        "No. Your sheet has “%(word)s”, which is spelt differently. "
        "Check the capitals and accents, or keep your hand down."
    ),
}


def screen_sheet(lesson: Lesson, number: int) -> bytes:
    """It holds this sheet's pairs, and nothing else of the pack."""
    look, pairs = lesson.look, lesson.in_order(lesson.deal.sheets[number - 1])
    names = {w: look.language.plain(MARK_NAMES[w]) for w in chain(*pairs) if w in MARK_NAMES}
    rivals = _Rivals(chain(look.colours, map(" ".join, lesson.model.contexts)))
    calls = [rivals.ways_to_type(pair[:-1], names) for pair in pairs]
    values = {
        "number": str(number),
        "look": look,
        "back": lesson.options.context,
        "sheet": {"pairs": pairs, "names": names, "calls": calls},
        "style": inlined(_SCREEN / "sheet.css"),
        "script": script_of(_SCREEN / "sheet.js"),
        "wording": look.language.for_script(_WORDING),
    }
    return render("screen/sheet.html", look.language, values).encode()


class _Rivals:
    """The deal's words and calls. Loose typing is forgiven unless it could be another of them."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._alike: dict[str, set[str]] = defaultdict(set)
        for spelling in spellings:
            self._alike[FOLDS["loosely"](spelling)].add(spelling)

    def ways_to_type(self, call: Context, names: Mapping[str, str]) -> list[tuple[str, str]]:
        """Each with its fold's name. A mark is itself, its name, or both, as on the board."""
        named = [names.get(word, word) for word in call]
        both = [f"{word} {names[word]}" if word in names else word for word in call]
        ways = []
        for words in dict.fromkeys(map(tuple, (call, named, both))):
            typed = " ".join(words)
            if words == call or typed not in self._alike[FOLDS["loosely"](typed)]:
                strictest = max(map(self._strictness, (typed, *words)))
                ways.append((typed, list(FOLDS)[strictest]))
        return ways

    def _strictness(self, spelling: str) -> int:
        """The place of the first fold that tells it from every other."""
        others = self._alike[FOLDS["loosely"](spelling)] - {spelling}
        apart = (fold(spelling) not in map(fold, others) for fold in FOLDS.values())
        return next((place for place, is_apart in enumerate(apart) if is_apart), len(FOLDS) - 1)
