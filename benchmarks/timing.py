"""Timing whole processes."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from statistics import median

SHEETS = (sys.executable, "-m", "sheets")
# An installed program has its bytecode cached.
_ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


@dataclass
class Timings:
    """`megabytes` is the peak of the largest process."""

    runs: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def seconds(self) -> float:
        return median(self.runs)

    def ratio_to(self, other: Timings) -> float:
        """The median over neighbouring runs, which share whatever else the machine was doing."""
        return median(ours / theirs for ours, theirs in zip(self.runs, other.runs, strict=True))


def in_turn(runs: int, *commands: list[object]) -> list[Timings]:
    """Run the commands round and round. The first round only warms up."""
    results = [Timings() for _ in commands]
    for round_number in range(runs + 1):
        for command, result in zip(commands, results, strict=True):
            started = time.perf_counter()
            words = list(map(str, command))
            with subprocess.Popen(words, stdout=subprocess.DEVNULL, env=_ENVIRONMENT) as process:
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"failed: {' '.join(words)}")
            if round_number:
                result.runs.append(time.perf_counter() - started)
                peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
                result.megabytes = max(result.megabytes, peak)
    return results
