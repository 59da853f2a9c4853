"""One student's feedback: a page that holds no hidden test, model answer or other student."""

from collections import defaultdict

from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.totals import Grade
from autograder.model.lab import Lab, Question
from autograder.model.record import CellError, Result
from autograder.pages import cells, templating
from autograder.pages.formatting import Formatter
from autograder.pages.parts import Part, parts


def render(book: Gradebook, grade: Grade, out_of: float | None = None) -> str:
    """`out_of` is the maximum in the LMS, if the grade is being sent to one."""
    result = grade.result
    if not result.not_graded:
        result = results.whole(book, grade.owner.counted) or result
    found = parts(book.lab, grade, result)
    page = templating.environment().get_template("feedback.html")
    return page.render(
        lab=book.lab,
        grade=grade,
        result=result,
        parts=found,
        cause=_cause_for_student(grade, result),
        out_of=out_of if out_of != grade.possible else None,
        homes=_homes(found),
        errors=_other_errors(result, found),
        other_cells=_other_cells(book.lab, result, found),
        formatter=Formatter(),
    )


def _cause_for_student(grade: Grade, result: Result) -> str:
    if grade.is_graded:
        return ""
    if grade.is_excused:
        return "You are excused from this lab."
    if grade.owner.undecided:
        return "Your instructor has yet to choose which version of your work counts."
    # The account of a faulty test may quote a hidden case.
    if result.grader_fault:
        return "The grader could not finish. That is no fault of yours, and it is not a zero."
    return "Grading has not finished." if result.not_graded == totals.WAITING else result.not_graded


def _homes(found: list[Part]) -> dict[int, Question]:
    """Where each cell is shown. Code goes under its own question, even if a marker read it too."""
    homes: dict[int, Question] = {}
    showing = [p for p in found if not (p.question.whole_notebook or p.answer.untouched)]
    for part in sorted(showing, key=lambda part: not part.question.auto_points):
        for number in part.answer.cells:
            homes.setdefault(number, part.question)
    return homes


def _other_errors(result: Result, found: list[Part]) -> list[list[CellError]]:
    """Those that no question shows as its cause, grouped by message."""
    causes = {part.tested.cause for part in found if part.tested}
    by_message = defaultdict(list)
    for error in result.errors:
        if error not in causes:
            by_message[error.message].append(error)
    return list(by_message.values())


def _other_cells(lab: Lab, result: Result, found: list[Part]) -> list[int]:
    """Where an answer could not be singled out, it is somewhere among these."""
    if not any(part.answer.whole and not part.question.whole_notebook for part in found):
        return []
    shown = {number for part in found for number in part.answer.cells}
    return [number for number in cells.own_cells(lab, result) if number not in shown]
