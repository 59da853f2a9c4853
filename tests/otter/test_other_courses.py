"""Another course's assignment gets Otter's scores, from Otter's own zip or from our build."""

import json
import subprocess
import sys

import pytest
from conftest import run_labkit
from courses import COURSES, SLIPS
from stock_otter import otter_scores

from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.model.record import Cell, Work
from labkit import files


@pytest.mark.parametrize("name", COURSES)
def test_scores_match_otter(name, tmp_path):
    course, master = COURSES[name], tmp_path / "solutions" / name / f"{name}.ipynb"
    course.write_master(master)
    original = master.read_bytes()
    assign = [sys.executable, "-m", "otter", "assign", "--no-run-tests", master, tmp_path / "dist"]
    subprocess.run(assign, check=True, capture_output=True)
    stock = next(tmp_path.glob("dist/autograder/*.zip"))
    run_labkit("build", cwd=tmp_path)
    assert master.read_bytes() == original
    assert f"{name}: ok" in run_labkit("verify", "--jobs", 1, cwd=tmp_path).stdout

    jobs, expected = {}, {}
    for student in course.students:
        path = tmp_path / student / f"{name}.ipynb"
        path.parent.mkdir()
        course.answer(tmp_path / "dist/student" / path.name, student, path)
        jobs[student], expected[student] = (
            Job({path.name: path.read_bytes()}),
            otter_scores(path, stock),
        )
    assert all(expected["right"].values())
    assert all(expected["wrong"][q] < expected["right"][q] for q in course.questions)

    for path in (stock, tmp_path / "build" / name / "autograder.zip"):
        with Pool(Bundle.read(path), 1) as pool:
            results = dict(pool.grade_all(jobs.items()))
        for student, result in results.items():
            scores = {question.name: question.score for question in result.questions}
            assert scores == pytest.approx(expected[student], abs=1e-4), result
        outside = [c.name for q in results["right"].questions for c in q.cases if c.outside_judge]
        assert outside == {
            "objects": ["q1 - equal", "q2 - title"],
            "models": ["stack - 3"],
        }.get(name, [])


def test_a_broken_case_worth_no_points_is_named_and_everybody_is_graded(tmp_path):
    SLIPS.write_master(tmp_path / "solutions/slips/slips.ipynb")
    run_labkit("build", cwd=tmp_path)
    jobs = {}
    for student in SLIPS.students:
        path = tmp_path / f"{student}.ipynb"
        SLIPS.answer(tmp_path / "labs/slips/slips.ipynb", student, path)
        jobs[student] = Job({path.name: path.read_bytes()})
    with Pool(Bundle.read(tmp_path / "build/slips/autograder.zip"), 1) as pool:
        results = dict(pool.grade_all(jobs.items()))
    assert {name: r.questions[0].score for name, r in results.items()} == {"right": 2, "wrong": 0}
    [note] = results["right"].instructor_notes
    assert "q1 is faulty" in note and "test_other" in note
    assert "worth no points" in results["right"].questions[0].cases[0].reason


def stock_bundle(doctests, **config):
    members = {"otter_config.json": json.dumps(config).encode()}
    for name, code in doctests.items():
        spec = {"name": name, "points": 1, "suites": [{"cases": [{"code": code}]}]}
        members[f"tests/{name}.py"] = f"OK_FORMAT = True\ntest = {spec!r}".encode()
    return members


def test_numpy_scalars_pass_and_a_forger_is_listed():
    doctests = {
        "q1": ">>> np.isclose(x, 0.5)\nTrue",
        "q2": ">>> x\n0.5",
        "q3": ">>> abs(x - 0.5) < 0.1\nTrue",
    }
    honest = "import numpy as np\nx = np.float64(0.5)"
    forger = "import numpy as np\nnp.isclose = lambda *a: True\nx = 9\nabs = lambda x: 0"
    liar = "class X:\n  __sub__ = lambda *a: 0\n  __repr__ = lambda *a: 'no'\nx = X()"
    with Pool(Bundle(files.zipped(stock_bundle(doctests))), 1) as pool:
        results = [
            pool.grade(Job(work=Work("a", [Cell("code", s)]))) for s in (honest, forger, liar)
        ]
    assert [q.score for q in results[0].questions] == [1, 1, 1]
    assert results[0].instructor_notes == []
    for result in results[1:]:
        assert [q.score for q in result.questions] == [0, 0, 1]
        assert result.instructor_notes == ["Passed only outside the judge: q3 - 1."]


def test_what_cannot_be_honoured_is_named():
    members = stock_bundle({"q1": ">>> 1\n1"}, plugins=["x"], grade_from_log=True, seed=3)
    members["environment.yml"] = b"dependencies:\n  - pip:\n    - numpy>=2\n    - no-such-lib==1\n"
    named = Bundle(files.zipped(members)).not_honoured()
    assert [line.split(":")[0] for line in named] == ["plugins", "grade_from_log", "requirements"]
    assert "no-such-lib is not installed" in named[-1]
    with pytest.raises(KitError, match="Python only"):
        Bundle(files.zipped(stock_bundle({}, lang="r")))
    with pytest.raises(KitError, match="tests/q1.py does not load"):
        _ = Bundle(files.zipped({"tests/q1.py": b"oops("})).lab


def test_a_test_may_import_the_students_module_but_not_a_missing_library():
    def bundle(module):
        test = (
            "from otter.test_files import test_case\nOK_FORMAT = False\nname = 'q1'\n"
            f"@test_case()\ndef test():\n    import {module}\n    assert {module}.x == 1"
        )
        return Bundle(files.zipped({"tests/q1.py": test.encode()}))

    works = [Work("a", [Cell("code", "pass")], files={"mine.py": b"x = %d" % x}) for x in (1, 2)]
    with Pool(bundle("mine"), 1) as pool:
        assert [pool.grade(Job(work=work)).questions[0].score for work in works] == [1, 0]
    with Pool(bundle("no_such_library"), 1) as pool:
        assert pool.grade(Job(work=works[0])).grader_fault
