"""The kit's two wheels, and the versions that it runs on, all taken from what is installed.

No source tree, build tool or network is needed, so a kit installed from a wheel can do this too.
"""

import contextlib
import functools
import importlib.metadata
import tempfile
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

import labkit
from autograder import kit
from labkit import files, lab_info

DISTRIBUTION = "ml-labkit"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: labkit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_HOLDS_ANSWERS = "autograder/authoring/template/"


@functools.cache
def for_students() -> tuple[str, bytes]:
    """Its file name and bytes. It holds the `labkit` package alone."""
    needs = [Requirement(f"{name}>={oldest}") for name, oldest in lab_info.LIBRARIES.items()]
    return _build("student", kit.students_files(), needs, "labkit.command:main")


@functools.cache
def for_grading() -> tuple[str, bytes]:
    """Its file name and bytes. It has no labs, and not the worked lab that `labkit new` copies."""
    members = {k: v for k, v in kit.package_files().items() if not k.startswith(_HOLDS_ANSWERS)}
    return _build("grader", members, requirements(), "autograder.cli:main")


@functools.cache
def installed_for(*projects: str) -> dict[str, str]:
    """The version of all that is installed here because `projects` need it, themselves included."""
    versions: dict[str, str] = {}
    waiting = [(name, "") for name in projects]
    for name, extra in waiting:
        # What only another platform needs is not here, and is left for the installer to choose.
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            installed = importlib.metadata.distribution(name)
            versions[name] = Version(installed.version).public
            waiting += sorted(set(_needs(installed.requires or [], extra)) - set(waiting))
    return versions


def pins(*others: str) -> list[str]:
    """`name==version` for all that the kit or `others` need."""
    versions = installed_for(DISTRIBUTION, *others)
    return [f"{name}=={versions[name]}" for name in sorted(versions) if name != DISTRIBUTION]


def requirements() -> list[Requirement]:
    """The kit's own, for every platform, without those of its extras."""
    listed = map(Requirement, importlib.metadata.requires(DISTRIBUTION) or [])
    return [need for need in listed if "extra ==" not in str(need.marker)]


def lines(texts: Iterable[str]) -> bytes:
    return "".join(f"{text}\n" for text in texts).encode()


def _build(
    side: str, members: dict[str, bytes], needs: list[Requirement], command: str
) -> tuple[str, bytes]:
    from wheel.wheelfile import WheelFile

    # pip passes over a wheel whose version it already has, so a changed kit needs a new one.
    digest = kit.digest_of(members, list(map(str, needs)))
    version = f"{labkit.__version__}+{side}.k{digest[:7]}"
    stem = f"{DISTRIBUTION.replace('-', '_')}-{version}"
    installed = importlib.metadata.metadata(DISTRIBUTION)
    fields = ["Metadata-Version: 2.1", f"Name: {DISTRIBUTION}", f"Version: {version}"]
    fields += [f"{key}: {installed[key]}" for key in ("Summary", "Requires-Python")]
    fields += [f"Requires-Dist: {need}" for need in needs]
    members = members | {
        f"{stem}.dist-info/METADATA": lines(fields),
        f"{stem}.dist-info/WHEEL": _WHEEL,
        f"{stem}.dist-info/entry_points.txt": lines(["[console_scripts]", f"labkit = {command}"]),
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{stem}-py3-none-any.whl")
        with WheelFile(path, "w") as written:
            for name, content in sorted(members.items()):
                written.writestr(name, content)
        # The writer stamps each file with the time, and a build must give the same bytes.
        with WheelFile(path) as written:
            return path.name, files.zipped({n: written.read(n) for n in written.namelist()})


def _needs(listed: list[str], extra: str) -> Iterable[tuple[str, str]]:
    for need in map(Requirement, listed):
        if need.marker is None or need.marker.evaluate({"extra": extra}):
            yield from ((canonicalize_name(need.name), each) for each in ("", *need.extras))
