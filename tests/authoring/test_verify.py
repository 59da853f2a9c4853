import shutil
from collections import Counter

import pytest
from conftest import ROOT, bundle_of, run_labkit

from autograder.authoring import attempts, mutate
from autograder.authoring.course import LabFolder

LABS = sorted(path.parent.name for path in ROOT.glob("solutions/*/master.py"))


@pytest.mark.parametrize("lab", LABS)
def test_each_lab_verifies(lab):
    assert f"{lab}: ok" in run_labkit("verify", lab).stdout


@pytest.mark.parametrize("lab", LABS)
def test_each_coded_question_has_enough_attempts_and_both_kinds_of_case(lab):
    bundle = bundle_of(lab)
    known = attempts.read(LabFolder(ROOT, lab), bundle.lab)
    counts = Counter((attempt.question, attempt.is_right) for attempt in known)
    for name, test in bundle.tests.items():
        assert counts[name, False] >= 3 and counts[name, True] >= 2, name
        assert {case.hidden for case in test.cases} == {True, False}, name


def verify_with(course, tmp_path, edits, *options):
    root = shutil.copytree(course, tmp_path / "course")
    for name, old, new in edits:
        path = root / "solutions/demo" / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    done = run_labkit("verify", *options, cwd=root, check=False)
    assert done.returncode == 1
    return done.stdout


def test_a_master_in_raw_markers_verifies_with_no_surviving_mutant(demo_course, tmp_path):
    root = shutil.copytree(demo_course, tmp_path / "course")
    assert "demo: ok" in run_labkit("verify", "--mutants", cwd=root).stdout
    assert b"Standard scores" in (root / "build/demo/solution.html").read_bytes()


def test_a_wrong_solution_and_stale_files_are_named(demo_course, tmp_path):
    edits = [("master.py", "/ x.std()", "/ x.var()")]
    said = verify_with(demo_course, tmp_path, edits)
    assert "does not earn every point: the test of q1" in said
    assert "solutions/demo/demo.ipynb is stale" in said


def test_warnings_free_points_and_misjudged_attempts_are_named(demo_course, tmp_path):
    edits = [
        ("master.py", "minutes = np", "np.log(0)\nminutes = np"),
        (
            "master.py",
            'expect.array(standardise(x), "standardise(x)", shape=(3,))',
            "standardise(+x)",
        ),
        ("attempts.py", "# hint: square root", "# hint: cube root"),
        ("attempts.py", "column.std(ddof=0)", "column.std()"),
    ]
    said = verify_with(demo_course, tmp_path, edits, "--build")
    assert "np.log(0)" in (tmp_path / "course/labs/demo/demo.ipynb").read_text()
    assert "stale" not in said
    assert "q1: cell 4 gave" in said and "RuntimeWarning" in said
    assert "q1: the blank lab earns 1 points" in said
    assert "overwrites its input: kept every point" in said
    assert "drew no hint with 'cube root'" in said
    assert "with a stray print: lost points on q1" in said


def test_a_surviving_mutant_is_named(demo_course, tmp_path):
    edits = [("master.py", "/ x.std()", "/ x.std(ddof=0)")]
    said = verify_with(demo_course, tmp_path, edits, "--build", "--question", "q1")
    assert "x.std(ddof=0) => return (x - x.mean()) / x.std()" in said


@pytest.mark.parametrize("example", ["f(3)", "call(f, [3], 'f(3)')"])
def test_mutants_cover_each_kind_and_leave_given_lines_alone(example):
    solution = "def f(x, t=0.5):\n    return x + 1 >= t"
    found = {m.change for m in mutate.mutants(solution, "def f(x, t=0.5):\n    ...", [example])}
    changed = ["x - 1 >= t", "x + 2 >= t", "x + 0 >= t", "x + 1 > t", "x + 1 <= t"]
    expected = {f"return x + 1 >= t => return {line}" for line in changed}
    assert found == expected | {"f always has t = 0.5", "f always has x = 3"}
