"""The figures of the class report."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from autograder.gradebook.totals import Grade
from autograder.model.lab import Question

MAX_BARS = 20
MISTAKES_SHOWN = 12


@dataclass
class Spread:
    """A histogram. Each bar starts at a multiple of `step`; full marks fall in the last."""

    values: list[float]
    possible: float

    @property
    def step(self) -> int:
        steps = (int(size * 10**power) for power in range(10) for size in (1, 2, 5))
        return next(step for step in steps if self.possible / step <= MAX_BARS)

    @property
    def bars(self) -> list[int]:
        step = self.step
        last = math.floor(self.possible / step)
        counts = Counter(min(int(value // step), last) for value in self.values)
        return [counts[at] for at in range(last + 1)]

    @property
    def mean(self) -> float:
        return statistics.fmean(self.values)

    @property
    def median(self) -> float:
        return statistics.median(self.values)


@dataclass
class CaseTally:
    name: str
    hidden: bool
    ran: int = 0
    blank: int = 0
    passed: int = 0
    outside_judge: list[Grade] = field(default_factory=list)
    """Those of the passes that a student could have forged."""


@dataclass
class QuestionTally:
    question: Question
    spread: Spread
    """Of the scores that are complete."""
    cases: list[CaseTally]
    marked: int
    rubric_use: Counter[str]


@dataclass(frozen=True)
class Mistake:
    question: str
    text: str
    students: int


def tally(question: Question, grades: list[Grade]) -> QuestionTally:
    cases: dict[str, CaseTally] = {}
    for grade in grades:
        for case in (c for q in grade.result.questions if q.name == question.name for c in q.cases):
            count = cases.setdefault(case.name, CaseTally(case.name, case.hidden))
            count.ran += 1
            count.blank += case.outcome == "blank"
            count.passed += case.outcome == "passed"
            if case.outside_judge:
                count.outside_judge.append(grade)
    scores = [grade.scores[question.name] for grade in grades]
    known = [points for score in scores if (points := score.points) is not None]
    return QuestionTally(
        question,
        Spread(known, round(question.auto_points + question.manual_points, 6)),
        list(cases.values()),
        marked=sum(bool(score.marking and score.marking.is_marked) for score in scores),
        rubric_use=Counter(item.text for score in scores for item in score.items),
    )


def mistakes(grades: list[Grade]) -> list[Mistake]:
    """The commonest hints and errors. A student counts once for each, however many cases agree."""
    students: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for grade in grades:
        for question in grade.result.questions:
            for case in question.cases:
                text = case.hint or (
                    case.reason if case.outcome == "error" and not case.hidden else ""
                )
                if text and case.outcome != "passed":
                    students[question.name, text].add(grade.number)
    found = [Mistake(*key, len(numbers)) for key, numbers in students.items()]
    return sorted(found, key=lambda mistake: -mistake.students)[:MISTAKES_SHOWN]
