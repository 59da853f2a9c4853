"""What the machine does wrong is never charged to the student."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import small_lab
from small_lab import FULL, MEAN, cells

from autograder.engine.judge import grading, process
from autograder.engine.judge.job import Job
from autograder.engine.plan import code, planner
from autograder.engine.sandbox import machine
from autograder.model.errors import MachineFault
from autograder.model.record import Cell, Result, Work

ON_SMALL_DISK = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c"]
GRADE_EACH = """
import json, sys
from small_lab import *
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.record import Work
with Pool(bundle(), 1) as pool:
    results = [pool.grade(Job(work=Work("a", cells(q1=answer)))) for answer in sys.argv[1:]]
print(json.dumps([r.not_graded if r.grader_fault else scores(r) for r in results]))
"""


def test_a_full_temporary_disk_gives_no_grade_in_place_of_a_low_one(tmp_path):
    mount = f"mount -t tmpfs -o size=8m none {tmp_path}"
    if sys.platform != "linux" or subprocess.run([*ON_SMALL_DISK, mount]).returncode:
        pytest.skip("needs user namespaces, to make a small disk")
    answers = [
        f"np.save('big', np.ones(2**21))\n{MEAN}",
        f"import tempfile\nwith tempfile.TemporaryFile() as f:\n    f.write(bytes(2**24))\n{MEAN}",
        MEAN,
        "mean = 0",
    ]
    script = f'{mount} && TMPDIR={tmp_path} exec "$0" "$@"'
    command = [*ON_SMALL_DISK, script, sys.executable, "-c", GRADE_EACH, *answers]
    graded = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))
    refusal = "Not the student's fault: the temporary disk was full."
    assert graded == [refusal, refusal, FULL, FULL | {"q1": 0}]


@pytest.mark.parametrize(("faults", "is_graded"), [(1, True), (2, False)])
def test_a_fault_of_the_machine_is_tried_again_at_once(monkeypatch, faults, is_graded):
    left = [MachineFault("the machine was too busy")] * faults

    def grade(self, work, job):
        if left:
            raise left.pop()
        return Result()

    monkeypatch.setattr(grading.Grader, "_grade", grade)
    result = grading.Grader(small_lab.lab(), {}, {}, None).grade(Work("a", cells()), Job())
    assert (result.grader_fault, left) == (not is_graded, [])


def test_a_kill_is_the_machines_only_if_it_was_short_of_memory(monkeypatch, tmp_path):
    counts = iter([4, 4, 5])
    monkeypatch.setattr(machine, "_kills_for_memory", lambda: next(counts))
    health = machine.Health(str(tmp_path))
    health.look_at_memory()
    assert health.report() == ""
    health.look_at_memory()
    assert (health.report(), health.report()) == (machine.NO_MEMORY, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows each thread's state")
@pytest.mark.parametrize(("work", "is_busy"), [("while True: pass", True), ("input()", False)])
def test_waiting_for_a_busy_thread_is_not_sleep(work, is_busy):
    script = f"import threading\nthreading.Thread(target=exec, args=[{work!r}, {{}}]).start()"
    with psutil.Popen([sys.executable, "-S", "-c", script], stdin=subprocess.PIPE) as child:
        try:
            while child.num_threads() < 2 or child.status() != psutil.STATUS_SLEEPING:
                pass
            assert any(process._wants_cpu(child) == is_busy for _ in range(10_000))
        finally:
            child.kill()


def script_of(statements):
    lines = [f"x{n} = {n}" for n in range(statements)]
    return Work("a.py", [Cell("code", "\n".join([*lines, MEAN]))], is_script=True)


def test_planning_reads_each_statement_only_a_few_times():
    code.study.cache_clear()
    planner.make(script_of(5000), small_lab.lab())
    assert code.study.cache_info().misses < 4 * 5000


def test_planning_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(grading, "SECONDS_TO_PLAN", 0.001)
    result = grading.Grader(small_lab.lab(), {}, {}, None).grade(script_of(20_000), Job())
    assert result.not_graded == "Its code takes more than 0.001 seconds to read."
