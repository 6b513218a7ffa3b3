"""Times printgen against Typst, as whole processes, on the same deck.

.venv/bin/python benchmarks/compare.py [RUNS]
"""

import sys
import tempfile
from pathlib import Path

from processes import MEBIBYTE, PRINTGEN, Job, median_seconds, peak_mebibytes
from workload import write_workload

from printgen.base.bundle import FONTS

SIZES = (54, 540, 5400)
FONT = FONTS / "fira-sans/FiraSans-Regular.ttf"
BUILD = [*PRINTGEN, "build"]
TYPST = [
    sys.executable,
    "-c",
    'import typst; typst.compile("deck.typ", output="deck.pdf", font_paths=["."], ignore_system_fonts=True)',
]


def write_jobs(scratch: Path) -> dict[str, Job]:
    jobs = {}
    for cards in SIZES:
        folder = scratch / str(cards)
        write_workload(folder, cards, FONT)
        jobs[f"printgen {cards}"] = Job(BUILD, folder)
        jobs[f"typst {cards}"] = Job(TYPST, folder)
        jobs[f"printgen {cards} alone"] = Job(BUILD, folder, on_one_core=True)
        jobs[f"typst {cards} alone"] = Job(TYPST, folder, on_one_core=True)
    write_workload(scratch / "stacks", SIZES[-1], FONT, stacked=True)
    jobs["stacks"] = Job(BUILD, scratch / "stacks")
    jobs["shipped games"] = Job(BUILD, scratch)
    jobs["help"] = Job([*PRINTGEN, "--help"], scratch)
    jobs["click"] = Job([sys.executable, "-c", "import click"], scratch)
    return jobs


def pair(ours: float, theirs: float, digits: int = 2) -> str:
    return f"{ours:.{digits}f} / {theirs:.{digits}f} ({ours / theirs:.2f})"


def deck_row(cards: int, jobs: dict[str, Job], seconds: dict[str, float]) -> str:
    ours, theirs = f"printgen {cards}", f"typst {cards}"
    folder = jobs[ours].folder
    our_size, their_size = ((folder / name).stat().st_size for name in ("output/bench/cards.pdf", "deck.pdf"))
    cells = [
        f"{cards:,}",
        pair(seconds[f"{ours} alone"], seconds[f"{theirs} alone"]),
        pair(seconds[ours], seconds[theirs]),
        pair(peak_mebibytes(jobs[ours]), peak_mebibytes(jobs[theirs]), digits=0),
        pair(our_size / MEBIBYTE, their_size / MEBIBYTE, digits=1),
    ]
    return f"| {' | '.join(cells)} |"


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        jobs = write_jobs(Path(scratch))
        seconds = median_seconds(jobs, runs)
        print(f"Medians of {runs} runs: printgen / Typst (ratio)\n")
        print("| Cards | Seconds on one core | On all cores | Peak memory, MiB | PDF size, MiB |")
        print("|---|---|---|---|---|")
        for cards in SIZES:
            print(deck_row(cards, jobs, seconds))
    most = SIZES[-1]
    print("\n| Work | Seconds |\n|---|---|")
    print(f"| {most:,} cards with stacks and spans / plain | {pair(seconds['stacks'], seconds[f'printgen {most}'])} |")
    print(f"| Both shipped games / Typst's {most:,} | {pair(seconds['shipped games'], seconds[f'typst {most}'])} |")
    print(f"| printgen --help / importing click | {pair(seconds['help'], seconds['click'], digits=3)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 7)
