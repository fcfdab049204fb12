"""A mystery's lines that are not prose. Only these are doubted, and only near its ends."""

import re
from collections.abc import Sequence
from itertools import groupby, islice, pairwise, takewhile

from sheets.script.segmenting import with_word_spaces
from sheets.text import shapes
from sheets.text.lexicon import mentions, opens_with
from sheets.text.lines import Line, Role, leave_out, still_in
from sheets.text.story.credits import byline, is_imprint, is_name, split_title
from sheets.text.story.finding import Finding

_REACH = 20  # lines from either end
_SAMPLE = 400  # lines that show a text's habits
_HABIT = 0.3  # of the lines
_MOST_OVER_THE_STORY = 2  # short sentences that may be an instruction and a title
_FEW_WORDS = 4  # in a last line that lacks its stop, and may be a name
_MOST_IN_A_HEADING = 4  # lines
_WIDEST = 80  # characters in a line of a heading
_TITLE_WORDS = 6  # at most, in one that ends with a full stop
_CRY = "?!؟？！"
# An author and a comma, and later a year or a page.
_CITATION = re.compile(
    r"\W?(?:[^\s,،]+ ?){1,3}[,،] .{5,150}(?:[,،.] ?\(?(?:1[89]|20)\d\d\b|\b(?:p\.|S\.|ص) ?\d)"
)
_TEACHER = re.compile(r"(?:Mrs?|Ms|Miss|Dr)\b\.? \w+$")
_CLASS = re.compile(r"\b(?:\d\d?[A-Z]|(?:Year|Grade|Class|Week|Klasse) \d\d?[a-z]?)\b")
_FIELD = re.compile(r"(?:[^\s.,:!?，]{1,12}+\s?){1,3}(?<![说问道喊])[:：]\s?[^\s\"“‘'«„—–-]")
_SIGN_OFF = re.compile(r"\W*(?:by|love,?|love from|par|por|von)(?: [\w.]+){1,3}\W*", re.I)


def mark_labels(finding: Finding) -> None:
    """What is taken from round the story may name it better than what was found before."""
    lines = finding.lines
    front = [shapes.bare(e.text) for e in lines[:_SAMPLE] if e.role in (Role.TITLE, Role.CREDIT)]
    heading = [e.text for e in lines[:_REACH] if e.heading and e.role is Role.HEADING][:1]
    is_titled = bool(front or heading) or any(e.role is Role.FRONT for e in lines[:_SAMPLE])
    has_a_title = is_titled and bool(finding.title or heading)
    if not (rows := still_in(lines)):
        return
    text = _Text(rows)
    head = text.head(lines)
    is_schoolwork = any(e.role is Role.TASK for e in lines[:_REACH]) or any(
        map(_CLASS.search, front)
    )
    # What looked like the title may only have headed a worksheet.
    top, foot = (
        text.top(head, needs_a_title=not has_a_title, may_have_one=bool(head) or is_schoolwork),
        text.foot(),
    )
    leave_out((*top, *foot) if len(top) + len(foot) < len(text.rows) else top[:-1], Role.DOUBT)
    above, below = ([shapes.bare(row.text) for row in rows] for rows in (top, foot))
    title, author = _named_in([*front, *heading, *above], below)
    titles = [shapes.bare(e.text) for e in lines[:_SAMPLE] if e.role is Role.TITLE]
    finding.other_titles += [finding.title, title, *heading, " ".join(titles)]
    finding.other_authors += [finding.author, author]
    if title and (not finding.title or _heads_schoolwork(finding.title, above)):
        finding.title = title
    names = (
        n for n in (finding.author, author) if shapes.gist(n) not in shapes.gist(finding.title)
    )
    finding.author = next(names, "")


class _Text:
    """A sign counts against a line only if the text does not make a habit of it, as verse does."""

    def __init__(self, rows: Sequence[Line]) -> None:
        self.rows = rows
        body = range(len(rows))[len(rows) // 3 : _SAMPLE] or range(len(rows))
        unstopped = [at for at in body if self._lacks_a_stop(at)]
        in_stanzas = sum(not self._is_alone(at) for at in unstopped) > _FEW_WORDS
        has_few_stops = len(unstopped) > max(1, _HABIT * len(body))
        restarts = sum(map(self._is_followed_by_a_capital, body)) > max(2, _HABIT * len(body))
        self._is_verse = restarts or (has_few_stops and (in_stanzas or len(unstopped) == len(body)))
        alone = sum(self._is_alone(at) and self._is_short(at) for at in body)
        self._has_lone_lines = alone > max(_MOST_OVER_THE_STORY, _HABIT * len(body))

    def head(self, lines: Sequence[Line]) -> list[Line]:
        """The small groups of short lines over the story, if they are not like its sentences."""
        groups = (list(g) for has_text, g in groupby(lines, _has_text) if has_text)
        first, *others = islice(groups, _REACH)
        headings = list(takewhile(self._is_a_heading, others))
        # A title may be wrapped and end as a question does, and then only a heading under it tells.
        asks = len(first) <= _MOST_OVER_THE_STORY and first[-1].text[-1] in _CRY
        is_short = all(shapes.length(line.text) <= _WIDEST for line in first)
        is_over_more = any(line.role is Role.STORY for group in headings for line in group)
        if not (self._is_a_heading(first) or (asks and is_short and is_over_more)):
            return []
        found = [
            line for group in (first, *headings) for line in group if line in self.rows[:_REACH]
        ]
        return found if len(found) < len(self.rows) else []

    def _is_a_heading(self, group: Sequence[Line]) -> bool:
        texts = [line.text for line in group if line.role is Role.STORY]
        if len(texts) > _MOST_IN_A_HEADING or any(shapes.length(t) > _WIDEST for t in texts):
            return False
        is_a_stanza = self._is_verse and len(texts) > _MOST_OVER_THE_STORY
        if not texts or (any(map(_FIELD.match, texts)) and not is_a_stanza):
            return True
        is_attached = any(line.role in (Role.TITLE, Role.CREDIT, Role.TASK) for line in group)
        is_unstopped = shapes.is_unpunctuated(texts[-1])
        return not self._is_verse and (is_unstopped or (is_attached and len(texts) == 1))

    def top(self, head: Sequence[Line], needs_a_title: bool, may_have_one: bool) -> list[Line]:
        found = list(head)
        sentences = 0
        needs_a_title = needs_a_title and not any(shapes.is_unpunctuated(r.text) for r in head)
        for at, row in enumerate(self.rows[:-1][:_REACH]):
            if row in head:
                continue
            is_leading = len(found) == at
            is_headline = shapes.is_headline(row.text) and shapes.is_unpunctuated(row.text)
            if is_leading and self._is_label(at):
                found.append(row)
                needs_a_title = needs_a_title and not is_headline
            elif is_leading and needs_a_title and self._is_set_over_the_story(at):
                found += [row] if (sentences := sentences + 1) <= _MOST_OVER_THE_STORY else []
            elif is_leading and may_have_one and self._is_a_lone_cry(at):
                found.append(row)
                may_have_one = False
            elif self._is_alone(at) and self._is_a_name(at):
                found.append(row)
        return found

    def foot(self) -> list[Line]:
        found: list[Line] = []
        last = range(len(self.rows))[1:][-_REACH:]
        cited = [self.rows[at] for at in last if self._is_a_citation(at)]
        for at in reversed(last):
            text = shapes.bare(self.rows[at].text)
            is_signed = is_name(text.partition(",")[0].strip("~–—- ")) and not shapes.is_long(text)
            is_signed = is_signed and (bool(re.search(r"\d", text)) or shapes.is_unpunctuated(text))
            is_source = opens_with("origin", text.lstrip("(（")) and _names_a_work(text)
            is_brief = len(shapes.words(text)) <= _FEW_WORDS or not shapes.starts_small(text)
            label = re.match(r"[^.:：】]{1,30}(?=[:：】])", text)
            is_source = is_source or bool(label and mentions("writer", label[0]))
            is_source = is_source and not shapes.is_speech(text)
            is_credit = (
                is_signed or is_source or self.rows[at] in cited or _SIGN_OFF.fullmatch(text)
            )
            if not (self._follows_an_end(at) and (is_credit or (is_brief and self._is_label(at)))):
                break
            found.insert(0, self.rows[at])
        return list(dict.fromkeys((*cited, *found)))

    def _is_a_citation(self, at: int) -> bool:
        text = self.rows[at].text
        is_told = shapes.is_speech(text) or mentions("narration", text) or shapes.starts_small(text)
        opening = re.split("[,،]", text)[0]
        is_named = opening.lower() == opening.upper() or shapes.is_title_case(opening)
        return bool(_CITATION.match(text)) and is_named and not is_told

    def _is_a_lone_cry(self, at: int) -> bool:
        text = self.rows[at].text
        return self._is_alone(at) and self._is_short(at) and text[-1] in _CRY

    def _is_followed_by_a_capital(self, at: int) -> bool:
        """With no stop between, as in verse."""
        row, below = self.rows[at], "".join(each.text for each in self.rows[at + 1 : at + 2])
        is_open = not (row.gap or shapes.ends_sentence(row.text) or shapes.is_long(row.text))
        return is_open and below[:1].isupper()

    def _is_a_name(self, at: int) -> bool:
        """Of a person or a work, or a subtitle, with whatever stop it has."""
        text = self.rows[at].text
        is_a_title = shapes.is_headline(text) and shapes.is_unpunctuated(text) and " " in text
        return (
            is_a_title
            or (is_name(text.removesuffix(".")) and not self._has_lone_lines)
            or text.startswith("Or, ")
        )

    def _is_label(self, at: int) -> bool:
        text = shapes.bare(self.rows[at].text)
        if is_imprint(text) or byline(text, set_off=self._is_alone(at)):
            return True
        if not (self._is_short(at) and self._lacks_a_stop(at)) or text[-1] in ",;،，—-":
            return False
        is_odd = shapes.is_headline(text) or _FIELD.match(text) or re.search(r"\d", text)
        if self._is_verse:
            return bool(is_odd) or self._is_alone(at)
        return bool(is_odd) or self._is_alone(at) or not shapes.is_speech(text)

    def _is_set_over_the_story(self, at: int) -> bool:
        """A title may end as a sentence does, and then only its place tells."""
        text = self.rows[at].text
        is_told = shapes.is_speech(text) and not shapes.is_headline(text)
        is_apart = self._is_alone(at) or shapes.is_long(self.rows[at + 1].text)
        is_like_a_title = at == 0 and text[-1] in _CRY
        is_wordy = len(text.split()) > _TITLE_WORDS and not is_like_a_title
        if is_told or is_wordy or not self._is_short(at) or len(shapes.sentences(text)) > 1:
            return False
        return (is_apart or self._is_alone(at + 1)) and (
            is_like_a_title or not self._has_lone_lines
        )

    def _follows_an_end(self, at: int) -> bool:
        return bool(self.rows[at - 1].gap) or not self._runs_on(at - 1)

    def _is_short(self, at: int) -> bool:
        return not shapes.is_long(self.rows[at].text)

    def _is_alone(self, at: int) -> bool:
        is_first, is_last = at == 0, at == len(self.rows) - 1
        return bool((is_first or self.rows[at - 1].gap) and (is_last or self.rows[at].gap))

    def _runs_on(self, at: int) -> bool:
        """Into the next line, as a wrapped sentence does, even before a name."""
        row, below = self.rows[at], self.rows[at + 1 : at + 2]
        if not below or shapes.ends_sentence(row.text) or row.gap:
            return False
        goes_on = shapes.starts_small(below[0].text) and not _SIGN_OFF.fullmatch(below[0].text)
        is_as_full = 2 * shapes.length(row.text) > shapes.length(below[0].text)
        has_words_enough = len(with_word_spaces(row.text).split()) >= _FEW_WORDS
        is_like_prose = has_words_enough and not shapes.is_title_case(row.text)
        return goes_on or (is_as_full and is_like_prose and self._ends_in_a_stop(at))

    def _ends_in_a_stop(self, at: int) -> bool:
        """Whether its paragraph does."""
        last = next((row for row in self.rows[at : at + _REACH] if row.gap), self.rows[-1])
        return shapes.ends_sentence(last.text)

    def _lacks_a_stop(self, at: int) -> bool:
        return not (shapes.ends_sentence(self.rows[at].text) or self._runs_on(at))


def _has_text(line: Line) -> bool:
    return bool(line.text)


def _names_a_work(text: str) -> bool:
    has_a_name = any(is_name(" ".join(pair)) for pair in pairwise(shapes.words(text)[1:]))
    return (has_a_name or bool(re.search("[«“\"'‘《„]", text))) and not mentions("narration", text)


def _heads_schoolwork(line: str, below: Sequence[str]) -> bool:
    """A pupil's name over a teacher's, or a line that gives a class."""
    over_a_teacher = is_name(line) and any(map(_TEACHER.match, below[:2]))
    return over_a_teacher or bool(_CLASS.search(line))


def _named_in(above: Sequence[str], below: Sequence[str]) -> tuple[str, str]:
    """The likeliest title and author in the lines that were taken from round a story."""
    signed = (
        byline(line, set_off=True) or split_title(line.rstrip(". "))[1] for line in (*above, *below)
    )
    author = next(filter(None, signed), "")
    headings = [
        split_title(line.rstrip(":"))[0]
        for line in above
        if 0 < len(line) <= 80
        and (shapes.is_title_case(line) or line[-1] in "?!" or shapes.is_unpunctuated(line))
        and not (byline(line, set_off=True) or is_imprint(line) or re.search(r": |\d", line))
        and not shapes.CHAPTER.fullmatch(line)
    ]
    people = [line for line in headings if is_name(line) and not _TEACHER.match(line)]
    others = [line for line in headings if line not in people and not _TEACHER.match(line)]
    # A line in title case is likelier than one that only lacks a full stop.
    others = list(filter(shapes.is_title_case, others)) or ([] if people[1:] else others)
    if not others and people[1:]:
        is_pupils = any(map(_TEACHER.match, headings))  # whose name comes before the title
        title, name = (people[-1], people[0]) if is_pupils else people[:2]
        return title, author or name
    return (others[-1], author or "".join(people[:1])) if others else ("".join(people[:1]), author)
