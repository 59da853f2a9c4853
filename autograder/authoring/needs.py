"""Name each library or file that the solution needs and that students would not get."""

import ast
import functools
import importlib.metadata
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from packaging.utils import canonicalize_name

from autograder.authoring import packs, wheel
from autograder.authoring.master import Master
from autograder.authoring.master_cell import MasterCell
from autograder.authoring.oracle.messages import WRITES_FILE, Reply
from autograder.authoring.support import Support
from autograder.engine.plan.code import parse
from labkit import lab_info

# Colab's own module has a stand-in while grading.
_ALWAYS_THERE = {"labkit", "google", *sys.stdlib_module_names}


def libraries(master: Master, support: Support, notices: list[str]) -> list[str]:
    """What students must install beside the kit."""
    wanted = list(filter(packs.may_be_asked_for, master.config["requirements"]))
    # Otter Assign writes the cell that imports Otter, and pandas imports openpyxl for itself.
    if master.config.get("init_cell") or not master.rules.is_written_for_labkit:
        wanted.append(packs.otter_requirement())
    has_workbook = any(name.lower().endswith(".xlsx") for name in support.shared)
    if has_workbook and "openpyxl" not in map(packs.project, wanted):
        wanted.append("openpyxl")
    provided = set(wheel.installed_for(*lab_info.LIBRARIES, *map(packs.project, wanted)))
    local = _modules_among([*support.shared, *support.solved, *support.private, *support.unlisted])
    written = (WRITES_FILE.match(cell.source) for cell in master.cells)
    local |= _modules_among([found[1] for found in written if found])
    for module, cell, line in _imports(master, support):
        top = module.split(".")[0]
        if top == "labkit" and not _is_in_labkit(module):
            advice = "A lab's own modules and data go in its `files` folder."
            raise cell.error(f"labkit has no module `{module}`. {advice}", line)
        if top in _ALWAYS_THERE or top in local or canonicalize_name(top) in provided:
            continue
        if importlib.util.find_spec(top) is None:
            advice = "Install it beside labkit, and list it under `requirements:`."
            error = cell.error(f"The library `{top}` is not installed here. {advice}", line)
            # Another course's helper module may hold much that this lab never calls.
            if cell.file == master.shown_as or not master.rules.forgives_needs:
                raise error
            notices.append(str(error))
            continue
        projects = [canonicalize_name(name) for name in _projects().get(top, [top])]
        if provided.intersection(projects):
            continue
        comes_with_grader = projects[0] in wheel.installed_for(wheel.DISTRIBUTION)
        if not (master.rules.forgives_needs or comes_with_grader):
            advice = f"Add `requirements: [{projects[0]}]` to the master's config."
            raise cell.error(f"Students would not get the library `{top}`. {advice}", line)
        notices.append(f"The lab imports {top}, so {projects[0]} was added to its requirements.")
        wanted.append(packs.otter_requirement() if top == "otter" else projects[0])
        provided.add(projects[0])
    return wanted


def check_files(master: Master, support: Support, reply: Reply, notices: list[str]) -> None:
    """Refuses a solution that lacks a file. A private one that it opens may become readable."""
    for failure in reply.failures:
        cell = master.cells[failure.number - 1]
        for name in support.unlisted:
            if failure.is_missing_something and _is_named(name, failure.message):
                advice = "List it under `files:` in the master's config"
                if master.rules.uses_lab_folders:
                    advice = f"Move it to files/{name}, and use it from there"
                raise cell.error(f"Students would not get {name}. {advice}.", failure.line)
        if master.checks:
            raise cell.error(f"The solution raises {failure.message}", failure.line)
    for name, number in sorted(reply.opened.items()):
        if not master.rules.forgives_needs:
            problem = f"The solution opens {name}, which only the judge may read."
            raise master.cells[number - 1].error(f"{problem} Open it in a hidden case.")
        notices.append(f"Submissions can read {name}, because the model solution opens it.")


def _imports(master: Master, support: Support) -> Iterator[tuple[str, MasterCell, int]]:
    """Each module that a cell or a shared module imports, unless it can do without."""
    cells = [cell for cell in master.cells if cell.node.cell_type == "code"]
    for name, content in (support.shared | support.solved).items():
        if name.endswith(".py"):
            cells.append(master.file_as_cell(name, content.decode(errors="replace")))
    cells.append(master.file_as_cell("checks.py", master.checks))
    for cell in cells:
        for module, line in _required_by(parse(cell.source)):
            if module.split(".")[0] not in ("master", "autograder"):
                yield module, cell, line


def _required_by(node: ast.AST | None) -> Iterator[tuple[str, int]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, node.lineno) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module, node.lineno
    elif node and not isinstance(node, ast.Try | ast.If):
        for child in ast.iter_child_nodes(node):
            yield from _required_by(child)


def _is_in_labkit(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is not None
    except ModuleNotFoundError:
        return False


def _modules_among(names: list[str]) -> set[str]:
    """Any part of a path may be imported, since a lesson can add a folder to `sys.path`."""
    return {part.removesuffix(".py") for name in names for part in PurePosixPath(name).parts}


def _is_named(name: str, message: str) -> bool:
    path = PurePosixPath(name)
    return path.name in message or f"'{path.parts[0].removesuffix('.py')}'" in message


_projects = functools.cache(importlib.metadata.packages_distributions)
