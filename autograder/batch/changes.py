"""Say whose score a run has moved."""

import contextlib
from collections.abc import Iterator

from autograder.batch.summary import say
from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.lateness import late
from autograder.gradebook.results import Inputs
from autograder.gradebook.totals import Grade
from autograder.model.record import Result


def move(before: Result, after: Result) -> str:
    """How the automatic scores differ, if they do."""
    old, new = ({q.name: q.score for q in result.questions} for result in (before, after))
    if old == new:
        return ""
    ends = ["not graded" if not scores else f"{sum(scores.values()):g}" for scores in (old, new)]
    return " -> ".join(ends) + (f" ({_differences(old, new)})" if old and new else "")


@contextlib.contextmanager
def told(book: Gradebook) -> Iterator[None]:
    """Say whose marks or penalty the block changes, as a new rubric or deadline may."""

    def figures(grade: Grade) -> dict[str, float]:
        marks = {f"{name} mark": s.manual for name, s in grade.scores.items() if s.marking}
        known = {name: points for name, points in marks.items() if points is not None}
        return known | {"late penalty": grade.late.penalty}

    known = totals.grades(book) if book.setting("tests", str) else []
    before = {grade.student: figures(grade) for grade in known if not grade.result.not_graded}
    yield
    for grade in totals.grades(book) if before else []:
        if grade.student in before and before[grade.student] != figures(grade):
            say(f"Moved: {who(grade)}: {_differences(before[grade.student], figures(grade))}")


def tell_old_times(book: Gradebook, before: dict[str, Inputs]) -> None:
    """For a run that brought no times: new work is still held to the time of the old."""
    for student, now in results.settled(book).items() if before else ():
        if before.get(student, now).work != now.work:
            grade = totals.grade(book, student)
            if grade.submitted_at:
                when = late.policy(book).show(grade.submitted_at)
                say(f"{who(grade)} has new work, but their time is still {when}. Check it.")


def _differences(old: dict[str, float], new: dict[str, float]) -> str:
    def shown(figures: dict[str, float], name: str) -> str:
        return f"{figures[name]:g}" if name in figures else "none"

    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return ", ".join(f"{name} {shown(old, name)} -> {shown(new, name)}" for name in changed)
