"""A made-up lab and simulated results, stored straight into a gradebook."""

from autograder import kit
from autograder.gradebook import opening, results, versions
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.people import enrolment, sources
from autograder.model.lab import Lab, LabCell, Question, RubricItem
from autograder.model.people import Origin, Person
from autograder.model.record import Answer, CaseResult, Cell, QuestionResult, Result
from autograder.submissions.submission import Fingerprint

BLANK = "_Type your answer here._"
INTRODUCTION = "# A made-up lab"
CODE = "def mean(x):\n    return sum(x) / len(x)"
SCRIPT = "<script>document.title = 'ran'</script><img src=x onerror=\"document.title = 'ran'\">"
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="  # noqa: E501

LAB = Lab(
    "made-up",
    "A made-up lab",
    [
        Question("code", auto_points=2, prompt="### The mean", model_answer="MODEL CODE"),
        Question(
            "why",
            manual_points=3,
            prompt="### Why\n\nWhy is $\\bar{x}$ so large?",
            model_answer="MODEL WORDS",
            rubric=[
                RubricItem("Names the outlier.", 1, missed="One value pulls the mean up."),
                RubricItem("Names the median.", 2, missed="Offer a sturdier $m$ in its place."),
            ],
        ),
        Question(
            "plot",
            auto_points=1,
            manual_points=4,
            bands=True,
            rubric=[
                RubricItem("Not attempted.", 0),
                RubricItem("Attempted.", 1, (0, 2), missed="Any plot earns something."),
                RubricItem("Good.", 4, (2, 4), missed="Label both axes."),
            ],
        ),
        Question("style", manual_points=2, whole_notebook=True),
    ],
    cells=[LabCell("text", INTRODUCTION), LabCell("written", BLANK, question="why")],
)
PASSED = CaseResult("test_small", False, 1, "passed")
HIDDEN_PASSED = CaseResult("test_secret_ties", True, 1, "passed")


def result(written="An outlier.", cases=(PASSED, HIDDEN_PASSED), outputs=(), cause=None, **more):
    score = sum(case.points for case in cases if case.outcome == "passed")
    return Result(
        questions=[
            QuestionResult("code", score, 2, list(cases), cause),
            QuestionResult("plot", 1, 1, [PASSED]),
        ],
        cells=[
            Cell("markdown", INTRODUCTION),
            Cell("code", CODE),
            Cell("markdown", written),
            Cell("code", "plt.plot(x)"),
        ],
        answers=[
            Answer("code", [2]),
            Answer("why", [3], untouched=written == BLANK),
            Answer("plot", [4], list(outputs)),
            Answer("style", whole=True),
        ],
        **more,
    )


def store(folder, found):
    """`found` maps each student's key to a result, or to None for no submission."""
    if not (folder / FILENAME).exists():
        opening.create(folder)
    with Gradebook(folder) as book, book.writing():
        results.set_lab(book, LAB, "tests")
        if None in found.values():
            sources.set_roster(book, [Person(student, student) for student in found])
        for student, each in found.items():
            if each:
                work = kit.digest_of(each)
                given = (Origin(student, student, place="class"), Fingerprint(work, work))
                (version,) = versions.add(book, [given])
                enrolment.update(book)
                results.store(book, version.id, each, results.Inputs("tests", ""))
        enrolment.update(book)
    return folder
