"""A real scheduler and real workers, all started here on loopback."""

import contextlib
import json
import os
import subprocess
import sys
import time

import psutil
import pytest
from books import IN_PLACE, MEDIAN, RIGHT, write_notebook
from conftest import read_grades, run_labkit
from engine import chained_lab
from test_grade_command import SLOW, stored

from autograder.authoring.simulate import as_notebook
from labkit import files

WORKER = ["--nthreads", "1", "--no-nanny", "--memory-limit", "0"]
HERE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Machines:
    """A scheduler, and whatever else a test starts. `running` ends them all."""

    def __init__(self, folder, running):
        self.folder, self.running = folder, running
        self.contact = folder / "scheduler.json"
        self.spawn("dask", "scheduler", *HERE, "--port", "0", "--scheduler-file", self.contact)
        until(lambda: self.contact.exists() and self.contact.read_text().endswith("}"))
        self.address = json.loads(self.contact.read_text())["address"]

    def spawn(self, *arguments, cwd=None, env=None, output=subprocess.DEVNULL):
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=cwd or self.folder,
            env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)} | (env or {}),
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.running.enter_context(process)
        self.running.callback(process.kill)
        return process

    def worker(self, name, env=None):
        log = self.folder / f"{name}.log"
        with log.open("w") as output:
            options = ["--name", name, *HERE, *WORKER]
            process = self.spawn("dask", "worker", self.address, *options, env=env, output=output)
        until(lambda: "Registered to" in log.read_text())
        return process

    def on_workers(self, code):
        program = "import sys, distributed; distributed.Client(sys.argv[1]).run(exec, sys.argv[2])"
        subprocess.run([sys.executable, "-c", program, self.address, code], check=True, timeout=300)


@pytest.fixture
def machines(tmp_path):
    with contextlib.ExitStack() as running:
        yield Machines(tmp_path, running)


def until(condition):
    give_up = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def test_a_cluster_that_loses_a_worker_gives_the_local_grades(demo_course, tmp_path, machines):
    address, worker, spawn = machines.address, machines.worker, machines.spawn
    snoop = f"open({str(machines.contact)!r})\n"
    for number, code in enumerate([RIGHT, MEDIAN, IN_PLACE] * 3 + [snoop + RIGHT]):
        write_notebook(demo_course, tmp_path / "class" / f"s{number}.ipynb", SLOW + code)

    def library(name, version):
        record = tmp_path / name / f"{name}-{version}.dist-info" / "METADATA"
        record.parent.mkdir(parents=True)
        record.write_text(f"Name: {name}\nVersion: {version}\n")
        return {"PYTHONPATH": str(tmp_path / name)}

    grade = ["grade", "demo", tmp_path / "class", "--jobs", "1", "--out"]
    remote = [*grade, tmp_path / "remote", "--scheduler", address]
    odd = worker("odd", library("scipy", "0.1"))
    done = run_labkit(*remote, cwd=demo_course, check=False)
    assert done.returncode == 1 and "No worker" in done.stderr

    doomed, lasting = worker("doomed"), worker("lasting", library("harmless", "1.0"))
    grading = spawn("autograder", *remote, cwd=demo_course, output=subprocess.PIPE)
    until(lambda: stored(tmp_path / "remote") >= 2 or grading.poll() is not None)
    left_behind = psutil.Process(doomed.pid).children(recursive=True)
    assert left_behind and not psutil.Process(odd.pid).children()
    doomed.kill()
    said = grading.communicate()[0]
    assert grading.returncode == 0, said
    assert "Refused worker odd" in said and "scipy 0.1, not" in said
    assert said.count("Refused") == 1
    assert not psutil.Process(lasting.pid).children()

    run_labkit(*grade, tmp_path / "local", cwd=demo_course)
    rows = read_grades(tmp_path / "remote")
    assert rows == read_grades(tmp_path / "local")
    assert [row["q1"] for row in rows.values()][:3] == ["3", "2", "2"]
    assert "PermissionError" in rows["s9"]["notes"]
    assert all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in left_behind)


def test_one_worker_through_a_refusal_follow_through_and_a_killed_command(tmp_path, machines):
    """In one test, because a cluster takes seconds to start."""
    worker = psutil.Process(machines.worker("only").pid)
    (tmp_path / "lab.zip").write_bytes(chained_lab.bundle().data)

    def grade(name, size, **answers):
        for number in range(size):
            cells = chained_lab.work(**answers).cells
            files.write(tmp_path / name / f"s{number}.ipynb", as_notebook(cells))
        return ["grade", "lab.zip", name, "--out", f"{name}-out", "--scheduler", machines.address]

    confine = "from autograder.engine.sandbox import confine"
    machines.on_workers(
        f"{confine}; confine.real = confine.why_no_sandbox\n"
        "confine.why_no_sandbox = lambda: 'this kernel has no Landlock'"
    )
    command = grade("wrong", 1, q1="def double(x):\n    return 3 * x")
    refused = run_labkit(*command, cwd=tmp_path, check=False)
    assert "Refused worker only" in refused.stdout and "no Landlock" in refused.stdout
    assert refused.returncode == 1 and "No worker" in refused.stderr
    assert not worker.children() and not stored(tmp_path / "wrong-out")

    machines.on_workers(f"{confine}; confine.why_no_sandbox = confine.real")
    run_labkit(*command, cwd=tmp_path)
    row = read_grades(tmp_path / "wrong-out")["s0"]
    assert [row[question] for question in ("q1", "q2", "q3", "q4")] == ["0", "2", "2", "2"]

    killed = machines.spawn("autograder", *grade("slow", 100, q5=f"{SLOW}apart = 5"))
    until(lambda: stored(tmp_path / "slow-out"))
    killed.kill()
    killed.wait()
    assert worker.children()
    machines.on_workers(
        "from autograder.batch.cluster import on_worker; on_worker.FORGOTTEN_AFTER_SECONDS = 0"
    )
    until(lambda: not worker.children())


def test_without_dask_the_message_says_what_to_install(demo_course, tmp_path):
    write_notebook(demo_course, tmp_path / "ada.ipynb")
    program = "import sys; sys.modules['distributed'] = None; import autograder.__main__"
    grade = ["grade", "demo", tmp_path / "ada.ipynb", "--out", tmp_path / "out", "--scheduler", "x"]
    done = subprocess.run(
        [sys.executable, "-c", program, *grade], cwd=demo_course, capture_output=True, text=True
    )
    assert done.returncode == 1 and "`cluster` extra" in done.stderr
