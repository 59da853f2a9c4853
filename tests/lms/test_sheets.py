import csv
import datetime
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.lms import roster, sheets
from autograder.lms.columns import Choices
from autograder.model.errors import KitError
from autograder.model.names import Index

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework 1 (7702)"],
    ["", "", "", "", "", "Manual Posting"],
    ["    Points Possible", "", "", "", "", "20.00"],
    ["Quill, Ada", "4101", "S0001", "aquill", "Lab A", "18.50"],
    ["Müller, Zoë", "4102", "S0002", "zmuller", "Lab A; Lab B", "EX"],
    ["Student, Test", "4999", "", "", "Lab A", ""],
]


def read_roster(path, **choices):
    return roster.read_roster(path, Choices(**choices))


def saved(path, rows, delimiter=",", encoding="utf-8"):
    if encoding == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([int(c) if str(c).isdigit() else c or None for c in row])
        book.save(path)
    else:
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows(rows)
        path.write_bytes(out.getvalue().encode(encoding))
    return path


@given(
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "xlsx"]),
    title=st.sampled_from([[], [["Grades, autumn; final"]], [["Student", "", ""], []]]),
    gap=st.sampled_from([[], [[]], [[""] * 6]]),
    margin=st.sampled_from([[], [""]]),
    case=st.sampled_from([str, str.upper, str.lower, " {} ".format]),
)
def test_every_way_of_saving_reads_the_same(
    tmp_path_factory, delimiter, encoding, title, gap, margin, case
):
    table = [margin + row for row in [[case(cell) for cell in CANVAS[0]], *CANVAS[1:]]]
    rows = [*title, *table[:4], *gap, *table[4:], *gap]
    path = saved(tmp_path_factory.getbasetemp() / "sheet", rows, delimiter, encoding)
    assert [row.cells for row in sheets.read(path, ["student", "id"]).rows] == CANVAS[1:]
    people = [(person.id, person.name) for person in read_roster(path)]
    assert people == [("4101", "Quill, Ada"), ("4102", "Müller, Zoë")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Łukasz Żółć"),
        ("cp1252", "João Conceição"),
        ("cp1251", "Иван Петров"),
        ("gbk", "王小华"),
    ],
)
def test_code_pages(tmp_path, encoding, name):
    path = saved(tmp_path / "a.csv", [["id", "name"], ["1", name]], encoding=encoding)
    assert read_roster(path)[0].name == name


def test_a_workbooks_open_tab_is_read_and_named(tmp_path, capsys):
    book = openpyxl.Workbook()
    book.active.append(["Some notes"])
    tab = book.create_sheet()
    tab.append(["student", "due"])
    tab.append([4101.0, datetime.datetime(2027, 3, 1, 17)])
    tab.append(["bo", datetime.date(2027, 3, 2)])
    book.create_sheet("Last year").append(["student", "due"])
    for number in range(9):
        book["Last year"].append([number, "2026-03-01"])
    book.active = tab
    book.save(tmp_path / "a.xlsx")
    rows = sheets.read(tmp_path / "a.xlsx", ["student"]).rows
    assert [row.cells for row in rows] == [["4101", "2027-03-01 17:00:00"], ["bo", "2027-03-02"]]
    assert "open tab of a.xlsx, 'Sheet1', and not Sheet, Last year" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("20", 20),
        (" 1,5", 1.5),
        ("0,125", 0.125),
        ("1.000,50", 1000.5),
        ("1,000.50", 1000.5),
        ("-2.25", -2.25),
    ]
    + [(cell, None) for cell in ["1,250", "EX", "", "nan", "1.2.3"]],
)
def test_numbers(cell, value):
    assert sheets.number(cell) == value


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b",,\r\n", "is empty"),
        (b"id,name\n", "lists no students"),
        (b"%PDF-1.7", "not a table"),
        (b"\xd0\xcf\x11\xe0\0\0", "Save it as CSV or .xlsx"),
        (b"PK\3\4\0\0", "Save it as CSV or .xlsx"),
        (b"id,name,id\n1,Ada,2\n", "two columns headed 'ID'"),
        (b"id,name\n1,Ada\n1,Bo\n", "rows 2 and 3 are both 1"),
    ],
)
def test_a_bad_roster_is_explained(tmp_path, content, cause):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(KitError, match=cause):
        read_roster(tmp_path / "a.csv")


def test_moodle_in_any_language(tmp_path):
    english = ["Identifier", "Full name", "Email address", "Grade", "Last modified (submission)"]
    german = [
        "ID",
        "Vollständiger Name",
        "E-Mail-Adresse",
        "Bewertung",
        "Zuletzt geändert (Abgabe)",
    ]
    for header, word in [(english, "Participant "), (german, "Teilnehmer/in")]:
        rows = [[f"{word}5521", "Ada Quill", "a@example.org", "", "1 March 2027"]]
        rows += [[f"{word}5522", "Bo Wren", "b@example.org", "", "-"]]
        path = saved(tmp_path / "a.csv", [header, *rows])
        people = read_roster(path, time_column=header[-1])
        assert [(p.id, p.name, p.submitted) for p in people] == [
            ("5521", "Ada Quill", "1 March 2027"),
            ("5522", "Bo Wren", ""),
        ]


@pytest.mark.parametrize(
    "content",
    [
        "Ada Quill\nBo Wren\n",
        "Quill, Ada\nWren, Bo\n",
        "Class list\n\nName\nAda Quill\nBo Wren",
        "s1;Quill, Ada\ns2;Wren, Bo",
        "aquill,Ada Quill\nbwren,Bo Wren",
        "Student,Name\n4101.0,Ada Quill\n4102.0,Bo Wren",
        "Name,Surname\nAda,Quill\nBo,Wren",
        "Surname,First name\nQuill,Ada\nWren,Bo",
        "E-mail\nada.quill@example.org\nbo.wren@example.org",
    ],
)
def test_plain_lists(tmp_path, content):
    (tmp_path / "a.txt").write_text(content)
    people = read_roster(tmp_path / "a.txt")
    index = Index()
    for person in people:
        index.add(person, [person.id, *person.aliases], person.name)
    assert [index.named_by(name) for name in ("ada-quill-lab-2", "BoWren")] == [{p} for p in people]
    assert not any(person.id.endswith(".0") for person in people)
