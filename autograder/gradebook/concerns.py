"""Grades that an instructor should look at. The summary and the report both list them."""

from collections.abc import Callable
from typing import NamedTuple

from autograder.gradebook.totals import Grade
from autograder.lms import moodle
from autograder.model.names import label


class Doubt(NamedTuple):
    title: str
    advice: str
    applies: Callable[[Grade], object]
    """Truthy for a grade in doubt. If it is text, it says what the doubt is for that student."""

    def detail(self, grade: Grade) -> str:
        found = self.applies(grade)
        return found if isinstance(found, str) else ""


def who(grade: Grade) -> str:
    return label(grade.student, grade.name)


def is_draft(grade: Grade, own_word: str = "") -> bool:
    """Work that the student has since sent by hand is no draft."""
    row = grade.owner.row
    return grade.owner.lms == moodle.Moodle.name and bool(row and moodle.is_draft(row, own_word))


def _changed_after_marking(grade: Grade) -> bool:
    markings = (grade.scores[name].marking for name in grade.unmarked)
    return any(marking and marking.changed for marking in markings)


def _resubmitted_after_override(grade: Grade) -> bool:
    overrides = [grade.override, *(score.override for score in grade.scores.values())]
    return any(override and override.earlier_work for override in overrides)


def _lost_points_to_a_limit(grade: Grade) -> bool:
    return any(
        (question.cause and question.cause.stopped)
        or any(case.outcome == "stopped" for case in question.cases)
        for question in grade.result.questions
    )


HELD = Doubt(
    "Held from export",
    "Say whose the work is with: labkit match DIR NAME STUDENT",
    lambda grade: grade.owner.hold,
)
NO_TIME = Doubt(
    "No time of submission",
    "No penalty was taken. Give --times, or --flat for Canvas's flag.",
    lambda grade: grade.late.undecided,
)
DOUBTS = [
    HELD,
    Doubt(
        "Graded with older tests",
        "To grade everybody again, run labkit grade with no submissions.",
        lambda grade: grade.older_tests,
    ),
    Doubt("Not on the roster", "", lambda g: g.owner.off_roster and not g.owner.is_unmatched),
    Doubt("A draft in Moodle", "Export holds these back.", is_draft),
    Doubt(
        "Has later work that does not count",
        "Choose on the student's page in labkit mark.",
        lambda grade: grade.owner.passed_over,
    ),
    Doubt(
        "Passed a check in their own notebook, but not in grading",
        "That earned no points. If the error is not theirs, override the score.",
        lambda grade: " ".join(grade.result.disagreements),
    ),
    Doubt("Changed an answer that was already marked", "", _changed_after_marking),
    Doubt(
        "Resubmitted since a score was overridden",
        "The override still counts. Check that it should.",
        _resubmitted_after_override,
    ),
    Doubt(
        "Lost points because code was stopped",
        "If it is only slow or large, see --seconds and --memory-mb.",
        _lost_points_to_a_limit,
    ),
    NO_TIME,
]
