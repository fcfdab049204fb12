"""Score how much story is lost and how much junk is kept, over folders of cases.

    python benchmarks/story_score.py FOLDER... [--mystery] [--each-rule]

A folder's expected.json lists its cases. Each has a `file`, and any of: `story` (all that should be
kept), `starts`, `ends`, `equals`, `has`, `lacks`, `lacks_run` (which ignores word breaks),
`language`, `title`, `args`, `exact` (letter case) and `may_refuse`. In a folder with no such list,
each text is read as a mystery and compared with its ordinary reading.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import sheets
from sheets.text import story
from sheets.text.tokens import tokenise

BAD_LOSS = 0.1  # of a story's letters


class Score(NamedTuple):
    lost: float  # of the story's letters
    faults: tuple[str, ...]

    @property
    def is_right(self) -> bool:
        return self.lost <= BAD_LOSS and not self.faults


def cases_in(folder: Path) -> list[dict[str, Any]]:
    if (listed := folder / "expected.json").exists():
        return [case | {"file": folder / case["file"]} for case in json.loads(listed.read_bytes())]
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    ordinary = ((file, " ".join(sheets.read(file)[0].tokens)) for file in files)
    return [{"file": file, "story": words, "args": ["--mystery"]} for file, words in ordinary]


def score(case: dict[str, Any], mystery: bool) -> Score:
    options = sheets.PassageOptions(mystery=mystery or "--mystery" in case.get("args", ()))
    try:
        (text,) = sheets.read(case["file"], options)
    except sheets.SheetsError as error:
        return Score(0, () if case.get("may_refuse") else (str(error),))
    dealt = f" {' '.join(text.tokens)} "
    dealt = dealt if case.get("exact") else dealt.lower()
    checks = {
        "starts": lambda words: dealt.startswith(f" {words} "),
        "ends": lambda words: dealt.endswith(f" {words} "),
        "equals": lambda words: dealt == f" {words} ",
        "has": lambda runs: all(f" {run} " in dealt for run in runs),
        "lacks": lambda runs: not any(f" {run} " in dealt for run in runs),
        "lacks_run": lambda runs: not any(letters(run) in letters(dealt) for run in runs),
        "language": lambda codes: text.language in ([codes] if isinstance(codes, str) else codes),
        "title": lambda title: text.title == title,
    }
    faults = tuple(name for name, holds in checks.items() if name in case and not holds(case[name]))
    wanted = Counter(letters(" ".join(tokenise(case.get("story", "")))))
    return Score((wanted - Counter(letters(dealt))).total() / max(1, wanted.total()), faults)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--mystery", action="store_true", help="read every case as one")
    parser.add_argument(
        "--each-rule", action="store_true", help="count the cases that each rescues"
    )
    arguments = parser.parse_args()
    cases = [case for folder in arguments.folders for case in cases_in(folder)]
    scores = [score(case, arguments.mystery) for case in cases]
    for case, each in zip(cases, scores, strict=True):
        if not each.is_right:
            print(f"{case['file']}: lost {each.lost:.0%}", *each.faults)
    print(
        f"{len(cases)} cases: {sum(each.lost > BAD_LOSS for each in scores)} lose over a tenth, "
        f"{sum(each.lost > 0 for each in scores)} lose anything, "
        f"and {sum(bool(each.faults) for each in scores)} keep junk or fail another check."
    )
    right = [case for case, each in zip(cases, scores, strict=True) if each.is_right]
    for rule in story.RULES if arguments.each_rule else ():
        with patch.object(story, "RULES", [other for other in story.RULES if other is not rule]):
            rescued = sum(not score(case, arguments.mystery).is_right for case in right)
        print(f"{rescued:>5}  {rule.name}", flush=True)


if __name__ == "__main__":
    main()
