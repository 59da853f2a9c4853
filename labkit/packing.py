"""Put a notebook in a zip, with the files beside it that its code uses."""

import os
import re
import shutil
import time
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from labkit import files, standalone

MAX_FILES = 200
MAX_BYTES = 20 * 2**20
RECORD = "labkit-hand-in.json"
"""In the zip: what each check gave in the clean run. It earns nothing."""

_IMPORT = re.compile(r"\b(?:from|import)[ \t]+([\w., \t]+)")
# Quoted text up to any f-string field, and the argument of %run or %load.
_NAME = re.compile(r"""["']([^"'{\n]{1,200})(?=["'{])|^%(?:run|load)(?: +-\w+)* +(\S+)""", re.M)
_NEVER = {"tests", "labkit", "__pycache__"}


def companions(folder: Path, code: list[str]) -> tuple[dict[str, bytes], list[str]]:
    """The modules that `code` imports and the files that it names, then those that did not fit.

    Nothing else is taken: the folder may be somebody's whole Downloads.
    """
    taken: dict[str, bytes] = {}
    left_out: list[str] = []
    room, texts = MAX_BYTES, list(map(standalone.without_carried, code))
    for text in texts:
        for path in _mentioned(folder, text):
            name = path.relative_to(folder).as_posix()
            if name in taken or name in left_out:
                continue
            if len(taken) == MAX_FILES:
                return taken, [*left_out, name]
            if path.stat().st_size > room:
                left_out.append(name)
                continue
            taken[name] = path.read_bytes()
            room -= len(taken[name])
            if path.suffix == ".py":
                texts.append(taken[name].decode(errors="replace"))
    return taken, left_out


def write_zip(folder: Path, lab: str, members: Mapping[str, bytes]) -> Path:
    """A new zip, named for the time. An earlier one is never replaced."""
    path = files.unused_path(folder, f"{lab}-{time.strftime('%Y-%m-%d-%H%M%S')}", ".zip")
    with (
        files.replacing(path) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def add_record(path: Path, record: bytes) -> None:
    """Add to a copy, so that the zip stays whole if this is interrupted."""
    with files.replacing(path) as partial:
        shutil.copyfile(path, partial)
        with zipfile.ZipFile(partial, "a") as archive:
            archive.writestr(RECORD, record)


def imported_words(code: str) -> set[str]:
    """Every word in an import statement, so every module that it could mean."""
    return {word for listed in _IMPORT.findall(code) for word in re.findall(r"\w+", listed)}


def _mentioned(folder: Path, text: str) -> Iterator[Path]:
    modules = sorted(imported_words(text))
    names = [quoted or run for quoted, run in _NAME.findall(text)]
    for name in dict.fromkeys([*modules, *names]):
        for path in (Path(name), Path(f"{name}.py")):
            if _may_be_packed(path) and _is_listed(folder, path):
                found = _files_at(folder / path)
                yield from (file for file in found if _may_be_packed(file.relative_to(folder)))


def _is_listed(folder: Path, path: Path) -> bool:
    """Whether each part of `path` is in the listing of the folder before it.

    Most quoted text is no file's name, and the system must not be asked about it: to Windows,
    `" "` is the folder itself and `"con"` is the keyboard.
    """
    for part in path.parts:
        _, folder_names, file_names = next(os.walk(folder), ("", [], []))
        if _folded(part) not in map(_folded, folder_names + file_names):
            return False
        folder /= part
    return True


def _folded(name: str) -> str:
    """macOS and Windows open a file by other spellings too. It is packed as the code spells it."""
    return unicodedata.normalize("NFC", name).casefold()


def _files_at(path: Path) -> list[Path]:
    """A file itself, or those in a folder. Whatever cannot be listed is passed over."""
    below = [Path(place, name) for place, _, names in os.walk(path) for name in names]
    return sorted(filter(os.path.isfile, [path, *below]))


def _may_be_packed(path: Path) -> bool:
    """A second notebook, or an earlier zip, would leave a grader unsure which one is meant."""
    is_inside = bool(path.parts) and not path.anchor
    is_barred = any(part.startswith(".") or part in _NEVER for part in path.parts)
    return is_inside and not is_barred and path.suffix.lower() not in (".ipynb", ".zip")
