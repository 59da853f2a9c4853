"""Otter tests that patch what the student's code uses, or that are broken, score as under Otter."""

import textwrap

import pytest

from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.bundle import Bundle
from autograder.model.record import Cell, Work
from labkit import files

FUNCTION_TESTS = {
    "decorated": """
        @patch("numpy.mean", side_effect=AssertionError("banned"))
        def check(average, mean):
            assert average([1, 3]) == 2

        @test_case(points=1)
        def test(average):
            check(average)
    """,
    "helper": """
        def banning():
            return patch("numpy.mean", side_effect=AssertionError("banned"))

        @test_case(points=1, hidden=True)
        def test(average):
            with banning():
                assert average([1, 3]) == 2
    """,
    "assigned": """
        @test_case(points=1)
        def test(average):
            import numpy as np
            real = np.mean
            np.mean = None
            try:
                assert average([1, 3]) == 2
            finally:
                np.mean = real
    """,
}
DOCTESTS = {
    "library": "with patch('numpy.mean', side_effect=AssertionError('banned')):",
    "builtin": "with patch('builtins.min', side_effect=AssertionError('banned')):",
}


@pytest.fixture(scope="module")
def pool():
    members = {}
    for name, body in FUNCTION_TESTS.items():
        head = "from unittest.mock import patch\nfrom otter.test_files import test_case\n"
        members[name] = f"{head}OK_FORMAT = False\nname = {name!r}\n{textwrap.dedent(body)}"
    for name, line in DOCTESTS.items():
        code = f">>> from unittest.mock import patch\n>>> {line}\n...     average([1, 3])\n2.0"
        spec = {"name": name, "points": 1, "suites": [{"cases": [{"code": code, "hidden": False}]}]}
        members[name] = f"OK_FORMAT = True\ntest = {spec!r}"
    zipped = files.zipped({f"tests/{name}.py": text.encode() for name, text in members.items()})
    with Pool(Bundle(zipped), 1) as pool:
        yield pool


@pytest.mark.parametrize(
    ("body", "loses"),
    [
        ("sum(xs) / len(xs)", set()),
        ("float(np.mean(xs))", {"decorated", "helper", "assigned", "library"}),
        ("(min(xs) + max(xs)) / 2", {"builtin"}),
    ],
)
def test_a_patch_reaches_the_students_code(pool, body, loses):
    source = f"import numpy as np\ndef average(xs):\n    return {body}"
    result = pool.grade(Job(work=Work("a", [Cell("code", source)])))
    assert {q.name for q in result.questions if not q.score} == loses, result
    cases = {q.name: q.cases[0] for q in result.questions}
    assert {name for name, case in cases.items() if not case.outside_judge} == loses
    assert "banned" not in cases["helper"].reason
    assert ("banned" in cases["library"].reason) == ("library" in loses)
