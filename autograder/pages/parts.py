"""Everything about one student and one question, as a page shows it."""

from dataclasses import dataclass, field

from autograder.gradebook.totals import Grade, Score
from autograder.model.lab import Lab, Question, RubricItem
from autograder.model.record import Answer, CaseResult, QuestionResult, Result
from autograder.pages import cells


@dataclass
class Failure:
    reason: str
    cases: int = 0
    hints: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Part:
    question: Question
    score: Score
    tested: QuestionResult | None
    answer: Answer
    is_total_set: bool
    """An override has replaced the total, so nobody need mark this."""

    @property
    def state(self) -> str:
        points = self.score.points
        if points is None:
            return "waiting"
        if points >= self.score.possible:
            return "full"
        return "part" if points else "none"

    @property
    def failed(self) -> list[CaseResult]:
        cases = self.tested.cases if self.tested else []
        return [case for case in cases if case.outcome != "passed"]

    @property
    def passed(self) -> list[CaseResult]:
        cases = self.tested.cases if self.tested else []
        return [case for case in cases if case.outcome == "passed"]

    @property
    def passed_for_nothing(self) -> int:
        """Passes worth no points, as of a check on form. Beside lost points they would mislead."""
        if not any(case.points for case in self.failed):
            return 0
        return sum(1 for case in self.passed if not case.points)

    @property
    def is_lost_whole(self) -> bool:
        """Cases worth points passed and earned none, as the question is all or nothing."""
        has_no_points = self.tested is not None and not self.tested.score
        return has_no_points and any(case.points for case in self.passed)

    @property
    def is_blank(self) -> bool:
        return all(case.outcome == "blank" for case in self.failed)

    @property
    def failures(self) -> list[Failure]:
        """Each reason once, and each hint once. A hidden case's name would give it away."""
        found: dict[str, Failure] = {}
        hints = set()
        # A public case says which name is blank, and a hidden one only that something is.
        blank = next((case.reason for case in self.failed if case.outcome == "blank"), "")
        for case in self.failed:
            reason = blank if case.hidden and case.outcome == "blank" else case.reason
            failure = found.setdefault(reason, Failure(reason))
            failure.cases += 1
            if case.hint and case.hint not in hints:
                failure.hints.append(case.hint)
                hints.add(case.hint)
        return list(found.values())

    @property
    def missed(self) -> list[RubricItem]:
        """The master's items that the mark lacks, or the bands above it, that have a sentence."""
        score, question = self.score, self.question
        if score.manual is None or score.manual >= question.manual_points or score.override:
            return []
        given = {item.text for item in score.items if item.in_master}
        lacking = [item for item in question.rubric if item.missed and item.text not in given]
        if question.bands:
            return [band for band in lacking if band.most > score.manual]
        return [item for item in lacking if item.points > 0]


def parts(lab: Lab, grade: Grade, result: Result) -> list[Part]:
    tested = {question.name: question for question in grade.result.questions}
    return [
        Part(
            question,
            grade.scores[question.name],
            tested.get(question.name),
            cells.answer_to(result, question.name),
            is_total_set=grade.override is not None,
        )
        for question in lab.questions
    ]
