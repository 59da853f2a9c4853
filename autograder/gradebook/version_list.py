"""A student's versions, described so that the instructor can choose among them."""

from dataclasses import dataclass

from msgspec.structs import replace

from autograder.gradebook import versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.totals import Grade, Totals
from autograder.lms import systems
from autograder.model.people import Origin


@dataclass(frozen=True)
class Listed:
    id: int
    source: str
    file: str
    """May hold the student's name."""
    standing: str
    counts: bool


def of(book: Gradebook, grade: Grade) -> list[Listed]:
    """The LMS's attempts in order, then the files given by hand."""
    own = versions.read(book, grade.owner.versions)
    own.sort(key=lambda v: (not v.origin.lms, v.origin.attempt, v.arrived))
    totals = Totals(book)
    found = []
    for version in own:
        as_counted = totals.of(grade.number, replace(grade.owner, counted=version.id))
        file = as_counted.result.filename if version.origin.lms else version.label
        counts = version.id == grade.owner.counted
        found.append(
            Listed(version.id, _source(version.origin), file, _standing(as_counted), counts)
        )
    return found


def _source(origin: Origin) -> str:
    if not origin.lms:
        return "Given by hand"
    parts = [systems.BY_NAME[origin.lms].title]
    if origin.handed_in:
        parts.append(f"{origin.handed_in:%d %b %Y %H:%M}")
    elif origin.dated:
        parts.append(f"files dated {origin.dated:%d %b %Y %H:%M}")
    if origin.late:
        parts.append("late")
    return ", ".join(parts)


def _standing(grade: Grade) -> str:
    if grade.autograded is None:
        return "Not graded"
    markings = [score.marking for score in grade.scores.values() if score.marking]
    text = f"{grade.autograded:g} automatic points"
    if markings:
        text += f", {sum(marking.is_marked for marking in markings)} of {len(markings)} marked"
    return f"{text}, with older tests" if grade.older_tests else text
