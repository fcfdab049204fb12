"""Filling a jinja2 template in a language.

Values are escaped, so a user's words stay text. A `{% trans %}` block or `_("…")` is one entry
in the catalogue, and may hold markup; a `Message` from Python is said as plain text.

Filters: `words`, `running`, `cued` and `boxed` (one coloured word or several), `pair`, `sentence`
(plain text), `own` (a user's text or a number, outside any message), `shares`, `unbroken` and
`_LISTS`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from sheets.constants import bundled
from sheets.page.layout.markup import gap, rolled, tagged
from sheets.script import spelling
from sheets.script.sentences import as_sentences
from sheets.wording import lists
from sheets.wording.language import Language
from sheets.wording.messages import Message, Wording, msg, plural

_LISTS = (lists.each_of, lists.times, lists.dice, lists.people, lists.percent)
CREDIT = msg("The activity comes from LLMs Unplugged, by Ben Swift, ANU School of Cybernetics.")


def render(template: str, language: Language, values: Mapping[str, object]) -> str:
    """A template that imports macros must do so "with context", which carries the language."""

    def translated(message: Message) -> str:
        return language.fill(Markup(language.pattern(message)), message.values)

    catalogue: dict[str, Callable[..., str]] = {
        "gettext": lambda text, /, **values: translated(Message(text, values)),
        "pgettext": lambda context, text, /, **values: translated(
            Message(text, values, context=context)
        ),
        "ngettext": lambda one, many, count, /, **values: translated(
            Message(one, {**values, "count": count}, many)
        ),
    }
    everything = {**values, **catalogue, "language": language}
    return environment().get_template(template).render(everything)


def inlined(*files: Path) -> Markup:
    """Our own scripts or styles, for a page that is one file."""
    return Markup("".join(file.read_text("utf-8") for file in files))


def script_of(*files: Path) -> Markup:
    """Our own scripts, after those for saying messages and comparing spellings."""
    tables = {"leftOff": spelling.LEFT_OFF, "usuallyTyped": spelling.USUALLY_TYPED}
    declared = Markup(f"const SPELLING = {json.dumps(tables)};\n")
    return inlined(bundled.SAY_SCRIPT) + declared + inlined(bundled.SPELLING_SCRIPT, *files)


def _pair(pair: Sequence[str]) -> Markup:
    return tagged("box", pair[:-1]) + Markup(" ") + tagged("cue", pair[-1])


def _shares(followers: Mapping[str, int]) -> Message:
    """Not joined by a comma or by "and", either of which may be one of the words."""
    each = (
        plural("%(count)s for %(word)s", "%(count)s for %(word)s", count, word=tagged("w", word))
        for word, count in followers.items()
    )
    return lists.labels(*each)


def _guide_line(title: Wording, shortest: int, longest: int) -> Message:
    """What stands under a guide's heading. The lengths are in minutes."""
    if shortest == longest:
        length = plural("about %(count)s minute", "about %(count)s minutes", longest)
    else:
        length = plural(
            "%(low)s to %(count)s minute", "%(low)s to %(count)s minutes", longest, low=shortest
        )
    return lists.labels(title, msg("teacher’s guide"), length)


@pass_context
def _said(context: Context, value: object) -> object:
    return context["language"].say(value) if isinstance(value, Message) else value


@pass_context
def _own(context: Context, value: object) -> str:
    language: Language = context["language"]
    return language.fill("%(value)s", {"value": value})


@pass_context
def _sentence(
    context: Context, words: Sequence[str], start: int = 0, end: int | None = None
) -> str:
    return as_sentences(words, context["look"].text_language, start, end)


@cache
def environment() -> Environment:
    """One for every language, so that each template is compiled once."""
    is_compiled = bundled.COMPILED_TEMPLATES.is_dir()
    made = Environment(
        loader=ModuleLoader(bundled.COMPILED_TEMPLATES)
        if is_compiled
        else FileSystemLoader(bundled.TEMPLATES),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        finalize=_said,
    )
    made.newstyle_gettext = True  # type: ignore[attr-defined]
    made.policies["ext.i18n.trimmed"] = True
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    made.filters.update(
        {function.__name__: function for function in _LISTS},
        words=lambda words: tagged("w", words),
        running=lambda words: tagged("run", words),
        cued=lambda words: tagged("cue", words),
        boxed=lambda words: tagged("box", words),
        pair=_pair,
        sentence=_sentence,
        own=_own,
        shares=_shares,
        unbroken=lambda said: said.replace(" ", "\u00a0"),
        tuple=tuple,
    )
    made.globals.update(
        credit=CREDIT,
        guide_line=_guide_line,
        clauses=lists.clauses,
        between=lists.between,
        all_of=lists.all_of,
        one_of=lists.one_of,
        rolled=rolled,
        gap=gap,
        labels=lists.labels,
        page_of=lists.page_of,
    )
    return made
