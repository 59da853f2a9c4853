"""`labkit start` brings a lab up to date for a student who has begun it."""

import copy
import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell

from labkit import blanks, files
from labkit.otter_files import ANSWER_TAG
from labkit.start import workplace
from labkit.start.merge import merge
from labkit.start.record import fingerprint

HERE = Path(__file__).parent
LAB = "02-logistic-regression"
RELEASED = HERE.parent.parent / "labs" / LAB


class Course:
    """An unpacked lab, which the test corrects, and a student's folder."""

    def __init__(self, root):
        self.source = shutil.copytree(RELEASED, root / "pack" / LAB)
        self.folder = root / "my-labs"
        self.own = self.folder / LAB
        self.released, self.mine = self.source / f"{LAB}.ipynb", self.own / f"{LAB}.ipynb"
        self.start()

    def start(self):
        return "\n".join(workplace.fill({LAB: self.source}, self.folder, "the command"))

    def backups(self):
        found = files.under(self.folder / "backups")
        return {name.split("/", 2)[2]: content for name, content in found.items()}


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def replace(path, old, new):
    notebook = nbformat.read(path, 4)
    cell = next(cell for cell in notebook.cells if old in cell.source)
    cell.source = cell.source.replace(old, new)
    if path.parent.parent.name == "pack":
        notebook.metadata.labkit.cells_as_built += "+"
    nbformat.write(notebook, path)


@pytest.mark.parametrize(
    ("old", "new", "is_corrected"),
    [
        (b'"cell_type"', b'"kind"', False),
        (b'"outputs"', b'"shown"', False),
        (b'"cells": [\n  {', b'"cells": [\n  {"cell_type": {}, "source": ""}, {', False),
        (b'"cells": [\n    "', b'"cells": [\n    "cut short", "', True),
        (b'"lab": "', b'"course": "', True),
    ],
)
def test_a_damaged_notebook_is_named_and_a_damaged_record_is_passed_over(
    course, old, new, is_corrected
):
    damaged = course.mine.read_bytes().replace(old, new, 1)
    assert damaged != course.mine.read_bytes()
    course.mine.write_bytes(damaged)
    replace(course.released, "which returns the probability", "which gives the probability")
    assert ("is damaged, so it was left" not in course.start()) == is_corrected
    assert (b"which gives the probability" in course.mine.read_bytes()) == is_corrected
    assert is_corrected or course.mine.read_bytes() == damaged


def test_a_mended_prompt_and_test_arrive_and_the_answer_stays(course):
    replace(course.mine, "X):\n    ...", "X):\n    return 'mine'")
    before = course.mine.read_bytes()
    replace(course.released, "which returns the probability", "which gives the probability")
    (course.source / "tests/q1a.py").write_text("mended")
    (course.source / "tests/q2.py").unlink()

    said = course.start()
    assert '1 cell corrected, under "Question 1a"' in said
    assert "Updated: `tests/q1a.py`" in said and "Removed: `tests/q2.py`" in said
    assert "1 cell corrected" in sources(course.folder / "index.ipynb")[0]
    mine = "\n".join(sources(course.mine))
    assert "which gives the probability" in mine and "return 'mine'" in mine
    assert (course.own / "tests/q1a.py").read_text() == "mended"
    assert course.backups()[f"{LAB}.ipynb"] == before
    assert b"+ Write `lr_model(theta, X)`, which gives" in course.backups()[f"{LAB}-changes.txt"]

    after = files.under(course.folder)
    assert "the lab is up to date" in course.start()
    assert files.under(course.folder) == after


def test_every_copy_is_corrected_but_not_a_scratch_notebook(course):
    shutil.copy(course.mine, course.own / "saved as.ipynb")
    scratch = nbformat.v4.new_notebook(cells=nbformat.read(course.mine, 4).cells[:3])
    nbformat.write(scratch, course.own / "scratch.ipynb")
    replace(course.released, "Is a tumour malignant?", "Is it malignant?")
    course.start()
    assert sources(course.own / "saved as.ipynb") == sources(course.released)
    assert nbformat.read(course.own / "scratch.ipynb", 4) == scratch


def test_edits_to_one_given_cell_are_combined_unless_they_clash(course):
    replace(course.mine, "import pandas as pd", "import pandas as pd\nimport seaborn")
    replace(course.released, "import files.data", "import files.data  # The tumours.")
    replace(course.mine, "random_state=42", "random_state=1")
    replace(course.released, "random_state=42", "random_state=7")
    assert 'Look under "The data". Your version of 1 cell' in course.start()
    _, set_up, _, theirs, corrected, *_ = sources(course.mine)
    assert "import seaborn" in set_up and "# The tumours." in set_up
    assert "random_state=1" in theirs and "random_state=7" in corrected


def test_an_answer_is_left_alone_when_its_starting_code_changes(course):
    replace(course.mine, "X):\n    ...", "X):\n    return 'mine'")
    replace(course.released, "def lr_model(theta, X)", "def lr_model(theta, X, bias=True)")
    assert 'The starting code changed under "Question 1a"' in course.start()
    assert "def lr_model(theta, X):\n    return 'mine'" in sources(course.mine)
    assert b"bias=True" in course.backups()[f"{LAB}-changes.txt"]


def test_a_student_who_began_with_labkit_1_0_0_gets_todays_lab(course):
    shutil.rmtree(course.own)
    (course.own / "tests").mkdir(parents=True)
    shutil.copy(HERE / "lab-2-from-1.0.0.json", course.mine)
    (course.own / "tests/q9.py").write_text("OK_FORMAT = False")
    expected = shutil.copy(course.released, course.folder / "expected.json")
    for path in (course.mine, expected):
        replace(path, "X):\n    ...", "X):\n    return 'mine'")
        replace(path, "import pandas as pd", "import pandas as pd\nimport seaborn")
    assert "Look under" not in course.start()
    assert sources(course.mine) == sources(expected)
    assert files.under(course.own).keys() == files.under(course.source).keys()


def test_without_any_record_a_cell_that_differs_is_kept_beside_the_new_one(course):
    notebook = nbformat.read(course.mine, 4)
    notebook.metadata = {}
    nbformat.write(notebook, course.mine)
    replace(course.mine, "X):\n    ...", "X):\n    return 'mine'")
    before = sources(course.mine)
    replace(course.released, "random_state=42", "random_state=7")
    course.start()
    assert sources(course.mine) == [*before[:4], sources(course.released)[3], *before[4:]]


def test_a_notebook_that_may_be_open_waits_for_its_correction(course):
    before = course.mine.read_bytes()
    replace(course.released, "Is a tumour malignant?", "Is it malignant?")
    like_a_kernel = [sys.executable, "-c", "input()", "ipykernel_launcher"]
    with subprocess.Popen(like_a_kernel, cwd=course.own, stdin=subprocess.PIPE) as kernel:
        said = course.start()
        kernel.communicate(b"\n")
    assert "has corrections waiting" in said and course.mine.read_bytes() == before
    course.start()
    assert sources(course.mine) == sources(course.released)


def test_a_correction_comes_again_if_an_editor_saves_over_it(course):
    in_the_editor = course.mine.read_bytes()
    replace(course.released, "Is a tumour malignant?", "Is it malignant?")
    course.start()
    course.mine.write_bytes(in_the_editor)
    course.start()
    assert sources(course.mine) == sources(course.released)


def test_a_file_that_is_the_students_to_edit_is_never_replaced(course):
    (course.source / "tests/lab.json").write_text('{"student_files": ["files/data.py"]}')
    for name in ("files/data.py", "files/pictures.py"):
        (course.own / name).write_text("mine")
        (course.source / name).write_text("mended")
    said = course.start()
    assert (course.own / "files/data.py").read_text() == "mine"
    assert course.backups()["files/corrected-data.py"] == b"mended"
    assert (course.own / "files/pictures.py").read_text() == "mended"
    assert course.backups()["files/pictures.py"] == b"mine"
    assert "although you had edited it" in said


# Random edits to both sides. Each new line holds a word that occurs nowhere else.

EDITS = ["append", "prepend", "reword", "rewrite", "cut line", "insert", "delete", "move"]
STUDENTS_EDITS = [*EDITS, "paste", "split", "change type", "duplicate", "lose id"]


def edits(kinds):
    number = st.integers(0, 99)
    return st.lists(st.tuples(st.sampled_from(kinds), number, number), max_size=8)


def small_lab():
    answer = {"tags": [ANSWER_TAG]}
    cells = [new_markdown_cell("# Title\n\nIntroduction"), new_code_cell("a = 1\nb = 2\n\nc = 3")]
    for n in (1, 2):
        cells += [
            new_markdown_cell(f"## Question {n}\n\nDo this."),
            new_code_cell(f"def f{n}(x):\n    ...", metadata=dict(answer)),
            new_markdown_cell(blanks.WRITTEN_PLACEHOLDER, metadata=dict(answer)),
            new_code_cell("plt.show()"),
        ]
    return numbered(cells)


def numbered(cells):
    """Ids as a build gives them, which shift when a cell is added."""
    for at, cell in enumerate(cells):
        cell.id = f"part{at // 5}-{at % 5}"
    return cells


def edited(cells, steps, author):
    cells = copy.deepcopy(cells)
    for number, (kind, place, other) in zip(itertools.count(), steps):
        word, at = f"{author}{number}x", place % len(cells)
        cell, lines = cells[at], cells[at].source.split("\n")
        line = other % len(lines)
        match kind:
            case "append":
                cell.source += f"\n{word}"
            case "prepend":
                cell.source = f"{word}\n{cell.source}"
            case "reword":
                lines[line] += f" # {word}"
                cell.source = "\n".join(lines)
            case "rewrite":
                cell.source = word
            case "cut line":
                cell.source = "\n".join(lines[:line] + lines[line + 1 :])
            case "insert":
                cells.insert(at, (new_code_cell if other % 2 else new_markdown_cell)(word))
            case "delete":
                del cells[at]
            case "move":
                cells.insert(other % len(cells), cells.pop(at))
            case "paste":
                cell.id = word
            case "split":
                cell.source = "\n".join(lines[:line])
                cells.insert(at + 1, new_code_cell("\n".join(lines[line:])))
            case "change type":
                cells[at] = nbformat.v4.new_raw_cell(cell.source, metadata=cell.metadata)
                cells[at].id = cell.get("id", word)
            case "duplicate":
                cells.insert(at, copy.deepcopy(cell))
            case "lose id":
                cell.pop("id", None)
    return cells


def lines_by(author, cells):
    lines = (line for cell in cells for line in cell.source.split("\n"))
    return sorted(line for line in lines if re.search(rf"{author}\d+x", line))


@settings(max_examples=300)
@given(edits(STUDENTS_EDITS), edits(EDITS), st.booleans())
def test_no_word_of_the_students_is_ever_lost(by_student, by_teacher, has_record):
    original = small_lab()
    own = edited(original, by_student, "student")
    released = numbered(edited(original, by_teacher, "teacher"))
    record = list(map(fingerprint, original)) if has_record else None
    merged, changes = merge(record, own, released)

    assert lines_by("student", merged) == lines_by("student", own)
    answers = [c.source for c in own if fingerprint(c).is_answer and "student" in c.source]
    assert set(answers) <= {cell.source for cell in merged}
    assert len({cell.id for cell in merged}) == len(merged)
    if [cell.source for cell in merged] != [cell.source for cell in own]:
        assert changes
    again, _ = merge(list(map(fingerprint, released)), merged, released)
    assert [cell.source for cell in again] == [cell.source for cell in merged]


@settings(max_examples=200)
@given(edits(EDITS))
def test_an_untouched_notebook_becomes_the_released_one(by_teacher):
    original = small_lab()
    released = numbered(edited(original, by_teacher, "teacher"))
    merged, _ = merge(list(map(fingerprint, original)), original, released)
    assert [(c.id, c.source) for c in merged] == [(c.id, c.source) for c in released]


@given(st.permutations(range(10)))
def test_a_written_answer_follows_its_question_wherever_that_goes(order):
    original = small_lab()
    own = copy.deepcopy(original)
    own[4].source, own[8].source = "First answer", "Second answer"
    parts = [
        original[:2],
        original[2:6],
        original[6:],
        *([new_code_cell(f"{n}")] for n in range(7)),
    ]
    released = numbered([copy.deepcopy(cell) for n in order for cell in parts[n]])
    merged, _ = merge(list(map(fingerprint, original)), own, released)
    texts = [cell.source for cell in merged]
    assert texts[texts.index("First answer") - 2].startswith("## Question 1")
    assert texts[texts.index("Second answer") - 2].startswith("## Question 2")
