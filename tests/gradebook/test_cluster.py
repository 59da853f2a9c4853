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
from test_grade_command import SLOW, stored

WORKER = ["--nthreads", "1", "--no-nanny", "--memory-limit", "0"]


@pytest.fixture
def spawn(tmp_path):
    with contextlib.ExitStack() as running:

        def spawn(*arguments, cwd=tmp_path, env=None, output=subprocess.DEVNULL):
            process = subprocess.Popen(
                [sys.executable, "-m", *map(str, arguments)],
                cwd=cwd,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)} | (env or {}),
                stdout=output,
                stderr=subprocess.STDOUT,
                text=True,
            )
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield spawn


def until(condition):
    give_up = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def test_a_cluster_that_loses_a_worker_gives_the_local_grades(demo_course, tmp_path, spawn):
    here = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    contact = tmp_path / "scheduler.json"
    spawn("dask", "scheduler", *here, "--port", "0", "--scheduler-file", contact)
    snoop = f"open({str(contact)!r})\n"
    for number, code in enumerate([RIGHT, MEDIAN, IN_PLACE] * 3 + [snoop + RIGHT]):
        write_notebook(demo_course, tmp_path / "class" / f"s{number}.ipynb", SLOW + code)
    until(lambda: contact.exists() and contact.read_text().endswith("}"))
    address = json.loads(contact.read_text())["address"]

    def worker(name, env=None):
        log = tmp_path / f"{name}.log"
        with log.open("w") as output:
            process = spawn(
                "dask", "worker", address, "--name", name, *here, *WORKER, env=env, output=output
            )
        until(lambda: "Registered to" in log.read_text())
        return process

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


def test_without_dask_the_message_says_what_to_install(demo_course, tmp_path):
    write_notebook(demo_course, tmp_path / "ada.ipynb")
    program = "import sys; sys.modules['distributed'] = None; import autograder.__main__"
    grade = ["grade", "demo", tmp_path / "ada.ipynb", "--out", tmp_path / "out", "--scheduler", "x"]
    done = subprocess.run(
        [sys.executable, "-c", program, *grade], cwd=demo_course, capture_output=True, text=True
    )
    assert done.returncode == 1 and "`cluster` extra" in done.stderr
