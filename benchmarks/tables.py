"""Times `printgen build` on a bare table of 5,400 rows, beside another version of printgen.

.venv/bin/python benchmarks/tables.py [RUNS] [OTHER_COPY]

OTHER_COPY is the folder of another version of printgen to compare with, such as a checkout of an earlier release.
"""

import random
import sys
import tempfile
from pathlib import Path

from processes import PRINTGEN, Job, median_seconds
from workload import make_words, write_art, write_cards

ROWS = 5400


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    copies = [None, *sys.argv[2:3]]
    with tempfile.TemporaryDirectory() as scratch:
        folder, chance = Path(scratch), random.Random(1)
        write_art(folder / "art", chance)
        write_cards(folder / "cards.csv", ROWS, make_words(chance), chance, styled=False)
        jobs = {}
        for number, copy in enumerate(copies):
            command = [*PRINTGEN, "build", "cards.csv", "--out", f"output/{number}"]
            jobs[copy or "this"] = Job(command, folder, copy)
        own, *others = median_seconds(jobs, runs).values()
    compared = "".join(f", against {other:.1f} s ({own / other:.2f})" for other in others)
    print(f"{ROWS:,} rows, median of {runs} runs: {own:.1f} s{compared}")


if __name__ == "__main__":
    main()
