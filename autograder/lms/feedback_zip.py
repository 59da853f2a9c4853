"""Zip the feedback pages under the names by which an LMS hands each to its student."""

import os
import zipfile
from pathlib import Path

from autograder.gradebook.book import Gradebook
from autograder.gradebook.totals import Grade
from autograder.pages import feedback, publish


def can_upload(grade: Grade) -> bool:
    return bool(grade.feedback_name)


def write(book: Gradebook, grades: list[Grade], target: Path) -> None:
    """One page at a time, so that memory stays level. The zip appears whole or not at all."""
    plain = publish.feedback_paths(book)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
            for grade in grades:
                name = f"{grade.feedback_name}feedback.html"
                name = name if can_upload(grade) else plain[grade.student].name
                archive.writestr(name, feedback.render_grade(book, grade))
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
