"""What labkit is compared with: Otter, nbgrader, and the lesson's own computation."""

import contextlib
import io
import json
import os
import sqlite3
import sys
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from unittest import mock

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import as_notebook
from autograder.model.bundle import Bundle, working_in
from autograder.model.record import Cell
from benchmarks import measure
from labkit import cases, files

Scores = dict[str, float]


def otter(bundle: Path, sample: list[Path]) -> tuple[float, list[Scores]]:
    """Submissions a second in lasting workers, whose own start-up is not counted."""
    with _workers() as workers:
        list(workers.map(_otter_scores, sample[: measure.JOBS], [bundle] * measure.JOBS))
        start = time.perf_counter()
        scores = list(workers.map(_otter_scores, sample, [bundle] * len(sample)))
        return len(sample) / (time.perf_counter() - start), scores


def floor(bundle: Path, sample: list[Path]) -> float:
    """Submissions a second for the cells, the cases and the marker's figures alone."""
    with _workers() as workers, tempfile.TemporaryDirectory() as support:
        Bundle.read(bundle).unpack_support(Path(support))
        runs = [
            workers.submit(_bare_seconds, bundle, Path(support), sample)
            for _ in range(measure.JOBS)
        ]
        spent = [run.result() for run in runs]
    return sum(len(sample) / seconds for seconds in spent)


def nbgrader(folder: LabFolder, sample: list[Path], temp: Path) -> float:
    """Submissions a second for the same cells and cases, in two `nbgrader autograde` at once."""
    uv, site = Path(sys.executable).with_name("uv"), temp / "nbgrader-packages"
    pins = ["-c", folder.root / "constraints.txt"]
    install = [uv, "pip", "install", "-q", "--python", sys.executable, "--compile-bytecode"]
    measure.run(*install, "--target", site, *pins, "nbgrader")
    programs = f"PATH={site / 'bin'}:{os.environ['PATH']}"
    command = ["env", programs, f"PYTHONPATH={site}", sys.executable, "-m", "nbgrader"]
    bundle = bundles.current(folder)
    courses = [temp / f"nbgrader-{number}" for number in range(measure.JOBS)]
    for number, course in enumerate(courses):
        files.write(course / "source/lab/lab.ipynb", _for_nbgrader(sample[0], bundle))
        for path in sample[number :: measure.JOBS]:
            files.write(
                course / f"submitted/{path.stem}/lab/lab.ipynb", _for_nbgrader(path, bundle)
            )
        measure.run(*command, "generate_assignment", "lab", "--quiet", cwd=course)
    start = time.perf_counter()
    with ThreadPoolExecutor(measure.JOBS) as threads:
        autograde = [*command, "autograde", "lab", "--quiet"]
        list(threads.map(lambda course: measure.run(*autograde, cwd=course), courses))
    seconds = time.perf_counter() - start
    with contextlib.closing(sqlite3.connect(courses[0] / "gradebook.db")) as book:
        if not book.execute("SELECT sum(auto_score) FROM grade").fetchone()[0]:
            raise SystemExit("nbgrader gave no points, so its time means nothing.")
    return len(sample) / seconds


def _workers() -> ProcessPoolExecutor:
    os.environ.update(measure.ONE_THREAD)
    return ProcessPoolExecutor(measure.JOBS, get_context("spawn"))


def _otter_scores(submission: Path, bundle: Path) -> Scores:
    from otter.api import grade_submission

    # Its kernels write warnings of their own.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    results = grade_submission(str(submission), str(bundle), quiet=True)
    return {name: results.get_score(name) for name in results.test_files}


def _graded_cells(path: Path) -> dict[str, str]:
    """The code of each, by its id."""
    cells = json.loads(path.read_bytes())["cells"]
    return {c["id"]: c["source"] for c in cells if c["cell_type"] == "code" and not c["metadata"]}


def _bare_seconds(bundle: Path, support: Path, sample: list[Path]) -> float:
    import matplotlib.pyplot as plt

    from autograder.engine.sandbox.figures import as_png

    plt.switch_backend("agg")
    warnings.simplefilter("ignore")
    opened = Bundle.read(bundle)
    lab, tests = opened.lab, opened.tests
    marked = {c.id for c in lab.cells if c.question and lab.question(c.question).manual_points}
    notebooks = [_graded_cells(path) for path in sample]

    def grade(cells: dict[str, str]) -> None:
        names: dict[str, Any] = {}
        for cell, source in cells.items():
            with contextlib.suppress(Exception):
                exec(source, names)
                for number in plt.get_fignums() if cell in marked else []:
                    as_png(plt.figure(number))
            plt.close("all")
            for name, test in tests.items():
                for case in test.cases if f'check("{name}")' in source else []:
                    cases.run_here(case, names)

    with (
        working_in(str(support)),
        contextlib.redirect_stdout(io.StringIO()),
        mock.patch("labkit.Notebook"),
    ):
        grade(notebooks[0])
        start = time.perf_counter()
        for cells in notebooks:
            grade(cells)
        return time.perf_counter() - start


def _for_nbgrader(path: Path, bundle: Bundle) -> bytes:
    """The cells that we run, with each check cell replaced by that question's cases."""
    cells: list[Cell] = []
    graded: dict[int, str] = {}
    for source in _graded_cells(path).values():
        name = next((name for name in bundle.tests if f'check("{name}")' in source), None)
        if name:
            graded[len(cells)] = name
            bodies = [case.body for case in bundle.tests[name].cases if callable(case.body)]
            text = bundle.members[f"tests/{name}.py"].decode()
            source = "\n".join(line for line in text.split("\n") if "test_case" not in line)
            for case, body in zip(bundle.tests[name].cases, bodies, strict=True):
                source += f"\n{body.__name__}({', '.join(case.names)})"
        lines = [line for line in source.split("\n") if not line.startswith("grader")]
        cells.append(Cell("code", "\n".join(lines)))
    notebook = json.loads(as_notebook(cells))
    for at, name in graded.items():
        flags = {"grade": True, "solution": False, "locked": True, "schema_version": 3}
        notebook["cells"][at]["metadata"]["nbgrader"] = flags | {"grade_id": name, "points": 1}
    return json.dumps(notebook).encode()
