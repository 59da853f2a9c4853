"""What a student's machine has and the grader lacks: other folders, a network, more libraries."""

import contextlib
import functools
import importlib.metadata
import os
import re
import site
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import labkit
from labkit import lab_info, packing

_FILE_EVENTS = {"open", "os.listdir", "os.scandir", "os.chdir", "sqlite3.connect"}
_NETWORK_EVENTS = {"socket.getaddrinfo", "socket.connect"}
_SYSTEM = ("/dev", "/proc", "/sys", "/etc", "/usr", "/lib", "/System", "/Library", "/private/etc")
# A standalone notebook may run without JupyterLab, through which the last two are found.
_GRADERS_OWN = {"labkit", "google", "otter", "IPython", "ipywidgets"}
_IMPORTERS_AND_CACHES = ("importlib", "matplotlib.font_manager", "IPython.core.history", "jedi")


def problem(event: str, arguments: tuple[object, ...], folder: Path, code: str) -> str:
    """For one of Python's audit events, what the grader would refuse, or nothing."""
    if event in _NETWORK_EVENTS:
        return "uses the network, which the grader does not have."
    if event not in _FILE_EVENTS or not isinstance(arguments[0], str | bytes | os.PathLike):
        return ""
    path = Path(os.fsdecode(arguments[0]))
    if path.resolve().is_relative_to(folder) or _is_system_file(path) or _is_import_or_cache():
        return ""
    # The grader has Python's own files too, but not under a path that was typed in here.
    if _is_installed(path) and not _is_typed(path, code):
        return ""
    return (
        f"uses `{path}`, which the grader will not have. Keep files in the notebook's folder, "
        f"and name them without a path, as `{path.name}`."
    )


def libraries(code: str, folder: Path, required: list[str]) -> Iterator[str]:
    """The modules that `code` has imported, from neither the folder nor the lab's libraries."""
    for name in packing.imported_words(code) - sys.stdlib_module_names - _GRADERS_OWN:
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and not Path(file).resolve().is_relative_to(folder):
            known = _coming_with_lab(tuple(required))
            if name not in known and known.isdisjoint(map(canonicalize_name, _sources(name))):
                yield name


def _is_typed(path: Path, code: str) -> bool:
    forms = [path.as_posix(), path.parent.as_posix(), f"{path.parent.as_posix()}/"]
    # A Windows path may be typed with single or doubled backslashes.
    code = re.sub(r"\\+", "/", code)
    return any(f"{quote}{form}{quote}" in code for form in forms for quote in "'\"")


def _is_system_file(path: Path) -> bool:
    is_font = path.suffix.lower() in (".ttf", ".ttc", ".otf")
    return is_font or path == Path(os.devnull) or any(path.is_relative_to(root) for root in _SYSTEM)


def _is_installed(path: Path) -> bool:
    python = [sys.prefix, sys.base_prefix, site.getusersitepackages()]
    return any(path.is_relative_to(root) for root in [*python, *labkit.__path__])


def _is_import_or_cache() -> bool:
    """Whether the file is opened for an import or a library's cache, which work in grading too."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None))
    return any(str(module).startswith(_IMPORTERS_AND_CACHES) for module in modules)


@functools.cache
def _coming_with_lab(required: tuple[str, ...]) -> frozenset[str]:
    """Every lab's libraries and this lab's own, with all that they require in turn."""
    found: set[str] = set()
    waiting = [*lab_info.LIBRARIES, *required]
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        is_needed = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if is_needed and name not in found:
            found.add(name)
            with contextlib.suppress(importlib.metadata.PackageNotFoundError):
                waiting += importlib.metadata.requires(name) or []
    return frozenset(found)


def _sources(module: str) -> list[str]:
    return _distributions().get(module, [])


_distributions = functools.cache(importlib.metadata.packages_distributions)
