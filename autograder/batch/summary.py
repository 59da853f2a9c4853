"""What a run says at its end: how the class stands, what needs attention, and what to do next."""

import shlex
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator

from autograder.gradebook import table, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import DOUBTS, HELD, NO_TIME, Doubt, who
from autograder.gradebook.lateness import late
from autograder.gradebook.totals import NO_SUBMISSION, Grade
from autograder.terminal import count, say

_NAMES_SHOWN = 5
_CAUSES_SHOWN = 8
_DETAIL_LENGTH = 300


def tell(book: Gradebook, graded: int, unchanged: int) -> None:
    grades = totals.grades(book)
    scores = [grade.autograded for grade in grades if grade.autograded is not None]
    line = f"{book.lab.title}: ran {count(graded, 'submission')}"
    say(line + (f"; {unchanged:,} had not changed." if unchanged else "."))
    line = f"{sum(grade.is_graded for grade in grades):,} of {count(len(grades), 'student')} graded"
    if scores:
        out_of = sum(question.auto_points for question in book.lab.questions)
        line += f", with a median of {statistics.median(scores):g} of {out_of:g} automatic points"
    say(f"{line}.")
    _tell_policy(book, grades)
    if attention := list(_attention(grades)):
        say("\nNeeds attention")
        for line in attention:
            say(f"  {line}")
    say(f"\nIn {book.folder}: {table.FILENAME}, report.html, feedback/")
    folder = shlex.quote(str(book.folder))
    if unmarked := sum(len(grade.unmarked) for grade in grades):
        say(f"Next, mark {count(unmarked, 'answer')}: labkit mark {folder}")
    elif any(grade.total is not None for grade in grades):
        say(f"Next, send the grades to your LMS: labkit export {folder} --help")


def tell_late(book: Gradebook) -> None:
    grades = totals.grades(book)
    _tell_policy(book, grades, always=True)
    for grade in grades:
        if grade.late.text:
            say(f"  {who(grade)}: {grade.late.text}")
    for line in _doubted(NO_TIME, grades):
        say(line)


def tell_match(book: Gradebook, name: str, versions: set[int]) -> None:
    grades = totals.grades(book)
    owners = [grade for grade in grades if versions.intersection(grade.owner.versions)]
    if not owners[0].owner.is_unmatched:
        say(f"{name} is by {', '.join(map(who, owners))}.")
    if owners[0].owner.counted not in versions:
        say(owners[0].owner.undecided or "A later version counts. To choose, use labkit mark.")
    for line in _doubted(HELD, grades):
        say(line)


def _tell_policy(book: Gradebook, grades: list[Grade], always: bool = False) -> None:
    rules = late.policy(book)
    terms = {
        f"due {rules.show(rules.due)}" if rules.due else "": rules.due,
        f"{count(rules.grace_minutes, 'minute')} of grace": rules.grace_minutes,
        f"{rules.per_day} a day": rules.per_day.value,
        f"a flat {rules.flat}": rules.flat.value,
        f"at most {rules.cap}": rules.cap != late.Policy().cap,
    }
    stated = ", ".join(term for term, applies in terms.items() if applies)
    lates = [grade for grade in grades if grade.late.is_late]
    if stated or lates or always:
        penalised = sum(grade.late.penalty > 0 and not grade.override for grade in lates)
        say(f"Late work ({stated or 'no policy'}): {len(lates):,} late, {penalised:,} penalised.")


def _doubted(doubt: Doubt, grades: list[Grade]) -> Iterator[str]:
    doubted = list(filter(doubt.applies, grades))
    if not any(map(doubt.detail, doubted)):
        for line in _listed(doubt.title, doubted):
            yield f"{line}. {doubt.advice}" if doubt.advice else line
        return
    yield f"{doubt.title}. {doubt.advice}"
    for grade in doubted[:_CAUSES_SHOWN]:
        yield f"  {who(grade)}: {doubt.detail(grade)[:_DETAIL_LENGTH]}"
    if others := len(doubted[_CAUSES_SHOWN:]):
        yield f"  And {others:,} more. See the notes in {table.FILENAME}."


def _attention(grades: list[Grade]) -> Iterator[str]:
    lacking = [grade for grade in grades if not grade.is_graded]
    causes = Counter(grade.result.not_graded for grade in lacking)
    faults = {grade.result.not_graded for grade in lacking if grade.result.grader_fault}
    # Faults of the grader first, then what is commonest.
    ordered = sorted(causes, key=lambda cause: (cause not in faults, -causes[cause]))
    for cause in ordered[:_CAUSES_SHOWN]:
        heading = cause.rstrip(".") if cause == NO_SUBMISSION else "Not graded"
        for line in _listed(heading, (g for g in lacking if g.result.not_graded == cause)):
            yield line if cause == NO_SUBMISSION else f"{line}. {cause}"
    if others := sum(causes[cause] for cause in ordered[_CAUSES_SHOWN:]):
        yield f"Not graded for other causes: {others:,}. See the notes in {table.FILENAME}."
    if faults:
        yield "Mend the fault and run this command again: those submissions will be retried."
    for doubt in DOUBTS:
        yield from _doubted(doubt, grades)
    flagged = (grade for grade in grades if grade.result.flags)
    yield from _listed("Used a library where the lab says from scratch", flagged)
    remarked = (grade for grade in grades if grade.result.instructor_notes)
    yield from _listed(f"Has a remark from the grader in {table.FILENAME}", remarked)


def _listed(heading: str, grades: Iterable[Grade]) -> Iterator[str]:
    if names := [who(grade) for grade in grades]:
        more = f" and {len(names) - _NAMES_SHOWN:,} more" if names[_NAMES_SHOWN:] else ""
        yield f"{heading}: {', '.join(names[:_NAMES_SHOWN])}{more}"
