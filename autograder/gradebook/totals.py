"""Each student's grade, worked out from what is stored. Every output starts from here."""

from datetime import datetime

import msgspec
from msgspec import Struct

from autograder.gradebook import marks, overrides, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.overrides import TOTAL, Override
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
    student: str
    number: int
    """Stable, and says nothing about who this is."""
    name: str
    lms: str
    feedback_name: str
    result: Result
    """Without `cells` and `answers`. Its `not_graded` also covers NO_SUBMISSION and WAITING."""
    stamp: str
    """Changes whenever the stored result may have."""
    older_tests: bool
    off_roster: bool
    scores: dict[str, Score]
    possible: float
    submitted_at: datetime | None
    late: late.Lateness
    override: Override | None
    """Of the total."""

    @property
    def autograded(self) -> float | None:
        return _sum([score.auto for score in self.scores.values()])

    @property
    def total(self) -> float | None:
        """After any penalty. None until it is complete."""
        if self.override:
            return self.override.score
        earned = _sum([score.points for score in self.scores.values()])
        return None if earned is None else round(max(earned - self.late.penalty, 0), 6)

    @property
    def is_graded(self) -> bool:
        """The grader gave scores, or a person has given a whole grade in their place."""
        return not self.result.not_graded or self.total is not None

    @property
    def unmarked(self) -> list[str]:
        """The questions that are waiting for a marker."""
        if self.override:
            return []
        scores = self.scores.items()
        return [name for name, s in scores if s.marking and s.manual is None and not s.override]


def grade(book: Gradebook, student: str) -> Grade:
    book.number(student)
    return _grades(book, student)[0]


def grades(book: Gradebook) -> list[Grade]:
    """The whole class, in order of key. No whole result is read."""
    return _grades(book, None)


def _grades(book: Gradebook, only: str | None) -> list[Grade]:
    with book.reading():
        lab, rules, tests = book.lab, late.policy(book), book.setting("tests", str)
        items = {q.name: rubric.items(book, q.name) for q in lab.questions if q.manual_points}
        marked = {(m.number, m.question): m for m in marks.markings(book, student=only)}
        overridden = overrides.in_force(book)
        rows = book.run(
            f"""SELECT key, number, name, lms, feedback_name, flagged_late, waiting,
            off_roster, submitted_at, extension, tests, work || tests || environment, brief
            FROM students LEFT JOIN results ON student = number
            {"ORDER BY key" if only is None else "WHERE key = ?"}""",
            *([] if only is None else [only]),
        ).fetchall()
    possible = overrides.possible(lab)

    def score(question: Question, number: int, result: Result) -> Score:
        name, is_run = question.name, not result.not_graded
        # Older tests may have been worth other points, and then their score means nothing.
        tested = (
            q for q in result.questions if (q.name, q.possible) == (name, question.auto_points)
        )
        auto = next((q.score for q in tested), 0 if is_run and not question.auto_points else None)
        marking = marked.get((number, name)) if is_run and question.manual_points else None
        manual, chosen, comment = None if question.manual_points else 0.0, [], ""
        if marking and marking.mark and marking.is_marked:
            manual = marks.score(marking.mark, question, items[name])
            chosen = [item for item in items[name] if item.id in marking.mark.items]
            comment = marking.mark.comment
        override = overridden.get((number, name))
        return Score(possible[name], auto, manual, override, marking, chosen, comment)

    found = []
    for key, number, name, lms, feedback_name, *row in rows:
        flagged, waiting, off_roster, time, extended, own_tests, stamp, brief = row
        is_stored = bool(brief) and not waiting
        absent = Result(WAITING if waiting else NO_SUBMISSION)
        result = msgspec.json.decode(brief, type=Result) if is_stored else absent
        submitted = rules.placed(datetime.fromisoformat(time)) if time else None
        extension = msgspec.json.decode(extended, type=late.Extension) if extended else None
        # Of the formats that are read, only Canvas's says whether each submission was late.
        flag = bool(flagged) if lms == "canvas" else None
        lateness = late.assess(rules, possible[TOTAL], submitted, extension, flag)
        found.append(
            Grade(
                student=key,
                number=number,
                name=name,
                lms=lms,
                feedback_name=feedback_name,
                result=result,
                stamp=stamp if is_stored else "",
                older_tests=is_stored and own_tests != tests,
                off_roster=bool(off_roster),
                scores={q.name: score(q, number, result) for q in lab.questions},
                possible=possible[TOTAL],
                submitted_at=submitted,
                late=lateness if brief else late.Lateness(),
                override=overridden.get((number, TOTAL)),
            )
        )
    return found


def _sum(parts: list[float | None]) -> float | None:
    known = [part for part in parts if part is not None]
    return round(sum(known), 6) if len(known) == len(parts) else None
