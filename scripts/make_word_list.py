"""Cuts SCOWL down to the four-letter words in printgen/words/.

apt-get install scowl && python scripts/make_word_list.py
"""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

# SCOWL files words by size: the smaller the size, the more people know the word.
COMMON_SIZE = 35
RARE_SIZE = 80
COMMON_SPELLINGS = ("english", "american")
# A challenge should not refuse GREY or TYRE.
VALID_SPELLINGS = (*COMMON_SPELLINGS, "british", "variant_1", "variant_2")
FOUR_LETTERS = re.compile("[a-z]{4}")


def read_words(scowl: Path, spellings: Iterable[str], largest_size: int) -> set[str]:
    # Names, abbreviations and contractions are in files of other names.
    return {
        word
        for spelling in spellings
        for file in scowl.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= largest_size
        for word in file.read_text(encoding="latin-1").splitlines()
        if FOUR_LETTERS.fullmatch(word)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Cut SCOWL down to its four-letter words.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "printgen" / "words")
    options = parser.parse_args()

    common = read_words(options.scowl, COMMON_SPELLINGS, COMMON_SIZE)
    if not common:
        parser.error(f"{options.scowl} holds no SCOWL word lists; install Debian's scowl or pass --scowl")
    rare = read_words(options.scowl, VALID_SPELLINGS, RARE_SIZE) - common
    for name, words in (("common.txt", common), ("rare.txt", rare)):
        (options.out / name).write_text("".join(f"{word}\n" for word in sorted(words)), encoding="ascii")
        print(f"{name}: {len(words)} words")


if __name__ == "__main__":
    main()
