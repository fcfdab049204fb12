"""Word's fields: a code that is not shown, then a result that is. Either may hold more fields."""

import re
from dataclasses import dataclass, field

# Ruby is an equation that prints a reading over its base: EQ \o\ad(\s\up 9(やま),山)
_OVERPRINTS = re.compile(r"\s*EQ\b.*\\o\b", re.I | re.S)
_LAST_ARGUMENT = re.compile(r"(?<!\\)[,;]((?:\\[\\(),;]|[^\\(),;])++)\)\s*\Z")


def ruby_base(code: str) -> str:
    """Empty for any other field."""
    found = _LAST_ARGUMENT.search(code) if _OVERPRINTS.match(code) else None
    return re.sub(r"\\(.)", r"\1", found[1]) if found else ""


@dataclass(slots=True)
class _Field:
    is_in_a_code: bool  # of a field round it
    code: list[str] = field(default_factory=list)
    is_past_its_code: bool = False
    has_a_result: bool = False


class Fields:
    """Those that are open. They begin and end at marks, in any run of any paragraph."""

    def __init__(self) -> None:
        self._open: list[_Field] = []

    def mark(self, kind: str | None) -> str:
        """What the mark adds to the text."""
        if kind == "begin":
            outer = self._open[-1] if self._open else None
            self._open.append(
                _Field(outer is not None and (outer.is_in_a_code or not outer.is_past_its_code))
            )
        elif kind == "separate" and self._open:
            self._open[-1].is_past_its_code = True
        elif kind == "end" and self._open:
            ended = self._open.pop()
            if not (ended.is_in_a_code or ended.has_a_result):
                return self.shown(ruby_base("".join(ended.code)))
        return ""

    def add_code(self, code: str) -> None:
        if self._open:
            self._open[-1].code.append(code)

    def shown(self, text: str) -> str:
        """The text, unless it is only a result that another field's code uses."""
        if not (self._open and text):
            return text
        self._open[-1].has_a_result = True
        return "" if self._open[-1].is_in_a_code else text
