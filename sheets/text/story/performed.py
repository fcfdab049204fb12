"""Songs, plays and subtitles, of which only what is sung or said is the story."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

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
    rf"^[*_]*(?:[\[(]{_PART}(?::[^\])\n]*)?[\])]|(?=(?-i:[^a-z])){_PART}(?:\s?:|[*_ ]*$))"
    rf"|[\[(]{_TIMES}[\])]$",
    re.I | re.M,
)
_SPEAKER = re.compile(
    r"[*_> -]*([^\W\d_][\w .'’&-]{0,28}?)[*_]*"
    r"(?: ?[(\[][^()\[\]]{1,80}[)\]]|(?<=[A-Z]), [^A-Z.]{1,40}(?=\.$))?[*_]*(\s?[:：]|\.(?= |$)|$)"
)
_SAYS = re.compile(
    r"\b[وف]?(?:قال|سأل|أجاب|صاح|همس|رد|نادى)ت?\b|\bו?(?:אמר|שאל)ה?\b|[说說问問道喊答叫]$"
)
_OPENS_A_QUOTATION = re.compile('\\s*[«“"「『]')
_CHORD = r"[A-G][#b]?(?:m|maj|min|sus|dim|add)?\d?(?:/[A-G][#b]?)?"
_CHORDS = re.compile(rf"{_CHORD}(?:\s+{_CHORD})+")
_INLINE_CHORD = re.compile(rf"\[{_CHORD}\]")
_CHORD_SHEETS_DIRECTIVE = re.compile(r"^\{[a-z_]+(?::[^{}\n]*)?\}$", re.M)
_FEWEST_CHORDS = 4  # in brackets; fewer may be the marks of notes
_LONGEST_LABELLED = 100  # characters in a line
_ROLLING_SHARE = 0.4  # of the lines
_ASIDE = re.compile(r"\[[^\[\]]{1,600}\]|\([^()]{1,600}\)|（[^（）]{1,300}）")
_SOUND = re.compile(r"^\[[A-ZÀ-ÞА-Я][^\[\]\n.!?]{1,30}\]$", re.M)


def mark_song_labels(lines: Sequence[Line]) -> None:
    short = [line for line in lines if len(line.text) < _LONGEST_LABELLED]
    cut_out(short, _LABEL, Role.LABEL)
    cut_out(short, _SOUND, Role.DIRECTION)


def mark_chords(lines: Sequence[Line]) -> None:
    """On lines of their own, or in brackets among the words, even within one."""
    chords = [row for row in still_in(lines) if _CHORDS.fullmatch(row.text)]
    if any(re.search("[m#\\d]", row.text) for row in chords):  # and so no alphabet
        leave_out(chords, Role.LABEL)
    bracketed = [line for line in lines if "[" in line.text]
    if sum(len(_INLINE_CHORD.findall(line.text)) for line in bracketed) >= _FEWEST_CHORDS:
        cut_out(bracketed, _INLINE_CHORD, Role.LABEL)
        cut_out(lines, _CHORD_SHEETS_DIRECTIVE, Role.LABEL)


def mark_speakers(lines: Sequence[Line], is_timed: bool) -> None:
    rows = still_in(lines)
    if speakers := _speakers(rows, is_timed):
        _mark_cast(rows, speakers)
        stage = (row for row in rows if opens_with("stage", row.text))
        leave_out((row for row in stage if not shapes.starts_small(row.text)), Role.DIRECTION)
        for row, found in speakers.items():
            row.cut([found.span()], Role.SPEAKER)
    if speakers or is_timed:
        cut_out(lines, _ASIDE, Role.DIRECTION)


def mark_times(lines: Sequence[Line]) -> None:
    """A recording's times begin near zero, unlike a diary's."""
    whole = "\n".join(line.dealt for line in lines)
    if "-->" in whole and re.search(rf"{_CLOCK} ?--> ?\d", whole):
        cut_out(lines, _CUE, Role.TIME)
        return
    stamps = ["".join(each) for each in _STAMP.findall(whole)]
    if len(stamps) > 1 and stamps[0].startswith(("0:", "00:")):
        cut_out(lines, _STAMP, Role.TIME)


def mark_rolling_captions(lines: Sequence[Line]) -> None:
    """Automatic captions show each line again as it rolls up. A song's repeats are far fewer."""
    rows = still_in(lines)
    again = [row for above, row in pairwise(rows) if row.text.split() == above.text.split()]
    if len(again) >= _ROLLING_SHARE * len(rows):
        leave_out(again, Role.TIME)


def _speakers(rows: Sequence[Line], is_timed: bool) -> dict[Line, re.Match[str]]:
    """In a play, names that keep coming back begin many of the lines."""
    named = {row: found for row in rows if (found := _speaker(row.text))}
    turns = Counter(found[1].lower() for found in named.values())
    again = sum(count for count in turns.values() if count > 1)
    is_play = len(turns) > 1 and again >= max(2, len(named) / 2, len(rows) / 10)
    alone = [row for row, found in named.items() if found.end() == len(row.text)]
    if not is_play or len(alone) > len(rows) - len(named):  # with nothing to say under them
        return {row: m for row, m in named.items() if is_timed and m[1].isupper() and m[2] == ":"}
    is_title = rows[0] in alone and turns[named[rows[0]][1].lower()] == 1
    return {row: found for row, found in named.items() if not (is_title and row is rows[0])}


def _speaker(text: str) -> re.Match[str] | None:
    could_be = ":" in text[:40] or "：" in text[:20] or text.lstrip("*_")[:2].isupper()
    if not (found := _SPEAKER.match(text) if could_be else None) or is_listed("day", found[1]):
        return None
    name, has_colon = found[1].rstrip(" 0123456789"), found[2].strip() in (":", "：")
    # Without capitals to go by, "the teacher said:" looks just like a name.
    is_narrated = _SAYS.search(name) or _OPENS_A_QUOTATION.match(text, found.end())
    is_name = not is_narrated if name.lower() == name.upper() else shapes.is_title_case(name)
    return found if name.count(" ") < 3 and (name.isupper() or (has_colon and is_name)) else None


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
