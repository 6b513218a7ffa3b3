"""The time and memory of whole processes. Memory, and keeping to one core, need Linux."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import printgen

PRINTGEN = [sys.executable, "-m", "printgen"]
MEBIBYTE = 2**20
_SAMPLING_SECONDS = 0.002


class Job(NamedTuple):
    command: list[str]
    folder: Path
    # The folder of another version of printgen to run, such as a checkout of an earlier release.
    copy: str | None = None
    on_one_core: bool = False


def median_seconds(jobs: Mapping[str, Job], runs: int) -> dict[str, float]:
    """The jobs take turns, so that a busy spell on the machine falls on all alike."""
    for job in jobs.values():
        environment_for(job.copy)
    rounds = [{name: _seconds(job) for name, job in jobs.items()} for _ in range(runs)]
    return {name: statistics.median(each[name] for each in rounds) for name in jobs}


def _seconds(job: Job) -> float:
    start = time.perf_counter()
    _finish(_start(job), job)
    return time.perf_counter() - start


def peak_mebibytes(job: Job) -> float:
    """The most that the job and its children hold at one time. Pages that they share count once for each."""
    process = _start(job)
    peak = 0.0
    while process.poll() is None:
        # A process may end while it is being read.
        with suppress(OSError):
            peak = max(peak, mebibytes_now(process.pid))
        time.sleep(_SAMPLING_SECONDS)
    _finish(process, job)
    return peak


def mebibytes_now(pid: int) -> float:
    return sum(map(_resident_bytes, _family(pid))) / MEBIBYTE


def _family(pid: int) -> Iterator[int]:
    yield pid
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        yield from _family(int(child))


def _resident_bytes(pid: int) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) * 1024 for line in lines if line.startswith("VmRSS:"))


def _start(job: Job) -> subprocess.Popen[bytes]:
    command = job.command
    if job.on_one_core:
        command = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0))), *command]
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, cwd=job.folder, env=environment_for(job.copy), stdout=quiet, stderr=quiet)


def environment_for(copy: str | None) -> dict[str, str]:
    """In which Python finds that copy of printgen, or else this one. Either is compiled, as after any install."""
    _compile(Path(copy, "printgen") if copy else Path(printgen.__file__).parent)
    return {**os.environ, "PYTHONPATH": os.path.realpath(copy)} if copy else dict(os.environ)


@cache
def _compile(package: Path) -> None:
    compileall.compile_dir(package, quiet=1)


def _finish(process: subprocess.Popen[bytes], job: Job) -> None:
    if process.wait():
        sys.exit(f"{' '.join(job.command)} failed in {job.folder}")
