"""How the class did on each question, case and rubric item."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass, field

from autograder.gradebook.totals import Grade
from autograder.model.lab import Question

MAX_BARS = 20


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
    untouched: int
    followed_through: int
    """Students who did better once an earlier answer was made right."""
    marked: int
    rubric_use: Counter[str]
    """By text: all of the master's items in its order, then any others that were given."""

    @property
    def unearned(self) -> list[str]:
        """The items that were worth points, and that nobody who was marked has been given."""
        items = self.question.rubric if self.marked else []
        if self.question.bands:
            # That nobody is in a low band is good news.
            items = sorted(items, key=lambda band: band.points)[-1:]
        return [item.text for item in items if item.points > 0 and not self.rubric_use[item.text]]


def tally(question: Question, grades: list[Grade]) -> QuestionTally:
    scores = [grade.scores[question.name] for grade in grades]
    known = [points for score in scores if (points := score.points) is not None]
    tested = [q for grade in grades for q in grade.result.questions if q.name == question.name]
    answers = [a for grade in grades for a in grade.result.answers if a.question == question.name]
    rubric_use = Counter({item.text: 0 for item in question.rubric})
    rubric_use.update(item.text for score in scores for item in score.items)
    return QuestionTally(
        question,
        Spread(known, question.possible),
        _cases(question, grades),
        untouched=sum(answer.untouched for answer in answers),
        followed_through=sum(
            result.score > result.score_before_follow_through for result in tested
        ),
        marked=sum(bool(score.marking and score.marking.is_marked) for score in scores),
        rubric_use=rubric_use,
    )


def _cases(question: Question, grades: list[Grade]) -> list[CaseTally]:
    cases: dict[str, CaseTally] = {}
    for grade in grades:
        tested = [result for result in grade.result.questions if result.name == question.name]
        for case in (case for result in tested for case in result.cases):
            counts = cases.setdefault(case.name, CaseTally(case.name, case.hidden))
            counts.ran += 1
            if case.outcome == "blank":
                counts.blank += 1
            elif case.outcome == "passed":
                counts.passed += 1
            if case.outside_judge:
                counts.outside_judge.append(grade)
    return list(cases.values())
