"""What the class got wrong. A student's mistake counts once, at the question where it was made."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from autograder.gradebook.totals import Grade
from autograder.model.record import CaseResult, QuestionResult

MOST_NAMED, MOST_OTHERS = 12, 6
NO_CAUSE = "A wrong result, with no known cause."


class Mistake(NamedTuple):
    question: str
    text: str
    is_named: bool
    """Its cause was established. Otherwise the text is an error, or a general hint."""


def commonest(grades: list[Grade]) -> list[tuple[Mistake, int]]:
    """With the number of students who made each. The named ones come first."""
    counts = Counter(mistake for grade in grades for mistake in _made_by(grade)).most_common()
    named = [(mistake, students) for mistake, students in counts if mistake.is_named]
    others = [(mistake, students) for mistake, students in counts if not mistake.is_named]
    return named[:MOST_NAMED] + others[:MOST_OTHERS]


def _made_by(grade: Grade) -> Iterator[Mistake]:
    """A question that is right given an earlier one has no failed case, and so adds nothing."""
    untouched = {answer.question for answer in grade.result.answers if answer.untouched}
    counted_errors = set()
    for question in grade.result.questions:
        failed = [case for case in question.cases if case.outcome != "passed"]
        if not failed or question.name in untouched:
            continue
        if named := [case.hint for case in failed if case.is_named_mistake]:
            yield from (Mistake(question.name, hint, True) for hint in dict.fromkeys(named))
        # One cell's error can stop many questions.
        elif question.cause not in counted_errors and (text := _symptom(question, failed)):
            yield Mistake(question.name, text, False)
        if question.cause:
            counted_errors.add(question.cause)


def _symptom(question: QuestionResult, failed: list[CaseResult]) -> str:
    """The best single account of a failure whose cause is not known. Nothing for a blank."""
    if question.cause:
        return _first_line(question.cause.message)
    errors = [case.reason for case in failed if case.outcome == "error" and not case.hidden]
    stops = [case.reason for case in failed if case.outcome == "stopped"]
    hints = [case.hint for case in failed if case.hint]
    if accounts := [*map(_first_line, errors + stops), *hints]:
        return accounts[0]
    return "" if all(case.outcome == "blank" for case in failed) else NO_CAUSE


def _first_line(text: str) -> str:
    """The later lines quote one student's code, which would part those who made the same slip."""
    return text.partition("\n")[0]
