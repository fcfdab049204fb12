"""Rejoining words that a line's end has broken."""

import re

_BROKEN = re.compile(r"(?<!\w)(\w*[^\W\d])[-‐\u00ad][ \t]*+(\n\s*+)([^\W\d]\w*+)")


def rejoined(text: str) -> str:
    """A broken word is spelt as the rest of the text suggests, and stays on its first line.

    >>> rejoined("one morn-\\ning a well-\\nfed cat was well-fed")
    'one morning\\n a well-fed\\n cat was well-fed'
    """
    if not re.search("[-‐\u00ad][ \t]*\n", text):
        return text
    compounds = set(re.findall(r"(?<!\w)(?=(\w++-\w+))", text.lower()))
    words = set(re.findall(r"\w+", _BROKEN.sub("", text).lower()))
    # Word processors break lines only at real hyphens, unless they are told otherwise.
    splits_words = any((a + b).lower() in words for a, _, b in _BROKEN.findall(text))

    def whole(found: re.Match[str]) -> str:
        first, line_break, second = found.groups()
        is_name = second[0].isupper() and not first.isupper()
        is_pair = not splits_words and len(second) > 2 and second.lower() in words
        is_hyphenated = f"{first}-{second}".lower() in compounds or is_name or is_pair
        return f"{first}{'-' if is_hyphenated else ''}{second}{line_break}"

    return _BROKEN.sub(whole, text)
