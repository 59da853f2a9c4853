"""Take a run's submissions and sheets into the gradebook, and find what needs grading."""

from dataclasses import dataclass, replace

from autograder.batch.request import Request
from autograder.gradebook import kept_files, results, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import deadlines
from autograder.gradebook.people import decisions, enrolment, sources
from autograder.gradebook.results import Inputs
from autograder.gradebook.versions import Version
from autograder.lms import roster
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Person
from autograder.submissions.find import find
from autograder.submissions.submission import Submission
from autograder.terminal import say
from labkit.phrases import listed


@dataclass(frozen=True)
class Given:
    submissions: list[Submission]
    roster: list[Person] | None
    groups: list[Person] | None


@dataclass(frozen=True)
class VersionToGrade:
    version: Version
    submission: Submission | None
    """None if it was not given this time, so that the kept copy is graded."""


def read(request: Request, lab: Lab, lab_name: str) -> Given:
    """Before the results folder is touched, so that a bad sheet changes nothing."""
    choices = replace(
        request.late.choices, column=request.column, group_column=request.group_column
    )
    return Given(
        find(request.submissions, request.out, lab=lab_name) if request.submissions else [],
        roster.read_roster(request.roster, choices, lab) if request.roster else None,
        roster.read_groups(request.groups, choices) if request.groups else None,
    )


def store(
    book: Gradebook, given: Given, request: Request
) -> tuple[list[VersionToGrade], list[Version]]:
    """Store what was given. Returns the work to consider, and the versions that were dropped.

    The work is what was given, and the version that counts for each of the same students. With no
    submissions, it is the version that counts for every student.
    """
    if given.roster is not None:
        sources.set_roster(book, given.roster)
    if given.groups is not None:
        sources.set_groups(book, given.groups)
    found = versions.add(book, [(each.origin, each.fingerprint()) for each in given.submissions])
    pairs = zip(found, given.submissions, strict=True)
    work = {version.id: VersionToGrade(version, submission) for version, submission in pairs}
    dropped = [version for name in request.drop for version in _drop(book, name, set(work))]
    deadlines.apply(book, request.late)

    students = list(enrolment.stored(book).values())
    if work:
        students = [student for student in students if work.keys() & student.versions]
        if others := [s.key for s in students if s.counted and s.counted not in work]:
            say(f"Another version counts in place of the one given for {listed(others)}.")
    counted = {student.counted for student in students if student.counted}
    for version in versions.read(book, sorted(counted - work.keys())):
        if kept_files.path_of(book.folder, version).exists():
            work[version.id] = VersionToGrade(version, None)
    return list(work.values()), dropped


def out_of_date(
    book: Gradebook, work: list[VersionToGrade], inputs: Inputs
) -> list[VersionToGrade]:
    """The work that must be graded, now marked as waiting. Versions that count come first."""
    settled = results.settled(book)
    for each in work:
        results.set_waiting(book, each.version.id, settled.get(each.version.id) != inputs)
    counted = {version for (version,) in book.run("SELECT counted FROM students")}
    due = [each for each in work if settled.get(each.version.id) != inputs]
    return sorted(due, key=lambda each: each.version.id not in counted)


def _drop(book: Gradebook, name: str, given: set[int]) -> list[Version]:
    dropped = decisions.drop(book, name)
    # No error, so that the same command can be run again to resume.
    if dropped is None:
        say(f"There is no student {name!r} to drop.")
    elif any(version.id in given for version in dropped):
        raise KitError(f"{name} is still among the submissions. Take their files out first.")
    return dropped or []
