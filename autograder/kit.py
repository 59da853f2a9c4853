"""The installed kit itself: its files, and a digest of all that could change a grade."""

import functools
import hashlib
import sys
from pathlib import Path

import msgspec

import labkit
from labkit import files


@functools.cache
def package_files() -> dict[str, bytes]:
    """The two packages, laid out as in the wheel, without the labs."""
    folders = {
        "labkit": Path(labkit.__file__).parent,
        "autograder": Path(__file__).parent,
    }
    return {
        f"{prefix}/{name}": content
        for prefix, folder in folders.items()
        for name, content in files.under(folder).items()
        if not name.startswith("_labs/")
    }


def students_files() -> dict[str, bytes]:
    return {name: data for name, data in package_files().items() if name.startswith("labkit/")}


def digest_of(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts, order="sorted")).hexdigest()


@functools.cache
def environment_digest() -> str:
    """Changes with the kit's code, Python, or any installed library's version."""
    # Each folder is named for its library and version, so no metadata needs to be parsed.
    installed = {info.name for path in sys.path for info in Path(path).glob("*.dist-info")}
    return digest_of(package_files(), sys.version_info[:3], sorted(installed))
