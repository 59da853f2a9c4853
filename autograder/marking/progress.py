"""How the marking of each question stands, and each marker's part in it."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from autograder.gradebook.totals import Grade
from autograder.model.lab import Question


@dataclass(frozen=True)
class Progress:
    question: Question
    answers: int
    left: int
    overrides_to_check: int
    """Scores that were set before a resubmission, and still count in place of any mark."""
    points: dict[str, list[float]]
    """What each marker gave, one number for each student."""

    def mean(self, author: str | None = None) -> float:
        return fmean(self.given(author))

    def given(self, author: str | None = None) -> list[float]:
        """By one marker, or by all."""
        if author is None:
            return [each for points in self.points.values() for each in points]
        return self.points.get(author, [])


def of(question: Question, grades: list[Grade]) -> Progress:
    answers = left = to_check = 0
    points = defaultdict(list)
    for grade in grades:
        score = grade.scores[question.name]
        if score.marking is None:
            continue
        answers += 1
        override = grade.override or score.override
        if override and override.earlier_work:
            to_check += 1
        if score.manual is not None:
            points[score.marking.author].append(score.manual)
        elif override is None or override.earlier_work:
            left += 1
    return Progress(question, answers, left, to_check, dict(points))
