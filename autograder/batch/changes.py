"""Say whose score a command has moved."""

from dataclasses import dataclass

from autograder.gradebook import results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.totals import Grade
from autograder.terminal import say


@dataclass(frozen=True)
class _Figures:
    automatic: dict[str, float]
    """Empty for work that was not graded."""
    others: dict[str, float]
    """Marks, and the late penalty."""


class Watch:
    """Make one before the change."""

    def __init__(self, book: Gradebook) -> None:
        self.book = book
        grades = totals.grades(book) if book.has_lab else []
        self.at_start = {grade.number: grade.owner for grade in grades}
        self.before = {grade.number: self._figures(grade) for grade in grades}

    def tell_all(self) -> None:
        for grade in totals.grades(self.book) if self.before else []:
            self.tell(grade)

    def tell(self, grade: Grade) -> None:
        """A student who is waiting to be graded is told of when their result has come."""
        before = self.before.get(grade.number)
        if before is None or grade.result.not_graded == totals.WAITING:
            return
        self.before[grade.number] = now = self._figures(grade)
        if now is None:
            return
        if before.automatic != now.automatic:
            ends = " -> ".join(_total(figures.automatic) for figures in (before, now))
            if before.automatic and now.automatic:
                ends += f" ({_differences(before.automatic, now.automatic)})"
            say(f"Moved: {who(grade)}: {ends}")
        if before.others and now.others and before.others != now.others:
            say(f"Moved: {who(grade)}: {_differences(before.others, now.others)}")

    def has_new_work_at_old_time(self, grade: Grade) -> bool:
        was, now = self.at_start.get(grade.number), grade.owner
        if was is None or was.counted in (None, now.counted):
            return False
        return now.submitted is not None and now.submitted == was.submitted

    def _figures(self, grade: Grade) -> _Figures | None:
        result = results.brief(self.book, grade.owner.counted)
        if result is None and not grade.owner.undecided:
            return None
        automatic = {q.name: q.score for q in result.questions} if result else {}
        others = {}
        if not grade.result.not_graded:
            marked = {name: score.manual for name, score in grade.scores.items() if score.marking}
            others = {f"{name} mark": x for name, x in marked.items() if x is not None}
            others["late penalty"] = grade.late.penalty
        return _Figures(automatic, others)


def _total(scores: dict[str, float]) -> str:
    return f"{sum(scores.values()):g}" if scores else "not graded"


def _differences(old: dict[str, float], new: dict[str, float]) -> str:
    def shown(figures: dict[str, float], name: str) -> str:
        return f"{figures[name]:g}" if name in figures else "none"

    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return ", ".join(f"{name} {shown(old, name)} -> {shown(new, name)}" for name in changed)
