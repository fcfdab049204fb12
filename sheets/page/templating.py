"""The jinja2 environment for every template."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from sheets import bundled, marks, phrases
from sheets.second_core import meanwhile

_compiled: dict[str, bytes] = {}


class _InMemory(BytecodeCache):
    """Compiled templates in a form that one process can hand to another."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in _compiled:
            bucket.bytecode_from_string(_compiled[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key] = bucket.bytecode_to_string()


@contextmanager
def compiling(folder: str) -> Iterator[None]:
    """Have a folder's templates ready by the end of the block."""

    def compile_all() -> dict[str, bytes]:
        for path in (bundled.TEMPLATES / folder).iterdir():
            templates().get_template(f"{folder}/{path.name}")
        return dict(_compiled)

    with meanwhile(compile_all) as compiled:
        yield
        _compiled.update(compiled())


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
        bytecode_cache=_InMemory(),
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
