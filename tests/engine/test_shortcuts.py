"""Starting from the opening cells, and leaving cells out of a replay, change no grade."""

import chained_lab
import pytest
import small_lab
from small_lab import FULL, GIVEN, cells, scores

from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.plan import planner, slicing
from autograder.model.record import Work

STAMP = "import os\nopened_in = os.getpid()"
TELL = "raise ValueError(opened_in != os.getpid(), {})"


def told_to_each(monkeypatch, opening, expression, files=None):
    """For three submissions in a row: whether it started from the opening, and the expression."""
    given = f"{GIVEN}\n{STAMP}\n{opening}".strip()
    monkeypatch.setitem(small_lab.PARTS, "given", small_lab.LabCell("given", given))
    work = Work("a.ipynb", cells(q1=f"{small_lab.MEAN}\n---\n{TELL.format(expression)}"))
    with Pool(small_lab.bundle(), 1) as pool:
        results = [pool.grade(Job(work=work))]
        work = small_lab.replace(work, files=files or {})
        results += [pool.grade(Job(work=work)) for _ in range(2)]
    assert [scores(result) for result in results] == [FULL] * 3
    return [eval(result.errors[0].message.removeprefix("ValueError: ")) for result in results]


def test_a_later_submission_starts_from_the_opening_and_cannot_tell(monkeypatch):
    opening = """
import pathlib, random
import helpers
here, seen = pathlib.Path.cwd(), []
first = random.random(), np.random.rand(), np.random.default_rng().random()
"""
    looks = """(
        first, random.random(), np.random.rand(), np.random.default_rng().random(),
        seen.append(1) or len(seen), len(In), sorted(os.listdir(here)),
        (here / "mine.txt").write_text("x"), pathlib.Path(helpers.__file__).exists(),
    )"""
    told = told_to_each(monkeypatch, opening, looks)
    assert [shared for shared, _ in told] == [False, True, True]
    assert told[0][1] == told[1][1] == told[2][1]


@pytest.mark.parametrize(
    ("opening", "expression", "files"),
    [
        ("open('made.txt', 'w').write('x')", "open('made.txt').read()", None),
        ("source = open('values.csv')", "source.read(1)", None),
        ("", "'x'", {"sklearn.py": b""}),
    ],
    ids=["writes a file", "keeps a file open", "a module of the student's"],
)
def test_an_opening_that_a_fork_cannot_repeat_runs_each_time(
    monkeypatch, opening, expression, files
):
    assert told_to_each(monkeypatch, opening, expression, files) == [(False, "x")] * 3


def test_a_replay_keeps_only_the_cells_behind_its_names():
    lab = chained_lab.bundle().lab
    plan = planner.make(chained_lab.work(), lab)
    kept = slicing.only_for(["six"], plan, lab)
    assert len(kept.steps) == len(plan.steps)
    assert [sorted(step.code.binds) for step in kept.steps if step.source] == [
        ["grader", "labkit", "plt"],
        ["double"],
        ["six"],
    ]


def test_follow_through_finds_what_reaches_an_answer_through_a_file():
    work = chained_lab.work(
        q1="def double(x):\n    return 3 * x",
        q5="apart = 5\nopen('three.txt', 'w').write('3')",
        q2="six = double(int(open('three.txt').read()))",
    )
    work.cells.insert(1, work.cells.pop(9))
    with Pool(chained_lab.bundle(), 1) as pool:
        assert scores(pool.grade(Job(work=work))) == chained_lab.FULL | {"q1": 0}
