"""`labkit export`: write the files, and say who is in them and what to do next."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from autograder.gradebook import opening, totals, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import NO_TIME, who
from autograder.gradebook.lateness import late
from autograder.gradebook.people import enrolment
from autograder.gradebook.totals import Grade
from autograder.lms import doubtful, feedback_zip, fill, held_back, systems
from autograder.lms.columns import Choices
from autograder.lms.fill import Filled, GradeSheet
from autograder.lms.held_back import Rules
from autograder.lms.system import System
from autograder.model.errors import KitError
from labkit import files
from labkit.phrases import count, listed

FOLDER, FEEDBACK, FILLED = "export", "feedback.zip", "-filled.csv"
_MOST_NAMES = 40


def export(folder: Path, path: Path | None, choices: Choices, rules: Rules) -> list[str]:
    """Returns the summary. The gradebook is only read."""
    out = folder / FOLDER
    if path and path.name.endswith(FILLED) and path.resolve().parent == out.resolve():
        raise KitError(f"{path} is an earlier export. Download the sheet from your LMS again.")
    opening.prepare(folder)
    with Gradebook(folder) as book, book.reading():
        work_from = {version.origin.lms for version in versions.read(book)} - {""}
        sheet = fill.read(path, book.lab, choices, work_from) if path else None
        filled = _with_sheet(book, sheet, rules) if sheet else _without_sheet(book, rules)
        # An earlier export may hold a grade that has since been withdrawn.
        for stale in [out / FEEDBACK, *out.glob(f"*{FILLED}")]:
            stale.unlink(missing_ok=True)
        if not filled.sent and not filled.zeros:
            lines = _grouped("Held back", filled.held)
            raise KitError("\n".join(["No grade is ready, so nothing was written.", *lines]))
        system = systems.BY_NAME[min(work_from)] if work_from else None
        about_feedback = _pack_feedback(book, system, filled, out / FEEDBACK)

    if path and sheet:
        target = out / f"{path.stem}{FILLED}"
        files.write(target, sheet.to_upload(filled.rows))
        about_sheet = list(_sheet_summary(sheet, filled, target))
    else:
        download = system.how_to_download_sheet if system else "Download your LMS's grade sheet."
        about_sheet = [f"No sheet was filled in. {download} Then run this again with --sheet."]
    remarks = [*filled.remarks, *_remarks(filled.sent)]
    held, checks = _grouped("Held back", filled.held), _grouped("Sent, but check", remarks)
    return [*about_sheet, *about_feedback, *held, *checks]


def _with_sheet(book: Gradebook, sheet: GradeSheet, rules: Rules) -> Filled:
    """The sheet is a roster too: it may say whose a file is, or who shares one."""
    students = enrolment.work_out(book, sheet.people).students.values()
    calculator = totals.Totals(book)
    grades = [calculator.of(number, student) for number, student in enumerate(students, 1)]
    return fill.fill(sheet, grades, rules, late.policy(book))


def _without_sheet(book: Gradebook, rules: Rules) -> Filled:
    filled = Filled()
    grades = totals.grades(book)
    passed_in_judge = doubtful.passed_in_judge(grades)
    for grade in grades:
        if reason := held_back.why_held(grade, rules, passed_in_judge):
            filled.held.append((who(grade), reason))
        else:
            filled.sent.append(grade)
    return filled


def _pack_feedback(book: Gradebook, system: System | None, filled: Filled, path: Path) -> list[str]:
    if system and system.how_to_upload_feedback:
        pages, remarks = feedback_zip.for_lms(book, system, filled.sent)
        filled.remarks += remarks
        advice = system.how_to_upload_feedback
    else:
        pages = feedback_zip.by_student(filled.sent)
        advice = "Each page is named for its student, for you to hand out."
    feedback_zip.write(book, pages, path, filled.out_of)
    return [f"{path}: {count(len(pages), 'page')}.", f"  {advice}"]


def _sheet_summary(sheet: GradeSheet, filled: Filled, path: Path) -> Iterator[str]:
    possible = [*filled.sent, *filled.zeros][0].possible
    title, out_of = sheet.sheet.header[sheet.target.column], sheet.target.out_of or possible
    scale = (
        f"out of {out_of:g}" if out_of == possible else f"scaled from {possible:g} to {out_of:g}"
    )
    yield f"{path}: {count(len(filled.sent), 'grade')} in {title!r}, {scale}."
    if filled.zeros:
        names = listed(list(map(who, filled.zeros)), _MOST_NAMES, "; ")
        yield f"  And zero for {len(filled.zeros):,} who handed in nothing: {names}"
    has_penalties = any(grade.penalty for grade in filled.sent)
    for step in sheet.system.how_to_upload_sheet(sheet.sheet, has_penalties):
        yield f"  {step}"


def _remarks(sent: list[Grade]) -> Iterator[tuple[str, str]]:
    for grade in sent:
        if grade.late.undecided and not grade.override:
            yield who(grade), NO_TIME.note(grade)
        if grade.owner.passed_over:
            yield who(grade), grade.owner.passed_over


def _grouped(title: str, reasons: list[tuple[str, str]]) -> list[str]:
    names = defaultdict(list)
    for name, reason in reasons:
        names[reason].append(name)
    lines = [f"{title}: {len({name for name, _ in reasons})}"] if reasons else []
    for reason, group in names.items():
        lines += [f"  {reason}", f"    {listed(group, _MOST_NAMES, '; ')}"]
    return lines
