"""Tell a class from one student's files, where no LMS has named them."""

import contextlib
import re
from dataclasses import replace
from pathlib import PurePosixPath

from autograder.model.errors import NotGradable
from autograder.submissions.choose import imported
from autograder.submissions.entries import Entry, escapes
from autograder.submissions.work import KIT_FOLDERS

_EXTENSION = re.compile(r"(?<=.)(?:\.(?:ipynb|py|tar))*\.[a-z\d]{1,5}$", re.IGNORECASE)
_NOTEBOOK = re.compile(r"\.(?:ipynb(?:\.txt|\.json)?|zip)$", re.IGNORECASE)
_NOT_WORK = re.compile(
    r"(?:readme|licen[cs]e|requirements)\b[^/]*|[^/]*\.(?:csv|tsv|xlsx?|ods|md|log|toml|ya?ml)",
    re.IGNORECASE,
)
_ONE_STUDENTS = re.compile(r"__zip_filename__|labkit/__init__\.py|tests/[^/]+\.py")
_MOST_TO_SEARCH = 64 * 2**20


def stem(path: str) -> str:
    """The student that a path in a plain class belongs to."""
    top, slash, _ = path.partition("/")
    return top if slash else _EXTENSION.sub("", top)


def is_not_work(entry: Entry) -> bool:
    """Such as a roster or a README. A PDF counts as work, so that it is listed as not graded."""
    return bool(_NOT_WORK.fullmatch(entry.name))


def unwrapped(entries: list[Entry]) -> list[Entry]:
    """Without the one folder that holds everything else."""
    entries = [entry for entry in entries if entry.name]
    if not entries or "/" not in entries[0].name:
        return entries
    top = entries[0].name.partition("/")[0] + "/"
    if escapes(top) or not all(entry.name.startswith(top) for entry in entries):
        return entries
    return [replace(e, name=e.name.removeprefix(top)) for e in entries if e.name != top]


def is_one_submission(entries: list[Entry], lab: str, *, is_zip: bool, is_alone: bool) -> bool:
    """Whether these are one student's files, and not a class's.

    In doubt, a folder is a class and a zip is one student's. `is_alone` means that the instructor
    named no other path.
    """
    names = [entry.name for entry in entries if entry.is_file]
    if any(map(escapes, names)):
        return True
    notebooks = [name for name in names if _NOTEBOOK.search(name)]
    with_notebooks = set(map(stem, notebooks))
    if len(with_notebooks) > 1:
        return (is_zip or not is_alone) and _is_course_work(notebooks, with_notebooks, lab)
    if with_notebooks == {lab} or any(map(_ONE_STUDENTS.fullmatch, names)):
        return is_zip or not is_alone or len(set(map(stem, names))) > 1
    scripts = [name for name in names if name.lower().endswith(".py")]
    others = set(map(stem, scripts)) - with_notebooks - set(KIT_FOLDERS)
    if len(with_notebooks | others) <= 1:
        return is_zip
    code = {*notebooks, *scripts}
    used = _imported_by([entry for entry in entries if entry.name in code])
    helpers = {stem(name) for name in scripts if {stem(name), PurePosixPath(name).stem} & used}
    return len(with_notebooks | (others - helpers)) <= 1


def _is_course_work(notebooks: list[str], with_notebooks: set[str], lab: str) -> bool:
    """The whole course folder, or the lab beside a spare copy or a scratch notebook."""
    if lab not in with_notebooks:
        return False
    spare = re.compile(rf"(?:{re.escape(lab)}|untitled)(?:[\W_\d]|copy|T(?=\d))*", re.IGNORECASE)
    spares = {name for name in with_notebooks if spare.fullmatch(name)}
    labs = {name for name in with_notebooks if f"{name}/{name}.ipynb" in notebooks}
    is_course_folder = lab in labs and len(with_notebooks - labs - spares) <= 2
    is_lab_with_spares = spares == with_notebooks and len(with_notebooks) <= 3
    return is_course_folder or is_lab_with_spares


def _imported_by(entries: list[Entry]) -> set[str]:
    """Searched for in the raw files, which is near enough to tell a helper from a classmate."""
    used: set[str] = set()
    room = _MOST_TO_SEARCH
    for entry in entries:
        if entry.size <= room and not entry.problem:
            room -= entry.size
            with contextlib.suppress(NotGradable):
                used |= imported(entry.read().decode("latin-1"))
    return used
