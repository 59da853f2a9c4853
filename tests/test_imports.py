"""The modules form no circle, even through imports inside functions."""

import ast
import graphlib

from conftest import ROOT


def imported_by(path, modules):
    found = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                found.add(submodule if submodule in modules else node.module)
    return found & modules.keys()


def import_graph():
    paths = [
        path for package in ("labkit", "autograder") for path in ROOT.glob(f"{package}/**/*.py")
    ]
    # A package's `__init__.py` only gathers public names, and Python always runs it first.
    modules = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in paths
        if path.stem != "__init__"
    }
    return {name: imported_by(path, modules) for name, path in modules.items()}


def test_there_is_no_import_circle():
    # A circle raises CycleError, which names its modules.
    order = list(graphlib.TopologicalSorter(import_graph()).static_order())
    assert order.index("autograder.authoring.course") < order.index("autograder.authoring.build")
