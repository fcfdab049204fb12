"""What a mark or a sign is called aloud."""

from sheets.wording.messages import term

_NAMES = {
    ".。۔।॥։።។။": term("a mark's name, kept short", "full stop"),
    ",，،፣": term("a mark's name, kept short", "comma"),
    "、": term("a mark's name, kept short", "list comma"),
    ";；؛": term("a mark's name, kept short", "semicolon"),
    ":：": term("a mark's name, kept short", "colon"),
    "·": term("a mark's name, kept short", "high dot"),
    "…": term("a mark's name, kept short", "dots"),
    "?？؟": term("a mark's name, kept short", "question mark"),
    "!！": term("a mark's name, kept short", "exclamation mark"),
    "+": term("a mark's name, kept short", "plus"),
    "×*": term("a mark's name, kept short", "times"),
}
MARK_NAMES = {mark: name for marks, name in _NAMES.items() for mark in marks}
# Beside a shape, any of these could pass for another shape, so they are printed with their names.
NAMED_IN_PRINT = frozenset(MARK_NAMES) - frozenset("?？؟!！")
