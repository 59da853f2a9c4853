import ast
import csv
import io
import zipfile

import nbformat
import openpyxl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from office import (
    MARKED_LAB,
    Office,
    blackboard_sheet,
    brightspace_sheet,
    canvas_sheet,
    moodle_sheet,
    table,
)

DUE = ["--due", "2027-03-01 17:00", "--zone", "America/New_York", "--per-day", "10"]
CANVAS = canvas_sheet((4101, "Quill, Ada", ""), (4102, "Reed, Bo", ""), (4103, "Stone, Cy", ""))
# Zoë hands in on time, and Bo, whose work is worth 70, a day late if the download says when.
EACH = {
    "canvas": (
        ["mullerzoe_4101_90001_a.py", "reedbo_4102_90002_a.py"],
        canvas_sheet((4101, "Müller, Zoë", "zm"), (4102, "Reed, Bo", ""), (4103, "Stone, Cy", "")),
    ),
    "moodle": (
        [f"{who}_assignsubmission_file/a.py" for who in ("Zoë Müller_4101", "Bo Reed_4102")],
        moodle_sheet(
            (4101, "Zoë Müller", "", ""), (4102, "Bo Reed", "", ""), (4103, "Cy S", "", "")
        ),
    ),
    "blackboard": (
        [
            "Lab 2_4101_attempt_2027-03-01-17-00-00_a.py",
            "Lab 2_4102_attempt_2027-03-01-17-00-01_a.py",
        ],
        blackboard_sheet((4101, "Zoë", "Müller"), (4102, "Bo", "Reed"), (4103, "Cy", "Stone")),
    ),
    "brightspace": (
        ["1-9 - Zoë Müller - Mar 1, 2027 500 PM/a.py", "2-9 - Bo Reed - Mar 1, 2027 501 PM/a.py"],
        brightspace_sheet((4101, "Zoë", "Müller"), (4102, "Bo", "Reed"), (4103, "Cy", "Stone")),
    ),
}


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path)


@pytest.fixture(scope="module", params=EACH)
def graded(request, tmp_path_factory):
    office, (names, sheet) = Office(tmp_path_factory.mktemp("lms")), EACH[request.param]
    office.grade(office.zip("download.zip", dict(zip(names, [55, 70], strict=True))), *DUE)
    return office, request.param, list(csv.reader(io.StringIO(sheet)))


def with_grades(lms, rows, *grades):
    column = 3 if lms == "brightspace" else len(rows[0]) - 1
    pairs = zip(rows[-3:], grades, strict=True)
    return rows[:-3] + [[*row[:column], grade, *row[column + 1 :]] for row, grade in pairs]


@settings(max_examples=12, phases=[Phase.generate])
@given(
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "xlsx"]),
    above=st.sampled_from([[], [["Grades, spring; final"], []]]),
    case=st.sampled_from([str, str.upper, str.lower]),
)
def test_a_sheet_is_filled_alike_however_it_was_saved(graded, delimiter, encoding, above, case):
    office, lms, (head, *rows) = graded
    rows = [list(map(case, head)), *rows]
    saved = [*above, *rows[:-1], [], rows[-1]]
    if encoding == "xlsx":
        book, data = openpyxl.Workbook(), io.BytesIO()
        for row in saved:
            book.active.append([float(cell) if cell.isdigit() else cell or None for cell in row])
        book.save(data)
        content, delimiter = data.getvalue(), ","
    else:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows(saved)
        content = text.getvalue().encode(encoding)
    office.export(None, "--sheet", office.write("sheet.xls", content), "--zero-missing")
    written = csv.reader(
        io.StringIO(office.filled().replace(",00", ".00")), delimiter=delimiter.strip() or ","
    )
    late = "60.00" if lms in ("blackboard", "brightspace") else "70.00"
    assert list(written) == with_grades(lms, rows, "55.00", late, "0.00")


def test_a_student_with_no_new_grade_has_no_row(graded):
    office, lms, rows = graded
    office.export(table(*with_grades(lms, rows, "", "", "12.00")))
    assert len(office.filled().splitlines()) == len(rows) - 1
    assert "12.00" not in office.filled()


def test_a_sheet_from_another_lms_is_refused(graded):
    office, lms, _ = graded
    for other in EACH.keys() - {lms}:
        assert f"the work came from {lms.title()}" in office.export(EACH[other][1], fails=True)


def test_blackboards_and_brightspaces_columns(office):
    office.grade(office.write("class/zm.py", 50))
    totals, quiz = "Total [Total Pts: up to 30 Score] |1", "Quiz [Total Pts: 10 Letter] |2"
    lab = "Sample means [Total Pts: 20 Score] |3"
    sheet = table(["Username", totals, quiz, lab], ["zm", "", "", "Needs Grading"])
    assert office.sent(sheet, "--column", "3", key=0) == {"zm": 10}
    assert office.filled() == table(["Username", lab], ["zm", "10.00"])
    assert "Set its display to Score" in office.export(sheet, "--column", "quiz", fails=True)
    items = [
        f"{name} Points Grade <Numeric MaxPoints:{n} Weight:5>"
        for name, n in [("Quiz", 5), ("Lab", 8)]
    ]
    sheet = table(["Username", *items, "End-of-Line Indicator"], ["#zm", "1", "", "#"])
    assert "Give --column" in office.export(sheet, fails=True)
    office.export(sheet + "Total,1,,\n", "--column", "lab", "--zero-missing")
    assert office.filled() == f"Username,{items[1]},End-of-Line Indicator\n#zm,4.00,#\n"


def test_canvass_feedback_opens_under_the_name_of_the_upload(office):
    office.set_lab(MARKED_LAB)
    written = "50 <b>Bold</b> ```\rimport os\x0c # coding: nonsense"
    names = ["quillada_4101_901_a.zip", "reedbo_4102_903_a.IPYNB", "stonecy_4103_904_a.py"]
    office.grade(office.zip("d.zip", dict.fromkeys(names, written) | {"reedbo_4102_902_b.py": ""}))
    for student in ("4101", "4102", "4103"):
        office.mark(student, 5, "Well argued, Zoë.\nraise SystemExit")
    office.export(CANVAS)
    assert list(office.feedback()) == names
    as_zip, as_notebook, as_script = office.feedback().values()
    with zipfile.ZipFile(io.BytesIO(as_zip)) as archive:
        page = archive.read("feedback.html").decode()
    notebook = nbformat.reads(as_notebook.decode(), 4)
    nbformat.validate(notebook)
    shown = notebook.cells[0].outputs[0].data
    assert ast.parse(as_script).body == [] and "<b>Bold" not in shown["text/html"]
    for text in (page, shown["text/html"], shown["text/plain"], as_script.decode()):
        assert "Well argued, Zoë." in text and "55" in text


def test_canvas_is_said_to_deduct_a_second_time(office):
    office.grade(office.write("quillada_LATE_4101_90001_a.py", 50))
    assert "second time" not in office.export(CANVAS)
    office.late("--flat", "5")
    assert "would deduct a second time" in office.export(CANVAS)


@pytest.mark.parametrize(
    ("status", "options"),
    [
        ("Draft (not submitted)", []),
        ("Entwurf (nicht abgegeben)", []),
        ("Luonnos", ["--draft-word", "luonnos"]),
    ],
)
def test_moodles_drafts_are_held(office, status, options):
    sheet = moodle_sheet((1, "Ada Quill", "", status), (2, "Bo Reed", "", "Submitted for grading"))
    work = {
        "Ada Quill_1_assignsubmission_file/a.py": 10,
        "Bo Reed_2_assignsubmission_file/a.py": 20,
    }
    office.grade(office.zip("download.zip", work))
    assert office.sent(sheet, *options, "--zero-missing", key=0) == {"Participant 2": 20}
    assert len(office.feedback()) == 1
    steps = ["Upload this first", "Allow updating records", "Only after the worksheet", "A draft"]
    assert sorted(steps, key=office.said.index) == steps
    assert office.sent(sheet, *options, "--send-drafts", key=0)["Participant 1"] == 10


def test_zero_goes_only_to_those_who_certainly_handed_in_nothing(office):
    people = [
        (4101 + at, f"Roe, {name}", "")
        for at, name in enumerate(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"])
    ]
    sheet = canvas_sheet(*people)
    for number, cell in {4103: "EX", 4104: "N/A", 4105: "80.00"}.items():
        sheet = sheet.replace(f"{number},,A,", f"{number},,A,{cell}")
    work = {"roeada_4101_901_a.py": 50, "roegil_4107_902_a.py": "", "leftearly_4200_903_a.py": 1}
    office.grade(office.zip("download.zip", work), "--roster", office.write("r.csv", sheet))
    office.late("--extend", "4106", "2099-01-01", "--zone", "UTC")
    assert office.sent(sheet) == {"4101": 50}
    assert office.sent(sheet, "--zero-missing") == {"4101": 50, "4102": 0}
    assert "4103" not in office.filled() and "Excused in Canvas" in office.said

    office.grade(office.write("inbox/mystery.py", 70))
    assert office.sent(sheet, "--zero-missing") == {"4101": 50}
    assert "has settled mystery" in office.said


def test_no_zero_for_work_that_moodle_has_and_we_lack(office):
    sheet = moodle_sheet((1, "Ada Quill", "", ""), (2, "Bo Reed", "", "Submitted for grading"))
    office.grade(office.write("d/Ada Quill_1_assignsubmission_file/a.py", 10).partition("/")[0])
    assert office.sent(sheet, "--zero-missing", key=0) == {"Participant 1": 10}


def test_no_outdated_sheet_is_left_beside_a_new_one(office):
    office.grade(office.write("quillada_4101_90001_a.py", 50))
    for name in ("monday.csv", "tuesday.csv"):
        office.export(None, "--sheet", office.write(name, CANVAS))
    assert {path.name for path in office.out.glob("export/*")} == {
        "feedback.zip",
        "tuesday-filled.csv",
    }
    assert "earlier export" in office.export(
        None, "--sheet", "out/export/tuesday-filled.csv", fails=True
    )
    office.export(None)
    assert [path.name for path in office.out.glob("export/*")] == ["feedback.zip"]
