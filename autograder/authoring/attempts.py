"""Known answers that test the tests: those of checks.py, and any in `attempts.py`.

    # %% wrong q1a: adds a second bias column
    # hint: already has its column of ones
    def lr_model(theta, X): ...

Each cell of that file replaces its question's answer. A `right` one must keep every later point
too. A `wrong` one must lose points on its question, and draw a hint that holds the given text.
"""

import re

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.engine.plan.code import parse, study
from autograder.model.attempt import Attempt
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.record import Result

_HEADER = re.compile(r"# %% (?P<kind>right|wrong) (?P<question>[\w.-]+): *(?P<title>.+)")
_CELL = re.compile(r"^(?P<mark># %%[^\n]*)\n(?P<body>.*?)(?=^# %%|\Z)", re.MULTILINE | re.DOTALL)
_HINT = re.compile(r"^# hint: *(.+)\n", re.MULTILINE)


def misjudged(attempt: Attempt, result: Result) -> str:
    """What is wrong with how this attempt was graded, or nothing."""
    if result.not_graded:
        return f"was not graded: {result.not_graded} {' '.join(result.instructor_notes)}"
    failed = [(q, c) for q in result.questions for c in q.cases if c.outcome != "passed"]
    if attempt.is_right:
        lost = (f"lost points on {q.name}: {c.name}: {c.reason} {c.hint}" for q, c in failed)
        return next(lost, "")
    if all(q.score == q.possible for q in result.questions if q.name == attempt.question):
        return "kept every point. Add a case on which it differs from the solution."
    hints = list(dict.fromkeys(case.hint for _, case in failed))
    if not any(attempt.hint.lower() in hint.lower() for hint in hints):
        return f"drew no hint with {attempt.hint!r}; the hints were {hints}"
    return ""


def read(folder: LabFolder, lab: Lab) -> list[Attempt]:
    return bundles.current(folder).attempts + read_file(folder, lab)


def read_file(folder: LabFolder, lab: Lab) -> list[Attempt]:
    path = folder.source / "attempts.py"
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    coded = {cell.question for cell in lab.cells if cell.role == "answer"}
    coded &= {question.name for question in lab.questions if question.auto_points}
    attempts = []
    for cell in _CELL.finditer(text):
        line = text.count("\n", 0, cell.start()) + 1
        place = f"{path.relative_to(folder.root).as_posix()}:{line}"
        header, hint = _HEADER.fullmatch(cell["mark"].strip()), _HINT.search(cell["body"])
        if not header:
            raise KitError(f"{place}: write `# %% right q1: what it does`, or `wrong`.")
        question, is_right = header["question"], header["kind"] == "right"
        if question not in coded:
            raise KitError(f"{place}: {question} is not an autograded question of this lab.")
        if not parse(source := _HINT.sub("", cell["body"]).strip()):
            raise KitError(f"{place}: this attempt is not valid Python.")
        wanted = hint[1].strip() if hint else ""
        cells = _cells_with(source, question, lab)
        attempts.append(Attempt(is_right, question, header["title"], cells, wanted, place))
    return attempts


def _cells_with(source: str, question: str, lab: Lab) -> tuple[str, ...]:
    """The question's answer cells, with `source` in place of those that define the same names."""
    cells = [lab.cells[at].solution for at in lab.answer_cells(question)]
    defined = study(source).binds
    replaced = [at for at, cell in enumerate(cells) if study(cell).binds & defined]
    if not replaced:
        replaced = list(range(len(cells)))
    for at in replaced:
        cells[at] = source if at == replaced[0] else ""
    return tuple(cells)
