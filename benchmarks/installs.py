"""What each way in costs a student, beside a stock Otter assignment, and that each one works.

These parts download packages. On every route a solved lab must come to a full grade.
"""

import csv
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat

from autograder.authoring import bundles, course
from autograder.authoring.course import LabFolder
from benchmarks import editor, measure
from benchmarks.measure import LABKIT, heading, row
from labkit import files

LAB = "02-logistic-regression"
MOST_ADDED_PACKAGES = 6
COLAB_LIBRARIES = [
    *("matplotlib==3.10.0", "numpy==2.1.3", "pandas==2.2.3", "plotly==5.24.1"),
    *("scikit-learn==1.6.1", "scipy==1.16.3", "seaborn==0.13.2"),
]
COLAB_KERNEL = [
    *("ipykernel==6.17.1", "ipython==7.34.0", "jupyter-client==7.4.9"),
    *("nbclient==0.10.4", "nbformat==5.11.1", "traitlets==5.7.1"),
]
_UV = Path(sys.executable).with_name("uv")
_USUAL = ["jupyterlab", *(pin.partition("=")[0] for pin in COLAB_LIBRARIES)]
_STOCK_TEST = b"""\
from otter.test_files import test_case
OK_FORMAT = False
name = "q1a"
@test_case()
def test_example(lr_model):
    import numpy as np
    assert np.allclose(lr_model(np.zeros(2), np.ones((3, 2))), 0.5)
"""
_STOCK_ANSWER = "def lr_model(theta, X):\n    return 1 / (1 + np.exp(-X @ theta))"


def routes(temp: Path) -> Iterator[str]:
    [folder] = course.labs((LAB,))
    measure.run(LABKIT, "build", LAB)
    heading("Route", "Packages", "MB", "Install s", "Kernel to first check s", "In all s", "Grade")
    usual = _uv_environment(temp / "usual", "-c", folder.root / "constraints.txt", *_USUAL)
    row("JupyterLab and the labs' libraries alone", len(_packages(usual)), *[""] * 5)
    _stock_otter(folder, temp / "otter")

    home = temp / "light"
    shutil.unpack_archive(folder.build / "student.zip", home)
    python, installing = _pip_environment(folder, home, *home.glob("*.whl"))
    installing += measure.run(python.with_name("labkit"), "start", "--copy-only", cwd=home).seconds
    waiting, grade = _work(folder, home / "my-labs" / LAB / f"{LAB}.ipynb", python)
    _report("`student.zip`", python, installing, waiting, grade)
    if len(added := _packages(python) - _packages(usual)) > MOST_ADDED_PACKAGES:
        yield f"the student's wheel adds {', '.join(sorted(added))}"

    python = _colab_environment(temp / "colab", "--compile-bytecode", *COLAB_KERNEL)
    notebook = _download_standalone(folder, temp / "standalone")
    size = f"{notebook.stat().st_size / 1e6:.2f}"
    waiting, grade = _work(folder, notebook, python)
    row("`standalone.ipynb`, on Colab's versions", 0, size, 0, *[f"{waiting:.1f}"] * 2, grade)


def on_colabs_versions(temp: Path) -> Iterator[str]:
    """Each standalone lab from its first cell to a grade, then every known answer's verdict."""
    measure.run(LABKIT, "build")
    python = _colab_environment(temp / "colab", *COLAB_KERNEL)
    # The grader needs a newer IPython than Colab's, so this one has only Colab's libraries.
    files.write(temp / "older.txt", "\n".join(COLAB_LIBRARIES).encode())
    kit = ["--override", temp / "older.txt", "--editable", course.find_root()]
    labkit = _colab_environment(temp / "grader", *kit).with_name("labkit")
    heading("Lab, on Colab's versions", "Standalone's grade", "`labkit verify`", "Built otherwise")
    for folder in course.labs():
        _, grade = _work(folder, _download_standalone(folder, temp / "standalone"), python)
        said = subprocess.run([labkit, "verify", folder.name], capture_output=True, text=True)
        summary, *problems = (said.stdout + said.stderr).strip().splitlines()
        # A frozen value may differ with the library that computes it. A verdict may not.
        stale = [Path(problem.split()[0]).name for problem in problems if "is stale" in problem]
        row(folder.name, grade, summary.partition("(")[2].removesuffix(")"), ", ".join(stale))
        if said.returncode and (len(stale) < len(problems) or not stale):
            yield "\n".join([summary, *problems])


def _stock_otter(folder: LabFolder, home: Path) -> None:
    """The same lab's imports and first question, with Otter's `grader`."""
    python, installing = _pip_environment(folder, home, "otter-grader", *_USUAL)
    set_up = next(cell for cell in bundles.current(folder).lab.cells if cell.role == "given")
    imports = set_up.source.partition("import labkit")[0]
    sources = ["import otter\ngrader = otter.Notebook()", imports, _STOCK_ANSWER]
    cells = map(nbformat.v4.new_code_cell, [*sources, 'grader.check("q1a")'])
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), home / "lab.ipynb")
    files.write(home / "tests/q1a.py", _STOCK_TEST)
    start = time.perf_counter()
    with editor.opened(home / "lab.ipynb", python) as opened:
        shown = [opened.run(cell) for cell in opened.code]
        waiting = time.perf_counter() - start
    if "All test cases passed" not in shown[-1]:
        raise SystemExit(f"Otter's check did not pass: {shown[-1]}")
    _report("A stock Otter assignment", python, installing, waiting, "")


def _work(folder: LabFolder, notebook: Path, python: Path) -> tuple[float, str]:
    """Solve it, run it and hand it in. Returns the seconds to the first check, and the grade."""
    _solve(folder, notebook)
    checked_after = []
    start = time.perf_counter()
    with editor.opened(notebook, python) as opened:
        for cell in opened.code:
            shown = opened.run(cell)
            if "grader.check(" in cell.source:
                checked_after.append(time.perf_counter() - start)
            is_card = "grader.check(" in cell.source or "grader.hand_in(" in cell.source
            if "Warning" in shown or (is_card and not shown.startswith(("[ok]", "[ ?]"))):
                raise SystemExit(f"{notebook}: {cell.source[:200]}\n{shown}")
    return checked_after[0], _grade(folder, next(notebook.parent.glob("*.zip"), notebook))


def _solve(folder: LabFolder, path: Path) -> None:
    released = {cell.id: cell for cell in bundles.current(folder).lab.cells}
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        if cell.id in released and released[cell.id].role == "answer":
            cell.source = released[cell.id].solution
        elif cell.id in released and released[cell.id].role == "written":
            cell.source = "A simulated answer."
    nbformat.write(notebook, path)


def _grade(folder: LabFolder, handed_in: Path) -> str:
    out = handed_in.parent / f"results-{folder.name}"
    measure.grade(folder, handed_in, out)
    [result] = csv.DictReader((out / "grades.csv").read_text("utf-8-sig").splitlines())
    full = sum(question.auto_points for question in bundles.current(folder).lab.questions)
    if float(result["autograded"] or 0) != full:
        raise SystemExit(f"{handed_in} did not earn {full:g} points: {result}")
    return f"{full:g}/{full:g}"


def _download_standalone(folder: LabFolder, downloads: Path) -> Path:
    path = downloads / f"{folder.name}.ipynb"
    files.write(path, (folder.build / "standalone.ipynb").read_bytes())
    return path


def _pip_environment(folder: LabFolder, home: Path, *wanted: object) -> tuple[Path, float]:
    """As README.txt says, with nothing cached. Returns its Python, and the seconds that it took."""
    python = home / ".venv/bin/python"
    seconds = measure.run(sys.executable, "-m", "venv", home / ".venv").seconds
    options = ["--no-cache-dir", "--constraint", folder.root / "constraints.txt"]
    return python, seconds + measure.run(python, "-m", "pip", "install", *options, *wanted).seconds


def _uv_environment(path: Path, *wanted: object, python: str = sys.executable) -> Path:
    """For what a student finds installed, so it is not timed. Returns its Python."""
    measure.run(_UV, "venv", "--no-project", "--python", python, path)
    measure.run(_UV, "pip", "install", "--python", path, *wanted)
    return path / "bin/python"


def _colab_environment(path: Path, *others: object) -> Path:
    """Colab's Python is 3.13, and its numpy has no wheels for a later one."""
    python = os.environ.get("COLAB_PYTHON", sys.executable)
    return _uv_environment(path, "--only-binary", "numpy", *COLAB_LIBRARIES, *others, python=python)


def _packages(python: Path) -> set[str]:
    found = python.parent.parent.glob("lib/*/site-packages/*.dist-info")
    return {path.name.partition("-")[0].lower() for path in found} - {"pip", "setuptools"}


def _report(route: str, python: Path, installing: float, waiting: float, grade: str) -> None:
    size = sum(path.lstat().st_size for path in python.parent.parent.rglob("*") if path.is_file())
    seconds = f"{installing:.0f}", f"{waiting:.1f}", f"{installing + waiting:.0f}"
    row(route, len(_packages(python)), f"{size / 1e6:.0f}", *seconds, grade)
