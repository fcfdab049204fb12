"""Which language some words are in, so that a screen reader can choose its voice."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

UNKNOWN = "und"
_ENOUGH = 400  # words
# chardet has no model of these scripts. Each stands for its most widely read language.
_BY_SCRIPT = {
    "ARMENIAN": "hy", "BENGALI": "bn", "DEVANAGARI": "hi", "ETHIOPIC": "am", "GEORGIAN": "ka",
    "GUJARATI": "gu", "GURMUKHI": "pa", "KANNADA": "kn", "KHMER": "km", "LAO": "lo",
    "MALAYALAM": "ml", "MYANMAR": "my", "ORIYA": "or", "SINHALA": "si", "TAMIL": "ta",
    "TELUGU": "te",
}  # fmt: skip


def language_of_words(words: Sequence[str]) -> str:
    """
    >>> language_of_words("le petit lapin est dans le jardin avec ses amis".split())
    'fr'
    """
    import chardet

    sample = words[:_ENOUGH]
    scripts = Counter(unicodedata.name(w[0], "?").split()[0] for w in sample if w[0].isalpha())
    if not scripts:
        return UNKNOWN
    detected = chardet.detect(" ".join(sample).encode(errors="ignore"))["language"]
    return _BY_SCRIPT.get(scripts.most_common(1)[0][0]) or detected or UNKNOWN
