"""Scores that the tests gave, but that a person should check before they go to the LMS."""

from autograder.gradebook.totals import Grade
from autograder.model.record import QuestionResult

Cases = set[tuple[str, str]]
"""The names of a question and of one of its cases."""

_HOW_TO_SEND = "Read the work and override that score, or add --send-doubtful."


def passed_in_judge(grades: list[Grade]) -> Cases:
    """The cases that somebody passed where no pass can be forged."""
    return {
        (question.name, case.name)
        for grade in grades
        for question in grade.result.questions
        for case in question.cases
        if case.outcome == "passed" and not case.outside_judge
    }


def reason(grade: Grade, passed_by_others: Cases) -> str:
    """Why a score is in doubt. Nothing if none is, or if a person has overridden it."""
    for question in grade.result.questions:
        score = grade.scores.get(question.name)
        if score is None or score.override:
            continue
        if _may_be_forged(question, passed_by_others):
            return (
                f"{question.name} passed only beside the student's code, where a pass can be "
                f"forged, although others passed it in the judge. {_HOW_TO_SEND}"
            )
        if grade.result.disagreements and _may_need_newer_python(question):
            return (
                f"{question.name} passed for the student, but has an f-string that may need "
                f"Python 3.12. Grading again with that would settle it. {_HOW_TO_SEND}"
            )
    return ""


def _may_be_forged(question: QuestionResult, passed_by_others: Cases) -> bool:
    return any(
        case.outside_judge and (question.name, case.name) in passed_by_others
        for case in question.cases
    )


def _may_need_newer_python(question: QuestionResult) -> bool:
    """`f"{row["k"]}"` is valid only since Python 3.12."""
    return question.cause is not None and "SyntaxError: f-string" in question.cause.message
