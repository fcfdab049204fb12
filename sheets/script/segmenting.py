"""Finding the words in scripts that are written without spaces."""

import re

_HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_KANA = "\u3041-\u309f\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
_THAI_LAO_BURMESE_KHMER = "\u0e01-\u0e3a\u0e40-\u0e4e\u0e80-\u0eff\u1000-\u103f\u1780-\u17d3"
_LETTER = f"[{_HAN}{_KANA}{_THAI_LAO_BURMESE_KHMER}]"

# A cheap first look, so that most texts never compile the exact ranges.
UNSPACED = re.compile("[^\0-\u0e00\u1e00-\u22ff]")
_LONGEST_RUN = 2000  # letters given to the segmenter at once


def with_word_spaces(text: str) -> str:
    """`text` with spaces between its words, unless the writer has already put them there."""
    run = re.compile(f"{_LETTER}{{1,{_LONGEST_RUN}}}")
    runs = run.findall(text, 0, 100_000) or run.findall(text)
    if not runs or _is_spaced(text[:100_000], runs):
        return text
    return run.sub(lambda found: f" {' '.join(words_of(found[0]))} ", text)


def words_of(run: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    return list(WordBreaker(run, "und"))


def _is_spaced(sample: str, runs: list[str]) -> bool:
    """Thai has spaces between phrases too, so the stretches must be as short as words."""
    gaps = len(re.findall(f"(?<={_LETTER})[ \u3000]++(?={_LETTER})", sample))
    only_han = not re.search(f"[{_KANA}{_THAI_LAO_BURMESE_KHMER}]", sample)
    return 3 * gaps >= len(runs) and sum(map(len, runs)) / len(runs) <= (3.5 if only_han else 7)
