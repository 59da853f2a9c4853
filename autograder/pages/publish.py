"""Keep a results folder's outputs in step with its gradebook."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock

from autograder import kit
from autograder.gradebook import grades_csv, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.pages import feedback, report
from labkit import files

FEEDBACK, REPORT = "feedback", "report.html"
_NAME_BYTES = 120
_FIRST_LINE = re.compile(rb"<!-- ([0-9a-f]{64}) -->\n")


def refresh(book: Gradebook) -> None:
    """Bring grades.csv, the feedback and the class report up to date."""
    grades_csv.write(book)
    write_all(book)


def write_all(book: Gradebook) -> None:
    """Write everybody's feedback and the class report. A page that is current is left alone."""
    with _lock(book), book.reading():
        grades, paths = totals.grades(book), feedback_paths(book)
        # The pages of students who were dropped or renamed.
        for path in set((book.folder / FEEDBACK).glob("*.html")) - set(paths.values()):
            if _stamp_of(path):
                path.unlink()
        shared = _shared_stamp(book)
        stamps = [kit.digest_of(shared, grade) for grade in grades]
        for grade, stamp in zip(grades, stamps, strict=True):
            _write_if_changed(paths[grade.student], stamp, partial(feedback.render, book, grade))
        rules = late.policy(book)
        whole_class = partial(report.render, book.lab, grades, rules)
        _write_if_changed(book.folder / REPORT, kit.digest_of(shared, stamps, rules), whole_class)


def feedback_writer(book: Gradebook) -> Callable[[str], None]:
    """A function that writes one student's page, for use while the others are being graded."""
    paths, shared = feedback_paths(book), _shared_stamp(book)

    def write(student: str) -> None:
        with _lock(book), book.reading():
            grade = totals.grade(book, student)
            render = partial(feedback.render, book, grade)
            _write_if_changed(paths[student], kit.digest_of(shared, grade), render)

    return write


def feedback_paths(book: Gradebook) -> dict[str, Path]:
    numbers = dict(book.run("SELECT key, number FROM students ORDER BY number"))
    return {key: book.folder / FEEDBACK / name for key, name in page_names(numbers).items()}


def page_names(numbers: dict[str, int]) -> dict[str, str]:
    """A file name for each student. No two share one, even where letter case is ignored."""
    found, taken = {}, set()
    for student, number in numbers.items():
        name = re.sub(r"[^\w@+. ()-]|^[.-]", "_", unicodedata.normalize("NFC", student))
        name = name.encode()[:_NAME_BYTES].decode(errors="ignore")
        if not name or name.casefold() in taken:
            name = f"{name}~{number}"
        taken.add(name.casefold())
        found[student] = f"{name}.html"
    return found


def _lock(book: Gradebook) -> FileLock:
    """One writer at a time, so that a slow one cannot put older pages over a later one's."""
    return FileLock(book.folder / ".pages.lock")


def _shared_stamp(book: Gradebook) -> str:
    return kit.digest_of(kit.environment_digest(), book.lab)


def _write_if_changed(path: Path, stamp: str, render: Callable[[], str]) -> None:
    """A page's first line is a digest of all that it was made from."""
    if _stamp_of(path) != stamp:
        files.write(path, f"<!-- {stamp} -->\n{render()}".encode())


def _stamp_of(path: Path) -> str:
    """Empty for a file that is missing, or that somebody else put there."""
    if not path.is_file():
        return ""
    with path.open("rb") as page:
        found = _FIRST_LINE.match(page.read(100))
    return found[1].decode() if found else ""
