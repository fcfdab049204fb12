"""Leaving out what is not the story. When unsure, keep it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Story:
    body: str
    title: str = ""
    author: str = ""


_YAML = re.compile(r"\A\s*---[ \t]*\n((?:[\w-]+:.*\n|[ \t#-].*\n|\n){1,60}?)(?:---|\.\.\.)[ \t]*\n")
_GUTENBERG_START = re.compile(r"^\W{0,40}START OF TH\w+ PROJECT GUTENBERG[^*]{0,300}\*+", re.M)
_GUTENBERG_END = re.compile(r"^[ \t*]{0,40}END OF (?:TH\w+ )?PROJECT GUTENBERG", re.M | re.I)
_ILLUSTRATION = re.compile(r"\[(?:Illustration|Footnote|Transcriber)[^\[\]]{0,2000}\]", re.I)
_BYLINE = re.compile(r"(?:written )?by:? +(\S.{0,60}?)", re.I)
_CHAPTER = re.compile(
    r"[\W_]*(?:(?i:chapter|letter|part|book|stave) (?:\d+|[IVXLC]+)\b(?:[.:].*|[\W_]*)"
    r"|THE END\W*)",
    re.S,
)
_IMPRINT = re.compile(
    r"produced by|prepared by|proofread|gutenberg|https?://|transcriber|copyright|rights reserved"
    r"|first published|printed (?:in|and|by)|\bisbn\b|author of|\bedition\b|verlag|\b\d{4} by\b",
    re.I,
)


def find_story(text: str) -> Story:
    """The story in `text`, with the title and author that stood above it."""
    text = "\n".join(text.splitlines()) + "\n"
    if start := _GUTENBERG_START.search(text):
        header = text[: start.start()]
        paragraphs = _paragraphs(_GUTENBERG_END.split(text[start.end() :], maxsplit=1)[0])
        first = next((i for i, each in enumerate(paragraphs) if _reads_as_story(each)), 0)
        return _story(paragraphs[first:], _field(header, "title"), _field(header, "author"))
    if (block := _YAML.match(text)) and ":" in block[1]:
        paragraphs = _paragraphs(text[block.end() :])
        return _story(paragraphs, _field(block[1], "title"), _field(block[1], "author"))
    return _below_heading(_paragraphs(text))


def _paragraphs(text: str) -> list[str]:
    lines = "\n".join(line.strip() for line in _ILLUSTRATION.sub("", text).split("\n"))
    return [each.strip() for each in lines.split("\n\n") if each.strip()]


def _story(paragraphs: list[str], title: str = "", author: str = "") -> Story:
    kept = (each for each in paragraphs if len(each) > 100 or not _CHAPTER.fullmatch(each))
    author = "" if author.lower() in ("anonymous", "unknown", "various") else author
    return Story("\n\n".join(kept), title, author)


def _field(header: str, name: str) -> str:
    found = re.search(rf"^{name}:[ \t]*(.+)", header, re.M | re.I)
    return found[1].strip().strip("\"'") if found else ""


def _reads_as_story(paragraph: str) -> bool:
    words = re.findall(r"[^\W\d_]+", paragraph)
    in_lower_case = sum(word.islower() for word in words)
    return (
        len(words) >= 5
        and in_lower_case > 0.55 * len(words)
        and not (len(words) < 60 and _IMPRINT.search(paragraph))
    )


def _below_heading(paragraphs: list[str]) -> Story:
    """Take off a title that stands alone, or that has a by-line under it."""
    if not paragraphs:
        return Story("")
    title, *under = paragraphs[0].split("\n", 2)
    rest = (["\n".join(under)] if under else []) + paragraphs[1:]
    if not rest or len(title.split()) > 12 or title[-1] in ".,;:":
        return _story(paragraphs)
    second, _, remainder = rest[0].partition("\n")
    byline = _BYLINE.fullmatch(second)
    if byline and byline[1][0].isupper() and len(byline[1].split()) <= 5 and second[-1].isalpha():
        return _story([remainder, *rest[1:]], title.lstrip("# "), byline[1])
    if not under and title[-1].isalnum() and len(rest[0]) > 2 * len(title):
        return _story(rest, title.lstrip("# "))
    return _story(paragraphs)
