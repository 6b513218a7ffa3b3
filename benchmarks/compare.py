"""Times printgen against Typst, as whole processes, on the same deck. Needs a Unix for peak memory.

.venv/bin/python benchmarks/compare.py [RUNS]
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from workload import write_workload

import printgen
from printgen.bundle import FONTS

SIZES = (54, 540, 5400)
PRINTGEN = [sys.executable, "-m", "printgen", "build"]
TYPST = [
    sys.executable,
    "-c",
    'import typst; typst.compile("deck.typ", output="deck.pdf", font_paths=["."], ignore_system_fonts=True)',
]
MEBIBYTE = 2**20


class Cost(NamedTuple):
    seconds: float
    memory: float
    size: float


def run_once(command: list[str], folder: Path, output: str) -> Cost:
    for earlier in folder.glob(output):
        earlier.unlink()
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(command)} failed in {folder}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, memory / MEBIBYTE, sum(path.stat().st_size for path in folder.glob(output)) / MEBIBYTE)


def main(runs: int) -> None:
    # As after any install: otherwise each run would compile printgen's source again.
    compileall.compile_dir(Path(printgen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        jobs = {"shipped games": (PRINTGEN, Path(scratch), "output/*/*.pdf")}
        for cards in SIZES:
            folder = Path(scratch, str(cards))
            write_workload(folder, cards, FONTS / "fira-sans/FiraSans-Regular.ttf")
            jobs[f"printgen {cards}"] = PRINTGEN, folder, "output/bench/cards.pdf"
            jobs[f"typst {cards}"] = TYPST, folder, "deck.pdf"
        # In turn, so that a busy spell on the machine falls on both alike.
        rounds = [{name: run_once(*job) for name, job in jobs.items()} for _ in range(runs)]
    costs = {name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True))) for name in jobs}
    print(f"Medians of {runs} runs: printgen / Typst (ratio)\n")
    print("| Cards | Seconds | Peak memory, MiB | PDF size, MiB |\n|---|---|---|---|")
    for cards in SIZES:
        pairs = zip(costs[f"printgen {cards}"], costs[f"typst {cards}"], (2, 0, 1), strict=True)
        cells = (f"{ours:.{digits}f} / {theirs:.{digits}f} ({ours / theirs:.2f})" for ours, theirs, digits in pairs)
        print(f"| {cards:,} | {' | '.join(cells)} |")
    shipped, largest = costs["shipped games"].seconds, costs[f"typst {SIZES[-1]}"].seconds
    print(f"\nBoth shipped games: {shipped:.2f} s, {shipped / largest:.2f} of Typst's time for {SIZES[-1]:,} cards.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 7)
