"""The kit's own wheel, and the versions that it runs on, both taken from what is installed.

No source tree, build tool or network is needed, so a kit installed from a wheel can do this too.
"""

import base64
import contextlib
import functools
import hashlib
import importlib.metadata
from collections.abc import Iterable

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

import labkit
from autograder import kit
from labkit import files

DISTRIBUTION = "ml-labkit"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: labkit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_HOLDS_ANSWERS = "autograder/authoring/template/"


@functools.cache
def build() -> tuple[str, bytes]:
    """Its file name and bytes. It has no labs, and not the worked lab that `labkit new` copies."""
    installed = importlib.metadata.distribution(DISTRIBUTION)
    members = {k: v for k, v in kit.package_files().items() if not k.startswith(_HOLDS_ANSWERS)}
    # pip passes over a wheel whose version it already has, so a changed kit needs a new one.
    version = f"{labkit.__version__}+k{kit.digest_of(members, installed.requires)[:7]}"
    stem = f"{DISTRIBUTION.replace('-', '_')}-{version}"
    fields = ["Metadata-Version: 2.1", f"Name: {DISTRIBUTION}", f"Version: {version}"]
    for key in ("Summary", "Requires-Python", "Provides-Extra", "Requires-Dist"):
        fields += [f"{key}: {value}" for value in installed.metadata.get_all(key, [])]
    scripts = [f"{script.name} = {script.value}" for script in installed.entry_points]
    info = f"{stem}.dist-info"
    members[f"{info}/METADATA"] = lines(fields)
    members[f"{info}/WHEEL"] = _WHEEL
    members[f"{info}/entry_points.txt"] = lines(["[console_scripts]", *scripts])
    record = [f'"{name}",sha256={_hash(data)},{len(data)}' for name, data in members.items()]
    members[f"{info}/RECORD"] = lines([*sorted(record), f"{info}/RECORD,,"])
    return f"{stem}-py3-none-any.whl", files.zipped(members)


@functools.cache
def pins(*others: str) -> list[str]:
    """`name==version` for all that is installed here because the kit or `others` need it."""
    versions: dict[str, str] = {}
    waiting = [(name, "") for name in (DISTRIBUTION, *others)]
    for name, extra in waiting:
        # What only another platform needs is not here, and is left for the installer to choose.
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            installed = importlib.metadata.distribution(name)
            versions[name] = Version(installed.version).public
            waiting += sorted(set(_needs(installed.requires or [], extra)) - set(waiting))
    return [f"{name}=={versions[name]}" for name in sorted(versions) if name != DISTRIBUTION]


def lines(texts: Iterable[str]) -> bytes:
    return "".join(f"{text}\n" for text in texts).encode()


def _needs(listed: list[str], extra: str) -> Iterable[tuple[str, str]]:
    for need in map(Requirement, listed):
        if need.marker is None or need.marker.evaluate({"extra": extra}):
            yield from ((canonicalize_name(need.name), each) for each in ("", *need.extras))


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
