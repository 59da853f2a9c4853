"""Say whose score a command has moved."""

from dataclasses import dataclass

from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.totals import Grade
from autograder.terminal import say


@dataclass(frozen=True)
class _Scores:
    automatic: dict[str, float]
    """By question. Empty for work that was not graded."""
    others: dict[str, float]
    """Marks, and the late penalty."""


class ScoreChanges:
    """Remembers everybody's scores when it is made, so make it before the gradebook changes."""

    def __init__(self, book: Gradebook) -> None:
        self.book = book
        grades = totals.grades(book) if book.has_lab else []
        self.is_first_run = not grades
        self.students_at_start = {grade.number: grade.owner for grade in grades}
        self.last_seen = {grade.number: self._scores(grade) for grade in grades}

    def announce_all(self) -> None:
        if self.is_first_run:
            return
        for grade in totals.grades(self.book):
            self.announce(grade)

    def announce(self, grade: Grade) -> None:
        """Say what has changed since the last call. Work that is still to be graded must wait."""
        before = self.last_seen.get(grade.number)
        if before is None or grade.result.not_graded == totals.WAITING:
            return
        self.last_seen[grade.number] = now = self._scores(grade)
        if now is None:
            return
        if before.automatic != now.automatic:
            change = f"{_total(before.automatic)} -> {_total(now.automatic)}"
            if before.automatic and now.automatic:
                change += f" ({_differences(before.automatic, now.automatic)})"
            say(f"Moved: {who(grade)}: {change}")
        if before.others and now.others and before.others != now.others:
            say(f"Moved: {who(grade)}: {_differences(before.others, now.others)}")

    def has_new_work_at_old_time(self, grade: Grade) -> bool:
        """Another version now counts, but its time of submission is the earlier version's."""
        was, now = self.students_at_start.get(grade.number), grade.owner
        if was is None or was.counted in (None, now.counted):
            return False
        return now.submitted is not None and now.submitted == was.submitted

    def _scores(self, grade: Grade) -> _Scores | None:
        """None for a student with no result to compare."""
        result = results.brief(self.book, grade.owner.counted)
        if result is None and not grade.owner.undecided:
            return None
        automatic = {q.name: q.score for q in result.questions} if result else {}
        others = {}
        if not grade.result.not_graded:
            for name, score in grade.scores.items():
                if score.marking and score.manual is not None:
                    others[f"{name} mark"] = score.manual
            others["late penalty"] = grade.late.penalty
        return _Scores(automatic, others)


def _total(scores: dict[str, float]) -> str:
    return f"{sum(scores.values()):g}" if scores else "not graded"


def _differences(old: dict[str, float], new: dict[str, float]) -> str:
    def shown(scores: dict[str, float], name: str) -> str:
        return f"{scores[name]:g}" if name in scores else "none"

    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return ", ".join(f"{name} {shown(old, name)} -> {shown(new, name)}" for name in changed)
