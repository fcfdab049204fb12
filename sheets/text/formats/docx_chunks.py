"""A web page, rich text or plain text that a program put whole into a Word document."""

import email
import email.policy
import re
from dataclasses import replace
from pathlib import PurePath

from sheets.text.formats import html, plain, rtf
from sheets.text.lines import Line
from sheets.text.sources import Upload

_MAIL_HEADER = re.compile(rb"^MIME-Version:", re.I | re.M)
_HEADERS = 2000  # bytes in which to look for one


def lines_of_chunk(chunk: Upload) -> list[Line]:
    """Going by its contents, since such parts are often all named .dat."""
    if chunk.data.lstrip().startswith(b"{\\rtf"):
        return rtf.read(chunk).lines
    if _MAIL_HEADER.search(chunk.data[:_HEADERS]):
        return html.lines_of(html.parse(_archived_page(chunk)))
    if not chunk.data:
        return []
    ending = PurePath(chunk.name).suffix.lower()
    if "htm" in ending or (ending != ".txt" and plain.decode(chunk).lstrip().startswith("<")):
        return html.lines_of(html.parse(plain.decode(chunk, is_markup=True)))
    return plain.read(chunk).lines


def _archived_page(chunk: Upload) -> str:
    """An .mht is a page and its pictures, packed as a mail is."""
    mail = email.message_from_bytes(chunk.data, policy=email.policy.default)
    page = next(part for part in mail.walk() if part.get_content_maintype() == "text")
    if page.get_content_charset():
        return str(page.get_content())
    data = page.get_payload(decode=True)
    return (
        plain.decode(replace(chunk, data=data), is_markup=True) if isinstance(data, bytes) else ""
    )
