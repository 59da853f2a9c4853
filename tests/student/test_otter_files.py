"""Our reader of test files must find in them what Otter's own does."""

import subprocess
import sys

import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st
from otter.test_files import ExceptionTestFile, OKTestFile

from labkit import otter_files

POINTS = st.sampled_from([None, 0, 0.1, 0.25, 1, 2, 7, "3"])
WORDS = st.sampled_from([None, "", "Look again."])
CASES = st.lists(
    st.fixed_dictionaries(
        {},
        optional={
            "points": POINTS,
            "hidden": st.booleans(),
            "success_message": WORDS,
            "failure_message": WORDS,
        },
    ),
    max_size=4,
)
QUESTIONS = st.fixed_dictionaries(
    {"name": st.just("q1")},
    optional={"points": POINTS | st.lists(POINTS, max_size=3), "all_or_nothing": st.booleans()},
)
IMPORTS = [
    "from otter.test_files import test_case",
    "from otter.test_files import test_case\r",
    "import otter.test_files\ntest_case = otter.test_files.test_case",
]


def read_by(reader):
    """What matters to a grade, or None for a file that is refused."""
    try:
        test = reader()
    except (ValueError, TypeError, AssertionError):
        return None
    cases = test.cases if hasattr(test, "cases") else test.test_cases
    return (
        test.name,
        test.all_or_nothing,
        [
            (
                case.points,
                case.hidden,
                case.success_message or "",
                case.failure_message or "",
                (case.name, case.body) if isinstance(case.body, str) else None,
            )
            for case in cases
        ],
    )


@given(QUESTIONS, CASES, st.sampled_from(IMPORTS))
def test_functions_are_read_as_otter_reads_them(question, cases, imports):
    lines = [imports, "OK_FORMAT = False", *(f"{k} = {v!r}" for k, v in question.items())]
    lines += [f"@test_case(**{case})\ndef test_{n}(x): pass" for n, case in enumerate(cases)]
    source = "\n".join(lines)
    ours = read_by(lambda: otter_files.parse(source, "q1.py"))
    assert ours == read_by(lambda: ExceptionTestFile.from_string(source))


@given(QUESTIONS, CASES, st.sampled_from([{}, {"type": "doctest", "setup": ""}, {"setup": "x"}]))
def test_doctests_are_read_as_otter_reads_them(question, cases, suite):
    cases = [case | {"code": "\n    >>> 1 + 1\n    2\n    "} for case in cases]
    test = question | {"suites": [suite | {"cases": cases}]}
    ours = read_by(lambda: otter_files.parse(f"test = {test}", "q1.py"))
    assert ours == read_by(lambda: OKTestFile.from_spec(test))


def test_a_file_without_a_name_is_refused():
    with pytest.raises(ValueError, match="q1.py does not give its question a `name`"):
        otter_files.parse("OK_FORMAT = False", "q1.py")


def test_a_check_does_not_import_otter():
    code = (
        "import labkit, sys; labkit.Notebook('02-logistic-regression').check('q1a')\n"
        "print('otter' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "q1a: not answered yet" in said
    assert said.split()[-1] == "False"
