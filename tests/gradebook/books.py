"""A small lab and results for it, made without the engine; and notebooks for the demo lab."""

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import as_notebook
from autograder.gradebook import marks, opening, results, rubric, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people import enrolment, sources
from autograder.model.lab import Lab, Question, RubricItem
from autograder.model.people import Origin
from autograder.model.record import Answer, Cell, Output, QuestionResult, Result
from autograder.submissions.submission import Fingerprint
from labkit import files

MEAN = RubricItem("Says that the long journey raises the mean.", 1)
SPREAD = RubricItem("Says that it inflates the standard deviation.", 2)
BANDS = [RubricItem("Attempted", 1, (0, 1.5)), RubricItem("Good", 3, (2, 4))]

RIGHT = "def standardise(x):\n    return (x - x.mean()) / x.std()"
MEDIAN = "def standardise(x):\n    return (x - np.median(x)) / x.std()"
IN_PLACE = "def standardise(x):\n    x -= x.mean()\n    x /= x.std()\n    return x"


def lab_with(items=(MEAN, SPREAD), code_points=3):
    """Ten points: `code` by tests, `why` by rubric items, `style` by bands."""
    questions = [
        Question("code", auto_points=code_points),
        Question("why", manual_points=3, rubric=list(items)),
        Question("style", manual_points=4, rubric=BANDS, bands=True),
    ]
    return Lab("small", "A small lab", questions)


def new_book(folder, *students, lab=None):
    folder.mkdir(exist_ok=True)
    opening.create(folder)
    book = Gradebook(folder)
    results.set_lab(book, lab or lab_with(), "tests")
    for student in students:
        hand_in(book, student)
    return book


def hand_in(book, student, score=3, why="Outliers.", figure="AAAA", work="first", **fields):
    result = Result(
        questions=[QuestionResult("code", score, 3, [])],
        cells=[Cell("markdown", why), Cell("code", "x = 1")],
        answers=[Answer("why", [1], [Output(1, "png", figure)]), Answer("style", [2])],
        **fields,
    )
    store(book, student, result, work)


def store(book, student, result, work="first"):
    """`student` is a plain file's name, or an Origin."""
    origin = Origin(student, student, place="class") if isinstance(student, str) else student
    (version,) = versions.add(book, [(origin, Fingerprint(work, work))])
    enrolment.update(book)
    results.store(book, version.id, result, results.Inputs("tests", "environment"))


def set_roster(book, people):
    sources.set_roster(book, people)
    enrolment.update(book)


def give(book, student, question, *places, **fields):
    """Mark an answer with the rubric items at these places."""
    ids = [rubric.items(book, question)[place].id for place in places]
    (marking,) = marks.markings(book, question, student)
    marks.save(book, question, {student: marking.revision}, marks.Mark(ids, **fields))


def write_notebook(course, path, code=RIGHT, written="The long journey pulls the mean up."):
    lab = bundles.current(LabFolder(course, "demo")).lab
    texts = {"answer": code, "written": written}
    answers = {at: texts[cell.role] for at, cell in enumerate(lab.cells) if cell.role in texts}
    files.write(path, as_notebook(lab.work_with(answers).cells))
