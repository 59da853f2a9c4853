import io
import json
import re
import zipfile

import pytest
from conftest import run_labkit, write_demo

from autograder.authoring import build
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError

BODY = "    # BEGIN SOLUTION\n    return (x - x.mean()) / x.std()\n    # END SOLUTION\n"
HIDDEN = "# HIDDEN\ndef test_other_values"
PUBLIC = "def test_two_values"


def config(*lines):
    return '""" # BEGIN TEST CONFIG\n' + "\n".join(lines) + '\n"""  # END TEST CONFIG\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_demo(tmp_path)


def edit(folder, old, new):
    text = folder.master.read_text()
    assert old in text
    folder.master.write_text(text.replace(old, new, 1))


# What to replace, with what, text on the line that must be named, and part of the message.
TRAPS = {
    "solution outside a block": (
        "minutes = np",
        "k = 3  # SOLUTION\nminutes = np",
        "k = 3",
        "outside",
    ),
    "first line of several": (
        BODY,
        "    return (x  # SOLUTION\n        - 1)\n",
        "(x  #",
        "one line",
    ),
    "last line of several": (BODY, "    return (x\n        - 1)  # SOLUTION\n", "- 1)", "one line"),
    "marker on its own line": (BODY, "    # SOLUTION\n    return x\n", "# SOLUTION", "one line"),
    "misspelt": (BODY, "    return x + 1  # SOLUTON\n", "SOLUTON", "misspelt"),
    "lower case": (BODY, "    return x + 1  # solution\n", "# solution", "misspelt"),
    "misspelt begin": ("    # BEGIN SOLUTION", "    # BEGIN SOLUTIONS", "SOLUTIONS", "misspelt"),
    "no space": ("    # BEGIN SOLUTION", "    #BEGIN SOLUTION", "#BEGIN", "misspelt"),
    "never ended": ("    # END SOLUTION\n", "", "    # BEGIN SOLUTION", "no `# END"),
    "unmarked": (BODY, "    return x\n", "def standardise", "all of it would ship"),
    "answer in a given cell": (
        "minutes = np",
        "def f(x):\n    return (x - x.mean())  /  x.std()\n\n\nminutes = np",
        "x.mean()) / x",
        "also in the student version",
    ),
    "hidden misspelt": (HIDDEN, HIDDEN.replace("HIDDEN", "HIDEN"), "HIDEN", "would ship"),
    "hidden not first": (HIDDEN, "# About this\n" + HIDDEN, "# HIDDEN", "first line"),
    "hidden key misspelt": (PUBLIC, config("hiden: true") + PUBLIC, "BEGIN TEST CONFIG", "hiden"),
    "block misspelt": ("# # BEGIN TESTS", "# # BEGIN TEST", "BEGIN TEST", "not one of"),
    "block in a code cell": (
        "# %% [raw]\n# # END TESTS",
        "# %%\n# END TESTS",
        "END QUESTION",
        "TESTS",
    ),
    "block not closed": ("# # END SOLUTION", "# # END TESTS", "END TESTS", "misplaced"),
    "quote in a message": (
        PUBLIC,
        config('failure_message: say "no"') + PUBLIC,
        "BEGIN TEST C",
        "load",
    ),
    "too many points": (PUBLIC, config("points: 4") + PUBLIC, "BEGIN QUESTION", "worth 3"),
    "rubric short": ("{points: 1, text: Says that it", "{points: 0, text: x", "", "rubric gives 1"),
    "same case name": ("test_input_is_kept", "test_other_values", "BEGIN QUESTION", "share"),
    "import outside a case": (PUBLIC, "import math\n" + PUBLIC, "import math", "survives"),
    "question key misspelt": ("# points: 3", "# pionts: 3", "pionts", "Did you mean `points`"),
    "same question name": ("name: q2", "name: q1", "", "two questions"),
    "dropped cell": ("minutes = np", "# Ignore warnings\nminutes = np", "# Ignore", "drops"),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_each_trap_is_refused_with_its_line(folder, trap):
    old, replacement, on_line, message = TRAPS[trap]
    edit(folder, old, replacement)
    with pytest.raises(KitError, match=re.escape(message)) as error:
        build.make(folder)
    line = int(re.match(r"solutions/demo/master\.py:(\d+): ", str(error.value))[1])
    assert on_line in folder.master.read_text().split("\n")[line - 1]


def test_cases_priced_below_the_question_are_refused(folder):
    edit(folder, PUBLIC, config("points: 0.5") + PUBLIC)
    for _ in range(2):
        edit(folder, "# HIDDEN\n", config("points: 1", "hidden: true"))
    with pytest.raises(KitError, match="worth 3, but its cases give 2.5"):
        build.make(folder)


def test_the_same_master_gives_the_same_bytes_however_it_was_saved(folder):
    first = build.make(folder)
    assert build.make(folder) == first
    folder.master.write_bytes(b"\xef\xbb\xbf" + folder.master.read_bytes().replace(b"\n", b"\r\n"))
    again = build.make(folder)
    assert {path for path in first if first[path] != again[path]} == {
        folder.build / "autograder.zip"
    }


def test_the_student_version_has_no_answer_or_hidden_case(folder):
    built = build.make(folder)
    shipped = b"".join(data for path, data in built.items() if path.is_relative_to(folder.student))
    for secret in (b"x.std()", b"test_other_values", b"58-minute", b"inflates"):
        assert secret not in shipped
    assert b"test_two_values" in shipped
    assert b"hidden_cases = 2" in shipped


def test_an_added_cell_leaves_other_questions_ids_alone(folder):
    def ids():
        notebook = json.loads(build.make(folder)[folder.student / "demo.ipynb"])
        return {"".join(cell["source"]): cell["id"] for cell in notebook["cells"]}

    before = ids()
    edit(folder, "minutes = np", "pass\n\n# %%\nminutes = np")
    assert ids()['grader.check("q1")'] == before['grader.check("q1")']


@pytest.mark.parametrize("version", ["labs", "solutions"])
def test_a_notebook_that_was_worked_in_is_never_overwritten(folder, version):
    build.write(folder, build.make(folder))
    edit(folder, "15 minutes", "20 minutes")
    build.write(folder, build.make(folder))
    path = folder.root / version / "demo" / "demo.ipynb"
    worked = path.read_text().replace("20 minutes", "my notes")
    path.write_text(worked)
    with pytest.raises(KitError, match="Somebody has worked in"):
        build.write(folder, build.make(folder))
    assert "my notes" in path.read_text()


def test_a_renamed_question_leaves_no_old_test_file(folder):
    build.write(folder, build.make(folder))
    edit(folder, "name: q1", "name: q9")
    assert folder.student / "tests/q1.py" in build.stale(folder, build.make(folder))
    build.write(folder, build.make(folder))
    assert [path.name for path in folder.student.glob("tests/*.py")] == ["q9.py"]


def test_a_bundle_that_needs_a_later_labkit_is_refused(folder):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("lab.json", json.dumps({"format": 1, "labkit": "99.0"}))
    with pytest.raises(KitError, match="needs labkit 99.0"):
        Bundle(data.getvalue())


def test_new_never_overwrites_and_an_unknown_lab_gets_a_suggestion(folder):
    assert "exists already" in run_labkit("new", "demo", cwd=folder.root, check=False).stderr
    assert "Did you mean demo?" in run_labkit("build", "dmeo", cwd=folder.root, check=False).stderr
