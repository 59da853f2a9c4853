"""`labkit export`: write the files, and say who is in them and what to do next."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from autograder import files
from autograder.gradebook import totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import label
from autograder.gradebook.lateness.late import count
from autograder.gradebook.totals import Grade
from autograder.lms import feedback_zip
from autograder.lms.columns import Choices
from autograder.lms.fill import Filled, fill, why_held
from autograder.model.errors import KitError
from autograder.submissions.text import listed

FOLDER, FEEDBACK = "export", "feedback.zip"
_MOST_NAMES = 40

_DOWNLOAD = {
    "canvas": "In Canvas, choose Grades > Export > Export Entire Gradebook.",
    "moodle": "In the Moodle assignment, choose Download grading worksheet.",
    "": "Download your Canvas gradebook or Moodle grading worksheet.",
}
_UPLOAD_GRADES = {
    "canvas": "In Canvas, choose Grades > Import.",
    "moodle": "In the assignment, choose Upload grading worksheet, with UTF-8 and {}s.",
}
_UPLOAD_FEEDBACK = {
    "canvas": "In the assignment, choose Re-Upload Submissions.",
    "moodle": "In the assignment, choose Upload multiple feedback files in a zip.",
    "": "Each page is named for its student.",
}


def export(folder: Path, sheet: Path | None, choices: Choices) -> list[str]:
    """Returns the summary."""
    with Gradebook(folder) as book, book.reading():
        grades = totals.grades(book)
        origin = max((grade.lms for grade in grades), default="")
        if sheet:
            filled = fill(sheet, book.lab, grades, choices)
            ready = list({grade.student: grade for grade in filled.sent}.values())
            held, remarks = filled.held, filled.remarks
        else:
            ready = [grade for grade in grades if not why_held(grade)]
            held = [(label(g.student, g.name), why_held(g)) for g in grades if why_held(g)]
            remarks = []
        out = folder / FOLDER
        sheet_path = out / f"{sheet.stem}-filled.csv" if sheet else None
        # An earlier export may hold a grade that has since been withdrawn.
        for stale in filter(None, [out / FEEDBACK, sheet_path]):
            stale.unlink(missing_ok=True)
        if not ready:
            lines = _grouped("Held back", held)
            raise KitError("\n".join(["No grade is ready, so nothing was written.", *lines]))
        # An LMS has no place for the feedback on work that did not come through it.
        packed = [grade for grade in ready if feedback_zip.can_upload(grade) or not origin]
        feedback_zip.write(book, packed, out / FEEDBACK)

    if sheet_path:
        files.write(sheet_path, filled.sheet.as_csv(filled.rows))
        lines = list(_on_sheet(filled, sheet_path, ready[0].possible))
    else:
        lines = [f"No sheet was filled in. {_DOWNLOAD[origin]} Then run this again with --sheet."]
    lines += [f"{out / FEEDBACK}: {count(len(packed), 'page')}.", f"  {_UPLOAD_FEEDBACK[origin]}"]
    remarks += _remarks(ready, origin)
    return [*lines, *_grouped("Held back", held), *_grouped("Sent, but check", remarks)]


def _on_sheet(filled: Filled, path: Path, possible: float) -> Iterator[str]:
    title, out_of = filled.sheet.header[filled.target.column], filled.target.out_of or possible
    scale = (
        f"out of {out_of:g}" if out_of == possible else f"scaled from {possible:g} to {out_of:g}"
    )
    yield f"{path}: {count(len(filled.sent), 'grade')} in {title!r}, {scale}."
    separator = "semicolon" if filled.sheet.delimiter == ";" else "comma"
    yield f"  {_UPLOAD_GRADES[filled.lms].format(separator)}"
    is_english = filled.sheet.column("Identifier") is not None
    if is_english and filled.sheet.column("Last modified (grade)") is None:
        yield "  Moodle will refuse it without the column 'Last modified (grade)', which it lacks."


def _remarks(ready: list[Grade], origin: str) -> Iterator[tuple[str, str]]:
    for grade in ready:
        name = label(grade.student, grade.name)
        if grade.late.undecided and not grade.override:
            yield name, "No time of submission is known, so no late penalty was taken."
        if origin and not feedback_zip.can_upload(grade):
            yield name, "No file of theirs was in the download, so send their feedback yourself."


def _grouped(title: str, reasons: list[tuple[str, str]]) -> list[str]:
    names = defaultdict(list)
    for name, reason in reasons:
        names[reason].append(name)
    lines = [f"{title}: {len({name for name, _ in reasons})}"] if reasons else []
    for reason, group in names.items():
        lines += [f"  {reason}", f"    {listed(group, _MOST_NAMES, '; ')}"]
    return lines
