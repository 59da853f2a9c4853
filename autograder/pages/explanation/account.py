"""The whole explanation, from the version that counts down to the total."""

from collections.abc import Iterator

from autograder.gradebook import concerns, history, overrides, version_list, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.people import latest
from autograder.gradebook.totals import Grade
from autograder.model.record import Result
from autograder.pages.explanation import questions, runs
from autograder.pages.explanation.facts import Fact, Section


def of(book: Gradebook, grade: Grade, result: Result, shows_names: bool = True) -> list[Section]:
    """`result` is the whole one. Without `shows_names`, sentences about who is who are left out."""
    if grade.result.not_graded:
        # While work waits to be graded again, its stored result is out of date.
        result = grade.result
    changes = history.of_student(book, grade.owner)
    sections = [
        Section("Which work counts", list(_work(book, grade, shows_names))),
        *runs.sections(result),
        questions.section(book.lab, grade, result, changes),
        Section("Total", list(_total(book, grade, changes))),
        Section("To check", list(_to_check(grade, shows_names))),
    ]
    return [section for section in sections if section.facts]


def _work(book: Gradebook, grade: Grade, shows_names: bool) -> Iterator[Fact]:
    own = {version.id: version for version in versions.read(book, grade.owner.versions)}
    for number, listed in enumerate(version_list.of(book, grade), 1):
        source = f"{listed.source}: {listed.file}" if shows_names and listed.file else listed.source
        lines = [source, listed.standing]
        if listed.counts:
            lines.append(
                f"This one counts. {latest.why_it_counts(own[listed.id], [*own.values()])}"
            )
        yield Fact(f"Version {number}", lines)
    if grade.owner.group and shows_names:
        yield Fact("Group", [f"{grade.owner.group}, whose members share their versions and marks."])
    if grade.owner.undecided and not shows_names:
        yield Fact("Not graded", ["Nothing says which version is the latest."])
    elif grade.result.not_graded:
        yield Fact("Not graded", [grade.result.not_graded])


def _total(book: Gradebook, grade: Grade, changes: list[history.Entry]) -> Iterator[Fact]:
    if grade.earned is not None:
        scores = " + ".join(f"{score.points:g}" for score in grade.scores.values())
        yield Fact("Questions", [f"{scores} = {grade.earned:g}"])
    if lateness := list(_lateness(late.policy(book), grade)):
        yield Fact("Lateness", lateness)
    if grade.override:
        text = questions.overridden(grade.override, overrides.TOTAL, changes)
        yield Fact("Override", [text, "It replaces the questions' scores and any late penalty."])
    yield Fact("Grade", [standing(grade)])


def standing(grade: Grade) -> str:
    if grade.total is not None:
        return f"{grade.total:g} of {grade.possible:g}"
    if grade.is_excused:
        return "Excused"
    if grade.unmarked:
        return f"No total until a person has marked {', '.join(grade.unmarked)}"
    return "Not graded, which is not a zero"


def _lateness(policy: late.Policy, grade: Grade) -> Iterator[str]:
    if policy.terms and grade.owner.counted:
        yield f"The policy: {policy.terms}."
    if grade.late.text:
        yield grade.late.text
    if grade.late.undecided:
        yield concerns.NO_TIME.note(grade)
    elif policy.due and grade.owner.submitted and not grade.late.is_late:
        yield f"Handed in {policy.show(grade.owner.submitted)}, which is in time."


def _to_check(grade: Grade, shows_names: bool) -> Iterator[Fact]:
    left_out = [concerns.NOT_GRADED, concerns.NO_SUBMISSION, concerns.NO_TIME]
    if not shows_names:
        left_out += [concerns.HELD, concerns.PASSED_OVER]
    notes = [
        doubt.note(grade)
        for doubt in concerns.DOUBTS
        if doubt not in left_out and doubt.applies(grade)
    ]
    if notes := [note for note in notes if note] + grade.result.instructor_notes:
        yield Fact("Remarks", notes)
