"""Small labs, written into a temporary course."""

import jupytext
import nbformat

from autograder.authoring import build
from autograder.authoring.course import LabFolder
from autograder.model.bundle import Bundle
from labkit import files

SET_UP = '# %%\nimport numpy as np\nimport labkit\ngrader = labkit.Notebook("small")\n'
MEAN = """
# %% [markdown]
# <!-- QUESTION q1 points: 2 -->
# Write `mean(x)`.

# %%
def mean(x):
    # BEGIN SOLUTION
    return x.sum() / len(x)
    # END SOLUTION
"""
CHECKS = """from autograder.checks import question
from labkit import expect, same
q1 = question("q1")
q1.example([1, 2])
q1.hidden([3, 4, 8])
"""


def write_lab(root, sources):
    for name, text in sources.items():
        files.write(root / "solutions/small" / name, text.encode())
    return LabFolder(root, "small")


def otter_master(config, code, test="assert x == 1", given="pass"):
    """The text of an Otter course's notebook, with one question."""
    raw, cell = nbformat.v4.new_raw_cell, nbformat.v4.new_code_cell
    cells = [raw(f"# ASSIGNMENT CONFIG\ngenerate: true\nexport_cell: false\n{config}"), cell(given)]
    cells += [raw("# BEGIN QUESTION\nname: q1"), raw("# BEGIN SOLUTION"), cell(code)]
    cells += [raw("# END SOLUTION"), raw("# BEGIN TESTS"), cell(test), raw("# END TESTS")]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    cells.append(raw("# END QUESTION"))
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))


def save_as_notebook(script, name):
    jupytext.write(jupytext.read(script, fmt="py:percent"), script.with_name(name))


def bundle_in(folder, built=None):
    return Bundle((built or build.make(folder))[folder.build / "autograder.zip"])


def for_students(folder, built):
    return {
        path.relative_to(folder.student).as_posix(): content
        for path, content in built.items()
        if path.is_relative_to(folder.student)
    }
