"""Write files so that a reader never sees half of one, and zips so that they never vary."""

import contextlib
import io
import itertools
import os
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path


def write(path: Path, content: bytes) -> None:
    """Replace `path` in one step. A file that already has this content is left alone."""
    if path.is_file() and path.read_bytes() == content:
        return
    with replacing(path) as partial:
        partial.write_bytes(content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a new path to write to, which takes the place of `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    # A killed process with the same id may have left one.
    partial.unlink(missing_ok=True)
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """`stem` in `folder` or, if that is taken, the first of `stem-2`, `stem-3`, ... that is not."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{each}{suffix}" for each in stems)
    return next(path for path in paths if not path.exists())


def zipped(members: Mapping[str, bytes]) -> bytes:
    """The same members give the same bytes. Scripts, which start with `#!`, are executable."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(members.items()):
            info = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            info.create_system = 3
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def under(folder: Path) -> dict[str, bytes]:
    """Every file below `folder` by its relative path, apart from hidden files and bytecode."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }
