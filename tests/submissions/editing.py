"""Make simulated submissions of the logistic lab, and grade them in one batch."""

import json
from dataclasses import dataclass, field

from conftest import bundle_of
from msgspec.structs import replace

from autograder.authoring.simulate import as_notebook
from autograder.model.record import Cell
from labkit import files

BUNDLE = bundle_of("02-logistic-regression")
LAB = BUNDLE.lab
CLEAN = LAB.work_with(LAB.solutions()).cells
FULL = {question.name: question.auto_points for question in LAB.questions if question.auto_points}
SECONDS = 2


@dataclass
class Row:
    """A submission, and what it must get: by default every point."""

    content: bytes | list[Cell] | dict[str, bytes]
    """A file, a notebook's cells, or a folder."""
    extension: str = ".ipynb"
    loses: set[str] = field(default_factory=set)
    says: str = ""
    """Text that its feedback or notes must hold."""
    graded: bool = True

    def write(self, folder, name):
        if isinstance(self.content, dict):
            for path, data in self.content.items():
                files.write(folder / name / path, data)
        else:
            data = as_notebook(self.content) if isinstance(self.content, list) else self.content
            files.write(folder / f"{name}{self.extension}", data)


def place(role, text):
    """The first cell with this role that holds the text, or is in the question of that name."""
    return next(
        at
        for at, cell in enumerate(LAB.cells)
        if cell.role == role and (text == cell.question or text in cell.source)
    )


def answer(question):
    return CLEAN[place("answer", question)].source


def changed(at, source, cells=CLEAN):
    return [replace(cell, source=source) if n == at else cell for n, cell in enumerate(cells)]


def inserted(at, source, cells=CLEAN):
    return [*cells[:at], Cell("code", source), *cells[at:]]


def answered(question, source):
    return changed(place("answer", question), source)


def extra(source, cells=CLEAN):
    """With a cell added in the middle: after q1b, and before everything that uses it."""
    return inserted(place("check", "q1b") + 1, source, cells)


EXTRA_CELL = f"ell {place('check', 'q1b') + 2}"


def without(*roles):
    return [cell for cell, own in zip(CLEAN, LAB.cells, strict=True) if own.role not in roles]


def script(cells, between="\n\n"):
    return between.join(cell.source for cell in cells if cell.kind == "code").encode()


def rewritten(change):
    notebook = json.loads(as_notebook(CLEAN))
    change(notebook)
    return json.dumps(notebook, ensure_ascii=False).encode()


def quick_bundle(path):
    """The lab's bundle with tighter limits, so that endless loops end sooner."""
    path.write_bytes(BUNDLE.with_limits(seconds=SECONDS, memory_mb=200).data)
    return path
