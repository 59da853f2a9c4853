"""What a standalone notebook carries, and that the grader takes none of it."""

import base64
import io
import random
import zipfile

import jupytext
import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from labs_for_tests import CHECKS, MEAN, SET_UP, bundle_in, for_students, otter_master, write_lab

from autograder.authoring import build, standalone_notebook
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.submissions.work import read_work
from labkit import standalone

SOURCES = {"master.py": SET_UP + MEAN, "checks.py": CHECKS}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """The folder and built files of a lab with 1 MB of data, a module and a private file."""
    data = random.Random(0).randbytes(2**20).hex()
    others = {"files/data.txt": data, "files/tools.py": "", "private/holdout.csv": "1"}
    folder = write_lab(tmp_path_factory.mktemp("course"), SOURCES | others)
    return folder, build.make(folder)


def notebook_of(lab):
    folder, built = lab
    return nbformat.reads(built[folder.build / "standalone.ipynb"].decode(), 4)


def handed_in(notebook):
    return {"mine.ipynb": nbformat.writes(notebook).encode()}


def test_it_carries_the_helper_and_the_student_version_alone(lab):
    notebook = notebook_of(lab)
    nbformat.validate(notebook)
    carried = base64.b64decode(notebook.cells[0].source.split('"""')[-2])
    with zipfile.ZipFile(io.BytesIO(carried)) as archive:
        names = [name for name in archive.namelist() if not name.startswith("labkit/")]
        members = {name.removeprefix("lab/"): archive.read(name) for name in names}
    assert set(members) == {"files/data.txt", "files/tools.py", "tests/lab.json", "tests/q1.py"}
    assert members.items() < for_students(*lab).items()


def test_the_grader_reads_it_as_the_ordinary_notebook(lab):
    """Marking, feedback and similarity all start from what is read here."""
    about = bundle_in(*lab).lab
    ordinary = read_work({"mine.ipynb": for_students(*lab)["small.ipynb"]}, about)
    first, *others = read_work(handed_in(notebook_of(lab)), about).cells
    assert (first.source, others) == ("", ordinary.cells)

    script = jupytext.writes(notebook_of(lab), "py:percent").encode()
    assert "unpack_labkit" not in str(read_work({"mine.py": script}, about).cells)


def test_a_changed_first_cell_earns_nothing_and_costs_nothing(lab):
    right = "def mean(x): return x.mean()"
    inside, below, damaged = (notebook_of(lab) for _ in range(3))
    for notebook in (inside, below, damaged):
        notebook.cells = [cell for cell in notebook.cells if "def mean" not in cell.source]
    first = inside.cells[0].source
    inside.cells[0].source = first.replace("import io\n", f"global mean\n    {right}\n")
    below.cells[0].source = f"{first}\n{right}"
    damaged.cells[0].source = first[:-5000]
    damaged.cells.append(nbformat.v4.new_code_cell(right))
    with Pool(bundle_in(*lab), 1) as pool:
        results = [pool.grade(Job(handed_in(notebook))) for notebook in (inside, below, damaged)]
    assert [(result.questions[0].score, result.errors) for result in results] == [
        (0, []),
        (2, []),
        (2, []),
    ]


@given(st.lists(st.sampled_from(["x = f(1)", "def f(x):\n    return x", "# unpack_labkit", ""])))
def test_what_a_student_adds_around_the_carried_code_is_kept(lab, lines):
    own = "".join(f"{line}\n" for line in lines)
    first = notebook_of(lab).cells[0].source[:3000].rpartition("\n")[0] + '\n""")'
    assert standalone.without_carried(f"{own}{first}\n{own}") == own + own


def test_a_lab_that_cannot_be_one_file_has_none(tmp_path, monkeypatch):
    to_edit = {"files/mine.py": "x = 1  # SOLUTION\n"}
    for name, sources in {
        "edit": SOURCES | to_edit,
        "otter": {"hw.ipynb": otter_master("", "x = 1 # SOLUTION")},
    }.items():
        folder = write_lab(tmp_path / name, sources)
        built = build.make(folder)
        assert folder.build / "standalone.ipynb" not in built
    # The Otter course's notebook imports Otter, which the student's wheel does not bring.
    assert for_students(folder, built)["requirements.txt"].startswith(b"otter-grader")

    monkeypatch.setattr(standalone_notebook, "MAX_MB", 0)
    folder, notices = write_lab(tmp_path, SOURCES), []
    folder.build.mkdir(parents=True)
    (folder.build / "standalone.ipynb").write_text("from when the lab was smaller")
    build.write(folder, build.make(folder, notices))
    assert not (folder.build / "standalone.ipynb").exists()
    assert "more than 0 MB" in notices[-1]


def test_a_library_that_only_the_grader_brings_is_required_of_students(tmp_path):
    sources = SOURCES | {"master.py": f"{SET_UP}import tqdm\n{MEAN}", "files/a.xlsx": ""}
    folder = write_lab(tmp_path, sources)
    assert for_students(folder, build.make(folder))["requirements.txt"] == b"openpyxl\ntqdm\n"
