"""Zip the feedback under the names by which an LMS hands each file to its student."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.totals import Grade, Totals
from autograder.lms.system import System
from autograder.pages import feedback, other_formats, publish
from labkit import files

Remark = tuple[str, str]
"""Who it is about, and what the instructor should know."""
_SEND = "Send their own page, from feedback/."


def by_student(ready: list[Grade]) -> dict[str, Grade]:
    """For the instructor to hand out: a page for each student, named for them."""
    names = publish.page_names({grade.student: at for at, grade in enumerate(ready, 1)})
    return {names[grade.student]: grade for grade in ready}


def for_lms(
    book: Gradebook, system: System, ready: list[Grade]
) -> tuple[dict[str, Grade], list[Remark]]:
    """The grade to show under each file name, and a remark on each student who is left out."""
    sharing: dict[str, list[Grade]] = defaultdict(list)
    remarks = []
    for grade in ready:
        upload, row = grade.owner.upload, grade.owner.row
        if upload is None and row and row.lms == system.name:
            upload = system.upload_for(row)
        if upload and (name := system.feedback_name(upload, grade.result.filename)):
            sharing[name].append(grade)
        else:
            remarks.append(
                (who(grade), f"{system.title} has no file to attach feedback to. {_SEND}")
            )
    pages = {}
    for name, grades in sharing.items():
        is_shared = grades[0].owner.group and grades[0].owner.upload
        pages[name] = _for_whole_group(book, grades) if is_shared else grades[0]
        remarks += _whose_grade_differs(grades, pages[name])
    return pages, remarks


def write(book: Gradebook, pages: dict[str, Grade], target: Path, out_of: float | None) -> None:
    """One page at a time, so that memory stays level. The zip appears whole or not at all."""
    with (
        files.replacing(target) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, grade in pages.items():
            page = feedback.render(book, grade, out_of)
            archive.writestr(name, other_formats.to_open_as(name, page))


def _for_whole_group(book: Gradebook, grades: list[Grade]) -> Grade:
    """The LMS shows it to every member, so it leaves out each one's own override and extension."""
    owner = grades[0].owner
    group = replace(owner, name=owner.group, identities=owner.group_identities)
    if any(grade.owner.extension != owner.extension for grade in grades) or len(grades) == 1:
        group = replace(group, extension=None)
    return Totals(book).of(0, group)


def _whose_grade_differs(grades: list[Grade], page: Grade) -> Iterator[Remark]:
    for grade in grades:
        if grade.total != page.total:
            yield who(grade), f"Their grade is not the one on their group's feedback. {_SEND}"
