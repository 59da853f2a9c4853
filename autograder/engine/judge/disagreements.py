"""A net for what nobody foresaw: public cases that passed for the student and fail here."""

from autograder.model.record import CaseResult, QuestionResult, SavedCheck


def find(saved: list[SavedCheck], questions: list[QuestionResult]) -> list[str]:
    """A sentence for each case, or for several of a question's that failed alike."""
    sentences = []
    for question in questions:
        own = [check for check in saved if check.question == question.name]
        alike: dict[tuple[str, str], list[str]] = {}
        for case, where in _contradicted(own, question.cases):
            alike.setdefault((where, case.reason), []).append(case.name)
        for (where, reason), names in alike.items():
            error = reason.rstrip(".")
            if question.cause:
                error += f" (first error, in cell {question.cause.cell}: {question.cause.message})"
            sentences.append(
                f"{question.name} passed {where} but failed in grading "
                f"({', '.join(names)}): {error}."
            )
    return sentences


def exist(saved: list[SavedCheck], question: str, cases: list[CaseResult]) -> bool:
    return bool(_contradicted([check for check in saved if check.question == question], cases))


def _contradicted(saved: list[SavedCheck], cases: list[CaseResult]) -> list[tuple[CaseResult, str]]:
    """Each failed public case that passed for the student, and where it did."""
    public = [case for case in cases if not case.hidden]
    found = []
    for at, case in enumerate(public):
        witnesses = [check for check in saved if _passed(check, at, len(public))]
        if case.outcome != "passed" and witnesses:
            at_hand_in = any(check.at_hand_in for check in witnesses)
            found.append((case, "at hand-in" if at_hand_in else "the student's saved check"))
    return found


def _passed(check: SavedCheck, at: int, count: int) -> bool:
    if len(check.passed) == count:
        return check.passed[at]
    # The test has changed since, so the cases cannot be paired.
    return bool(check.passed) and all(check.passed)
