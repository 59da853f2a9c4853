"""Each version's files, kept in the results folder so that it can be graded again."""

import io
import zipfile
from pathlib import Path

from autograder import kit
from autograder.gradebook.versions import Version
from autograder.model.errors import GraderFault
from labkit import files

FOLDER = "work"


def path_of(folder: Path, version: Version) -> Path:
    """Not by the version's id, which a restored backup would give out again."""
    return folder / FOLDER / f"{kit.digest_of(version.sender, version.work)[:24]}.zip"


def keep(folder: Path, version: Version, handed_in: dict[str, bytes]) -> None:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in handed_in.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    files.write(path_of(folder, version), data.getvalue())


def load(folder: Path, version: Version) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(path_of(folder, version)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        raise GraderFault("the kept copy of this work is damaged, so give it again") from None
