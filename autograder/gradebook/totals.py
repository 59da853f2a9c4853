"""Each student's grade, worked out from what is stored. Every output starts from here."""

import math

from msgspec import Struct

from autograder.gradebook import marks, overrides, results, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.overrides import TOTAL, Override
from autograder.gradebook.people import enrolment
from autograder.gradebook.people.students import Student
from autograder.model.lab import Question
from autograder.model.record import Result

NO_SUBMISSION = "No submission."
WAITING = "Grading has not finished. If it was stopped, run `labkit grade` again."


class Score(Struct, frozen=True):
    """One student on one question. None always means "not known", never zero."""

    possible: float
    auto: float | None
    """0 if the question has no tests."""
    manual: float | None
    """0 if no person marks the question."""
    override: Override | None
    marking: marks.Marking | None
    items: list[rubric.Item]
    """The rubric items of a mark that counts."""
    comment: str

    @property
    def points(self) -> float | None:
        if self.override:
            return self.override.score
        return None if self.auto is None or self.manual is None else _sum([self.auto, self.manual])


class Grade(Struct, frozen=True):
    number: int
    """Stable, and says nothing about who this is."""
    owner: Student
    result: Result
    """Without cells and outputs. Its `not_graded` also covers NO_SUBMISSION and WAITING."""
    stamp: str
    """Changes whenever the stored result may have."""
    older_tests: bool
    scores: dict[str, Score]
    possible: float
    late: late.Lateness
    override: Override | None
    """Of the total."""

    @property
    def student(self) -> str:
        return self.owner.key

    @property
    def name(self) -> str:
        return self.owner.name

    @property
    def autograded(self) -> float | None:
        return _sum([score.auto for score in self.scores.values()])

    @property
    def earned(self) -> float | None:
        """The sum of the questions' scores. None until it is complete."""
        return _sum([score.points for score in self.scores.values()])

    @property
    def total(self) -> float | None:
        """After any penalty. None until it is complete."""
        if self.override:
            return self.override.score
        earned = self.earned
        return None if earned is None else round(max(earned - self.late.penalty, 0), 6)

    @property
    def is_graded(self) -> bool:
        """The grader gave scores, or a person has given a whole grade in their place."""
        return not self.result.not_graded or self.total is not None

    @property
    def is_excused(self) -> bool:
        return self.owner.row is not None and self.owner.row.excused

    @property
    def is_missing(self) -> bool:
        """They handed in nothing, are not excused, and have not been given a grade by hand."""
        return self.result.not_graded == NO_SUBMISSION and not (self.is_graded or self.is_excused)

    @property
    def penalty(self) -> float:
        """What lateness costs. A total that was set by hand loses nothing."""
        return 0 if self.override else self.late.penalty

    def scaled(self, out_of: float | None) -> float:
        """The total as an LMS gets it, when its maximum is `out_of`. Zero if there is none."""
        points = self.total or 0
        if not out_of or not self.possible:
            return round(points, 2)
        # Rounding must not pass the maximum: Moodle would skip the grade without a word.
        points = round(points * out_of / self.possible, 2)
        return points if points <= out_of else math.floor(out_of * 100) / 100

    @property
    def unmarked(self) -> list[str]:
        """The questions that are waiting for a marker."""
        if self.override:
            return []
        scores = self.scores.items()
        return [name for name, s in scores if s.marking and s.manual is None and not s.override]


def grade(book: Gradebook, student: str) -> Grade:
    with book.reading():
        return Totals(book).of(*enrolment.find(book, student))


def grades(book: Gradebook) -> list[Grade]:
    """The whole class, in order of key. No whole result is read."""
    with book.reading():
        totals = Totals(book)
        return [totals.of(number, student) for number, student in enrolment.stored(book).items()]


class Totals:
    """Works out grades, with what the whole class shares read only once."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self.rules = book, late.policy(book)
        self.tests = book.setting("tests", str)
        self.possible = overrides.possible(book.lab)
        marked = [question.name for question in book.lab.questions if question.manual_points]
        self.items = {name: rubric.items(book, name) for name in marked}

    def of(self, number: int, student: Student) -> Grade:
        result, inputs = self._result(student)
        marked = {}
        if student.counted and not result.not_graded:
            marked = marks.of_version(self.book, student.counted, student.key, number)
        overridden = overrides.in_force(self.book, student)
        scores = {
            q.name: self._score(q, result, marked.get(q.name), overridden.get(q.name))
            for q in self.book.lab.questions
        }
        lateness = late.Lateness()
        if student.counted:
            lateness = late.assess(
                self.rules,
                self.possible[TOTAL],
                student.submitted,
                student.extension,
                student.flagged_late,
            )
        return Grade(
            number=number,
            owner=student,
            result=result,
            stamp=f"{inputs.tests} {inputs.environment}" if inputs else "",
            older_tests=inputs is not None and inputs.tests != self.tests,
            scores=scores,
            possible=self.possible[TOTAL],
            late=lateness,
            override=overridden.get(TOTAL),
        )

    def _result(self, student: Student) -> tuple[Result, results.Inputs | None]:
        if student.counted is None:
            return Result(student.undecided or NO_SUBMISSION), None
        return results.current(self.book, student.counted) or (Result(WAITING), None)

    def _score(
        self,
        question: Question,
        result: Result,
        marking: marks.Marking | None,
        override: Override | None,
    ) -> Score:
        auto, possible = _automatic_score(question, result), self.possible[question.name]
        if not question.manual_points:
            return Score(possible, auto, 0, override, None, [], "")
        if not (marking and marking.mark and marking.is_marked):
            return Score(possible, auto, None, override, marking, [], "")
        items = self.items[question.name]
        manual = marks.score(marking.mark, question, items)
        chosen = [item for item in items if item.id in marking.mark.items]
        if question.bands and not marking.untouched:
            chosen = [band for band in chosen if band != _band_for_blanks(items)]
        return Score(possible, auto, manual, override, marking, chosen, marking.mark.comment)


def _automatic_score(question: Question, result: Result) -> float | None:
    for tested in result.questions:
        # Older tests may have been worth other points, and then their score means nothing.
        if (tested.name, tested.possible) == (question.name, question.auto_points):
            return tested.score
    return None if result.not_graded or question.auto_points else 0


def _band_for_blanks(bands: list[rubric.Item]) -> rubric.Item | None:
    """Giving zero chooses this band, whose text ("Not attempted") is untrue of any real answer."""
    return next((b for b in bands if not b.points and not (b.range and b.range[1])), None)


def _sum(parts: list[float | None]) -> float | None:
    known = [part for part in parts if part is not None]
    return round(sum(known), 6) if len(known) == len(parts) else None
