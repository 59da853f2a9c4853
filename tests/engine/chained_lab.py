"""A lab in which each answer builds on the one before, made without a build."""

import msgspec
from msgspec.structs import replace

import labkit
from autograder.model.bundle import FORMAT, Bundle, Manifest
from autograder.model.lab import Lab, LabCell, Question, Settings
from autograder.model.record import Cell, Work
from labkit import files

SETUP = "import matplotlib.pyplot as plt\nimport labkit\ngrader = labkit.Notebook('chained')"
DRAW = "\nif labkit.answered(draw):\n    draw(double(4))"
# For each question: the name that it asks for, its blank and its model answer.
ANSWERS = {
    "q1": ("double", "def double(x):\n    ...", "def double(x):\n    return 2 * x  # MODEL"),
    "q2": ("six", "six = ...", "six = double(3)"),
    "q3": (
        "Adder",
        "class Adder:\n    def add(self, x):\n        ...",
        "class Adder:\n    def add(self, x):\n        return x + six",
    ),
    "q4": ("shift", "def shift(x):\n    ...", "def shift(x):\n    return Adder().add(x) + 1"),
    "q5": ("apart", "apart = ...", "apart = 5"),
    "q6": ("draw", f"def draw(y):\n    ...{DRAW}", f"def draw(y):\n    plt.plot([0, y]){DRAW}"),
}
TOO_SMALL, FALLBACK = "That is one too small.", "Add the six, and then one."
# For each question: its public case and its hidden one.
CASES = {
    "q1": ("assert double(1) == 2", "assert double(5) == 10"),
    "q2": ("assert six == 6", "assert six + 1 == 7"),
    "q3": ("assert Adder().add(1) == 7", "assert Adder().add(2) == 8"),
    "q4": (
        f"expect.close(shift(1), 8, 'shift(1)', mistakes={{{TOO_SMALL!r}: 7, 'Too big.': 11}})",
        "expect.that(shift(2) == 9, 'No.', f'It gave {shift(2)}.')",
    ),
    "q5": ("assert apart == 5", "assert apart > 4"),
    "q6": ("assert draw(1) is None", "assert callable(draw)"),
}
FULL = dict.fromkeys(ANSWERS, 2)


def bundle(strict=True, **settings):
    cells, questions, members = [LabCell("given", SETUP)], [], {}
    for question, (name, blank, model) in ANSWERS.items():
        cells.append(LabCell("answer", blank, question=question, solution=model))
        cells.append(LabCell("check", f'grader.check("{question}")', question=question))
        questions.append(Question(question, 2, manual_points=int(name == "draw"), names=[name]))
        members[f"tests/{question}.py"] = _test_file(question, name).encode()
    lab = Lab("chained", "Chained", questions, cells, Settings(seconds=1, **settings), strict)
    manifest = msgspec.json.encode(Manifest(FORMAT, labkit.__version__, lab))
    return Bundle(files.zipped({"lab.json": manifest} | members))


def _test_file(question, name):
    lines = ["from otter.test_files import test_case", "from labkit import expect"]
    lines += ["OK_FORMAT = False", f"name = {question!r}"]
    for hidden, body in zip([False, True], CASES[question], strict=True):
        lines.append(f"@test_case(points=1, hidden={hidden}, failure_message={FALLBACK!r})")
        lines.append(f"def test_{int(hidden)}({name}):\n    {body}")
    return "\n".join(lines)


def work(**changes):
    """The solved lab, with these answers in place of the model's."""
    cells = [Cell("code", SETUP)]
    for question, (_, _, model) in ANSWERS.items():
        cells.append(Cell("code", changes.get(question, model)))
        cells.append(Cell("code", f'grader.check("{question}")'))
    return Work("a.ipynb", cells)


def as_script(notebook):
    source = "\n".join(cell.source for cell in notebook.cells)
    return replace(notebook, filename="a.py", cells=[Cell("code", source)], is_script=True)
