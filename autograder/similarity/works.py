"""Read the works to compare: a results folder's, an earlier year's, or a model solution."""

import contextlib
import io
import shutil
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from autograder.gradebook import opening, results
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.people import enrolment
from autograder.gradebook.people.students import Student
from autograder.model.errors import KitError, NotGradable
from autograder.model.lab import Lab
from autograder.model.record import Cell
from autograder.submissions import notebook

MODEL = "model solution"


@dataclass(frozen=True, eq=False)
class Work:
    """Partners share one work, so they are never compared with each other."""

    authors: dict[str, str]
    """Each one's `student` in grades.csv, and their name."""
    cells: list[Cell]
    is_unmatched: bool = False


@dataclass(frozen=True, eq=False)
class Cohort:
    """Works that started from one edition of a lab."""

    label: str
    lab: Lab
    works: list[Work]
    is_model: bool = False
    unread: list[str] = field(default_factory=list)
    """Students whose work could not be read, or of whose versions none counts yet."""


def read_class(folder: Path, label: str = "") -> Cohort:
    opening.prepare(folder)
    with Gradebook(folder) as book, book.reading():
        sharing: dict[int | None, list[Student]] = defaultdict(list)
        for student in enrolment.stored(book).values():
            if student.versions:
                sharing[student.counted].append(student)
        works, unread = [], []
        for version, students in sharing.items():
            result = results.whole(book, version)
            if result and result.cells:
                cells = [Cell(cell.kind, cell.source, cell.id) for cell in result.cells]
                authors = {student.key: student.name for student in students}
                works.append(Work(authors, cells, students[0].is_unmatched))
            else:
                unread += [student.key for student in students]
        return Cohort(label, book.lab, works, unread=unread)


def read_other(path: Path, lab: Lab) -> Cohort:
    """What `--against` names. Nothing there is changed."""
    if (path / FILENAME).exists():
        return _read_a_copy(path)
    solution = path / f"{path.resolve().name}.ipynb" if path.is_dir() else path
    if solution.suffix != ".ipynb" or not solution.is_file():
        raise KitError(
            f"{path} is not something to compare against. Give the --out folder of `labkit "
            "grade`, a solution's notebook, a built lab's folder in solutions/, or `model`."
        )
    try:
        cells = notebook.read(solution.name, solution.read_bytes()).cells
    except NotGradable as error:
        raise KitError(str(error)) from error
    return Cohort(str(path), lab, [Work({MODEL: ""}, cells)], is_model=True)


def model_of(lab: Lab) -> Cohort | None:
    """None for a bundle made by stock Otter, which holds no solution."""
    if not lab.cells:
        return None
    written = {
        at: lab.question(cell.question).model_answer
        for at, cell in enumerate(lab.cells)
        if cell.role == "written"
    }
    return Cohort("model", lab, [Work({MODEL: ""}, lab.model_work(written).cells)], is_model=True)


def _read_a_copy(folder: Path) -> Cohort:
    """Even to read a gradebook SQLite writes files beside it, and an old one needs upgrading."""
    with tempfile.TemporaryDirectory() as temp:
        for name in (FILENAME, f"{FILENAME}-wal"):
            if (folder / name).exists():
                shutil.copyfile(folder / name, Path(temp, name))
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                return read_class(Path(temp), str(folder))
        except KitError as error:
            raise KitError(str(error).replace(temp, str(folder))) from error
