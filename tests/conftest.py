import csv
import functools
import importlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.model.bundle import working_in
from benchmarks.browser import find_browser

ROOT = Path(__file__).resolve().parent.parent

# Else, in a run started in the background, the commands that tests interrupt would ignore that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The tests keep both cores busy already, so a library's own threads would only spin.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The slowest folders go first, so that no worker is left with a long file at the end."""
    slow = ("otter", "student", "authoring", "submissions")
    items.sort(key=lambda item: item.path.parent.name not in slow)


def run_labkit(*arguments, cwd=ROOT, check=True):
    """Run the command as a user would."""
    command = [sys.executable, "-m", "autograder", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=1800)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def read_grades(folder):
    """The rows of a results folder's grades.csv, by student."""
    with (folder / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def write_demo(root):
    """A master in Otter's raw markers, with its tests inside it and an attempts.py."""
    shutil.copytree(ROOT / "tests/authoring/released_master", root / "solutions/demo")
    return LabFolder(root, "demo")


@pytest.fixture(scope="session")
def demo_course(tmp_path_factory):
    """A course with one lab built, `demo`: q1 is coded, q2 written. Do not change it."""
    root = tmp_path_factory.mktemp("course")
    write_demo(root)
    run_labkit("build", cwd=root)
    return root


@pytest.fixture(scope="session")
def chromium():
    """The path of a Chromium or Chrome. Without one the test is skipped, or in CI fails."""
    path = find_browser()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("needs Chromium or Chrome on PATH: on Debian, `apt-get install chromium`")
    return path


@functools.cache
def bundle_of(lab):
    """The autograder.zip of one of the kit's own labs."""
    return bundles.current(LabFolder(ROOT, lab))


def lab_module(lab, name):
    """A module from a lab's `files` folder."""
    with working_in(str(ROOT / "labs" / lab)):
        return importlib.import_module(f"files.{name}")


@functools.cache
def solved_names(lab, also=None):
    """The names from a lab's given cells and model answers, and the cell that sets `also`."""
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    names = {}
    cells = bundle_of(lab).lab.cells
    with (
        working_in(str(ROOT / "labs" / lab)),
        plt.rc_context(),
        mock.patch.object(plt, "show"),
    ):
        for cell in cells:
            if cell.role in ("given", "answer") or cell.source.startswith(f"{also} = "):
                exec(cell.solution or cell.source, names)
                plt.close("all")
    return names
