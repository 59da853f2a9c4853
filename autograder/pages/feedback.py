"""One student's feedback: a page that holds no hidden test, model answer or other student."""

from collections import Counter
from dataclasses import dataclass

from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.totals import Grade, Score
from autograder.model.lab import Lab, Question
from autograder.model.record import Answer, QuestionResult, Result
from autograder.pages import cells, templating
from autograder.pages.text import Formatter


@dataclass(frozen=True)
class Part:
    """Everything about one student and one question."""

    question: Question
    score: Score
    tested: QuestionResult | None
    answer: Answer

    @property
    def failures(self) -> Counter[tuple[str, str]]:
        """How many cases gave each reason and hint. A hidden case's name would give it away."""
        cases = self.tested.cases if self.tested else []
        return Counter((case.reason, case.hint) for case in cases if case.outcome != "passed")

    @property
    def state(self) -> str:
        points = self.score.points
        if points is None:
            return "waiting"
        return "full" if points >= self.score.possible else "part" if points else "none"


def parts(lab: Lab, grade: Grade, result: Result) -> list[Part]:
    tested = {question.name: question for question in grade.result.questions}
    return [
        Part(q, grade.scores[q.name], tested.get(q.name), cells.answer_to(result, q.name))
        for q in lab.questions
    ]


def render(book: Gradebook, student: str) -> str:
    with book.reading():
        return render_grade(book, totals.grade(book, student))


def render_grade(book: Gradebook, grade: Grade) -> str:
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
        other_cells=_other_cells(book.lab, result, found),
        formatter=Formatter(),
    )


def _cause_for_student(grade: Grade, result: Result) -> str:
    if grade.owner.undecided:
        return "Your instructor has yet to choose which version of your work counts."
    # The account of a faulty test may quote a hidden case.
    if result.grader_fault:
        return "The grader could not finish. That is no fault of yours, and it is not a zero."
    return "Grading has not finished." if result.not_graded == totals.WAITING else result.not_graded


def _other_cells(lab: Lab, result: Result, found: list[Part]) -> list[int]:
    """Where an answer could not be singled out, it is somewhere among these."""
    if not any(part.answer.whole and not part.question.whole_notebook for part in found):
        return []
    shown = {number for part in found for number in part.answer.cells}
    return [number for number in cells.own_cells(lab, result) if number not in shown]
