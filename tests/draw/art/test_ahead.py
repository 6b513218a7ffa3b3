"""Pictures are read and stored on threads, which must change nothing but the wait."""

import random

import pytest
from PIL import Image

from printgen.draw.art import ahead
from tests.support import build_game, one_card, picture_bytes, problems_of

GAME = one_card(
    '{type: image, src: "{{ art }}.png", box: [5, 5, 20, 40], fit: cover, when: "{{ art != 3 }}"}',
    items="[" + ", ".join(f"{{art: {number}}}" for number in range(12)) + "]",
)


def write_pictures(folder):
    folder.mkdir(exist_ok=True)
    rng = random.Random(1)
    for number in range(12):
        blots = Image.frombytes("RGB", (4, 4), rng.randbytes(48))
        (folder / f"{number}.png").write_bytes(picture_bytes(blots.resize((400, 400))))


def test_the_bytes_are_the_same_on_any_number_of_cores(tmp_path, monkeypatch):
    made = []
    for cores in (1, 4):
        monkeypatch.setattr(ahead, "_cores", lambda cores=cores: cores)
        write_pictures(tmp_path / str(cores))
        folder = build_game(tmp_path / str(cores), GAME).folder
        made.append({path.name: path.read_bytes() for path in folder.glob("*.pdf")})
    assert made[0] == made[1]
    assert set(made[0]) == {"cards.pdf", "guide.pdf"}


def test_a_damaged_picture_that_was_read_ahead_is_an_error_only_if_it_shows(tmp_path, monkeypatch):
    monkeypatch.setattr(ahead, "_cores", lambda: 4)
    write_pictures(tmp_path)
    for name in ("3.png", "7.png"):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-200])
    (problem,) = problems_of(tmp_path, GAME)
    assert "'7.png' is damaged" in str(problem)


@pytest.mark.parametrize("cores", [1, 2])
def test_only_a_few_large_results_are_made_before_their_turn(monkeypatch, cores):
    monkeypatch.setattr(ahead, "_cores", lambda: cores)
    made = []
    with ahead.Ahead(made.append, range(50), are_large=True) as work:
        work.take(0)
    assert 1 <= len(made) <= cores + 2
