"""The bundled stories, as the page lists them."""

from typing import NamedTuple

from sheets.script.languages import base_of, habits_of
from sheets.text.sources import groups, title_and_story
from sheets.wording.language import ENGLISH, Language
from sheets.wording.messages import Wording, term

# Any other group is named after its language.
_IN_ENGLISH = {
    "fairness": term("a group of stories in English", "Fairness"),
    "starters": term("a group of stories in English", "Starters"),
    "village": term("a group of stories in English", "Village"),
    "voyages": term("a group of stories in English", "Voyages"),
}
FIRST_STORY = "goat-post"


class Group(NamedTuple):
    """`titles` are by the stories' names, and in `language`."""

    name: str
    label: Wording
    language: str
    titles: dict[str, str]


def first_story(language: Language) -> str:
    own = groups().get(base_of(language.code))
    return own[0].stem if own else FIRST_STORY


def groups_for(language: Language) -> list[Group]:
    """Those in this language, then the English ones, then the rest."""
    found = (
        Group(
            name,
            _IN_ENGLISH.get(name) or habits_of(name).name,
            ENGLISH.code if name in _IN_ENGLISH else base_of(name),
            {path.stem: title_and_story(path)[0] for path in paths},
        )
        for name, paths in groups().items()
    )
    own = base_of(language.code)
    return sorted(found, key=lambda group: (group.language != own, group.language != ENGLISH.code))
