"""A small lab, and the notebooks and zips that students might make of it."""

import io
import json
import zipfile

from autograder.model.lab import Lab, LabCell, Question

LAB = Lab(
    "means",
    "Means",
    [Question("q1", 1, names=["centre"]), Question("q2", 1, names=["spread"])],
    [
        LabCell("text", "# Means"),
        LabCell("given", 'import labkit\ngrader = labkit.Notebook("means")'),
        LabCell("answer", "def centre(x):\n    ...", question="q1"),
        LabCell("check", 'grader.check("q1")', question="q1"),
        LabCell("answer", "spread = ...", question="q2"),
        LabCell("check", 'grader.check("q2")', question="q2"),
        LabCell("written", "_Type your answer here, replacing this text._"),
    ],
    strict=True,
)
CENTRE = "def centre(x):\n    return sum(x) / len(x)"


def notebook(*sources, **top):
    """A source is a code cell, or a whole cell as a dict."""
    cells = [s if isinstance(s, dict) else {"cell_type": "code", "source": s} for s in sources]
    whole = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5} | top
    return json.dumps(whole, indent=1, ensure_ascii=False).encode()


def filled(answers, **top):
    cells = LAB.work_with(answers).cells
    return notebook(*({"cell_type": c.kind, "source": c.source} for c in cells), **top)


def zip_of(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


BLANK = filled({})
SOLVED = filled({2: CENTRE, 4: "spread = 2"})
WRONG = filled({2: CENTRE, 4: "spread = 3"})
OTHER_LAB = notebook('grader = labkit.Notebook("trees")', "depth = 3", 'grader.check("q1")')
SCRIPT = f"{CENTRE}\n\nspread = 2\n".encode()
PDF = b"%PDF-1.7\n\x00\xff"
