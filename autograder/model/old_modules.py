"""Modules of `labkit` that students' older notebooks import, and that today's kit lacks.

The bundle supplies them. One of format 1 has them in the wheel that it was built with. A later
one says, under `renamed`, which of the lab's own modules took each one's place.
"""

import io
import zipfile
from pathlib import Path

import labkit
import labkit.plots
from autograder.model.lab import Lab

_DATA = "_data/"


def from_wheel(wheel: bytes, lab_text: bytes) -> dict[str, bytes]:
    """By path inside `labkit`. A data file is kept only if the lab or a kept module names it."""
    today = Path(labkit.__file__).parent
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        own = [name for name in archive.namelist() if name.startswith("labkit/")]
        members = {name.removeprefix("labkit/"): archive.read(name) for name in own}
    gone = {name: data for name, data in members.items() if not (today / name).exists()}
    modules = {name: data for name, data in gone.items() if not name.startswith(_DATA)}
    text = b"".join([lab_text, *modules.values()])
    return modules | {name: data for name, data in gone.items() if Path(name).name.encode() in text}


def from_renamed(lab: Lab) -> dict[str, bytes]:
    return {
        f"{old.removeprefix('labkit.').replace('.', '/')}.py": f"from {new} import *\n".encode()
        for old, new in lab.renamed.items()
    }


def make_importable(folder: Path) -> None:
    """Let `labkit` find modules in `folder` too, after its own."""
    labkit.__path__.append(str(folder))
    labkit.plots.__path__.append(str(folder / "plots"))
