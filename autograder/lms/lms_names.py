"""Read who a file belongs to from the name that Canvas or Moodle gave it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

_MOODLE = re.compile(
    r"(?P<name>[^_]*)_(?P<student>\d+)_assignsubmission_(?P<plugin>[a-z]+)(?:_?/|_)(?P<file>.*)"
)
_CANVAS_FILE = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>[^/]+)|(?P<entry>text|link)\.html)"
_CANVAS_ANONYMOUS = re.compile(
    r"(?P<name>)(?P<late>LATE_)?(?P<student>anon_(?:\d{5}|\d*[A-Za-z][A-Za-z\d]*))" + _CANVAS_FILE
)
_CANVAS = re.compile(
    r"(?:(?P<name>[^/]*?)_)??(?P<late>LATE_|late_)?(?P<student>[1-9]\d*)" + _CANVAS_FILE
)
# Otter's export is called lab_2027_11_02T13_15_41.zip. Other months fail on their leading zero.
_DATE = re.compile(r"20[2-9]\d(?:_1[0-2]|[01]\d[0-3]\d_\d{4,6})_")
_REPEAT = re.compile(r"-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")


@dataclass(frozen=True)
class Owner:
    lms: str
    student: str
    name: str
    file: str
    """The path as the student named it."""
    feedback_name: str = ""
    """How the name of a feedback file must start. Canvas gives a text entry none."""
    late: bool = False

    def file_names(self) -> list[str]:
        """Canvas turns a second `helpers.py` into `helpers-1.py`, which no import would find."""
        if self.lms != "canvas" or self.file.lower().endswith((".ipynb", ".zip")):
            return [self.file]
        return list(dict.fromkeys([self.file, _REPEAT.sub("", self.file)]))


def owner(path: str) -> Owner | None:
    if found := _MOODLE.fullmatch(path):
        start = path[: found.start("file")]
        return Owner("moodle", found["student"], found["name"], found["file"], start)
    found = _CANVAS_ANONYMOUS.fullmatch(path) or _CANVAS.fullmatch(path)
    if not found or _DATE.match(path, found.start("student")):
        return None
    file = found["file"] or f"{found['entry']}.html"
    start = path[: found.start("file")] if found["file"] else ""
    return Owner("canvas", found["student"], found["name"] or "", file, start, bool(found["late"]))


def owners(paths: Iterable[str]) -> dict[str, Owner]:
    """The files of one listing that came from an LMS.

    Plain names can look like Canvas's, as `lab_1_2_ada.ipynb` does. Canvas would give a user one
    name and each attachment its own number, and would have named most of the files.
    """
    found = {path: owner(path) for path in paths}
    by_student = defaultdict(list)
    for path, who in found.items():
        if who:
            by_student[who.lms, who.student].append((path, who))
    kept = {
        path: who
        for (lms, _), files in by_student.items()
        if lms == "moodle" or _is_one_user([who for _, who in files])
        for path, who in files
    }
    plain = {p.split("/")[0] for p in found if p not in kept and p.endswith((".ipynb", ".zip"))}
    is_usual = len(kept) >= len(plain)
    return {path: who for path, who in kept.items() if is_usual or who.lms == "moodle"}


def _is_one_user(files: list[Owner]) -> bool:
    attachments = {(who.feedback_name, PurePosixPath(who.file).suffix) for who in files}
    numbered = [who for who in files if who.feedback_name]
    return len({who.name for who in files}) == 1 and len(attachments) >= len(numbered)
