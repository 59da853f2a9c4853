"""Everything else that a student or an author waits for."""

import re
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat

from autograder.authoring import bundles, course
from autograder.authoring.course import LabFolder
from benchmarks import measure
from benchmarks.measure import LABKIT, heading, row
from labkit import files, kernels, rehearsal

_TIME_EACH_CHECK = """
import time
for question in {questions!r}:
    start = time.perf_counter()
    grader.check(question)
    print("seconds", time.perf_counter() - start)
"""


def everything_else(temp: Path) -> Iterator[str]:
    heading("Command", "Seconds")
    commands: dict[str, list[object]] = {
        "python, alone": [sys.executable, "-c", "pass"],
        "import labkit": [sys.executable, "-c", "import labkit"],
        "import otter": [sys.executable, "-c", "import otter"],
        "labkit --help": [LABKIT, "--help"],
        "labkit build, five labs": [LABKIT, "build"],
    }
    for name, command in commands.items():
        row(
            f"`{name}`", f"{statistics.median(measure.run(*command).seconds for _ in range(3)):.2f}"
        )
    heading("Lab", "Slowest check s", "Hand-in's clean run s", "`verify` s")
    for folder in course.labs():
        verify = measure.run(LABKIT, "verify", folder.name).seconds
        row(
            folder.name, f"{_slowest_check(folder):.3f}", f"{_hand_in(folder):.1f}", f"{verify:.1f}"
        )
    yield from ()


def _slowest_check(folder: LabFolder) -> float:
    notebook = nbformat.read(folder.solution, 4)
    questions = [q.name for q in bundles.current(folder).lab.questions if q.auto_points]
    notebook.cells.append(nbformat.v4.new_code_cell(_TIME_EACH_CHECK.format(questions=questions)))
    kernels.execute(notebook, files.under(folder.student), 300, {})
    printed = "".join(output.get("text", "") for output in notebook.cells[-1].outputs)
    return max(map(float, re.findall(r"seconds (\S+)", printed)))


def _hand_in(folder: LabFolder) -> float:
    released = files.under(folder.student)
    questions = [path.stem for path in folder.student.glob("tests/*.py")]
    solution = nbformat.read(folder.solution, 4)
    start = time.perf_counter()
    _, problems = rehearsal.rehearse(folder.name, questions, solution, released)
    if problems:
        raise SystemExit(f"The clean run of {folder.name} failed: {problems}")
    return time.perf_counter() - start
