"""The jinja2 environment for every template."""

from collections.abc import Iterable, Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sheets.constants import bundled
from sheets.script import marks
from sheets.wording import phrases


def _tagged(tag: str, words: str | Iterable[str]) -> Markup:
    each = [words] if isinstance(words, str) else words
    return Markup(" ").join(Markup(f"<{tag}>{{}}</{tag}>").format(word) for word in each)


def _pair(pair: Sequence[str]) -> Markup:
    return _tagged("box", pair[:-1]) + Markup(" ") + _tagged("w", pair[-1])


@cache
def templates() -> Environment:
    """Values are escaped, so a user's words stay text.

    Filters: `words` and `boxed` (one word or several), `pair`, `sentence` (plain running text),
    `counted`, `times`, `dice`, `listed` and `number`.
    """
    environment = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters.update(
        words=lambda words: _tagged("w", words),
        boxed=lambda words: _tagged("box", words),
        pair=_pair,
        sentence=marks.as_sentences,
        counted=phrases.counted,
        dice=phrases.dice,
        tuple=tuple,
        times=phrases.times,
        listed=phrases.listed,
        number="{:,}".format,
    )
    environment.globals["credit"] = (
        "The activity comes from LLMs Unplugged, by Ben Swift, ANU School of Cybernetics."
    )
    return environment
