"""Reading a language's .po file, and refusing one whose slips would spoil a page."""

import gettext
import re
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring

import polib

from sheets.wording.errors import SheetsError
from sheets.wording.messages import Message, msg

_PLACEHOLDER = re.compile(r"%\((\w+)\)s")
_TAG = re.compile(r"</?\w+>")


def read_catalogue(path: Path) -> gettext.GNUTranslations:
    try:
        entries = polib.pofile(str(path))
        catalogue = gettext.GNUTranslations(BytesIO(entries.to_binary()))
    except (OSError, ValueError, LookupError) as error:
        cause = msg("%(file)s cannot be read (%(reason)s)", file=path.name, reason=str(error))
        raise SheetsError(
            cause, msg("check its header and its quotation marks"), option="lang"
        ) from None
    for entry in entries.translated_entries():
        in_markup = any(file.endswith((".xml", ".html")) for file, _ in entry.occurrences)
        for translation in entry.msgstr_plural.values() or [entry.msgstr]:
            if remedy := _slip(entry.msgid + entry.msgid_plural, translation, in_markup):
                cause = msg(
                    '%(file)s, line %(line)s: "%(entry)s" cannot be used',
                    file=path.name,
                    line=str(entry.linenum),
                    entry=translation[:60],
                )
                raise SheetsError(cause, remedy, option="lang")
    return catalogue


def _slip(english: str, translation: str, in_markup: bool) -> Message | None:
    offered, used = (set(_PLACEHOLDER.findall(each)) for each in (english, translation))
    if (
        "%" in _PLACEHOLDER.sub("", translation).replace("%%", "")
        or not offered - {"count"} <= used <= offered
    ):
        return msg("copy each placeholder from the English, and double a per cent sign")
    if set(_TAG.findall(translation)) - set(_TAG.findall(english)):
        return msg("use only the tags that the English has")
    if english == "ltr" and translation not in ("ltr", "rtl"):
        return msg("write ltr or rtl")
    if english == "1,234.5" and not re.fullmatch(r"1\D?234\D5", translation):
        return msg("change only its separators")
    try:
        fromstring(f"<p>{translation if in_markup else ''}</p>")
    except ParseError:
        return msg("close each tag, and write & as &amp;")
    return None
