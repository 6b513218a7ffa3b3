#!/usr/bin/env python3
"""Runs printgen from this checkout, setting up .venv first if need be.

python3 run.py build [options]    any printgen command
python3 run.py test [options]     the tests; --quick leaves out the slow ones
python3 run.py package            the app for this system, as a zip in dist/
"""

import compileall
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / INTERPRETER
OLDEST_PYTHON = (3, 11)


def install(folder: Path, *wanted: str) -> None:
    venv.create(folder, with_pip=True)
    pip = [str(folder / INTERPRETER), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *wanted], cwd=ROOT):
        sys.exit("pip couldn't install printgen's libraries; its message is above.")


def package() -> int:
    """From an environment of its own, so that nothing else that is installed can end up in the app."""
    folder = ROOT / "build" / "venv"
    install(folder, ".[package]")
    return subprocess.call([str(folder / INTERPRETER), str(ROOT / "packaging" / "make_zip.py")])


def set_up(extra: str) -> None:
    """Installs again whenever pyproject.toml has changed or the checkout has moved."""
    # An install with extras also serves without them.
    stamps = {VENV / f"installed{each}" for each in ("", extra)}
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if all(stamp.is_file() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    install(VENV, "--editable", f".{extra}")
    compileall.compile_dir(ROOT / "printgen", quiet=1)
    for stamp in stamps:
        stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("printgen needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        # The longest tests stand together, and would otherwise all fall to one process.
        in_parallel = ["--numprocesses=auto", "--dist=worksteal"]
        return subprocess.call([str(PYTHON), "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    if arguments == ["package"]:
        return package()
    set_up("")
    return subprocess.call([str(PYTHON), "-P", "-m", "printgen", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
