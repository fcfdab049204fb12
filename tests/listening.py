"""Reading a PDF's tags in order, as a screen reader does, with pdfminer and not our own code."""

import io
from collections import defaultdict
from typing import NamedTuple

import pdfplumber
from pdfminer.pdfdevice import PDFDevice
from pdfminer.pdfinterp import PDFPageInterpreter


class Heard(NamedTuple):
    tag: str
    text: str
    kids: list
    language: str
    attributes: dict

    def every(self, *tags):
        found = [self] if self.tag in tags else []
        return found + [each for kid in self.kids for each in kid.every(*tags)]

    def said(self, *tags):
        return [each.text for each in self.every(*tags)]


class _MarkedContent(PDFDevice):
    """The lettering of each page's marked content, by its number."""

    def __init__(self, resources):
        super().__init__(resources)
        self.content, self.open = defaultdict(str), []

    def begin_page(self, page, ctm):
        self.page = page.pageid

    def begin_tag(self, tag, props=None):
        self.open.append(props or {})

    def end_tag(self):
        self.open.pop()

    def render_string(self, state, strings, *_):
        outer, *inner = self.open
        text = "".join(state.font.to_unichr(code) for code in strings[0])
        self.content[self.page, outer.get("MCID")] += (
            _string(inner[0].pop("ActualText", b"")) if inner else text
        )


def heard(data):
    """The whole document. No lettering may be outside both its tags and its artifacts."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        device = _MarkedContent(pdf.rsrcmgr)
        for page in pdf.pages:
            PDFPageInterpreter(pdf.rsrcmgr, device).process_page(page.page_obj)
        root = pdf.doc.catalog["StructTreeRoot"].resolve()
        return _element(root["K"].resolve(), device.content, _string(pdf.doc.catalog["Lang"]))


def _element(element, content, language):
    language, kids, text = _string(element.get("Lang", b"")) or language, [], ""
    for kid in element["K"] if isinstance(element["K"], list) else [element["K"]]:
        if isinstance(kid, int):
            text += content[element["Pg"].objid, kid]
        else:
            kids.append(_element(kid.resolve(), content, language))
            text += f"{kids[-1].text} "
    text = _string(element.get("Alt") or element.get("ActualText", b"")) or text
    return Heard(element["S"].name, " ".join(text.split()), kids, language, element.get("A", {}))


def _string(value):
    value = value.resolve() if hasattr(value, "resolve") else value
    return value.decode("utf-16" if value.startswith(b"\xfe\xff") else "ascii")
