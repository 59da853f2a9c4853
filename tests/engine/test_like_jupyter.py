"""Each style gets the same verdicts from the grader as from the checks in a real kernel."""

import contextlib
import tempfile
from pathlib import Path

import pytest
import small_lab
from forked_kernels import Kernels
from IPython.core.inputtransformer2 import TransformerManager
from styles import RIGHT, WRONG

from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox.ipython import _Transformers
from autograder.model.record import Work
from labkit import files


@pytest.fixture(scope="module")
def both():
    with contextlib.closing(Kernels()) as kernels, Pool(small_lab.bundle(), 1) as pool:
        yield kernels, pool


def verdicts_in_jupyter(kernels, cells):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (small_lab.tests(with_hidden=False) | small_lab.SUPPORT).items():
            files.write(Path(folder, name), content)
        messages = kernels.run([c.source for c in cells if c.kind == "code"], Path(folder))
    contents = [message["content"] for message in messages]
    checks = filter(None, (each.get("metadata", {}).get("labkit_check") for each in contents))
    passed = {c["question"]: c["verdicts"][0]["outcome"] == "passed" for c in checks}
    return passed, [f"{each['ename']}: {each['evalue']}" for each in contents if "ename" in each]


@pytest.mark.parametrize("name", RIGHT | WRONG)
def test_style(both, name):
    kernels, pool = both
    cells = small_lab.cells(**(RIGHT | WRONG)[name])
    graded = pool.threads.submit(pool.grade, Job(work=Work("small.ipynb", cells)))
    in_jupyter, errors = verdicts_in_jupyter(kernels, cells)
    result = graded.result()

    assert list(in_jupyter.values()).count(True) == (3 if name in RIGHT else 2), errors
    expected = {question: 2 if passed else 0 for question, passed in in_jupyter.items()}
    assert small_lab.scores(result) == expected, (result.errors, result.questions)
    assert len(result.errors) == len(errors), (result.errors, errors)


def test_skipping_the_search_for_magics_changes_no_cell():
    ours, theirs = _Transformers(), TransformerManager()
    sources = {cell.source for style in RIGHT.values() for cell in small_lab.cells(**style)}
    for source in [*sources, ",print a b", "if x:\n    /print 1", ";print a"]:
        assert ours.transform_cell(source) == theirs.transform_cell(source)
