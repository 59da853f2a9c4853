"""`labkit explain`, on simulated results."""

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from pages import classroom
from pages.classroom import HIDDEN_PASSED, PASSED, result
from pages.reading import feedback_words, mark_all

from autograder.cli import main
from autograder.gradebook import overrides
from autograder.gradebook.book import Gradebook
from autograder.model.record import (
    CaseResult,
    CellError,
    Judged,
    OwnRun,
    QuestionResult,
    Result,
    Run,
    StepRecord,
)

WRONG = CaseResult("test_small", False, 1, "wrong", "It should be 2.")
RUNS = [
    Run(
        "",
        [
            StepRecord(0, "ran", "", "data = load()"),
            StepRecord(2, "raised", "ValueError: \x1b[2Jno"),
            StepRecord(4, "skipped", "Nothing needs it."),
        ],
        [Judged("code", 0, 2, False), Judged("plot", 0, None, True)],
    ),
    Run("as handed in", [StepRecord(2, "ran")], [Judged("code", 1, 2, True)]),
]


def explain(folder, student):
    done = CliRunner().invoke(main, ["explain", str(folder), student])
    return " ".join(done.output.split())


@pytest.fixture
def folder(tmp_path):
    own_run = OwnRun(0, [WRONG], None, ["code"], ["code"], replay_score=1)
    questions = [
        QuestionResult("code", 1, 2, [WRONG, HIDDEN_PASSED]),
        QuestionResult("plot", 1, 1, [PASSED], given_right=["code"], own_run=own_run),
    ]
    old = result(errors=[CellError(2, "NameError: x")])
    classroom.store(tmp_path, {"ada": old})
    newer = replace(result("Again."), questions=questions, runs=RUNS)
    return classroom.store(tmp_path, {"ada": newer, "bo": old, "cy": Result("It is empty.")})


def test_it_goes_from_the_version_to_the_total(folder):
    with Gradebook(folder) as book:
        mark_all(book, "ada")
        overrides.save(book, "ada", "style", 0, 1.5, "On appeal.", author="Tutor")
    (folder / "times.csv").write_text("student,submitted\nada,2027-03-01 18:00\n")
    policy = ["--due", "2027-03-01 17:00", "--zone", "UTC", "--per-day", "2"]
    CliRunner().invoke(main, ["late", str(folder), *policy, "--times", str(folder / "times.csv")])
    rest = explain(folder, "Ada")
    for words in [
        "5.5 of 12",
        "Version 2 Given by hand: ada",
        "This one counts. It is the last new work that was given.",
        "Skipped Cell 4 Nothing needs it.",
        "At the start, given code that begins `data = load()`",
        "Raised Cell 2, which begins `def mean(x):` ValueError: [2Jno",
        "Run 2, as handed in Tried for code",
        "The tests gave 1 of 2, judged after cell 2 in run 2 (run 1 gave 0).",
        "Failed test_small: It should be 2.",
        "Instructor gave 1 of 3 points. +1: Names the outlier. Comment: Say why.",
        "Replayed with the model answer to code, it gets 1, which counts.",
        "Set to 1.5 by Tutor",
        "1 + 1 + 4 + 1.5 = 7.5",
        "1 day late: 2 points off.",
        "Grade 5.5 of 12",
    ]:
        assert words in rest
        rest = rest.partition(words)[2]


def test_a_result_from_before_runs_were_recorded_is_explained_as_far_as_it_can_be(folder):
    told = explain(folder, "bo")
    assert "did not record" in told and "Cell 2 NameError: x" in told
    assert "The tests gave 2 of 2." in told


def test_no_grade_and_no_such_student(folder):
    assert "Not graded It is empty." in explain(folder, "cy")
    assert "No one student" in explain(folder, "di")


def test_the_record_of_runs_is_not_in_feedback(folder):
    with Gradebook(folder) as book:
        assert "load()" not in feedback_words(book, "ada")


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        (0, "0 of 1 passed That leaves out 1 check worth no points, which passed."),
        (1, "1 of 2 passed This question gives its points only if every check passes."),
    ],
)
def test_feedback_accounts_for_a_pass_that_earned_nothing(tmp_path, points, expected):
    question = QuestionResult("code", 0, 2, [CaseResult("form", False, points, "passed"), WRONG])
    classroom.store(tmp_path, {"ada": replace(result(), questions=[question])})
    with Gradebook(tmp_path) as book:
        assert expected in feedback_words(book, "ada")
