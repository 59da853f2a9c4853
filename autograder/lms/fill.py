"""Write totals into the instructor's own sheet, and change no other cell."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from autograder.gradebook.concerns import label
from autograder.gradebook.totals import NO_SUBMISSION, Grade
from autograder.lms import columns, roster, sheets
from autograder.lms.columns import Choices, Target
from autograder.lms.roster import Person
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.lab import Lab

_KEPT = {"EX": "Excused in Canvas.", "N/A": "Not assigned to this student in Canvas."}


@dataclass
class Filled:
    lms: str
    sheet: Sheet
    target: Target
    rows: list[list[str]] = field(default_factory=list)
    sent: list[Grade] = field(default_factory=list)
    held: list[tuple[str, str]] = field(default_factory=list)
    """Who gets no grade, and why."""
    remarks: list[tuple[str, str]] = field(default_factory=list)


def why_held(grade: Grade) -> str:
    """Nothing if the total is complete and up to date."""
    if grade.total is None and grade.result.not_graded == NO_SUBMISSION:
        return NO_SUBMISSION
    if grade.total is None and grade.result.not_graded:
        return f"Not graded. {grade.result.not_graded}"
    if grade.older_tests and not grade.override:
        return "Graded with older tests. Grade this submission again."
    if grade.total is None:
        return f"Still to mark: {', '.join(grade.unmarked)}."
    return ""


def fill(path: Path, lab: Lab, grades: list[Grade], choices: Choices) -> Filled:
    named = [choices.column, choices.id_column, choices.max_column]
    sheet = sheets.read(path, [*roster.HEADINGS, "Section", *named])
    lms = _lms(sheet, grades, choices)
    is_canvas = lms == "canvas"
    target = (
        columns.in_canvas(sheet, lab, choices) if is_canvas else columns.in_moodle(sheet, choices)
    )
    filled = Filled(lms, sheet, target)
    people = roster.people(sheet, choices.id_column)
    # Those whom only a roster brought into the gradebook are reported from the sheet's own rows.
    grades = [grade for grade in grades if why_held(grade) != NO_SUBMISSION]
    owners = _owners(sheet, people, grades)
    if not owners:
        raise KitError(_why_nobody(sheet, grades))

    if is_canvas:
        filled.rows += [row.cells for row in columns.above_students(sheet)]
    for row, person in people:
        _fill_row(filled, row, person, owners.get(row.number))
    placed = {grade.student for grade in owners.values()}
    for grade in grades:
        if grade.student not in placed:
            filled.held.append(
                (label(grade.student, grade.name), "Matches nobody in the sheet, or not clearly.")
            )
    return filled


def _fill_row(filled: Filled, row: Row, person: Person, grade: Grade | None) -> None:
    target, name = filled.target, label(person.student, person.name)
    old = row[target.column]
    kept = _KEPT.get(old.upper(), "")
    if row[filled.sheet.column("Grade can be changed")].casefold() == "no":
        kept = "The grade is locked in Moodle."
    reason = kept or (why_held(grade) if grade else NO_SUBMISSION)
    if reason or grade is None or grade.total is None:
        filled.held.append((name, reason))
        # Moodle passes over a blank grade. Canvas may take it as an order to clear one.
        if kept or filled.lms == "moodle":
            filled.rows.append(row.cells)
        return

    points = grade.total
    if target.out_of and grade.possible:
        points *= target.out_of / grade.possible
    points = round(points, 2)
    if target.out_of and points > target.out_of:
        # Rounding must not pass the maximum: Moodle would skip the grade without a word.
        points = math.floor(target.out_of * 100) / 100
    if old not in ("", "-") and sheets.number(old) != points:
        filled.remarks.append((name, "The sheet had another grade, which was replaced."))
    if not grade.lms and grade.student != person.student:
        filled.remarks.append((f"{grade.student} as {name}", "Matched by name, not by id."))
    cells = row.cells + [""] * (target.column + 1 - len(row.cells))
    cells[target.column] = f"{points:.2f}".replace(".", target.decimal_mark)
    filled.rows.append(cells)
    filled.sent.append(grade)


def _lms(sheet: Sheet, grades: list[Grade], choices: Choices) -> str:
    lms = roster.lms_of(sheet, choices.id_column)
    if not lms:
        raise KitError(
            f"{sheet.name} is neither Canvas's gradebook (Student, ID, Section, ...) nor Moodle's "
            "grading worksheet (Identifier, Grade, ...). If it is a translated worksheet, name "
            f"its columns with --id-column, --column and --max-column. {sheet.choices()}"
        )
    # The two number their students alike, so a chance match would give somebody a wrong grade.
    if other := {grade.lms for grade in grades} - {lms, ""}:
        origin = other.pop().title()
        raise KitError(f"{sheet.name} is from {lms.title()}, but the work came from {origin}.")
    return lms


def _owners(
    sheet: Sheet, people: list[tuple[Row, Person]], grades: list[Grade]
) -> dict[int, Grade]:
    """The grade for each row, by its number. Work from an LMS is matched by its id alone."""
    column = sheet.column("Group")
    groups = {row[column] for row, _ in people} - {""}
    # Moodle numbers a group's work by the group, and that number may be a student's too.
    of_group = {g.name: g for g in grades if g.lms == "moodle" and g.name in groups}
    by_key = {g.student: g for g in grades if of_group.get(g.name) is not g}
    plain = [key for key, grade in by_key.items() if not grade.lms]
    matched = roster.match([person for _, person in people], plain)
    by_person = {person.student: by_key[key] for key, person in matched.items()}
    by_person |= {key: grade for key, grade in by_key.items() if grade.lms}
    found = {row.number: of_group.get(row[column]) or by_person.get(p.student) for row, p in people}
    return {number: grade for number, grade in found.items() if grade}


def _why_nobody(sheet: Sheet, grades: list[Grade]) -> str:
    if any(grade.student.startswith("anon_") for grade in grades):
        return (
            "The work was downloaded anonymously, so it has no ids to match with the sheet. Run "
            "this without --sheet to pack the feedback, and enter the totals in SpeedGrader."
        )
    return (
        f"Nobody in {sheet.name} is among the graded students. Is it the sheet for this course "
        "and this assignment?"
    )
