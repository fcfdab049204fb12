"""How many games finish when seats are empty at random, by each rule that the guide prints.

python benchmarks/empty_seats.py BOOK
"""

import json
import sys
from pathlib import Path
from random import Random

import sheets

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from playing import finishes, hands_up

SEATINGS, GAMES = 20, 50

print("| room | present | no rule | rubbing out |\n| --- | --- | --- | --- |")
for people, context, present in (
    (30, 1, 27),
    (30, 1, 15),
    (30, 2, 27),
    (300, 1, 220),
    (300, 1, 150),
    (300, 2, 220),
):
    pack = sheets.build("make", sys.argv[1], people=people, context=context, only="board")
    stack, rng = json.loads(pack["teacher/deal.json"].data)["sheets"], Random(0)
    rooms = [hands_up(rng.sample(stack, present)) for _ in range(SEATINGS)]
    shares = [
        sum(finishes(room, rng, rub_outs=most) for room in rooms for _ in range(GAMES))
        / (SEATINGS * GAMES)
        for most in (0, 5)
    ]
    print(f"| {people}, `--context {context}` | {present} | {shares[0]:.0%} | {shares[1]:.0%} |")
