"""Choose and read the one notebook or script among a student's files."""

from pathlib import PurePosixPath

from msgspec.structs import replace

from autograder.model.errors import NotGradable
from autograder.model.lab import Lab
from autograder.model.record import Work
from autograder.submissions import formats, saved_checks
from autograder.submissions.choose import Candidate, choose, distinct
from autograder.submissions.unpack import File, unpack
from labkit.packing import RECORD
from labkit.phrases import listed

MAX_CANDIDATES = 200
MAX_CHARACTERS_IN_ALL = 10_000_000
KIT_FOLDERS = ("labkit", "tests")
_LONGEST_NAME, _LONGEST_PATH = 255, 1024


def read_work(files: dict[str, bytes], lab: Lab) -> Work:
    """Raises NotGradable, with a cause that the student can act on."""
    unpacked = unpack(files)
    works, unreadable = _read_each(unpacked.files)
    damage = unreadable + unpacked.damage
    if not works:
        raise NotGradable(" ".join(damage[:3]) or _why_nothing(unpacked.files))
    try:
        chosen, others = choose(distinct(works, lab), lab)
    except NotGradable as cause:
        raise NotGradable(" ".join([str(cause), *damage[:3]])) from None
    if damage and not _can_stand_alone(chosen):
        raise NotGradable(" ".join(damage[:3]))

    shown = chosen.copies[0].shown
    notes = [f"{cause} {shown} was graded instead." for cause in damage[:3]]
    if others:
        notes.append(f"{shown} was graded, not {listed([c.copies[0].shown for c in others])}.")
    beside = _files_beside(chosen, unpacked.files)
    stale = {name: top for name in beside if (top := _kit_part(name))}
    if stale:
        names = " and ".join(sorted(set(stale.values())))
        notes.append(f"The grader used its own {names}, not the submitted copy.")
    helpers = {name: data for name, data in beside.items() if name not in stale}
    checks = chosen.work.saved_checks + saved_checks.in_record(helpers.pop(RECORD, b""))
    notes += chosen.work.notes
    return replace(chosen.work, files=helpers, notes=notes, saved_checks=checks)


def _read_each(files: list[File]) -> tuple[list[tuple[File, Work]], list[str]]:
    """The files that can be read as work, and a sentence on each of those that cannot."""
    packages = {file.path.parent for file in files if file.path.name == "__init__.py"}
    kits = {folder for folder in packages if folder.name in ("labkit", "autograder")}
    meant = [f for f in files if formats.is_meant_as_work(f) and not _belongs_to_kit(f.path, kits)]
    if len(meant) > MAX_CANDIDATES:
        raise NotGradable(f"There are more than {MAX_CANDIDATES} notebooks and scripts.")
    works, causes, characters = [], [], 0
    for file in meant:
        try:
            works.append((file, work := formats.read(file)))
            characters += sum(len(cell.source) for cell in work.cells)
        except NotGradable as cause:
            # An empty module, such as __init__.py, is in order.
            if file.data.strip() or file.path.suffix != ".py" or len(meant) == 1:
                causes.append(str(cause))
        if characters > MAX_CHARACTERS_IN_ALL:
            limit = f"{MAX_CHARACTERS_IN_ALL:,} characters"
            raise NotGradable(f"The notebooks and scripts come to more than {limit}.")
    return works, causes


def _belongs_to_kit(path: PurePosixPath, kits: set[PurePosixPath]) -> bool:
    is_test = path.parent.name == "tests" and path.suffix == ".py"
    return is_test or bool(kits and path.suffix == ".py" and kits.intersection(path.parents))


def _can_stand_alone(chosen: Candidate) -> bool:
    """A blank copy or a helper module must not earn a zero in place of the damaged notebook."""
    is_whole = not chosen.work.is_script or chosen.coverage > 0.5
    return chosen.is_for_this_lab and chosen.is_attempted and is_whole


def _why_nothing(files: list[File]) -> str:
    others = [file for file in files if not file.is_zip]
    if not others:
        return "The submission is empty: it holds no notebook or script."
    kinds = next(filter(None, map(formats.wrong_kind, others)), "")
    if kinds and len(others) == 1:
        return kinds
    names = listed([file.shown for file in others])
    return f"There is no notebook (.ipynb) or script (.py), only {names}. {kinds}".strip()


def _files_beside(chosen: Candidate, files: list[File]) -> dict[str, bytes]:
    """What is in the folder of each copy, then what was handed in loose. The nearest wins."""
    homes = list(dict.fromkeys(copy.path.parent for copy in chosen.copies))
    copies = {id(copy) for copy in chosen.copies}
    found: dict[str, bytes] = {}
    for file in sorted(files, key=lambda file: file.inside != chosen.copies[0].inside):
        is_bulk = file.path.suffix.lower() in (".ipynb", ".zip", ".pdf", ".html")
        if id(file) in copies or (is_bulk and file.path.name not in chosen.code):
            continue
        path = str(file.path)
        for home in homes:
            if not home.name or path.startswith(f"{home}/"):
                found.setdefault(path.removeprefix(f"{home}/"), file.data)
    for file in files:
        if len(file.path.parts) == 1 and file.path.suffix == ".py" and id(file) not in copies:
            found.setdefault(file.path.name, file.data)
    return {name: data for name, data in found.items() if _can_be_written(name)}


def _kit_part(name: str) -> str:
    top, slash, _ = name.partition("/")
    return top + slash if (slash and top in KIT_FOLDERS) or name == "labkit.py" else ""


def _can_be_written(name: str) -> bool:
    path = name.encode()
    fits = len(path) <= _LONGEST_PATH and max(map(len, path.split(b"/"))) <= _LONGEST_NAME
    return fits and name not in (".", "__zip_filename__")
