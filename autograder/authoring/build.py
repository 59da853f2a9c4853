"""Build a lab: one master gives both versions, the test files and the bundles."""

from pathlib import Path

import msgspec

import labkit
from autograder import files
from autograder.authoring import assign, audit, describe, markers, notebooks, packs
from autograder.authoring.course import SOURCES, LabFolder
from autograder.authoring.master import read
from autograder.model import bundle
from autograder.model.errors import KitError


def make(folder: LabFolder) -> dict[Path, bytes]:
    """Every built file of a lab. Nothing is written."""
    master = read(folder.master, folder.master.relative_to(folder.root).as_posix())
    if not master.questions:
        raise KitError(f"{folder.master} has no question. Each starts with `# BEGIN QUESTION`.")
    markers.check(master)
    audit.check_prices(master)
    assigned = assign.run(master, folder.name)
    questions = describe.questions(master, audit.load_tests(master, assigned))
    audit.check_leaks(master, assigned)
    for notebook in (assigned.student, assigned.solution):
        notebooks.give_ids(notebook, master)
        if master.is_native:
            notebooks.state_points(notebook, master, questions)
    lab = describe.lab(folder.name, master, assigned, questions)

    student = {f"{folder.name}.ipynb": notebooks.to_bytes(assigned.student)}
    student |= assigned.student_files
    tests = {k: v for k, v in assigned.bundle_files.items() if k.startswith("tests/")}
    manifest = msgspec.json.encode(bundle.Manifest(bundle.FORMAT, labkit.__version__, lab))
    own = {bundle.MANIFEST: manifest, SOURCES: folder.sources_digest().encode()}
    return {
        **{folder.student / name: content for name, content in student.items()},
        **{folder.source / name: content for name, content in tests.items()},
        folder.solution: notebooks.to_bytes(assigned.solution),
        folder.build / "autograder.zip": packs.autograder_zip(assigned.bundle_files | own),
        folder.build / "student.zip": packs.student_zip(folder.name, student),
    }


def write(folder: LabFolder, built: dict[Path, bytes]) -> None:
    for path in built:
        if path.suffix == ".ipynb" and path.exists() and not _may_replace(path, built):
            raise KitError(
                f"Somebody has worked in {path}, so nothing was built. Move it away, or delete "
                "it, and build again. Changes to a lab belong in its master."
            )
    for path in _left_over(folder, built):
        path.unlink()
    for path, content in built.items():
        files.write(path, content)


def stale(folder: LabFolder, built: dict[Path, bytes]) -> list[Path]:
    """The files under `labs` and `solutions` that differ from what the master gives."""
    kept = {path: data for path, data in built.items() if not path.is_relative_to(folder.build)}
    differing = [p for p, data in kept.items() if not p.exists() or p.read_bytes() != data]
    return differing + _left_over(folder, built)


def _may_replace(path: Path, built: dict[Path, bytes]) -> bool:
    return path.read_bytes() == built[path] or notebooks.is_as_built(path)


def _left_over(folder: LabFolder, built: dict[Path, bytes]) -> list[Path]:
    tests = [*folder.student.glob("tests/*.py"), *folder.source.glob("tests/*.py")]
    return [path for path in tests if path not in built and b"OK_FORMAT" in path.read_bytes()]
