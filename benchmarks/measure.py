"""Time a command as a user would run it, and make the classes that it is run on."""

import contextlib
import os
import select
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder.authoring import attempts, bundles
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import simulated_class
from labkit import files

JOBS = 2
SAVED_OUTPUT_KB = 2000
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
LABKIT = Path(sys.executable).with_name("labkit")


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mb: float


def run(*command: object, cwd: Path | None = None) -> Run:
    """Memory is the proportional set size of the whole process tree, sampled once a second."""
    start, peak = time.perf_counter(), 0
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as said:
        process = subprocess.Popen(
            words, cwd=cwd, stdout=said, stderr=said, env=os.environ | ONE_THREAD
        )
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], 1)[0]:
            peak = max(peak, _memory(process.pid))
        seconds = time.perf_counter() - start
        os.close(ended)
        if process.wait():
            said.seek(0)
            raise SystemExit(f"{said.read()}\n{' '.join(words)} failed")
    return Run(seconds, peak / 2**20)


def grade(folder: LabFolder, submissions: Path, out: Path) -> Run:
    return run(LABKIT, "grade", folder.name, submissions, "--out", out, "--jobs", JOBS)


def write_class(folder: LabFolder, size: int, out: Path) -> list[Path]:
    lab = bundles.current(folder).lab
    made = simulated_class(lab, attempts.read(folder, lab), size, SAVED_OUTPUT_KB, seed=size)
    for name, content in made:
        files.write(out / name, content)
    os.sync()
    return sorted(out.iterdir())


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def _memory(pid: int) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with contextlib.suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total
