"""Run an autograder.zip's own script in a local copy of Gradescope's folders."""

import contextlib
import json
import os
import shutil
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil
import pytest
from conftest import bundle_of

from autograder.authoring.simulate import as_notebook
from autograder.model.bundle import Bundle
from autograder.model.record import Cell

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0,
    reason="needs root on Linux, as on Gradescope, to run submissions as user nobody",
)

WITHOUT_LANDLOCK = """
import errno, os, sys, pyseccomp
calls = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
calls.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
calls.load()
os.execv(sys.argv[1], sys.argv[1:])
"""
PRYING = """
import os
reached = []
for path, flags in {places!r}:
    try:
        os.close(os.open(path, flags))
        reached.append(os.path.basename(path))
    except OSError:
        pass
raise RuntimeError(f"user {{os.getuid()}} reached {{reached}}.")
"""


class Container:
    def __init__(self, root, archive):
        self.root, self.lab = root, Bundle.read(archive).lab
        with zipfile.ZipFile(archive) as source:
            source.extractall(root / "source")
            mode = source.getinfo("run_autograder").external_attr >> 16
        (root / "submission").mkdir()
        (root / "results").mkdir()
        (root / "submission_metadata.json").touch()
        # As open as can be, so that only the script's own care protects anything.
        for path in [root, *root.rglob("*")]:
            path.chmod(0o777)
        Path(shutil.copy(root / "source/run_autograder", root)).chmod(mode)

    def submit(self, *extra, answer=None):
        answers = {at: answer or solution for at, solution in self.lab.solutions().items()}
        cells = [*self.lab.work_with(answers).cells, *(Cell("code", code) for code in extra)]
        (self.root / "submission/work.ipynb").write_bytes(as_notebook(cells))

    def run(self, *before, **variables):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        variables |= {"PATH": path, "LABKIT_HOME": str(self.root / "not installed")}
        command = [*before, self.root / "run_autograder"]
        self.peak_mb = 0
        with psutil.Popen(command, env=os.environ | variables) as script:
            while script.poll() is None:
                with contextlib.suppress(psutil.Error):
                    used = sum(p.memory_full_info().pss for p in script.children(recursive=True))
                    self.peak_mb = max(self.peak_mb, used / 2**20)
                time.sleep(0.2)
        return json.loads((self.root / "results/results.json").read_text())


@pytest.fixture
def container(demo_course):
    # Not tmp_path, which user nobody could never enter.
    with tempfile.TemporaryDirectory() as temp:
        Path(temp).chmod(0o755)
        yield Container(Path(temp, "autograder"), demo_course / "build/demo/autograder.zip")


def test_public_hints_show_at_once_and_hidden_ones_after_publishing(container):
    container.submit(answer="def standardise(x): return (x - np.median(x)) / x.std()")
    results = container.run()
    seen = [(t["name"], t["score"], t["max_score"], t["visibility"]) for t in results["tests"]]
    assert seen == [
        ("q1: public cases", 1, 1, "visible"),
        ("q1: hidden cases", 1, 2, "after_published"),
    ]
    assert results["score"] == 2
    assert "Hint: Centre on the mean" in results["tests"][1].pop("output")
    assert "Centre on the mean" not in json.dumps(results)


@pytest.mark.parametrize("has_landlock", [True, False])
def test_a_submission_reaches_neither_tests_nor_results(container, has_landlock):
    control = container.root.with_name("open to all")
    control.touch(0o644)
    to_read = ["source/tests/q1.py", "source/lab.json", "submission_metadata.json", "submission"]
    places = [(str(container.root / name), os.O_RDONLY) for name in [*to_read, control]]
    to_write = ["results/results.json", "results/new.json", "run_autograder"]
    places += [(str(container.root / name), os.O_WRONLY | os.O_CREAT) for name in to_write]
    container.submit(PRYING.format(places=places))
    results = container.run(*([] if has_landlock else [sys.executable, "-c", WITHOUT_LANDLOCK]))
    allowed = ["[]", "['open to all']"] if has_landlock else ["['open to all']"]
    assert any(f"user 65534 reached {reached}." in results["output"] for reached in allowed)
    assert results["score"] == 3


def test_follow_through_counts_in_the_score(container):
    bundle, zip_path = bundle_of("02-logistic-regression"), container.root.with_name("lab.zip")
    zip_path.write_bytes(bundle.data)
    logistic = Container(container.root.with_name("logistic"), zip_path)
    [first] = bundle.lab.answer_cells("q1a")
    work = bundle.lab.model_work({first: "def lr_model(theta, X): return sigmoid(-X @ theta)"})
    (logistic.root / "submission/work.ipynb").write_bytes(as_notebook(work.cells))
    results = logistic.run()
    assert results["score"] == sum(q.auto_points for q in bundle.lab.questions if q.name != "q1a")
    [entry] = [test for test in results["tests"] if test["name"] == "q2: follow-through"]
    assert entry["visibility"] == "after_published"
    assert entry["output"].startswith("This answer is right, given a right answer to question 1a.")


def test_a_greedy_cell_is_stopped_within_the_containers_memory(container):
    container.submit(
        "import time\nheld = []\nfor _ in range(50):\n"
        "    held.append(np.ones(2**22))\n    time.sleep(0.1)"
    )
    results = container.run(LABKIT_CONTAINER_MB="768")
    assert results["score"] == 3
    assert "memory" in results["output"].lower()
    assert 256 < container.peak_mb < 768


def test_a_link_to_the_solutions_is_not_followed(container):
    container.submit("raise RuntimeError(open('notes.txt').read())")
    (container.root / "submission/notes.txt").symlink_to(container.root / "source/lab.json")
    results = container.run()
    assert "NOT GRADED" in results["output"]
    assert "labkit" not in json.dumps(results)


def test_an_unreadable_file_is_no_earned_zero(container):
    (container.root / "submission/work.ipynb").write_text('{"cells": [')
    assert "This 0 is not your score. work.ipynb" in container.run()["output"]


def test_a_broken_test_is_no_earned_zero(container):
    container.submit()
    (container.root / "source/tests/q1.py").write_text("secret(")
    output = container.run()["output"]
    assert "This 0 is not your score. The fault is in the grader or a test" in output
    assert "secret" not in output


def test_running_out_of_time_leaves_valid_results(container):
    container.submit("while True: pass")
    results = container.run(LABKIT_SECONDS="1")
    assert results["score"] == 0
    assert "This 0 is not your score. The grader did not finish" in results["output"]
