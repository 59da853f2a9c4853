import contextlib
import shutil
import signal
import subprocess
import sys
import time

import pytest
from books import IN_PLACE, MEDIAN, RIGHT, give, write_notebook
from conftest import read_grades, run_labkit

from autograder.batch import results_folder
from autograder.engine.sandbox import confine
from autograder.gradebook import opening, overrides, results
from autograder.gradebook.book import Gradebook
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from labkit import files

SLOW = "import time\ntime.sleep(0.4)\n"


def arguments(place, *more, submissions="class"):
    return ["grade", "demo", place / submissions, "--out", place / "out", "--jobs", "1", *more]


def grade(course, place, *more, submissions="class"):
    return run_labkit(*arguments(place, *more, submissions=submissions), cwd=course).stdout


def start(course, place):
    command = [sys.executable, "-m", "autograder", *map(str, arguments(place))]
    return subprocess.Popen(
        command, cwd=course, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def stored(out):
    with contextlib.suppress(KitError), Gradebook(out) as book:
        return len(results.settled(book))
    return 0


def column(place, name):
    return {student: row[name] for student, row in read_grades(place / "out").items()}


@pytest.fixture(scope="module")
def first_run(demo_course, tmp_path_factory):
    place = tmp_path_factory.mktemp("graded")
    for student, code in {"ada": RIGHT, "bo": MEDIAN, "=cy": IN_PLACE}.items():
        write_notebook(demo_course, place / "class" / f"{student}.ipynb", code)
    (place / "class" / "di.ipynb").write_text("")
    (place / "roster.csv").write_text("ID,Name\n1,Ada\n2,Bo\n4,Di\n5,Edna Park\n6,Flo Webb\n")
    return place, grade(demo_course, place, "--roster", place / "roster.csv")


@pytest.fixture
def place(first_run, tmp_path):
    return shutil.copytree(first_run[0], tmp_path / "place")


def test_the_table_and_the_summary(first_run):
    place, said = first_run
    rows = read_grades(place / "out")
    assert list(rows["ada"])[:5] == ["student", "status", "q1", "q2", "autograded"]
    assert column(place, "q1") == {"5": "", "6": "", "'=cy": "2", "ada": "3", "bo": "2", "di": ""}
    assert set(column(place, "total").values()) == {""}
    assert (rows["di"]["status"], rows["5"]["status"]) == ("not graded", "not graded")
    assert "empty" in rows["di"]["notes"]
    for line in (
        "No submission: 5 (Edna Park)",
        "=cy: Its name is nobody's on the roster",
        "mark 3 answers",
    ):
        assert line in said
    assert (place / "out" / "report.html").exists()


def test_an_unchanged_rerun_starts_nothing_and_stays_light(demo_course, place):
    before = read_grades(place / "out")
    program = (
        "import subprocess, sys; from autograder.cli import main; subprocess.Popen.__init__ = None;"
        "main(standalone_mode=False); print({'numpy', 'pandas', 'otter'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, *map(str, arguments(place))]
    done = subprocess.run(command, cwd=demo_course, capture_output=True, text=True, check=True)
    assert "ran 0 submissions; 4 had not changed" in done.stdout
    assert done.stdout.endswith("set()\n")
    assert read_grades(place / "out") == before


def test_late_files_and_resubmissions_join_the_class(demo_course, place):
    with Gradebook(place / "out") as book:
        give(book, "ada", "q2", 0, 1)
        give(book, "bo", "q2", 0)
    write_notebook(demo_course, place / "late" / "ada.ipynb", written="I have thought again.")
    write_notebook(demo_course, place / "late" / "bo.ipynb", RIGHT)
    # No encoding can hold this message, and it must not stop the result from being stored.
    write_notebook(demo_course, place / "late" / "edna-park.ipynb", RIGHT + "\nassert 0, '\\ud800'")
    said = grade(demo_course, place, submissions="late")
    assert "Moved: bo (Bo): 2 -> 3 (q1 2 -> 3)" in said
    assert "Changed an answer that was already marked: ada" in said
    totals = {"6": "", "'=cy": "", "ada": "", "bo": "4", "di": "", "edna-park": ""}
    assert column(place, "total") == totals
    assert (column(place, "q1")["'=cy"], column(place, "q1")["edna-park"]) == ("2", "3")


def test_a_limit_that_costs_points_is_named_and_can_be_raised(demo_course, tmp_path):
    write_notebook(demo_course, tmp_path / "class/ada.ipynb", SLOW * 3 + RIGHT)
    assert "see --seconds" in grade(demo_course, tmp_path, "--seconds", 0.2)
    assert column(tmp_path, "q1") == {"ada": "0"}
    assert "see --seconds" not in grade(demo_course, tmp_path, "--seconds", 20)
    assert "ran 0 submissions" in grade(demo_course, tmp_path)
    assert column(tmp_path, "q1") == {"ada": "3"}


def test_a_stray_row_goes_only_when_it_is_dropped(demo_course, place):
    done = run_labkit(*arguments(place, "--drop", "=cy"), cwd=demo_course, check=False)
    assert "still among the submissions" in done.stderr
    (place / "class" / "=cy.ipynb").unlink()
    grade(demo_course, place)
    assert "'=cy" in read_grades(place / "out")
    grade(demo_course, place, "--drop", "=cy")
    assert list(read_grades(place / "out")) == ["5", "6", "ada", "bo", "di"]


def test_a_faulty_test_scores_nobody_and_its_mending_keeps_marks(demo_course, place):
    with Gradebook(place / "out") as book:
        give(book, "=cy", "q2", 0)
        give(book, "bo", "q2", 0)
        overrides.save(book, "bo", "q1", 0, 2.5, "The median is defensible.")
    course = shutil.copytree(demo_course, place / "course")
    master = course / "solutions" / "demo" / "master.py"
    text, case = master.read_text(), 'expect.close(x, [2, 4, 9], "x"'
    master.write_text(text.replace(case, 'expect.close(x, [2, 4, 8], "x"'))
    said = grade(course, place, submissions="class/ada.ipynb")
    assert "Moved: ada (Ada): 3 -> not graded" in said and "test of q1 is faulty" in said
    assert "older tests" in column(place, "notes")["bo"]

    master.write_text(text.replace(case, 'expect.close(len(x), 3, "x"'))
    said = grade(course, place)
    assert [line for line in said.splitlines() if line.startswith("Moved")] == [
        "Moved: =cy: 2 -> 3 (q1 2 -> 3)",
        "Moved: ada (Ada): not graded -> 3",
    ]
    assert (column(place, "total")["'=cy"], column(place, "total")["bo"]) == ("4", "3.5")


def test_a_killed_run_and_an_interrupted_one_resume_to_the_same_grades(demo_course, tmp_path):
    codes = [RIGHT, MEDIAN] * 5
    for number, code in enumerate(codes):
        write_notebook(demo_course, tmp_path / "class" / f"s{number}.ipynb", SLOW + code)
    for stop in (signal.SIGKILL, signal.SIGINT):
        enough = stored(tmp_path / "out") + 2
        with start(demo_course, tmp_path) as running:
            while stored(tmp_path / "out") < enough:
                assert running.poll() is None, running.stdout.read()
                time.sleep(0.02)
            running.send_signal(stop)
            said = running.communicate()[0]
        assert "has not finished" in column(tmp_path, "notes")["s9"]
    assert (
        running.returncode == 130 and "same command to resume" in said and "Traceback" not in said
    )

    left = len(codes) - stored(tmp_path / "out")
    with start(demo_course, tmp_path) as one, start(demo_course, tmp_path) as other:
        both = one.communicate()[0] + other.communicate()[0]
    assert f"ran {left} submissions" in both and "ran 0 submissions" in both
    assert list(column(tmp_path, "q1").values()) == ["3", "2"] * 5


def test_another_lab_is_refused_and_changes_nothing(demo_course, place):
    course = shutil.copytree(demo_course, place / "course")
    run_labkit("new", "other", cwd=course)
    before = files.under(place / "out")
    done = run_labkit("grade", "other", *arguments(place)[2:], cwd=course, check=False)
    assert done.returncode == 1 and "holds the grades of demo, not of other" in done.stderr
    assert files.under(place / "out") == before


def test_labs_without_a_name_are_told_apart_by_what_they_test(tmp_path):
    def nameless(code):
        suite = {"cases": [{"code": code, "hidden": False}], "type": "doctest"}
        test = "OK_FORMAT = True\ntest = " + repr({"name": "q1", "points": 1, "suites": [suite]})
        return Bundle(files.zipped({"tests/q1.py": test.encode()}))

    other = nameless(">>> np.isclose(fib(5), 5)\nTrue")
    opening.create(tmp_path)
    with Gradebook(tmp_path) as book:
        results_folder.update_lab(
            book, nameless(">>> np.isclose(area(2), 12)\nTrue"), same_lab=False
        )
        results_folder.update_lab(
            book, nameless(">>> r = 2\n>>> round(area(r))\n13"), same_lab=False
        )
        with pytest.raises(KitError, match="--same-lab"):
            results_folder.update_lab(book, other, same_lab=False)
        results_folder.update_lab(book, other, same_lab=True)
        assert book.setting("tests", str) == other.grading_digest


def test_unsafe_places_are_refused(tmp_path):
    (tmp_path / "link").symlink_to(next(path for path in confine.readable() if path.is_dir()))
    for out, others in [(tmp_path / "link" / "out", []), (tmp_path, [tmp_path / "link" / "class"])]:
        with pytest.raises(KitError, match="students' code can read"):
            results_folder.check_places(out, others)
    (tmp_path / "grades.csv").write_text("The instructor's own.")
    with pytest.raises(KitError, match="would be overwritten"):
        results_folder.check_places(tmp_path, [])
