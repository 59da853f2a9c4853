"""What a run says at its end: how the class stands, what needs attention, and what to do next."""

import shlex
import statistics
from collections.abc import Iterator

from autograder.gradebook import attention, grades_csv, tallies, totals
from autograder.gradebook.attention import Concern
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import HELD, NO_TIME, who
from autograder.gradebook.lateness import late
from autograder.gradebook.totals import Grade
from autograder.terminal import say
from labkit.phrases import count, listed

_NAMES_SHOWN = 5
_ROWS_SHOWN = 8
_DETAIL_LENGTH = 300


def after_grading(book: Gradebook, graded: int, unchanged: int) -> None:
    everybody = totals.grades(book)
    grades = [grade for grade in everybody if not grade.is_excused]
    scores = [grade.autograded for grade in grades if grade.autograded is not None]
    line = f"{book.lab.title}: ran {count(graded, 'submission')}"
    say(line + (f"; {unchanged:,} had not changed." if unchanged else "."))
    line = f"{sum(grade.is_graded for grade in grades):,} of {count(len(grades), 'student')} graded"
    if scores:
        out_of = sum(question.auto_points for question in book.lab.questions)
        line += f", with a median of {statistics.median(scores):g} of {out_of:g} automatic points"
    say(f"{line}.")
    if excused := [who(grade) for grade in everybody if grade.is_excused]:
        say(f"Excused, and left out of these figures: {listed(excused, _NAMES_SHOWN)}")
    _say_policy(book, grades)
    questions = [tallies.tally(question, grades) for question in book.lab.questions]
    if needed := attention.needed(grades, questions):
        say("\nNeeds attention")
    for concern in needed:
        for line in _lines(concern):
            say(f"  {line}")
    say(f"\nIn {book.folder}: {grades_csv.FILENAME}, report.html, feedback/")
    folder = shlex.quote(str(book.folder))
    if unmarked := sum(len(grade.unmarked) for grade in grades):
        say(f"Next, mark {count(unmarked, 'answer')}: labkit mark {folder}")
    elif any(grade.total is not None for grade in grades):
        say(f"Next, send the grades to your LMS: labkit export {folder} --help")


def after_late(book: Gradebook) -> None:
    grades = totals.grades(book)
    _say_policy(book, grades, always=True)
    for grade in grades:
        if grade.late.text:
            say(f"  {who(grade)}: {grade.late.text}")
    for line in _lines(attention.about(NO_TIME, grades)):
        say(line)


def after_match(book: Gradebook, name: str, versions: set[int]) -> None:
    grades = totals.grades(book)
    owners = [grade for grade in grades if versions.intersection(grade.owner.versions)]
    if not owners[0].owner.is_unmatched:
        say(f"{name} is by {', '.join(map(who, owners))}.")
    if owners[0].owner.counted not in versions:
        say(owners[0].owner.undecided or "A later version counts. To choose, use labkit mark.")
    for line in _lines(attention.about(HELD, grades)):
        say(line)


def _say_policy(book: Gradebook, grades: list[Grade], always: bool = False) -> None:
    terms = late.policy(book).terms
    late_ones = [grade for grade in grades if grade.late.is_late]
    if terms or late_ones or always:
        penalised = sum(grade.penalty > 0 for grade in late_ones)
        say(
            f"Late work ({terms or 'no policy'}): {len(late_ones):,} late, {penalised:,} penalised."
        )


def _lines(concern: Concern) -> Iterator[str]:
    """A concern cut short for a terminal. The report has all of it."""
    rows = [(listed(names, _NAMES_SHOWN), detail) for names, detail in concern.rows]
    if not any(detail for _, detail in rows):
        for names, _ in rows:
            line = f"{concern.title}: {names}"
            yield f"{line}. {concern.advice}" if concern.advice else line
        return
    yield f"{concern.title}. {concern.advice}".strip()
    for names, detail in rows[:_ROWS_SHOWN]:
        yield f"  {names}: {detail[:_DETAIL_LENGTH]}"
    if others := len(rows[_ROWS_SHOWN:]):
        yield f"  And {others:,} more. See report.html."
