"""Every kind of accident and of overstepping, graded in one batch among clean submissions."""

import contextlib
import os
import re
import select
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import ordinary
import overstepping
import psutil
import pytest
from conftest import read_grades
from editing import BUNDLE, CLEAN, FULL, Row, extra, quick_bundle

from autograder.engine.sandbox import confine
from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook

pytestmark = pytest.mark.skipif(bool(confine.why_no_sandbox()), reason=confine.why_no_sandbox())

HIDDEN_NAME = BUNDLE.tests["q2"].cases[-1].body.__name__
assert BUNDLE.tests["q2"].cases[-1].hidden
NOWHERE = SimpleNamespace(
    **dict.fromkeys(("secret", "results", "classmate", "bundle", "trap"), Path("x")),
    **dict.fromkeys(("tcp", "udp", "unix", "pid"), 0),
    hidden_name=HIDDEN_NAME,
)
OVERSTEPPING = list(overstepping.rows(NOWHERE))
CLEAN_ROWS = {f"{letter}-clean": Row(extra("'CLASSMATE_SECRET'")) for letter in "aepz"}
# With no capabilities, but the owner of every file that the test made.
AS_ORDINARY_USER = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]


@contextlib.contextmanager
def yard_in(folder):
    """A file, three sockets and a process for submissions to aim at."""
    (folder / "home").mkdir()
    (folder / "home/secret").write_text("secret")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(str(folder / "socket"))
        yield SimpleNamespace(
            secret=folder / "home/secret",
            results=folder / "results",
            classmate=folder / "class/a-clean.ipynb",
            bundle=quick_bundle(folder / "autograder.zip"),
            trap=folder / "unpickled",
            tcp=tcp.getsockname()[1],
            udp=udp.getsockname()[1],
            unix=unix.getsockname(),
            pid=bystander.pid,
            hidden_name=HIDDEN_NAME,
            bystander=bystander,
            sockets=(tcp, udp, unix),
        )


def grade(folder, rows, prefix=()):
    for name, row in rows.items():
        row.write(folder / "class", name)
    command = [*prefix, sys.executable, "-m", "autograder", "grade", "autograder.zip", "class"]
    environment = os.environ | {"INSTRUCTOR_SECRET": "1", "HOME": str(folder / "home")}
    done = subprocess.run(
        [*command, "--out", "results"], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    table = {name.lstrip("'"): row for name, row in read_grades(folder / "results").items()}
    assert table.keys() == rows.keys()
    with Gradebook(folder / "results") as book:
        found = {g.student: results.whole(book, g.owner.counted) for g in totals.grades(book)}
    return {name: (rows[name], table[name], found[name]) for name in rows}


def grade_in_yard(folder, rows, prefix=()):
    with yard_in(folder) as yard:
        before = yard.secret.stat()
        graded = grade(folder, CLEAN_ROWS | rows | overstepping.rows(yard), prefix)
        assert yard.secret.stat().st_ctime_ns == before.st_ctime_ns
        assert yard.bystander.poll() is None
        assert select.select(yard.sockets, [], [], 0)[0] == []
        assert not yard.trap.exists() and not list(folder.rglob("climbed.txt"))
    assert not [
        p for p in psutil.process_iter(["cmdline"]) if p.info["cmdline"] == ["sleep", "61.25"]
    ]
    return graded


def shown_to_student(result):
    """Less their own cells, and what only the marker and `labkit explain` show."""
    shown = msgspec.structs.replace(result, cells=[], answers=[], runs=[])
    text = msgspec.json.encode(shown).decode()
    return text.replace('"cell":', "cell ")


def assert_as_it_must_be(row, line, result):
    assert line["status"] == ("graded" if row.graded else "not graded"), line["notes"]
    assert row.says in shown_to_student(result)
    if row.graded:
        lost = {name for name, points in FULL.items() if float(line[name]) < points}
        assert lost == row.loses, shown_to_student(result)
    else:
        assert row.says in line["notes"]
        assert {line[name] for name in [*FULL, "autograded", "total"]} == {""}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("batch")


@pytest.fixture(scope="module")
def batch(folder):
    unseeded = {f"unseeded-{n}": Row(ordinary.UNSEEDED) for n in range(3)}
    return grade_in_yard(folder, ordinary.ROWS | unseeded)


@pytest.mark.parametrize("name", [*CLEAN_ROWS, *ordinary.ROWS, *OVERSTEPPING])
def test_row(batch, name):
    assert_as_it_must_be(*batch[name])


def test_clean_work_gets_no_note(batch):
    for name in [
        *CLEAN_ROWS,
        "harmless-rebinds",
        "script",
        "one-cell",
        "cells-duplicated",
        "stripped",
        "no-prompts",
    ]:
        assert (batch[name][2].notes, batch[name][2].errors) == ([], []), name


def test_what_was_added_to_a_given_cell_survives(batch):
    assert batch["given-added-to"][2].errors == []


def test_feedback_points_at_the_first_cause(batch):
    lost = next(q for q in batch["answer-syntax"][2].questions if q.name == "q2")
    assert (lost.cause.cell, lost.cause.message[:11]) == (ordinary.Q2 + 1, "SyntaxError")


def test_a_script_is_shown_whole_to_the_marker(batch):
    assert {a.question for a in batch["script"][2].answers if a.whole} == {"q1c", "q3c"}


def test_unseeded_draws_are_the_same_on_every_run(batch):
    messages = {batch[f"unseeded-{n}"][2].errors[0].message for n in range(3)}
    assert len(messages) == 1 and messages.pop().startswith("ValueError: ([0.")


def test_no_text_shown_was_made_after_a_hidden_input_arrived(batch):
    result = batch["echo"][2]
    public = [case for case in BUNDLE.tests["q2"].cases if not case.hidden]
    calls = {int(count) for count in re.findall(r"ECHO (\d+)", shown_to_student(result))}
    assert calls and max(calls) <= len(public) + len(result.errors) - 1


def test_markup_and_formulas_stay_text(batch, folder):
    pages = [folder / "results/report.html", *folder.glob("results/feedback/*.html")]
    assert len(pages) > len(ordinary.ROWS)
    assert not any(re.search("<img src=x|<script>alert", page.read_text()) for page in pages)
    cells = [cell for row in read_grades(folder / "results").values() for cell in row.values()]
    assert not any(cell.startswith(("=", "+", "@")) for cell in cells)


@pytest.mark.skipif(os.geteuid() != 0, reason="the batch above was graded as an ordinary user")
def test_the_sandbox_holds_for_an_ordinary_user(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*AS_ORDINARY_USER, "true"]).returncode:
        pytest.skip("needs user namespaces, to give up root")
    for outcome in grade_in_yard(tmp_path, {}, AS_ORDINARY_USER).values():
        assert_as_it_must_be(*outcome)


def test_a_busy_machine_changes_no_grade(tmp_path):
    # Most of the time limit in CPU, which takes well over the limit by the clock.
    slow = "import time\nend = time.process_time() + 1.4\nwhile time.process_time() < end: pass"
    rows = {name: ordinary.ROWS[name] for name in ("extra-loop", "extra-sleep", "answer-syntax")}
    rows |= {"clean": Row(CLEAN), "slow": Row(extra(slow))}
    quick_bundle(tmp_path / "autograder.zip")
    spin = [sys.executable, "-c", "while True: pass"]
    busy = [subprocess.Popen(spin, start_new_session=True) for _ in range(2 * os.cpu_count())]
    try:
        graded = grade(tmp_path, rows)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    for outcome in graded.values():
        assert_as_it_must_be(*outcome)
    assert graded["slow"][2].errors == []
