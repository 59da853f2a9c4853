"""What can be wrong with one grade. The summary, the report and `grades.csv` all read this list."""

from collections.abc import Callable
from typing import NamedTuple

from autograder.gradebook.totals import Grade
from autograder.lms import moodle
from autograder.model.names import label

OUTSIDE_JUDGE = "Passed only outside the judge"
_LINE_LENGTH = 200


class Doubt(NamedTuple):
    """One reason for an instructor to look at a grade."""

    title: str
    advice: str
    applies: Callable[[Grade], object]
    """Returns something true if the doubt applies. If that is text, it is shown as the detail."""
    own_note: Callable[[Grade], str] | None = None
    """Words the note in `grades.csv`. By default, that is the title and the detail."""

    def detail(self, grade: Grade) -> str:
        found = self.applies(grade)
        return found if isinstance(found, str) else ""

    def note(self, grade: Grade) -> str:
        if self.own_note:
            return self.own_note(grade)
        return f"{self.title}. {self.detail(grade)}".strip()


def who(grade: Grade) -> str:
    return label(grade.student, grade.name)


def is_draft(grade: Grade, draft_word: str = "") -> bool:
    """Work that the student has since sent by hand is no draft."""
    row = grade.owner.row
    return grade.owner.lms == moodle.Moodle.name and bool(row and moodle.is_draft(row, draft_word))


def shared_remarks(grades: list[Grade]) -> list[str]:
    """The grader's remarks that everybody has. They are about the lab, so they are said once."""
    remarks = [grade.result.instructor_notes for grade in grades if not grade.result.not_graded]
    if len(remarks) < 2:
        return []
    return [remark for remark in remarks[0] if all(remark in others for others in remarks)]


def _why_not_graded(grade: Grade) -> str:
    return "" if grade.is_graded or grade.is_missing else grade.result.not_graded


def _changed_answers(grade: Grade) -> list[str]:
    markings = (grade.scores[name].marking for name in grade.unmarked)
    return [marking.question for marking in markings if marking and marking.changed]


def _changed_answers_note(grade: Grade) -> str:
    return f"The answer to {', '.join(_changed_answers(grade))} changed after it was marked."


def _resubmitted_after_override(grade: Grade) -> bool:
    overrides = [grade.override, *(score.override for score in grade.scores.values())]
    return any(override and override.earlier_work for override in overrides)


def _lost_points_to_a_limit(grade: Grade) -> bool:
    return any(
        (question.cause and question.cause.stopped)
        or any(case.outcome == "stopped" for case in question.cases)
        for question in grade.result.questions
    )


def _first_flag(grade: Grade) -> str:
    if not grade.result.flags:
        return ""
    first, *others = grade.result.flags
    found = f"Cell {first.cell}, line {first.line_number}: {first.line[:_LINE_LENGTH]}"
    return f"{found} (and {len(others)} more)" if others else found


def _every_flag(grade: Grade) -> str:
    flags = grade.result.flags
    return " ".join(f"Uses {f.name} (cell {f.cell}, line {f.line_number})." for f in flags)


def _is_untouched(grade: Grade) -> bool:
    if grade.autograded:
        # The answers may be in a support file.
        return False
    # A mark for the notebook as a whole has no answer of its own.
    answers = [answer for answer in grade.result.answers if answer.cells or not answer.whole]
    return bool(answers) and all(answer.untouched for answer in answers)


NOT_GRADED = Doubt(
    "Not graded",
    "These have no score, not a zero. Mend the cause and grade again, or give a score in "
    "labkit mark.",
    _why_not_graded,
    _why_not_graded,
)
HELD = Doubt(
    "Held from export",
    "Say whose the work is with: labkit match DIR NAME STUDENT",
    lambda grade: grade.owner.hold,
    lambda grade: f"Held from export until `labkit match` settles it. {grade.owner.hold}",
)
NO_TIME = Doubt(
    "No time of submission",
    "No penalty was taken. Give --times, or --flat for Canvas's flag.",
    lambda grade: grade.late.undecided,
    lambda grade: "No time of submission is known, so no late penalty was taken.",
)
NO_SUBMISSION = Doubt("No submission", "", lambda grade: grade.is_missing)
PASSED_OVER = Doubt(
    "Has later work that does not count",
    "Choose on the student's page in labkit mark.",
    lambda grade: grade.owner.passed_over,
)
DOUBTS = [
    NOT_GRADED,
    NO_SUBMISSION,
    HELD,
    Doubt(
        "Graded with older tests",
        "To grade everybody again, run labkit grade with no submissions.",
        lambda grade: grade.older_tests,
        lambda grade: "Graded with older tests: grade this submission again.",
    ),
    Doubt("Not on the roster", "", lambda g: g.owner.off_roster and not g.owner.is_unmatched),
    Doubt("A draft in Moodle", "Export holds these back.", is_draft),
    Doubt(
        "Handed in the lab untouched",
        "No answer differs from the handout. It may be the wrong file, or one that was not saved.",
        _is_untouched,
    ),
    PASSED_OVER,
    Doubt(
        "Passed a check in their own notebook, but not in grading",
        "That earned no points. If the error is not theirs, override the score.",
        lambda grade: " ".join(grade.result.disagreements),
    ),
    Doubt("Changed an answer that was already marked", "", _changed_answers, _changed_answers_note),
    Doubt(
        "Resubmitted since a score was overridden",
        "The override still counts. Check that it should.",
        _resubmitted_after_override,
        # The note on the override itself says so.
        lambda grade: "",
    ),
    Doubt(
        "Lost points because code was stopped",
        "If it is only slow or large, see --seconds and --memory-mb.",
        _lost_points_to_a_limit,
    ),
    NO_TIME,
    Doubt(
        "Library used in a from-scratch lab",
        "No points were taken off for this.",
        _first_flag,
        _every_flag,
    ),
]
