"""Every command and flag that a release has documented is still there."""

import pytest

from tests.support import run

SOURCE = "--size --art-bleed --grid --pages --pdf-backs"
PRINTING = "--paper --margin --bleed --free-bleed --gap --backs --back-offset --marks --ink --max-dpi"
READING = f"--game --only --root --lang --variant --set {SOURCE}"
FLAGS = {
    "build": f"{READING} {PRINTING} --strict --changed --draft --out",
    "check": f"{READING} {PRINTING} --strict",
    "calibrate": "--paper --backs --back-offset --out",
    "new": f"--from {SOURCE}",
    "studio": "--port --root",
    "preview": f"--port --root {SOURCE}",
    "icons": "--file --root",
    "schema": "",
    "translate": "--game --root",
    "release": f"--game --papers --inks --languages --out --strict --root --variant --set {SOURCE}",
    "export png": f"{READING} --out --dpi --bleed --preset",
    "export pdfx": f"{READING} --out --preset --profile --ink-limit --bleed --max-dpi",
    "export tts": f"{READING} --out --base-url",
    "export vtt": f"{READING} --out --seats --dice",
    "export cut": f"{READING} {PRINTING} --out --format",
    "referee": "--port --lan --root",
    "playtest": "--game --runs --seed --json --root",
}


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    result = run(*command.split(), "--help")
    assert result.exit_code == 0
    assert set(FLAGS[command].split()) <= set(result.stdout.split())
