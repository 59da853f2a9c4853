"""A check says "mend question 1a first" when, and only when, the answer rests on that one."""

import pytest

from labkit import checks, otter_files

_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = {name!r}
labkit_answers = dict(q1a=["double"], q2=["total"])

@test_case(points=1)
def test_it({parameter}):
    assert {claim}
"""
RIGHT, WRONG = "def double(x): return 2 * x", "def double(x): return 3 * x"
BLANK = "def double(x): ..."
WAITS, FAILS = "mend question 1a first", "the public case does not pass"


@pytest.mark.parametrize(
    ("cells", "summary"),
    [
        ([WRONG, "total = double(3)"], WAITS),
        ([BLANK, "total = double(3)"], WAITS),
        ([BLANK, "total = ...", "total = double(3) + 0"], WAITS),
        ([WRONG, "part = double(3)", "total = part", "part = 0"], WAITS),
        ([WRONG, "def twice(x): return double(x)", "total = twice(3)"], WAITS),
        ([WRONG, "rows = []\nfor i in (1, 2): rows.append(double(i))\ntotal = sum(rows)"], WAITS),
        ([WRONG, "rows = {}\nrows[1] = double(3)", "total = rows[1]"], WAITS),
        ([WRONG, "total = double(3)", "total = total + 1", "total += 1"], WAITS),
        ([RIGHT, "total = double(4)"], FAILS),
        ([WRONG, "total = 7"], FAILS),
        ([WRONG, "total = double(3)", "total = 7"], FAILS),
        ([WRONG, "for i in [1]: a = double(i)", "total = sum(i for i in (3, 4))"], FAILS),
        ([WRONG, "import math\nmath.sqrt(double(1))", "total = math.pi"], FAILS),
        ([BLANK, "total = ...\nprint(double(1))"], "not answered yet"),
        ([WRONG, "total = double(2)"], "the public case passes"),
    ],
)
def test_a_value_waits_for_the_earlier_answer_that_it_was_made_from(tmp_path, cells, summary):
    files = {"q1a": tmp_path / "q1a.py", "q2": tmp_path / "q2.py"}
    files["q1a"].write_text(_TEST.format(name="q1a", parameter="double", claim="double(1) == 2"))
    files["q2"].write_text(_TEST.format(name="q2", parameter="total", claim="total == 6"))
    names = {"_ih": ["", "not Python at all", *cells]}
    for cell in cells:
        try:
            exec(cell, names)
        except TypeError:
            assert BLANK in cells
    assert checks.run(otter_files.load(files["q2"]), names, files).summary == summary
