"""A Word document's styles, each with what it inherits."""

from xml.etree.ElementTree import Element

from sheets.text.formats.office import attribute
from sheets.text.formats.styles import lineage, meaning_of
from sheets.text.lines import Role

_BODY_TEXT = "9"  # the outline level of what is no heading


def is_on(switch: Element | None) -> bool:
    return attribute(switch) not in (None, "0", "false", "off")


class Styles:
    def __init__(self, styles: Element) -> None:
        by_id = {attribute(each, "styleId") or "": each for each in styles.iterfind("{*}style")}
        parents = {key: attribute(each.find("{*}basedOn")) or "" for key, each in by_id.items()}
        self.hiding: set[str] = set()
        self._meanings: dict[str, tuple[int, Role]] = {}
        for key in filter(None, by_id):
            family = {each: by_id.get(each, Element("missing")) for each in lineage(key, parents)}
            if is_on(_nearest("{*}rPr/{*}vanish", family)):
                self.hiding.add(key)
            names = [attribute(style.find("{*}name")) or each for each, style in family.items()]
            # A style may borrow a heading's looks, and say that it is none.
            is_body = attribute(_nearest("{*}pPr/{*}outlineLvl", family)) == _BODY_TEXT
            self._meanings[key] = meaning_of(names[0]) if is_body else meaning_of(*names)

    def meaning(self, style: str) -> tuple[int, Role]:
        return self._meanings.get(style) or meaning_of(style)


def _nearest(setting: str, family: dict[str, Element]) -> Element | None:
    found = (style.find(setting) for style in family.values())
    return next((each for each in found if each is not None), None)
