"""However the grader ends, no student's process or scratch folder outlives it."""

import contextlib
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import as_notebook
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox import confine
from autograder.model.errors import KitError
from autograder.model.record import Cell

STUBBORN = "import signal\nsignal.signal(2, signal.SIG_IGN)\n!trap '' INT TERM; sleep 100"


def wait_for(condition):
    for _ in range(2400):
        with contextlib.suppress(psutil.Error):
            if found := condition():
                return found
        time.sleep(0.05)
    pytest.fail("it never happened")


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_behind(demo_course, tmp_path, ending):
    lab = bundles.current(LabFolder(demo_course, "demo")).lab
    (tmp_path / "a.ipynb").write_bytes(
        as_notebook([*lab.work_with({}).cells, Cell("code", STUBBORN)])
    )
    (temp := tmp_path / "temp").mkdir()
    command = ["grade", demo_course / "build/demo/autograder.zip", "a.ipynb", "--out", "out"]
    grader = psutil.Popen(
        [sys.executable, "-m", "autograder", *command],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temp)},
        start_new_session=True,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: any(p.name() == "sleep" for p in grader.children(recursive=True)))
    started = grader.children(recursive=True)
    os.killpg(grader.pid, ending)
    assert grader.wait() != 0
    assert wait_for(lambda: all(map(is_gone, started)))
    assert list(temp.iterdir()) == []


def test_without_a_sandbox_grading_is_refused_unless_asked_for(demo_course, monkeypatch):
    monkeypatch.setattr(confine, "why_no_sandbox", lambda: "this kernel has no Landlock")
    bundle = bundles.current(LabFolder(demo_course, "demo"))
    with pytest.raises(KitError, match="no Landlock.*--no-sandbox"):
        Pool(bundle, 1)
    with Pool(bundle, 1, "none") as pool:
        result = pool.grade(Job(work=bundle.lab.work_with(bundle.lab.solutions())))
    assert result.questions[0].score == 3
