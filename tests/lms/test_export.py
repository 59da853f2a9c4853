import csv
import io
import zipfile

import pytest
from click.testing import CliRunner

from autograder.cli import main
from autograder.gradebook import marks, opening, overrides, results, versions
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.people import enrolment
from autograder.model.lab import Lab, Question
from autograder.model.people import Origin
from autograder.model.record import Answer, CaseResult, Cell, CellError, QuestionResult, Result
from autograder.submissions.submission import Fingerprint

LAB = Lab("02-means", "Sample means", [Question("q1", 3), Question("q2", manual_points=3)])

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7701),Homework 1 (7702),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Quill, Ada",1,007,aquill,Lab A,4.50,,90
"Quill, Ada",2,008,aquill2,Lab A,,12.00,
"Wren, Bo",3,009,bwren,Lab A,EX,,
"Roe, Cy",4,010,croe,Lab A,1.00,,
"Poe, Di",5,011,dpoe,Lab A,,EX,
"Noe, Ed",6,012,enoe,Lab A,,,
"Student, Test",4999,,,Lab A,,,
"""
MOODLE = """\
Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 1,Ada Quill,Red,,100.00,Yes,-
Participant 2,Ada Quill,Red,,100.00,Yes,-
Participant 3,Bo Wren,Blue,,100.00,Yes,-
Participant 4,Cy Roe,Blue,,100.00,Yes,-
Participant 5,Di Poe,Blue,40.00,100.00,No,-
"""


NAMES = dict(zip("12345", ["Ada Quill", "Ada Quill", "Bo Wren", "Cy Roe", "Di Poe"], strict=True))


def enter(book, student, lms, auto, marked=True, name=""):
    origin = Origin(student, student, place="class")
    if lms:
        name = name or NAMES[student]
        upload = f"{name}_{student}_90_" + ("feedback.html" if lms == "canvas" else "")
        origin = Origin(student, name, lms, uploads=(upload,))
    result = Result("a.ipynb is empty.")
    if auto is not None:
        result = Result(
            questions=[QuestionResult("q1", auto, 3, [])],
            cells=[Cell("markdown", f"Answer by {student}")],
            answers=[Answer("q1"), Answer("q2", [1])],
        )
    (version,) = versions.add(book, [(origin, Fingerprint("work", "work"))])
    enrolment.update(book)
    results.store(book, version.id, result, results.Inputs("tests", "environment"))
    if marked and auto is not None:
        (marking,) = marks.markings(book, "q2", student)
        marks.save(book, "q2", {student: marking.revision}, marks.Mark(adjustment=2))


def open_book(folder):
    if not (folder / FILENAME).exists():
        opening.create(folder)
    book = Gradebook(folder)
    results.set_lab(book, LAB, "tests")
    return book


def graded(folder, lms):
    """1 and 2 are complete, 3 is unmarked, 4 not graded, 5 complete but fixed in the sheets."""
    with open_book(folder) as book:
        for student, auto in {"1": 3, "2": 0, "3": 3, "4": None, "5": 3}.items():
            enter(book, student, lms, auto, marked=student != "3")


def export(folder, sheet, *options, fails=False):
    if sheet is not None:
        (folder / "sheet.csv").write_text(sheet, encoding="utf-8")
        options += ("--sheet", str(folder / "sheet.csv"))
    done = CliRunner().invoke(main, ["export", str(folder), *options], catch_exceptions=False)
    assert bool(done.exit_code) == fails, done.output
    return done.output


def filled(folder):
    return (folder / "export/sheet-filled.csv").read_text(encoding="utf-8")


def column(folder, title, key):
    return {row[key]: row[title] for row in csv.DictReader(io.StringIO(filled(folder)))}


def pages(folder):
    with zipfile.ZipFile(folder / "export/feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_canvas_gets_only_this_labs_complete_totals(tmp_path):
    graded(tmp_path, "canvas")
    said = export(tmp_path, CANVAS + "Average,,,,,2,12,\n", "--column", "homework 1")
    assert filled(tmp_path).splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (7702)",
        ",,,,,Manual Posting",
        "    Points Possible,,,,,20.00",
        '"Quill, Ada",1,007,aquill,Lab A,16.67',
        '"Quill, Ada",2,008,aquill2,Lab A,6.67',
    ]
    assert (tmp_path / "sheet.csv").read_text().startswith(CANVAS)
    assert list(pages(tmp_path)) == ["Ada Quill_1_90_feedback.html", "Ada Quill_2_90_feedback.html"]
    assert "Answer by 2" in pages(tmp_path)["Ada Quill_2_90_feedback.html"]
    for words in [
        "2 grades in 'Homework 1 (7702)', scaled from 6 to 20",
        "Still to mark: q2.\n    3 (Wren, Bo)",
        "Not graded. a.ipynb is empty.\n    4 (Roe, Cy)",
        "Excused in Canvas.\n    5 (Poe, Di)",
        "No submission.\n    6 (Noe, Ed)",
        "was replaced.\n    2 (Quill, Ada)",
    ]:
        assert words in said


@pytest.mark.parametrize(
    ("title", "options"),
    [
        ("Homework 1 (7702)", ["--column", "7702"]),
        ("Homework 1 (7702)", ["--column", "Homework 1 (7702)"]),
        ("Lab 2: Means (7702)", []),
        ("Sample Means (7702)", []),
    ],
)
def test_the_assignment_is_found(tmp_path, title, options):
    graded(tmp_path, "canvas")
    export(tmp_path, CANVAS.replace("Homework 1 (7702)", title), *options)
    assert column(tmp_path, title, "ID")["1"] == "16.67"


def test_decimal_commas_and_split_names(tmp_path):
    graded(tmp_path, "canvas")
    sheet = "LastName;FirstName;ID;Section;Übung (1)\nPoints Possible;;;;1.200,00\nQuill;Zoë;1;A;\n"
    export(tmp_path, "\ufeffAutumn grades\n\n" + sheet)
    assert filled(tmp_path) == sheet.replace("A;", "A;1000,00")


def test_the_least_canvas_sheet_is_not_scaled(tmp_path):
    graded(tmp_path, "canvas")
    said = export(tmp_path, "Student,ID,Section,Homework\nAda,1\n")
    assert column(tmp_path, "Homework", "ID") == {"1": "5.00"}
    assert "Not in the sheet.\n    2 (Ada Quill); 3 (Bo Wren); 4 (Cy Roe); 5 (Di Poe)" in said


def test_moodle_gets_every_column_of_the_rows_with_a_new_grade(tmp_path):
    graded(tmp_path, "moodle")
    said = export(tmp_path, MOODLE + "Total,,,40,500.00\n")
    expected = MOODLE.replace("Red,,", "Red,83.33,", 1).replace("Red,,", "Red,33.33,")
    assert filled(tmp_path).splitlines() == expected.splitlines()[:3]
    assert "locked in Moodle.\n    5 (Di Poe)" in said


def test_a_translated_worksheet(tmp_path):
    graded(tmp_path, "moodle")
    sheet = (
        'ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Ada Quill,,,"12,00"\n'
    )
    assert "--column and --max-column" in export(tmp_path, sheet, fails=True)
    export(tmp_path, sheet, "--column", "bewertung", "--max-column", "Bestwertung")
    assert column(tmp_path, "Bewertung", "ID") == {"Teilnehmer/in1": "10,00"}


def test_a_groups_grade_goes_to_its_members_not_to_its_number(tmp_path):
    with open_book(tmp_path) as book:
        enter(book, "3", "moodle", 1, name="Red")
    export(tmp_path, MOODLE)
    sent = column(tmp_path, "Grade", "Identifier")
    assert sent == {"Participant 1": "50.00", "Participant 2": "50.00"}


def test_plain_files_are_matched_by_login_or_name_but_namesakes_are_not(tmp_path):
    with open_book(tmp_path) as book:
        for student, auto in {"bwren": 1, "cy-roe-lab-2": 2, "ada-quill": 3}.items():
            enter(book, student, "", auto)
    said = export(tmp_path, CANVAS, "--column", "7702", "--out-of", "6")
    written = column(tmp_path, "Homework 1 (7702)", "ID")
    assert written == {"": "20.00", "3": "3.00", "4": "4.00"}
    assert "It may be by 1 (Quill, Ada) or 2 (Quill, Ada)" in said
    assert sorted(pages(tmp_path)) == ["bwren.html", "cy-roe-lab-2.html"]


def test_an_override_releases_work_and_new_tests_hold_it_back(tmp_path):
    graded(tmp_path, "moodle")
    with open_book(tmp_path) as book:
        results.set_lab(book, LAB, "mended tests")
        overrides.save(book, "4", overrides.TOTAL, 0, 3, "Marked from the PDF.")
    assert "older tests" in export(tmp_path, MOODLE)
    assert column(tmp_path, "Grade", "Identifier") == {"Participant 4": "50.00"}


def enter_results(folder, by_student):
    with open_book(folder) as book:
        results.set_lab(book, Lab(LAB.name, LAB.title, [Question("q1", 3)]), "tests")
        for student, result in by_student.items():
            origin = Origin(student, NAMES[student], "moodle")
            (version,) = versions.add(book, [(origin, Fingerprint("work", "work"))])
            enrolment.update(book)
            results.store(book, version.id, result, results.Inputs("tests", "environment"))


def sent_to_moodle(folder, *options):
    export(folder, MOODLE, *options)
    return [row[-1] for row in column(folder, "Grade", "Identifier")]


def test_a_pass_that_may_be_forged_waits_for_a_person(tmp_path):
    def passing(outside):
        """The case `patches` can run only beside the student's code."""
        cases = [
            CaseResult(name, False, 1.5, "passed", outside_judge=name in outside)
            for name in ("plain", "patches")
        ]
        return Result(questions=[QuestionResult("q1", 3, 3, cases)])

    enter_results(tmp_path, {"1": passing({"patches"}), "2": passing({"patches", "plain"})})
    assert sent_to_moodle(tmp_path) == ["1"]
    assert "others passed it in the judge" in export(tmp_path, None)
    assert sent_to_moodle(tmp_path, "--send-doubtful") == ["1", "2"]
    with Gradebook(tmp_path) as book:
        overrides.save(book, "2", "q1", 0, 3, "Read, and right.")
    assert sent_to_moodle(tmp_path) == ["1", "2"]


def test_points_that_may_be_lost_to_an_older_python_wait_for_a_person(tmp_path):
    def failing(message, disagreements):
        question = QuestionResult("q1", 0, 3, [], cause=CellError(2, message))
        return Result(questions=[question], disagreements=disagreements)

    on_3_11, passed = "SyntaxError: f-string: unmatched '['", ["q1 passed at hand-in"]
    found = [failing(on_3_11, passed), failing(on_3_11, []), failing("NameError: x", passed)]
    enter_results(tmp_path, dict(zip("123", found, strict=True)))
    assert sent_to_moodle(tmp_path) == ["2", "3"]
    assert "may need Python 3.12" in export(tmp_path, None)


def test_without_a_sheet_the_feedback_is_packed(tmp_path):
    graded(tmp_path, "canvas")
    said = export(tmp_path, None)
    assert list(pages(tmp_path)) == [f"{NAMES[n]}_{n}_90_feedback.html" for n in "125"]
    assert "Export Entire Gradebook" in said
    assert "Held back: 2" in said


def test_withdrawn_grades_leave_no_old_export(tmp_path):
    graded(tmp_path, "moodle")
    export(tmp_path, MOODLE)
    with open_book(tmp_path) as book:
        results.set_lab(book, LAB, "mended tests")
    assert "No grade is ready" in export(tmp_path, MOODLE, fails=True)
    assert not list((tmp_path / "export").iterdir())


@pytest.mark.parametrize(
    ("lms", "sheet", "options", "cause"),
    [
        ("canvas", CANVAS, [], "one of these:\n  Quiz (7701)\n  Homework 1 (7702)\n"),
        ("canvas", CANVAS, ["--column", "Current Score"], "Give --column"),
        ("canvas", CANVAS.replace("20.00", '"1,000"'), ["--column", "7702"], "--out-of"),
        ("canvas", "ID,Student,Section,Lab\n1,Ada,A,\n", [], "names first, then ID"),
        ("canvas", MOODLE, [], "from Moodle, but the work came from Canvas"),
        ("canvas", "name,mark\nAda,\n", [], "not a grade sheet from Canvas"),
        ("moodle", MOODLE.replace("Participant ", "Participant 9"), [], "Nobody in"),
        ("moodle", MOODLE.replace("Maximum Grade", "Scale"), [], "scale of words"),
        ("moodle", MOODLE, ["--out-of", "101"], "above its maximum"),
        ("moodle", MOODLE, ["--column", "Note"], "no column 'Note'"),
    ],
)
def test_a_sheet_that_does_not_fit_is_refused(tmp_path, lms, sheet, options, cause):
    graded(tmp_path, lms)
    assert cause in export(tmp_path, sheet, *options, fails=True)
    assert not (tmp_path / "export").exists()
