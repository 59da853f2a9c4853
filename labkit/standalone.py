"""A standalone notebook carries this package, and its lab's files and tests, in its first cell."""

import re
import zlib
from pathlib import Path

from labkit import files, lab_info, reminder

TITLE = "# @title Run this cell first. It unpacks the lab's checks and data, and needs no edits."
"""Colab shows this in place of the folded cell, and JupyterLab shows it as the first line."""
REMINDER = 'assert "unpack_labkit" in dir(), "First run the folded cell at the very top."'
"""Above the lesson's `import labkit`, whose own error would invite `pip install labkit`."""

# By the shape of the code, so that it is found after a formatter or an export to a script too.
_CARRIED = re.compile(
    r"""
      ^\#\ ?@title\ Run\ this\ cell\ first\..*\n?
    | ^def\ unpack_labkit\(.*\n (?:[ \t].*\n | \n)*+
    | ^unpack_labkit\( [^()]*+ (?:\) | \Z) \n?
    | ^assert\ ["']unpack_labkit["']\ in\ dir\(\),\ ["'].*["']$ \n*
    """,
    re.MULTILINE | re.VERBOSE,
)

_unpacked: Path | None = None


def without_carried(source: str) -> str:
    """A cell or script without what makes a notebook standalone. Whatever else it holds stays."""
    return _CARRIED.sub("", source) if "unpack_labkit" in source else source


def is_running() -> bool:
    return _unpacked is not None


def lab_folder() -> Path | None:
    """Where the first cell has unpacked the lab, if this is a standalone notebook."""
    return _unpacked


def set_up(folder: Path) -> None:
    """Called by the first cell. Only data goes beside the notebook, where the lesson reads it.

    Tests and modules have the same names in every lab, and several labs may share a folder.
    """
    global _unpacked
    _unpacked = folder
    reminder.install()
    info = lab_info.read(folder / "tests")
    for name in info.files:
        if not name.endswith(".py"):
            _put_beside_notebook(Path(name), (folder / name).read_bytes())
    if missing := info.not_installed():
        print(f"This lab also needs {', '.join(missing)}. Install that, or ask your instructor.")
    else:
        print("The lab is ready. Go on to the next cell.")


def _put_beside_notebook(path: Path, content: bytes) -> None:
    """The grader uses the lab's own data, so the notebook must too. A different file is kept."""
    if path.is_file() and (found := path.read_bytes()) != content:
        kept = path.replace(path.with_stem(f"{path.stem}-yours-{zlib.crc32(found):08x}"))
        print(f"{path} was not this lab's file of that name, so it has been renamed {kept}.")
    files.write(path, content)
