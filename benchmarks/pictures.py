"""Times folders of pictures against a bare reportlab script and another copy of printgen, and weighs what they make.

.venv/bin/python benchmarks/pictures.py [--runs N] [--copy OTHER_COPY] [--keep FOLDER]

OTHER_COPY is the folder of another version of printgen, such as a checkout of an earlier release. The pictures take
1.5 GB and a minute or two to make, so FOLDER keeps them for next time.
"""

import argparse
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from processes import MEBIBYTE, PRINTGEN, Job, median_seconds, peak_mebibytes

CARDS, CARD_PIXELS = 200, (1500, 2100)
BIG_PICTURES, BIG_PIXELS = 18, (3000, 4000)
# The JPEGs take a second, so they get more runs.
LEAST_JPEG_RUNS = 7

# As quick as reportlab's public interface allows: by default it would also encode each picture as ASCII85.
BARE_SCRIPT = """
import pathlib, sys
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
rl_config.useA85 = 0
canvas = Canvas(sys.argv[1], (612, 792))
for index, path in enumerate(sorted(pathlib.Path("deck").iterdir())):
    if index and index % 9 == 0:
        canvas.showPage()
    canvas.drawImage(str(path), 36 + index % 3 * 180, 18 + index // 3 % 3 * 252, 180, 252)
canvas.save()
"""
BIG_GAME = """\
game: big
layouts:
  card: [{type: image, src: "{{ picture }}", box: [6.75, 10, 50, 66.7]}]
components:
  cards: {size: poker, front: card, items: {pictures: deck}}
"""


class Deck(NamedTuple):
    name: str
    pictures: int
    size: tuple[int, int]
    suffix: str
    mode: str = "RGB"
    # Without one, the folder of pictures is built as it is.
    game: str = ""


DECKS = [
    Deck(f"{CARDS} JPEGs", CARDS, CARD_PIXELS, "jpg"),
    Deck(f"{CARDS} PNGs", CARDS, CARD_PIXELS, "png"),
    Deck(f"{BIG_PICTURES} big PNGs", BIG_PICTURES, BIG_PIXELS, "png", game=BIG_GAME),
    Deck(f"{BIG_PICTURES} big PNGs with unused alpha", BIG_PICTURES, BIG_PIXELS, "png", "RGBA", BIG_GAME),
]


def write_deck(folder: Path, deck: Deck) -> None:
    """Each picture is different: soft colours under a grain, which compress about as a painting does."""
    (folder / "deck").mkdir(parents=True, exist_ok=True)
    rng = random.Random(1)
    coarse = deck.size[0] // 3, deck.size[1] // 3
    grain = Image.frombytes("L", coarse, rng.randbytes(coarse[0] * coarse[1])).resize(deck.size).convert("RGB")
    blots = [Image.frombytes("RGB", (15, 21), rng.randbytes(15 * 21 * 3)) for _ in range(deck.pictures)]

    def write(index: int) -> None:
        picture = Image.blend(blots[index].resize(deck.size), grain, 0.08).convert(deck.mode)
        picture.save(folder / "deck" / f"{index}.{deck.suffix}", quality=90, compress_level=1)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, range(deck.pictures)))
    if deck.game:
        (folder / "components.yaml").write_text(deck.game, encoding="utf-8")


def row(deck: Deck, folder: Path, runs: int, copy: str | None) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        build = [*PRINTGEN, "build", *([] if deck.game else ["deck"]), "--out"]
        jobs = {"printgen": Job([*build, f"{scratch}/ours"], folder)}
        if deck.suffix == "jpg":
            jobs["bare reportlab"] = Job([sys.executable, "-c", BARE_SCRIPT, f"{scratch}/bare.pdf"], folder)
            runs = max(runs, LEAST_JPEG_RUNS)
        elif copy:
            jobs["the other copy"] = Job([*build, f"{scratch}/other"], folder, copy)
        seconds = median_seconds(jobs, runs)
        memory = peak_mebibytes(jobs["printgen"])
        (pdf,) = Path(scratch, "ours").glob("*/cards.pdf")
        size = pdf.stat().st_size / MEBIBYTE
    ours = seconds.pop("printgen")
    against = "".join(f"{name}, {theirs:.2f} ({ours / theirs:.2f})" for name, theirs in seconds.items())
    return f"| {deck.name} | {ours:.2f} | {against} | {memory:.0f} | {size:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--copy")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    print("| Pictures | Seconds | Against (ratio) | Peak memory, MiB | PDF size, MiB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for deck in DECKS:
            folder = (options.keep or Path(scratch)) / deck.name.replace(" ", "-")
            if not (finished := folder / ".finished").exists():
                write_deck(folder, deck)
                finished.touch()
            print(row(deck, folder, options.runs, options.copy), flush=True)


if __name__ == "__main__":
    main()
