"""Tests that the solution writes: the template's, and each fault that checks.py can have."""

import contextlib
import re
import shutil
import subprocess
import sys

import pytest
from conftest import run_labkit
from labs_for_tests import (
    CHECKS,
    MEAN,
    SET_UP,
    bundle_in,
    for_students,
    save_as_notebook,
    write_lab,
)
from stock_otter import otter_scores

from autograder.authoring import build, bundles, new
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import as_notebook
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.errors import KitError
from labkit import checks, files, otter_files


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("course")):
        folder = new.start("first")
    build.write(folder, build.make(folder))
    return folder


@pytest.fixture
def copy(template, tmp_path):
    return LabFolder(shutil.copytree(template.root, tmp_path / "course"), "first")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_template_verifies_with_no_surviving_mutant(template):
    said = run_labkit("verify", "--mutants", cwd=template.root).stdout
    assert "first: ok (solution 7/7; blank 0; 3 right and 6 wrong attempts;" in said


def test_students_get_values_but_no_code_hidden_input_or_private_file(template):
    shipped = files.under(template.student)
    text = b"".join(shipped.values())
    assert b"[-1.0, 1.0]" in shipped["tests/q1.py"]
    assert {"files/journeys.csv", "files/pictures.py"} < shipped.keys()
    for secret in (b"x.std()", b"x.var()", b"waiting_times", b"unseen.csv", b"14.2", b"58-minute"):
        assert secret not in text


def test_otter_gives_the_same_verdicts(template, tmp_path):
    bundle = bundles.current(template)
    first_wrong = {a.question: a for a in reversed(bundle.attempts) if not a.is_right}
    answers = first_wrong["q1"].answers(bundle.lab) | first_wrong["q4"].answers(bundle.lab)
    work = bundle.lab.model_work(answers)
    (tmp_path / "first.ipynb").write_bytes(as_notebook(work.cells))
    with Pool(bundle, 1) as pool:
        ours = {q.name: q.score for q in pool.grade(Job(work=work)).questions}
    theirs = otter_scores(tmp_path / "first.ipynb", template.build / "autograder.zip")
    assert ours == theirs == {"q1": 0, "q3": 2, "q4": 0}

    (tmp_path / "answer.py").write_text("def standardise(x):\n    return (x - x.mean()) / x.var()")
    command = [sys.executable, "-m", "otter", "check", tmp_path / "answer.py", "-q", "q1"]
    said = subprocess.run(command, cwd=template.student, capture_output=True, text=True).stdout
    assert "That divides by the variance" in said


def test_a_check_of_form_alone_does_not_show_the_tick(template):
    test = otter_files.load(template.student / "tests/q4.py")
    check = checks.run(test, {"predict": lambda km: 0 * km})
    assert (check.tone, check.summary) == (
        "form",
        "the form is right; the value is checked in grading",
    )
    assert "✓" not in check.card()._repr_html_()


def test_a_notebook_master_means_what_the_script_does(copy):
    save_as_notebook(copy.master, "master.ipynb")
    with pytest.raises(KitError, match="more than one master: master.ipynb and master.py"):
        build.make(copy)
    (copy.source / "master.py").unlink()
    assert build.stale(copy, build.make(copy)) == []


def test_prose_and_rubrics_leave_the_grading_digest_alone_and_private_files_do_not(copy):
    before = bundles.current(copy)
    edit(copy.master, "Here are ten made-up", "Here are ten invented")
    edit(copy.master, "text: Says that it also", "id: spread, text: Notes that it also")
    edit(copy.master, "pulls the mean up", "drags the mean up")
    reworded = bundles.current(copy)
    assert reworded.grading_digest == before.grading_digest and reworded.digest != before.digest
    edit(copy.source / "private/unseen.csv", "km,minutes\n", "km,minutes\n\n")
    assert bundles.current(copy).grading_digest != before.grading_digest


def test_a_file_that_is_made_private_is_taken_back(copy):
    files.write(copy.source / "files/labels.csv", b"1,0")
    build.write(copy, build.make(copy))
    assert (copy.student / "files/labels.csv").exists()
    (copy.source / "files/labels.csv").rename(copy.source / "private/labels.csv")
    build.write(copy, build.make(copy))
    assert not list(copy.student.rglob("labels.csv"))


def test_a_copy_is_renamed_and_has_no_built_files(copy):
    run_labkit("new", "second", "--from", "first", cwd=copy.root)
    second = files.under(copy.root / "solutions/second")
    assert second.keys() == copy.sources().keys() and "private/unseen.csv" in second
    assert b'labkit.Notebook("second")' in second["master.py"]


def test_every_faulty_mistake_is_named_in_one_build(tmp_path):
    faults = {
        'q1.mistake("a", "np.mean", "np.sum")': "The solution has no `np.mean`",
        'q1.mistake("b", "len(x)", "len(x")': "not Python",
        'q1.mistake("c", "len(x)", "lenn(x)")': "NameError",
        'q1.mistake("d", "len(x)", "len(x)")': "as it is",
        'q1.right("e")': "Give this an edit",
    }
    folder = write_lab(
        tmp_path, {"master.py": SET_UP + MEAN, "checks.py": CHECKS + "\n".join(faults)}
    )
    with pytest.raises(KitError) as error:
        build.make(folder)
    found = str(error.value).split("solutions/small/checks.py:")[1:]
    for line, (problem, expected) in enumerate(zip(found, faults.values(), strict=True), 6):
        assert problem.startswith(f"{line}: ") and expected in problem


CASE = "@q1.case()\ndef one(mean):\n    "
FAULTS = {
    'question("q11")': (6, "Did you mean q1?"),
    "q1.example(y=[1])": (6, "does not fit mean(x)"),
    "q1.example(object())": (6, "a name of its own"),
    "q1.hidden([1], points=3)": (3, "worth 2, but its cases give 3"),
    CASE + "return mean([1]) == 1": (7, "can never fail"),
    CASE + "same(mean, 'it')": (8, "is a function"),
    CASE + "same(mean([1]), 'it')": (8, "fails on the solution: AttributeError"),
    CASE + "import random\n    same(random.random(), mean.__name__)": (9, "Seed it"),
    CASE + "same(open('private/a.txt').read(), mean.__name__)": (3, "opens private/a.txt"),
    "from master import np\n" + CASE + "same(mean(np.ones(2)), 'it')": (6, "no test file can hold"),
}


@pytest.mark.parametrize("added", FAULTS)
def test_a_fault_is_refused_with_its_line(added, tmp_path):
    line, problem = FAULTS[added]
    sources = {"master.py": SET_UP + MEAN, "checks.py": CHECKS + added, "private/a.txt": "secret"}
    with pytest.raises(KitError, match=rf"checks\.py:{line}: .*{re.escape(problem)}"):
        build.make(write_lab(tmp_path, sources))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("<!-- SOLUTON -->", "spelt so"),
        ("<!-- solution -->", "spelt so"),
        ("Why? <!-- SOLUTION -->", "first line of its own cell"),
        ("<!-- QUESTION -->", "spelt so"),
        ("<!-- QUESTION q2 pionts: 1 -->", "pionts"),
        ("<!-- QUESTION q1 points: 1 -->", "two questions"),
    ],
)
def test_a_doubtful_marker_is_refused_with_its_line(text, problem, tmp_path):
    master = f"{SET_UP}{MEAN}\n# %% [markdown]\n# {text}\n# Because."
    with pytest.raises(KitError, match=rf"master\.py:{master.count(chr(10))}: .*{problem}"):
        build.make(write_lab(tmp_path, {"master.py": master}))


def test_a_class_a_value_and_an_alternative(tmp_path):
    master = f"""{SET_UP}
# %% [markdown]
# <!-- QUESTION q1 points: 2 -->
# Count.

# %%
class Counter:
    def __init__(self):
        self.total = 0  # SOLUTION

    def add(self, amount):
        self.total += amount  # SOLUTION

# %%
rows = [1, 2, 4]

# %% [markdown]
# <!-- QUESTION q2 points: 1 -->
# How spread out are they?

# %%
spread = np.std(rows)  # SOLUTION

# %%
rows.append(100)
"""
    declared = """from autograder.checks import question
from labkit import same
from master import np
q1 = question("q1")
@q1.case()
def twice(Counter):
    counter = Counter()
    for amount in (3, 4):
        counter.add(amount)
        same(counter.total, "The total")
@q1.using("add").mistake("Keep the earlier total.")
def forgets(self, amount):
    self.total = np.sum(amount)
q2 = question("q2")
q2.value("spread")
q2.mistake("Leave the rows alone.", "spread =", "rows.pop(); spread =")
q2.mistake("That is the variance.", "std", "var")
q2.alternative("the sample's", "rows", "rows, ddof=1")
"""
    folder = write_lab(tmp_path, {"master.py": master, "checks.py": declared})
    built = build.make(folder)
    assert b"1.24" not in for_students(folder, built)["tests/q2.py"]
    bundle = bundle_in(folder, built)
    with Pool(bundle, 1) as pool:
        for attempt in bundle.attempts:
            result = pool.grade(Job(work=bundle.lab.model_work(attempt.answers(bundle.lab))))
            cases = [case for question in result.questions for case in question.cases]
            hints = [case.hint for case in cases if case.outcome != "passed"]
            assert cases and hints == ([] if attempt.is_right else [attempt.hint])
    assert len(bundle.attempts) == 4
