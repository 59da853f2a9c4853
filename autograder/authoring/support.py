"""Sort a lab's other files into those that students get and those that only the judge reads."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from autograder.authoring import markers
from autograder.authoring.master import Master
from autograder.authoring.master_cell import SOLUTION_MARK
from autograder.model.errors import KitError
from autograder.otter import internals
from labkit import files

_OWN = {"checks.py", "attempts.py", "equivalent.toml", "requirements.txt"}


@dataclass
class Support:
    """Each file is named by its path from the notebook."""

    shared: dict[str, bytes] = field(default_factory=dict)
    """As students get them."""
    private: dict[str, bytes] = field(default_factory=dict)
    solved: dict[str, bytes] = field(default_factory=dict)
    """The model's copy of each file that students are to edit or write."""
    unlisted: list[str] = field(default_factory=list)
    """In the lab's folder, but for nobody."""


def collect(master: Master, course_data: Path) -> Support:
    present = files.under(master.path.parent)
    support = Support(
        shared=_listed(master, "files", present),
        private=_listed(master, "autograder_files", present),
        solved=_listed(master, "student_files", present),
    )
    if master.rules.uses_lab_folders:
        support.shared |= _under("files", present)
        support.private |= _under("private", present)
        if in_both := support.shared.keys() & support.private.keys():
            name = min(in_both)
            raise master.config_error(f"{name} is both private and for students. Choose one.")
    # Otter gives students a file that is in both of its lists.
    support.private = {k: v for k, v in support.private.items() if k not in support.shared}
    for name in master.data:
        if Path(name).name != name or not (course_data / name).is_file():
            raise master.config_error(f"`data` names {name}, which is not in {course_data}.")
        support.shared[name] = (course_data / name).read_bytes()
    for name, content in support.shared.items():
        if (blank := _without_solutions(master, name, content)) != content:
            support.solved[name], support.shared[name] = content, blank
    used = {master.path.name, *_OWN, *support.shared, *support.private, *support.solved}
    support.unlisted = [
        name
        for name in present
        if name not in used and not name.startswith("tests/") and not name.endswith(".ipynb")
    ]
    return support


def _listed(master: Master, key: str, present: dict[str, bytes]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for entry in master.config.get(key, []):
        name, path = PurePosixPath(entry).as_posix(), master.path.parent / entry
        if not path.exists() or ".." in path.parts or Path(entry).is_absolute():
            raise master.config_error(f"`{key}` names {entry}, which is not in the lab's folder.")
        found |= {name: path.read_bytes()} if path.is_file() else _under(name, present)
    return found


def _under(folder: str, present: dict[str, bytes]) -> dict[str, bytes]:
    return {name: content for name, content in present.items() if name.startswith(f"{folder}/")}


def _without_solutions(master: Master, name: str, content: bytes) -> bytes:
    if not name.endswith(".py"):
        if b"# BEGIN SOLUTION" in content:
            raise KitError(f"{master.beside(name)} holds a solution. Only .py files are stripped.")
        return content
    # Bytes that are not UTF-8 pass through unchanged.
    text = content.decode(errors="surrogateescape").replace("\r\n", "\n")
    is_marked = bool(SOLUTION_MARK.search(text))
    if is_marked or master.rules.refuses_doubtful_cells:
        markers.check_comments(master.file_as_cell(name, text))
    if not is_marked:
        return content
    return internals.strip_solutions(text).encode(errors="surrogateescape")
