"""Get a lab's autograder.zip, building it first if it is missing or out of date."""

import contextlib
from pathlib import Path

import click

from autograder.authoring import course
from autograder.authoring.course import SOURCES, LabFolder
from autograder.model.bundle import Bundle
from labkit import files


def current(folder: LabFolder) -> Bundle:
    """Built again if the lab's sources or the kit have changed."""
    path = folder.build / "autograder.zip"
    if path.exists():
        bundle = Bundle.read(path)
        if bundle.members.get(SOURCES) == folder.sources_digest().encode():
            return bundle
    # The build's libraries are slow to load, and grading seldom needs them.
    from autograder.authoring.build import make

    data = make(folder)[path]
    # Saving it only spares the next command the work, so a read-only course can be graded.
    with contextlib.suppress(OSError):
        files.write(path, data)
    return Bundle(data, str(path))


def named(lab: str) -> Bundle:
    """`lab` is a lab's name, or the path of an autograder.zip."""
    if lab.lower().endswith(".zip") or Path(lab).is_file():
        return Bundle.read(Path(lab))
    (folder,) = course.labs((lab,))
    bundle = current(folder)
    for name, content in files.under(folder.source / "tests").items():
        if bundle.members.get(f"tests/{name}", content) != content:
            click.echo(
                f"solutions/{folder.name}/tests/{name} is not what its sources give, and is not "
                "used. Mend tests in checks.py or the master, then run `labkit build`.",
                err=True,
            )
    return bundle
