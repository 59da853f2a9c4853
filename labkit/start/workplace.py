"""Fill a student's folder with the released labs, and keep it up to date."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

import click

from labkit import lab_info
from labkit.start import index, notebooks, support_files
from labkit.start.backup import Backup
from labkit.start.shell import command_line

USUAL_FOLDER = "my-labs"


def usual_folder() -> Path:
    """`my-labs`, unless the command is run inside a folder that it made."""
    here = Path.cwd()
    return next(filter(index.is_in, (here, *here.parents)), here / USUAL_FOLDER)


def released() -> dict[str, Path]:
    """The labs of the course or student pack that we are in, or else those that came installed."""
    here = usual_folder().parent
    packs = [here] if any(here.glob("ml_labkit-*.whl")) else []
    for place in [here / "labs", *packs, lab_info.installed_labs()]:
        if labs := labs_in(place):
            return labs
    return {}


def labs_in(place: Path) -> dict[str, Path]:
    """A lab is a folder that holds a notebook of its own name. A student's copy is no release."""
    paths = [] if index.is_in(place) else sorted(place.glob("[!.]*/*.ipynb"))
    return {path.stem: path.parent for path in paths if path.stem == path.parent.name}


def fill(labs: dict[str, Path], folder: Path, command: str) -> Iterator[str]:
    """Copy or correct each lab, and say what was done. `command` is how to do this again."""
    _refuse_wrong_places(labs, folder)
    backup = Backup(folder)
    news: dict[str, list[str]] = {}
    for name, source in labs.items():
        own = folder / name
        is_new = not own.exists()
        changes = _update_lab(source, own, backup)
        news[name] = []
        if is_new:
            yield f"{name}: copied."
        elif changes:
            yield f"{name}: your work is kept, and there are corrections."
            yield from (f"  {line.replace('**', '')}" for line in changes)
            news[name] = [f"**{name}**, {time.strftime('%d %B %Y')}", *changes]
        else:
            yield f"{name}: your work is kept, and the lab is up to date."
        yield from _damaged_notebook(own / f"{name}.ipynb")
        yield from _missing_libraries(source)
    index.write(folder, news, command)


def _refuse_wrong_places(labs: dict[str, Path], folder: Path) -> None:
    if not labs and not index.is_in(folder):
        raise click.ClickException(
            "There are no labs here. Run this in the folder where you unpacked the lab's zip "
            "or, in a course, run `labkit build` first."
        )
    for source in map(Path.resolve, labs.values()):
        if folder.resolve() == source.parent or folder.resolve().is_relative_to(source):
            raise click.ClickException(
                f"{folder} holds the released labs. Name another folder to work in."
            )


def _update_lab(source: Path, own: Path, backup: Backup) -> list[str]:
    """Returns what to tell the student."""
    lab, filename = source.name, f"{source.name}.ipynb"
    released_notebook = notebooks.read(source / filename)
    if released_notebook is None:
        raise click.ClickException(f"{source / filename} is damaged. Unpack the lab's zip again.")
    copies = notebooks.copies(own, released_notebook)
    messages = [
        line for copy in copies for line in notebooks.update(copy, lab, released_notebook, backup)
    ]
    # A blank notebook beside one that was renamed would look like lost work.
    if not copies and not any(own.glob("[!.]*.ipynb")):
        notebooks.first_copy(own, released_notebook)
        messages.append(f"Added: `{filename}`.")
    messages += support_files.update(source, own, backup)
    if backup.place_of(own).exists():
        messages.append(f"What was replaced is kept in `{backup.shown(own)}`.")
    return messages


def _damaged_notebook(path: Path) -> Iterator[str]:
    if path.exists() and notebooks.read(path) is None:
        yield (
            f"  But `{path.name}` is damaged, so it was left as it is. For a new copy, move it "
            "out of your labs' folder, and run this command again."
        )


def _missing_libraries(source: Path) -> Iterator[str]:
    if missing := lab_info.read(source / "tests").not_installed():
        pip = command_line(
            sys.executable, "-m", "pip", "install", "-r", source / "requirements.txt"
        )
        yield f"{source.name} needs {', '.join(missing)}. To install what it needs, run: {pip}"
