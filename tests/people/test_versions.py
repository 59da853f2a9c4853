import itertools
import os

import pytest
from office import LAB, MARKED_LAB, Office, blackboard_sheet, canvas_sheet, moodle_sheet

from autograder.gradebook import marks
from autograder.gradebook.book import Conflict, Gradebook
from autograder.gradebook.people import decisions, enrolment

SHEET = canvas_sheet((4101, "Quill, Ada", "aquill"), (4102, "Reed, Bo", "breed"))
BO = {"reedbo_4102_900018_lab.ipynb": "50 Bo's words."}
MOODLE = "Ada Quill_5521_assignsubmission_file/lab.ipynb"
DUE = ["--due", "2027-03-01 17:00", "--zone", "Europe/London", "--per-day", "10"]


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path, MARKED_LAB)
    office.zip("1.zip", {"quillada_4101_900017_lab.ipynb": "11 First words."} | BO)
    office.zip("2.zip", {"quillada_LATE_4101_900031_lab-1.ipynb": "22 Other words."} | BO)
    office.zip("3.zip", {"quillada_LATE_4101_900045_lab-2.ipynb": "33 Other words."})
    return office


def choose(office, student, place):
    with Gradebook(office.out) as book:
        decisions.choose(book, student, enrolment.find(book, student)[1].versions[place])
    office.late()


@pytest.mark.parametrize("runs", ["1 2 1", "2 1", "12", "21", "2 12 1"])
def test_the_latest_attempt_counts_in_any_order(office, runs):
    for run in runs.split():
        office.grade(*(f"{number}.zip" for number in run))
    assert office.column() == {"4101": "22", "4102": "50"}
    assert "Flagged late" in office.column("notes")["4101"]


def test_two_downloads_unpacked_into_one_folder_are_two_attempts(office):
    office.write("all/quillada_4101_900017_lab.ipynb", "11 A longer file.")
    office.write("all/quillada_4101_900031_lab.ipynb", "22")
    office.grade("all")
    assert office.column() == {"4101": "22"}


def test_the_old_download_after_a_mended_test_regrades_the_resubmission(office):
    office.grade("1.zip")
    office.grade("3.zip")
    office.set_lab(MARKED_LAB, "# mended")
    assert "Another version counts in place of the one given for 4101" in office.grade("1.zip")
    assert office.column()["4101"] == "33" and "older" not in office.column("notes")["4101"]


def test_with_no_submissions_everybody_is_regraded_from_the_kept_copies(office):
    assert "holds no gradebook" in office.grade(fails=True)
    office.grade("1.zip")
    office.set_lab(MARKED_LAB, "# mended")
    assert "older tests: 4102" in office.grade("3.zip")
    (office.folder / "1.zip").unlink()
    said = office.grade()
    assert "ran 1 submission; 1 had not changed" in said and "older" not in said


def test_each_version_keeps_its_marks_and_can_be_chosen(office):
    office.grade("1.zip", "--flat", "5")
    office.mark("4101", 1)
    assert "Changed an answer that was already marked: 4101" in office.grade("2.zip")
    office.mark("4101", 2)
    office.grade("3.zip")
    assert office.column("total")["4101"] == "30"
    for place, total in [(0, "12"), (1, "19"), (2, "30")]:
        choose(office, "4101", place)
        assert office.column("total")["4101"] == total


def test_a_choice_outlasts_reruns_and_newer_work_until_the_latest_is_chosen(office):
    office.grade("1.zip", "2.zip")
    choose(office, "4101", 0)
    assert "later work" not in office.grade("2.zip")
    assert "Newer work has come since a version was chosen" in office.grade("3.zip")
    assert office.column()["4101"] == "11"
    choose(office, "4101", 2)
    office.grade(office.write("quillada_4101_900099_lab.ipynb", "44"))
    assert office.column()["4101"] == "44"


def test_a_page_that_shows_one_version_cannot_mark_another(office):
    office.grade("1.zip", "2.zip")
    with Gradebook(office.out) as book:
        (seen,) = marks.markings(book, "q2", "4101")
        choose(office, "4101", 0)
        with pytest.raises(Conflict):
            marks.save(book, "q2", {"4101": seen.revision}, marks.Mark())


def test_a_copy_of_earlier_work_is_not_new_work(office):
    office.grade("1.zip", "2.zip", "--roster", office.write("roster.csv", SHEET))
    office.grade(office.write("inbox/Ada Quill.ipynb", "11 First words."))
    assert office.column()["4101"] == "22"
    for text in ["70 New.", "80 Newer.", "70 New."]:
        office.grade(office.write("inbox/Ada Quill.ipynb", text))
    assert office.column()["4101"] == "80"
    assert "given by hand, so it counts over" in office.grade("3.zip")
    office.grade("--drop", "Ada Quill")
    assert office.column()["4101"] == "33"


@pytest.mark.parametrize("order", list(itertools.permutations("123")))
def test_moodles_zips_are_put_in_order_by_their_dates(office, order):
    for day, score in {1: 11, 2: 22, 3: 11}.items():
        office.zip(f"{day}.zip", {MOODLE: score}, dated=(2027, 3, day, 12, 0, 0))
    for day in order:
        office.grade(f"{day}.zip")
    assert office.column() == {"5521": "11"}


def test_moodles_folders_count_as_given_unless_that_is_in_doubt(office):
    for name, score in {"old": 11, "new": 22, "older": 5}.items():
        office.write(f"{name}/{MOODLE}", score)
    os.utime(office.folder / "older" / MOODLE, (0, 1e9))
    for name in ["old", "new", "old"]:
        office.grade(name)
    assert office.column() == {"5521": "22"}
    assert "nothing says which is the latest" in office.grade("older")
    assert "No grade is ready" in office.export(
        moodle_sheet((5521, "Ada Quill", "", "")), fails=True
    )
    choose(office, "5521", 1)
    assert office.column() == {"5521": "22"}


def test_an_attempts_own_time_decides_its_penalty(office):
    office.set_lab(LAB)
    name = "Lab_2_a_quill_attempt_2027-03-{}-00-00{}"
    attempts = {name.format("01-16", "_lab.ipynb"): 60, name.format("03-09", "_lab.ipynb"): 70}
    others = {name.format("01-16", ".txt"): "", "Lab_2_bo_attempt_2027-03-01-17-00-01_a.py": 30}
    office.grade(office.zip("bb.zip", attempts | others), *DUE)
    sheet = blackboard_sheet(
        ("a_quill", "Ada", "Quill"), ("quill", "Al", "Quill"), ("bo", "Bo", "R")
    )
    assert office.sent(sheet) == {"a_quill": 50, "bo": 20}
    choose(office, "a_quill", 0)
    assert office.sent(sheet) == {"a_quill": 60, "bo": 20}
