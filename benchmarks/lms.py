"""A simulated class from each LMS, from its download to its filled sheet.

The lab is as small as can be, so that what is timed is mostly intake, the gradebook and export.
Every student's score follows from their number, and each cell of the sheet is checked against it.
"""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks import measure
from benchmarks.measure import LABKIT, heading, row
from labkit import files

SIZES = (200, 2000)
_MASTER = """\
# %%
import labkit

grader = labkit.Notebook("digits")

# %% [markdown]
# <!-- QUESTION q1 points: 15 -->
# Set `a`, `b`, `c` and `d` to 1.

# %%
a = 1  # SOLUTION
b = 1  # SOLUTION
c = 1  # SOLUTION
d = 1  # SOLUTION
"""
_CHECKS = """\
from autograder.checks import question

q1 = question("q1")
for name, points in {"a": 1, "b": 2, "c": 4, "d": 8}.items():
    q1.value(name, points=points)
"""


@dataclass(frozen=True)
class _Format:
    file_name: Callable[[int], str]
    header: str
    sheet_row: Callable[[int], str]
    grade_column: int


_FORMATS = {
    "Canvas": _Format(
        lambda n: f"s{n}simulated_{n}_{900_000 + n}_lab.py",
        "Student,ID,Section,Lab (1)\nPoints Possible,,,15",
        lambda n: f'"S{n}, Simulated",{n},A,',
        3,
    ),
    "Moodle": _Format(
        lambda n: f"Simulated S{n}_{n}_assignsubmission_file/lab.py",
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)",
        lambda n: f"Participant {n},Simulated S{n},,15,-",
        2,
    ),
    "Blackboard": _Format(
        lambda n: f"Lab_s{n}_attempt_2027-03-01-10-00-00_lab.py",
        "Last Name,First Name,Username,Lab [Total Pts: 15 Score] |1",
        lambda n: f"S{n},Simulated,s{n},",
        3,
    ),
    "Brightspace": _Format(
        lambda n: f"{n}-1 - Simulated S{n} - Mar 1, 2027 1000 AM/lab.py",
        "Username,Last Name,First Name,Lab Points Grade <MaxPoints:15>,End-of-Line Indicator",
        lambda n: f"#u{n},S{n},Simulated,,#",
        3,
    ),
}


def download_to_sheet(temp: Path) -> Iterator[str]:
    files.write(temp / "solutions/digits/master.py", _MASTER.encode())
    files.write(temp / "solutions/digits/checks.py", _CHECKS.encode())
    measure.run(LABKIT, "build", cwd=temp)
    heading("LMS", "Class", "Grade s", "Peak MB", "Unchanged rerun s", "Export s", "Right cells")
    for name, form in _FORMATS.items():
        for size in SIZES:
            numbers, out = range(1001, 1001 + size), temp / f"{name}-{size}"
            download, sheet = _write_class(temp, form, numbers)
            command = [LABKIT, "grade", "digits", download, "--out", out, "--roster", sheet]
            first, again = (measure.run(*command, "--jobs", measure.JOBS, cwd=temp) for _ in "12")
            export = measure.run(LABKIT, "export", out, "--sheet", sheet)
            right = _right_cells(out / "export/sheet-filled.csv", form, numbers)
            times = (f"{again.seconds:.1f}", f"{export.seconds:.1f}")
            row(name, size, f"{first.seconds:.1f}", f"{first.peak_mb:.0f}", *times, right)
            if right != size:
                yield f"the right grade in every row for {size} from {name}"


def _score(number: int) -> int:
    return number % 16


def _write_class(temp: Path, form: _Format, numbers: range) -> tuple[Path, Path]:
    def script(number: int) -> bytes:
        binary = f"{_score(number):04b}"
        lines = [f"{name} = {digit}" for name, digit in zip("dcba", binary, strict=True)]
        return "\n".join([*lines, f"# simulated answer {number}"]).encode()

    files.write(
        temp / "download.zip", files.zipped({form.file_name(n): script(n) for n in numbers})
    )
    files.write(
        temp / "sheet.csv", "\n".join([form.header, *map(form.sheet_row, numbers)]).encode()
    )
    return temp / "download.zip", temp / "sheet.csv"


def _right_cells(filled: Path, form: _Format, numbers: range) -> int:
    with filled.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[-len(numbers) :]
    pairs = zip(rows, numbers, strict=False)
    return sum(cells[form.grade_column] == f"{_score(number):.2f}" for cells, number in pairs)
