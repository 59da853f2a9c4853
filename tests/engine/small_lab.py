"""A three-question lab, made without a build, and simulated submissions of it."""

import textwrap

import msgspec
from msgspec.structs import replace

import labkit
from autograder.model.bundle import Bundle, Manifest
from autograder.model.lab import Lab, LabCell, Question, Settings
from autograder.model.record import Cell
from labkit import files

SETUP = """\
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import labkit

grader = labkit.Notebook("small")"""
GIVEN = '''\
data = np.array([1.0, 2.0, 3.0, 6.0])
table = pd.DataFrame({"x": data})


def average(values):
    """The mean of some values."""
    return np.sum(values) / len(values)'''
DISPLAY = """\
doubled = data * 2  # Twice each value, to compare.
table["twice"] = doubled
doubled.mean()"""
MEAN = "mean = average(data)"
CENTRE = "def centre(x):\n    return x - average(x)"
DRAW = "def draw(x):\n    plt.plot(x)\n    return plt.gca()"
PROMPT = "Why is the mean of these four values larger than their median? Answer in two sentences."
PLACEHOLDER = "_Type your answer here, replacing this text._"

PARTS = {
    "setup": LabCell("given", SETUP),
    "given": LabCell("given", GIVEN),
    "display": LabCell("display", DISPLAY),
    "q1": LabCell("answer", "mean = ...", question="q1", solution=MEAN),
    "check1": LabCell("check", 'grader.check("q1")', question="q1"),
    "prompt": LabCell("text", PROMPT, question="q1c"),
    "q1c": LabCell("written", PLACEHOLDER, question="q1c"),
    "heading": LabCell("text", "## Functions"),
    "q2": LabCell("answer", "def centre(x):\n    ...", question="q2", solution=CENTRE),
    "check2": LabCell("check", 'grader.check("q2")', question="q2"),
    "q3": LabCell("answer", "def draw(x):\n    ...", question="q3", solution=DRAW),
    "check3": LabCell("check", 'grader.check("q3")', question="q3"),
    "end": LabCell("text", "That is all."),
}
QUESTIONS = [
    Question("q1", 2, names=["mean"]),
    Question("q1c", manual_points=1),
    Question("q2", 2, names=["centre"]),
    Question("q3", 2, names=["draw"]),
]
# The name that each test takes, its public case and its hidden one.
CASES = {
    "q1": ("mean", "assert abs(mean - 3) < 0.5", "assert abs(mean - 3) < 1e-9"),
    "q2": (
        "centre",
        "assert np.allclose(centre(np.array([1.0, 3.0])), [-1, 1])",
        "assert np.allclose(centre(np.array([0.0, 1.0, 5.0])), [-2, -1, 3])",
    ),
    "q3": ("draw", "assert len(draw([1, 2]).lines) == 1", "assert len(draw([4]).lines) == 1"),
}
SUPPORT = {"helpers.py": b"def half(x):\n    return x / 2\n", "values.csv": b"x\n1\n2\n3\n6\n"}


def lab(seconds=20, **changes):
    settings = Settings(seconds=seconds)
    parts = [replace(part, id=name) for name, part in PARTS.items()]
    return Lab("small", "Small", QUESTIONS, parts, settings, True, **changes)


def tests(with_hidden):
    found = {}
    for name, (parameter, public, hidden) in CASES.items():
        text = "import numpy as np\nfrom otter.test_files import test_case\n"
        text += f"OK_FORMAT = False\nname = {name!r}\n"
        text += f"@test_case(points=1)\ndef test_public({parameter}):\n    {public}\n"
        if with_hidden:
            text += f"@test_case(points=1, hidden=True)\ndef test_more({parameter}):\n    {hidden}"
        found[f"tests/{name}.py"] = text.encode()
    return found


def bundle(**changes):
    manifest = msgspec.json.encode(Manifest(1, labkit.__version__, lab(**changes)))
    support = {f"files/{name}": content for name, content in SUPPORT.items()}
    return Bundle(files.zipped({"lab.json": manifest} | tests(with_hidden=True) | support))


def cells(**changes):
    """The solved lab, with these parts replaced. In a text, a line of `---` starts a new cell."""
    found = []
    for name, part in PARTS.items():
        cell = Cell("markdown" if part.role in ("text", "written") else "code", "")
        change = changes.get(name, part.solution or part.source)
        if isinstance(change, str):
            sources = textwrap.dedent(change).strip("\n").split("\n---\n")
            found += [replace(cell, source=source) for source in sources]
        else:
            found += change
    return found


def scores(result):
    assert not result.not_graded, (result.not_graded, result.instructor_notes)
    return {question.name: question.score for question in result.questions}


FULL = dict.fromkeys(CASES, 2)
