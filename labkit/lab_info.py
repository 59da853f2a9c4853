"""What a student's folder says about its lab, in `tests/lab.json`."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

FILE = "lab.json"
LIBRARIES = {
    "click": "8.2",
    "ipylab": "1",
    "jupyterlab": "4.3",
    "matplotlib": "3.10",
    "numpy": "2.1",
    "pandas": "2.2",
    "plotly": "5.24",
    "scikit-learn": "1.6",
    "scipy": "1.15",
    "seaborn": "0.13",
}
"""What the student's wheel installs, for itself and for any lab, with each one's oldest version."""


@dataclass(frozen=True)
class LabInfo:
    seconds: float = 30
    memory_mb: int = 2048
    files: list[str] = field(default_factory=list)
    """The data and modules that came with the lab. The grader has its own copies."""
    student_files: list[str] = field(default_factory=list)
    """The files that students are to edit or write, and hand in."""
    requirements: list[str] = field(default_factory=list)
    """The libraries that the lab needs beside `LIBRARIES`."""

    def not_installed(self) -> list[str]:
        from importlib.metadata import distributions

        names = [re.split(r"[^\w.-]", requirement)[0] for requirement in self.requirements]
        return [name for name in names if not any(distributions(name=name))]


def read(tests: Path) -> LabInfo:
    """The usual limits, for a lab that came without the file."""
    path = tests / FILE
    return LabInfo(**json.loads(path.read_bytes())) if path.exists() else LabInfo()


def installed_labs() -> Path:
    """The labs that came with the kit: inside the installed package, or beside it in a clone."""
    package = Path(__file__).resolve().parent
    installed = package / "_labs"
    return installed if installed.is_dir() else package.parent / "labs"
