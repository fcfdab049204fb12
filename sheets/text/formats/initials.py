"""Putting a drop capital back in its word."""

import re
from collections import Counter

from sheets.text.lines import Line, Role

# A reader puts one of these after the capital.
INITIAL = "\x01"
PICTURED_INITIAL = "\x02"
_MARKED = re.compile(f"([^\\W\\d_])(['’]?)([{INITIAL}{PICTURED_INITIAL}])(\\s*)(\\w*)")
_ONE_LETTER_WORDS = "AIOYEÀÈÉВИКОСУЯ"


def with_initials_joined(lines: list[Line]) -> list[Line]:
    if not any(INITIAL in line.text or PICTURED_INITIAL in line.text for line in lines):
        return lines
    unmarked = _MARKED.sub("", "\n".join(line.text for line in lines))
    known = Counter(re.findall(r"[\w-]+", unmarked.lower()))

    def joined(found: re.Match[str]) -> str:
        letter, apostrophe, mark, space, rest = found.groups()
        if mark == PICTURED_INITIAL and rest.startswith(letter):  # the text has it as well
            return rest
        # In "A heron" the capital is a word, and in "A mid" it is not.
        is_a_word = (
            letter in _ONE_LETTER_WORDS and known[rest.lower()] > known[(letter + rest).lower()]
        )
        return (
            f"{letter} {rest}"
            if space and is_a_word and not apostrophe
            else letter + apostrophe + rest
        )

    result, carried = [], ""
    for line in lines:
        stands_alone = len(line.text) <= 5 and line.text.endswith((INITIAL, PICTURED_INITIAL))
        if stands_alone and line.role is not Role.MENU:  # where one letter is an icon
            carried = f"{line.text} "
        elif line.text or not carried:
            whole = Line(_MARKED.sub(joined, carried + line.printed), line.heading, line.role)
            if line.cuts:
                whole.text, whole.cuts = _MARKED.sub(joined, carried + line.text), line.cuts
            result.append(whole)
            carried = ""
    return result
