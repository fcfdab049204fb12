"""The markup inside a paragraph: b, quiet, gap, one of `FORMS` for a word, or of `DICE`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from markupsafe import Markup

from sheets.page.boxes import Form
from sheets.page.inks import BLACK, GREY

FORMS = {"run": Form.RUNNING, "w": Form.ALONE, "cue": Form.CUED, "box": Form.BOXED}
DICE = {"d6": 6, "d10": 10, "d20": 20}
DRAWN = {*FORMS, *DICE, "gap"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = BLACK


class Atom(NamedTuple):
    """`kind` is "space", "text" (with no space in it) or one of `DRAWN`."""

    kind: str
    text: str
    style: Style
    attributes: Mapping[str, str] = MappingProxyType({})


def tagged(tag: str, words: str | Iterable[str]) -> Markup:
    """One word or several, each in one of `FORMS`. It can be a value in a message."""
    each = [words] if isinstance(words, str) else words
    return Markup(" ").join(Markup(f"<{tag}>{{}}</{tag}>").format(word) for word in each)


def rolled(sides: int, *ends: Sequence[int]) -> Markup:
    """One roll's faces, or those at the two ends of a range."""
    *start, end = (" ".join(map(str, faces)) for faces in ends)
    opening = Markup(' from="{}"').format(*start) if start else ""
    return Markup("<d{0}{1}>{2}</d{0}>").format(sides, opening, end)


def gap(ems: float) -> Markup:
    """A line to write on. It can be a value in a message."""
    return Markup('<gap ems="{}"/>').format(ems)


def parsed(markup: str) -> Element:
    """An element that holds all of it."""
    return fromstring(f"<all>{_NOT_IN_XML.sub(' ', markup)}</all>")


def atoms(element: Element, style: Style) -> Iterator[Atom]:
    def plain(text: str | None) -> Iterator[Atom]:
        for space, word in re.findall(r"([ \t\n]+)|([^ \t\n]+)", text or ""):
            yield Atom("space", " ", style) if space else Atom("text", word, style)

    yield from plain(element.text)
    for child in element:
        if child.tag in DRAWN:
            yield Atom(child.tag, child.text or "", style, child.attrib)
        elif child.tag == "b":
            yield from atoms(child, style._replace(bold=True))
        elif child.tag == "quiet":
            yield from atoms(child, style._replace(colour=GREY))
        else:
            raise ValueError(f"<{child.tag}> cannot stand inside a paragraph")
        yield from plain(child.tail)
