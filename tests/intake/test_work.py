import pytest
from handed_in import (
    BLANK,
    CENTRE,
    LAB,
    OTHER_LAB,
    PDF,
    SCRIPT,
    SOLVED,
    WRONG,
    filled,
    notebook,
    zip_of,
)

from autograder.model.errors import NotGradable
from autograder.model.lab import Lab, Question
from autograder.submissions.work import read_work

STOCK = Lab("means", "Means", [Question("q1", 1), Question("q2", 1)])
CONFLICT = SOLVED.replace(
    b'   "source": "spread = 2"\n',
    b'<<<<<<< HEAD\n"source": "a"\n=======\n"source": "b"\n>>>>>>> main\n',
)

CLEAR_CHOICES = {
    "the same twice": {"a.ipynb": filled({2: CENTRE, 4: "spread = 2"}, metadata={"colab": {}})},
    "a blank copy": {"means.ipynb": BLANK},
    "another lab": {"trees/trees.ipynb": OTHER_LAB},
    "scratch work": {"Untitled.ipynb": notebook("print(1 + 1)"), "Untitled1.ipynb": notebook()},
    "a helper module": {"utils.py": b"def square(x):\n    return x * x\n", "__init__.py": b""},
    "an exported script": {"means.py": SCRIPT},
    "an editor's backup": {"mine.ipynb.orig": WRONG, "mine.ipynb~": WRONG},
    "a PDF": {"means.pdf": PDF},
    "a checkpoint": {".ipynb_checkpoints/mine-checkpoint.ipynb": WRONG},
    "macOS's litter": {"__MACOSX/._mine.ipynb": b"\0\5", "._mine.ipynb": b"\0\5"},
    "an environment": {"env/pyvenv.cfg": b"", "env/share/x.ipynb": WRONG, "env/bin/a.py": SCRIPT},
    "a stale kit": {"labkit/__init__.py": b"", "labkit/x.py": SCRIPT, "tests/q1.py": SCRIPT},
    "an empty notebook file": {"a.ipynb": b""},
}


@pytest.mark.parametrize("others", CLEAR_CHOICES.values(), ids=CLEAR_CHOICES)
def test_the_worked_notebook_is_chosen(others):
    expected = read_work({"mine.ipynb": SOLVED}, LAB).cells
    for files in ({"mine.ipynb": SOLVED} | others, others | {"mine.ipynb": SOLVED}):
        assert read_work({"ada.zip": zip_of(files)}, LAB).cells == expected


@pytest.mark.parametrize("others", CLEAR_CHOICES.values(), ids=CLEAR_CHOICES)
def test_the_choice_needs_no_released_notebook(others):
    work = read_work({"ada.zip": zip_of(others | {"mine.ipynb": SOLVED})}, STOCK)
    assert work.cells == read_work({"mine.ipynb": SOLVED}, STOCK).cells


def test_a_name_typed_into_a_spare_copy_is_not_work():
    files = {"a.ipynb": filled({0: "# Ada's means"}), "mine.ipynb": SOLVED}
    assert read_work(files, LAB).filename == "mine.ipynb"


def test_a_stock_labs_blank_never_earns_a_zero_in_place_of_a_script():
    with pytest.raises(NotGradable, match="more than one"):
        read_work({"means.ipynb": BLANK, "mine.py": SCRIPT}, STOCK)


def test_a_script_beats_a_notebook_without_answers():
    barely_touched = filled({1: f"import os\n{LAB.cells[1].source}"})
    for idle in (BLANK, barely_touched):
        assert read_work({"means.ipynb": idle, "mine.py": SCRIPT}, LAB).filename == "mine.py"


def test_an_imported_module_is_a_helper_even_if_it_holds_the_answers():
    for name, main in {"a.ipynb": notebook("from maths import *"), "a.py": b"import maths"}.items():
        work = read_work({"maths.py": SCRIPT, name: main}, LAB)
        assert (work.filename, work.files) == (name, {"maths.py": SCRIPT})


def test_this_labs_blank_beats_another_labs_work():
    assert read_work({"trees.ipynb": OTHER_LAB, "a.ipynb": BLANK}, LAB).filename == "a.ipynb"


def test_passing_over_real_work_is_noted():
    work = read_work({"a.ipynb": SOLVED, "a.py": SCRIPT, "b.ipynb": SOLVED[:90]}, LAB)
    assert "b.ipynb is cut short" in work.notes[0]
    assert work.notes[1] == "a.ipynb was graded, not a.py."


def test_helpers_are_relative_to_the_notebook():
    inner = {
        "course/means/means.ipynb": SOLVED,
        "course/means/pkg/tools.py": b"x = 1",
        "course/means/data.csv": b"1,2",
        "course/means/means.pdf": PDF,
        "course/means/.OTTER_LOG": b"\x80\x04",
        "course/means/labkit/__init__.py": b"stale",
        "course/means/tests/q1.py": b"stale",
        f"course/means/{'x' * 300}": b"",
        "course/trees/secret.csv": b"",
    }
    work = read_work({"a.zip": zip_of({"b.ZIP": zip_of(inner)}), "loose.py": b"y = 2"}, LAB)
    assert work.files == {"pkg/tools.py": b"x = 1", "data.csv": b"1,2", "loose.py": b"y = 2"}
    assert work.notes == ["The grader used its own labkit/ and tests/, not the submitted copy."]


def test_a_course_folder_may_be_called_labkit():
    files = {"labkit/labkit/__init__.py": b"", "labkit/labs/means/means.ipynb": SOLVED}
    assert read_work({"a.zip": zip_of(files)}, LAB).filename == "means.ipynb"


def test_helpers_come_from_either_copy():
    files = {"a.ipynb": SOLVED, "a.zip": zip_of({"lab/a.ipynb": SOLVED, "lab/x.csv": b"1"})}
    assert read_work(files, LAB).files["x.csv"] == b"1"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "submission is empty"),
        ({"a.zip": zip_of({})}, "submission is empty"),
        ({"a.ipynb": b""}, "a.ipynb is empty"),
        ({"a.py": b" \n"}, "a.py is empty"),
        ({"a.zip": b""}, "a.zip is empty"),
        ({"a.ipynb": SOLVED[:200]}, "a.ipynb is cut short"),
        ({"a.ipynb": SOLVED[:200], "means.ipynb": BLANK}, "a.ipynb is cut short"),
        ({"a.ipynb": SOLVED[:200], "utils.py": CENTRE.encode()}, "a.ipynb is cut short"),
        ({"a.zip": zip_of({"a.ipynb": SOLVED})[:-30]}, "a.zip is a damaged zip"),
        ({"a.ipynb": CONFLICT}, "merge-conflict"),
        ({"a.ipynb": notebook("<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main")}, "merge-conflict"),
        ({"a.py": b"<<<<<<< HEAD\r\na\r\n=======\r\nb\r\n>>>>>>> main\r\n"}, "merge-conflict"),
        ({"a.pdf": PDF}, "a.pdf is a PDF"),
        ({"a.ipynb": PDF}, "a.ipynb is a PDF"),
        ({"a.ipynb": b"\n<!DOCTYPE html><html>"}, "web page"),
        ({"a.rar": b"Rar!\x1a\x07"}, "not a zip"),
        ({"a.docx": zip_of({"word/document.xml": b""})}, "office document"),
        ({"a.csv": b"1", "b.csv": b"2"}, "no notebook .* only a.csv, b.csv"),
        ({"a.ipynb": b'{"name": 1}'}, "not a Jupyter notebook"),
        ({"a.ipynb": SOLVED, "b.ipynb": WRONG}, "more than one .* a.ipynb, b.ipynb"),
        ({"a.ipynb": filled({2: CENTRE}), "a.py": SCRIPT}, "more than one"),
        ({"a.ipynb": OTHER_LAB, "b.ipynb": notebook("1")}, "None of these answers this lab"),
        ({f"{n}.py": b"1" * 999_000 for n in range(11)}, "more than 10,000,000 characters"),
        ({f"{n}.py": b"1" for n in range(201)}, "more than 200 notebooks and scripts"),
    ],
)
def test_the_cause_is_named(files, cause):
    with pytest.raises(NotGradable, match=cause):
        read_work(files, LAB)


def test_a_ruled_line_is_no_conflict():
    source = 'print("<<<<<<< results >>>>>>>")\n"""\nTitle\n=======\n"""\nprint(">>>>>>> done")'
    assert read_work({"a.ipynb": notebook(source)}, LAB).cells[0].source == source
