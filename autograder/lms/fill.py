"""Write totals into the instructor's own sheet, and leave out every grade that is not ours.

The sheet may be days old, so any other grade in it could overwrite a newer one in the LMS.
"""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.gradebook.concerns import who
from autograder.gradebook.lateness.late import Policy
from autograder.gradebook.totals import NO_SUBMISSION, Grade
from autograder.lms import doubtful, held_back, people_columns, roster, sheets, systems
from autograder.lms.columns import Choices, Target
from autograder.lms.held_back import Rules
from autograder.lms.sheets import Row, Sheet
from autograder.lms.system import System
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Person

_EMPTY = ("", "-")


@dataclass(frozen=True)
class GradeSheet:
    system: System
    sheet: Sheet
    target: Target
    rows: list[tuple[Row, Person]]
    people: list[Person]

    def to_upload(self, rows: list[list[str]]) -> bytes:
        columns = sorted({*self.system.required_columns(self.sheet), self.target.column})
        return self.sheet.as_csv(rows, columns)


@dataclass
class Filled:
    rows: list[list[str]] = field(default_factory=list)
    sent: list[Grade] = field(default_factory=list)
    zeros: list[Grade] = field(default_factory=list)
    held: list[tuple[str, str]] = field(default_factory=list)
    """Who gets no grade, and why."""
    remarks: list[tuple[str, str]] = field(default_factory=list)
    out_of: float | None = None
    """What the totals were scaled to."""


def read(path: Path, lab: Lab, choices: Choices, work_from: set[str]) -> GradeSheet:
    """`work_from` names the LMSs whose downloads were graded."""
    sheet = roster.read_sheet(path, choices)
    system = systems.maker_of(sheet, choices)
    if system is None:
        raise KitError(
            f"{sheet.name} is not a grade sheet from Canvas (Student, ID, Section), Moodle "
            "(Identifier, Grade), Blackboard (Username, Last Access) or Brightspace (End-of-Line "
            "Indicator). If it is a translated Moodle worksheet, name its columns with "
            f"--id-column, --column and --max-column. {sheet.columns_in_words()}"
        )
    # They number their students alike, so a chance match would give somebody a wrong grade.
    if others := work_from - {system.name}:
        other = systems.BY_NAME[min(others)].title
        raise KitError(f"{sheet.name} is from {system.title}, but the work came from {other}.")
    rows = system.people(sheet, choices)
    target = system.target(sheet, lab, choices)
    return GradeSheet(system, sheet, target, rows, roster.distinct(sheet, rows))


def fill(given: GradeSheet, grades: list[Grade], rules: Rules, policy: Policy) -> Filled:
    """`grades` were worked out with this sheet as a roster, so each of its rows has one."""
    by_row = {grade.owner.row.identity: grade for grade in grades if grade.owner.row}
    placed = {by_row[person.identity].student for person in given.people}
    has_grade = [g for g in grades if g.owner.versions or g.total is not None]
    if not any(g.student in placed or g.owner.hold for g in has_grade):
        raise KitError(_why_nobody(given, has_grade))

    filled = Filled(rows=[row.cells for row in given.target.rows_above], out_of=given.target.out_of)
    no_zeros = held_back.why_nobody_gets_zero(grades) if rules.zero_missing else ""
    passed_in_judge = doubtful.passed_in_judge(grades)
    for row, person in given.rows:
        grade, old = by_row[person.identity], row[given.target.column]
        fixed = given.system.why_fixed(given.sheet, row, old)
        reason = fixed or held_back.why_held(grade, rules, passed_in_judge)
        if reason == NO_SUBMISSION and rules.zero_missing:
            reason = no_zeros or held_back.why_no_zero(grade, policy)
            if old not in _EMPTY and sheets.number(old) != 0:
                reason = "Not given zero: the sheet already has something for them."
        if reason:
            filled.held.append((who(grade), reason))
        else:
            _fill_row(filled, given, row, grade)
    for grade in has_grade:
        if grade.student not in placed:
            reason = held_back.why_owner_is_uncertain(grade) or "Not in the sheet."
            filled.held.append((who(grade), reason))
    return filled


def _fill_row(filled: Filled, given: GradeSheet, row: Row, grade: Grade) -> None:
    target, name = given.target, who(grade)
    points, old = grade.scaled(target.out_of), row[target.column]
    if sheets.number(old) not in (None, points):
        filled.remarks.append((name, "The sheet had another grade, which was replaced."))
    if grade.owner.counted and not grade.owner.lms and grade.owner.row:
        matched = name if grade.student == grade.owner.row.id else f"{name} as {grade.owner.row.id}"
        filled.remarks.append((matched, "The work was given by hand, not by the LMS."))
    if held_back.looks_like_group_work(grade):
        filled.remarks.append(
            (name, "The work has another name on it. If a group's, give --groups.")
        )
    cells = row.cells + [""] * (target.column + 1 - len(row.cells))
    cells[target.column] = f"{points:.2f}".replace(".", target.decimal_mark)
    if (ids := given.sheet.column("ID")) is not None:
        cells[ids] = people_columns.as_id(cells[ids])
    filled.rows.append(cells)
    (filled.zeros if grade.total is None else filled.sent).append(grade)


def _why_nobody(given: GradeSheet, grades: list[Grade]) -> str:
    if any(grade.student.startswith("anon_") for grade in grades):
        return (
            "The work was downloaded anonymously, so it has no ids to match with the sheet. Run "
            "this without --sheet to pack the feedback, and enter the totals in SpeedGrader."
        )
    return (
        f"Nobody in {given.sheet.name} is among the graded students. Is it the sheet for this "
        f"course and this assignment? {given.system.how_to_download_sheet}"
    )
