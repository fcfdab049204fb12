"""Songs, plays and subtitles, of which only what is sung or said is the story."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from sheets.text import shapes
from sheets.text.lexicon import any_of, is_listed, opens_with
from sheets.text.lines import Line, Role, cut_out, leave_out, still_in

_CLOCK = r"(?:\d\d?:)?\d\d?:\d\d(?:[.,]\d{1,3})?"
_CUE = re.compile(
    rf"""\AWEBVTT.*(?:\n.+)* | ^(?:NOTE|STYLE)\b.*(?:\n.+)*
    | ^(?:(?<=\n\n).+\n|\d+\n)? {_CLOCK} \ ?-->\ ? {_CLOCK}.*  # with its number or name
    | \{{\\[^{{}}\n]{{1,40}}\}}  # its place on the screen""",
    re.M | re.X,
)
_STAMP = re.compile(rf"^[\[(]?({_CLOCK})[\])]?(?=\s|$)|^\[({_CLOCK})\]", re.M)
_TIMES = r"(?:[x×] ?\d|\d ?[x×])"
_PART = rf"{any_of('song_part')}(?: (?:{any_of('song_part')}|{shapes.NUMBER}|{_TIMES}))?"
_LABEL = re.compile(
    rf"^[*_]*(?:[\[(]{_PART}(?::[^\])\n]*)?[\])]|(?=(?-i:[^a-z])){_PART}(?::|[*_ ]*$))"
    rf"|[\[(]{_TIMES}[\])]$",
    re.I | re.M,
)
_SPEAKER = re.compile(
    r"[*_> -]*([^\W\d_][\w .'’&-]{0,28}?)[*_]*(?: ?[(\[][^()\[\]]{1,80}[)\]])?[*_]*"
    r"(\s?[:：]|\.(?= |$)|$)"
)
_ASIDE = re.compile(r"\[[^\[\]]{1,600}\]|\([^()]{1,600}\)|（[^（）]{1,300}）")
_SOUND = re.compile(r"^\[[A-ZÀ-ÞА-Я][^\[\]\n.!?]{1,30}\]$", re.M)


def mark_what_is_not_said(lines: Sequence[Line]) -> None:
    is_timed = _mark_times(lines)
    short = [line for line in lines if len(line.text) < 100]
    cut_out(short, _LABEL, Role.LABEL)
    cut_out(short, _SOUND, Role.DIRECTION)
    rows = still_in(lines)
    if speakers := _speakers(rows):
        _mark_cast(rows, speakers)
        for row, found in speakers.items():
            row.cut([found.span()], Role.SPEAKER)
        stage = (row for row in rows if row not in speakers and opens_with("stage", row.text))
        leave_out((row for row in stage if not shapes.starts_small(row.text)), Role.DIRECTION)
    if speakers or is_timed:
        cut_out(lines, _ASIDE, Role.DIRECTION)


def _mark_times(lines: Sequence[Line]) -> bool:
    """A recording's times begin near zero, unlike a diary's."""
    whole = "\n".join(line.dealt for line in lines)
    if "-->" in whole and re.search(rf"{_CLOCK} ?--> ?\d", whole):
        cut_out(lines, _CUE, Role.TIME)
        return True
    stamps = ["".join(each) for each in _STAMP.findall(whole)]
    is_timed = len(stamps) > 1 and stamps[0].startswith(("0:", "00:"))
    if is_timed:
        cut_out(lines, _STAMP, Role.TIME)
    return is_timed


def _speakers(rows: Sequence[Line]) -> dict[Line, re.Match[str]]:
    """In a play, names that keep coming back begin many of the lines."""
    named = {}
    for row in rows:
        if (
            ":" in row.text[:40] or "：" in row.text[:20] or row.text.lstrip("*_")[:2].isupper()
        ) and (found := _SPEAKER.match(row.text)):
            name, has_colon = found[1].rstrip(" 0123456789"), found[2].strip() in (":", "：")
            is_name = shapes.is_title_case(name) or name.lower() == name.upper()
            if name.count(" ") < 3 and (name.isupper() or (has_colon and is_name)):
                named[row] = found
    turns = Counter(found[1].lower() for found in named.values())
    again = sum(count for count in turns.values() if count > 1)
    is_play = len(turns) > 1 and again >= max(2, len(named) / 2, len(rows) / 10)
    # A name alone on its line needs something to say under it.
    says = sum(row not in named for row in rows) >= sum(
        m.end() == len(r.text) for r, m in named.items()
    )
    return (
        {
            row: found
            for row, found in named.items()
            if row is not rows[0] or found[2] or turns[found[1].lower()] > 1
        }
        if is_play and says
        else {}
    )


def _mark_cast(rows: Sequence[Line], speakers: dict[Line, re.Match[str]]) -> None:
    """From a heading such as "Characters" to a scene's heading, a gap or the first speech."""
    top = rows[:80]
    for place, row in enumerate(top):
        heading, _, listed = row.text.partition(":")
        if is_listed("cast", heading):
            below = takewhile(
                lambda each: not shapes.CHAPTER.fullmatch(each.text), top[place + 1 :]
            )
            cast = [row]
            for each in below if not listed.strip(" *_") else ():
                if each in speakers and (cast[-1].gap if cast[1:] else False):
                    break
                cast.append(each)
            leave_out(cast if len(cast) < len(top) - place else [row], Role.CAST)
